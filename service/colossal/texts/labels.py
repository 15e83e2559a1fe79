"""A choice's label for a button, and an attack's odds for a second line, in English and Japanese."""

from service.colossal.rules import actions
from service.colossal.rules.actions import Action, PlaceBubble, Support
from service.colossal.rules.areas import short_area
from service.colossal.rules.bubbles import bubble_cost
from service.colossal.rules.choices import LegalUse
from service.colossal.rules.colossal_attack import filled_in
from service.colossal.rules.odds import Odds
from service.colossal.rules.pieces import find_hunter, find_prepared
from service.colossal.rules.state import State
from service.colossal.rules.use import price_of
from service.colossal.texts.cast import Cast
from service.colossal.texts.words import cost, cost_ja, reach, reach_ja
from service.wire.phrasebook import Phrase


def _bubble_cost(state: State, bubble: PlaceBubble | Support) -> tuple[int, int]:
    return bubble_cost(find_hunter(state, bubble.hunter), bubble.pay)


def _use(legal: LegalUse, n: Cast) -> str:
    use, action, _ = legal
    text = use.option.name or use.option.id
    if action.to:
        text += f" to {short_area(action.to)}"
    if action.part:
        text += f", attacking {n.part[action.part]}{' as from the ground' if action.as_ground else ''}"
    text += f" ({cost(*price_of(use.option, use.pay))})"
    for support in action.support or ():
        paid = cost(*_bubble_cost(use.state, support))
        text += f", with {n.hunter[support.hunter]}'s bubble at {short_area(support.at)} ({paid})"
    return text


def _use_ja(legal: LegalUse, n: Cast) -> str:
    use, action, _ = legal
    said = [f"{short_area(action.to)}へ移動"] if action.to else []
    if action.part:
        said.append(f"{'地上扱いで' if action.as_ground else ''}{n.part[action.part]}を攻撃")
    text = f"《{use.option.name or use.option.id}》{'、'.join(said)}（{cost_ja(*price_of(use.option, use.pay))}）"
    for support in action.support or ():
        paid = cost_ja(*_bubble_cost(use.state, support))
        text += f"＋{n.hunter[support.hunter]}が{short_area(support.at)}に気泡（{paid}）"
    return text


def _other(state: State, action: Action, n: Cast) -> tuple[str, str]:
    match action:
        case actions.PlaceBubble(at=at):
            paid = _bubble_cost(state, action)
            return f"Bubble at {short_area(at)} ({cost(*paid)})", f"{short_area(at)}に気泡を設置（{cost_ja(*paid)}）"
        case actions.LimitBreak():
            return "Declare a limit break", "リミットブレイクを宣言"
        case actions.AdjustHunter(hunter, at) if at:
            return f"Put {n.hunter[hunter]} at {short_area(at)}", f"{n.hunter[hunter]}を{short_area(at)}に配置"
        case actions.AdjustPart(part, at) if at:
            return f"Put {n.part[part]} at {short_area(at)}", f"{n.part[part]}を{short_area(at)}に配置"
        case actions.Dive():
            return "Dive", "潜行"
        case actions.Surface():
            return "Surface", "浮上"
        case actions.RapidDive(distance):
            return f"Rapid dive ({distance} altitudes)", f"急速潜航（{distance}高度）"
        case actions.RapidSurface(distance):
            return f"Rapid surfacing ({distance} altitudes)", f"急速浮上（{distance}高度）"
        case actions.Clearing():
            return "Clearing (end the round)", "クリアリング（ラウンド終了）"
        case actions.RemovePart(part):
            return f"Remove {n.part[part]} (destroyed)", f"{n.part[part]}を取り除く（破壊済み）"
        case actions.ColossalAttack(prepared=str(prepared)):
            attack = filled_in(action, find_prepared(state, prepared))
            return f"{attack.name}: attack {reach(attack)}", f"《{attack.name}》で{reach_ja(attack)}を攻撃"
        case actions.ColossalAttack(areas=(at,)):
            return f"The colossal attacks {short_area(at)}", f"コロッサルが{short_area(at)}を攻撃"
        case actions.RemoveBubble(at):
            return f"Burst the bubble at {short_area(at)}", f"{short_area(at)}の気泡を破壊"
    raise LookupError(f"No menu offers {action.type}")


def _percent(chance: float) -> str:
    """Rounding to a whole percent never makes a thing look certain or impossible."""
    chance = round(chance, 12)
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _odds(odds: Odds, n: Cast) -> str:
    hit, critical = _percent(odds.success + odds.critical), _percent(odds.critical)
    raised = f" (with +{odds.penalty} across the surface)" if odds.penalty else ""
    return f"{hit} to hit, {critical} critical, against target number {odds.target_number}{raised}"


def _odds_ja(odds: Odds, n: Cast) -> str:
    hit, critical = _percent(odds.success + odds.critical), _percent(odds.critical)
    raised = f"（水面をまたぐ+{odds.penalty}を含む）" if odds.penalty else ""
    return f"命中{hit}、クリティカル{critical}、目標値{odds.target_number}{raised}"


USE = Phrase(_use, _use_ja)
OTHER: Phrase[tuple[State, Action], Cast] = Phrase(
    lambda both, n: _other(*both, n)[0], lambda both, n: _other(*both, n)[1]
)
ODDS = Phrase(_odds, _odds_ja)
