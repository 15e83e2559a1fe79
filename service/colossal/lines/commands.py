"""What the routes ask of a fight's lines. To add a kind of line, write its form and list it in `GRAMMAR`."""

from service.colossal.lines import adjustment_forms, attack_forms, colossal_forms, hunter_forms, roster_forms
from service.colossal.lines.context import FightContext
from service.colossal.lines.sample_uses import some_dice
from service.colossal.rules.actions import Action, AdjustHunter, AdjustPart, ColossalAttack, SetPrepared, UseOption
from service.colossal.rules.codes import Code
from service.colossal.rules.pieces import find_hunter
from service.colossal.rules.senders import objections
from service.colossal.rules.state import Counter, State
from service.colossal.sheets.characters import counter_name
from service.referee.lines import Lang
from service.referee.lines.commands import meaning_of
from service.referee.lines.forms import Grammar
from service.referee.lines.names import Keys
from service.referee.lines.writing import LineWriter, MenuLines
from service.referee.sender import TRUSTED, Sender
from service.referee.values import replace
from service.referee.verdict import Violation

GRAMMAR = Grammar(
    attack_forms.Attacking(),
    attack_forms.AttackingAsPrepared(),
    attack_forms.Preparing(),
    colossal_forms.Diving(),
    colossal_forms.Surfacing(),
    colossal_forms.DivingRapidly(),
    colossal_forms.SurfacingRapidly(),
    colossal_forms.ClearingUp(),
    hunter_forms.BreakingTheLimit(),
    hunter_forms.PlacingABubble(),
    hunter_forms.Using(),
    adjustment_forms.AdjustingAPart(),
    adjustment_forms.AdjustingAHunter(),
    adjustment_forms.Counting(),
    adjustment_forms.PuttingAHunter(),
    adjustment_forms.PuttingAPart(),
    adjustment_forms.EndingALimitBreak(),
    adjustment_forms.Hiding(),
    adjustment_forms.Showing(),
    roster_forms.AddingAPart(),
    roster_forms.AddingAHunter(),
    roster_forms.SettingAnOption(),
    roster_forms.RemovingAPart(),
    roster_forms.RemovingAHunter(),
    roster_forms.RemovingAnOption(),
    adjustment_forms.RemovingACounter(),
    attack_forms.RemovingAnAttack(),
    roster_forms.Bursting(),
    roster_forms.MovingTheMarker(),
)

SOME_COUNT = 10


def context_for(state: State, sender: Sender, lang: Lang, keys: Keys | None = None) -> FightContext:
    return FightContext(GRAMMAR, state, sender, lang, keys)


def read_line(state: State, text: str, sender: Sender, lang: Lang, keys: Keys | None = None) -> Action:
    if sender.actor is not None:
        find_hunter(state, sender.actor)
    context = context_for(state, sender, lang, keys)
    action = meaning_of(context, text)
    check_for_the_gm(context, action)
    return action


def check_for_the_gm(context: FightContext, action: Action) -> None:
    """Refuse a line that is the GM's, and give the line for the GM to allow if nothing else speaks against it."""
    found = list(objections(context.state, action, context.sender))
    if not found or found[0].code != Code.GM_ONLY:
        return
    gm_only, *others = found
    # The GM's reading of these depends on what is prepared, so trying the line would tell the player.
    if isinstance(action, SetPrepared) or (isinstance(action, ColossalAttack) and action.name):
        raise gm_only
    if not others:
        the_gms = context_for(context.state, TRUSTED, context.lang, context.keys)
        raise gm_only.adding(command=LineWriter(the_gms).line(action))
    # If only a friend's consent is missing as well, a host can ask the friend first.
    raise gm_only.adding(needs=others[0].details.get("needs") if len(others) == 1 else None)


def menu_lines(state: State, sender: Sender, lang: Lang, focus: str | None) -> MenuLines[Action]:
    context = context_for(state, sender, lang)
    context.focus = focus
    return MenuLines(
        LineWriter(context, by_id=True).line, lambda: LineWriter(context).examples() if context.party else []
    )


def with_example(state: State, action: Action, violation: Violation, sender: Sender, lang: Lang) -> Violation:
    """The violation, with a line that gives what was missing if there is one."""
    details = violation.details
    mended: Action
    if violation.code == Code.OUTCOME_REQUIRED and isinstance(action, UseOption) and sender.may_give_outcomes:
        mended = replace(action, dice=some_dice(int(str(details["needed"]))))
    elif violation.code != Code.UNKNOWN_COUNTER or (isinstance(action, AdjustHunter) and action.remove_counters):
        return violation
    elif "part" in details:
        if details["counter"] != "hp":
            return violation
        mended, sender = AdjustPart(str(details["part"]), hp=SOME_COUNT), TRUSTED
    else:
        name = str(details["counter"])
        counter = Counter(name if isinstance(action, UseOption) else counter_name(name), SOME_COUNT)
        mended, sender = AdjustHunter(str(details["hunter"]), counters=(counter,)), TRUSTED
    # A batch writes one of these for each of its items, so none is read back.
    return violation.adding(example=LineWriter(context_for(state, sender, lang), read_back=0).line(mended))
