"""Why an action is illegal, in English and Japanese."""

from service.deep_sea.rules.codes import Code, Details
from service.deep_sea.texts.cast import Cast
from service.deep_sea.texts.words import impossible_value, impossible_value_ja, place, place_ja
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import counted, listed, listed_ja
from service.wire.texts.ids import twin, twin_ja
from service.wire.texts.lines import with_your_numbers, with_your_numbers_ja


def _unknown_player(d: Details, n: Cast) -> str:
    divers = listed(n[each] for each in d["players"])
    return f'There is no diver "{d["player"]}". The divers are {divers}.{twin(d["player"], d["players"])}'


def _unknown_player_ja(d: Details, n: Cast) -> str:
    divers = listed_ja(n[each] for each in d["players"])
    return f"「{d['player']}」というプレイヤーはいません。参加者は{divers}です。{twin_ja(d['player'], d['players'])}"


def _wrong_sink_order(d: Details, n: Cast) -> str:
    if not d["load"]:
        return f"{n[d['player']]} carries nothing that could sink."
    return f"{n[d['player']]} carries {counted(d['load'], 'chip')}, and each must sink exactly once."


def _wrong_sink_order_ja(d: Details, n: Cast) -> str:
    if not d["load"]:
        return f"{n[d['player']]}は、落とす遺跡チップを持っていません。"
    return f"{n[d['player']]}の遺跡チップ{d['load']}枚を、落とす順に1回ずつ並べてください。"


def _outcome_required(d: Details, n: Cast) -> str:
    if "players" in d:
        return f"The referee draws no values here. Give the values for {listed(n[each] for each in d['players'])}."
    return f"The referee does not roll here. Give {n[d['player']]}'s {d['needed']} dice."


def _outcome_required_ja(d: Details, n: Cast) -> str:
    if "players" in d:
        return f"ここでは点数を自動で決めません。{listed_ja(n[each] for each in d['players'])}の点数を教えてください。"
    return f"ここではダイスを自動で振りません。{n[d['player']]}の出目{d['needed']}個を教えてください。"


VIOLATIONS: dict[str, Phrase[Details, Cast]] = {
    Code.GAME_OVER: Phrase(
        lambda d, n: f"The game ended after round {d['round']}. Start a new one to play on.",
        lambda d, n: f"ゲームは第{d['round']}ラウンドで終了しています。続けるには新しいゲームを始めてください。",
    ),
    Code.UNKNOWN_PLAYER: Phrase(_unknown_player, _unknown_player_ja),
    Code.ALREADY_LEFT: Phrase(
        lambda d, n: f"{n[d['player']]} has left the game and takes no more actions.",
        lambda d, n: f"{n[d['player']]}はゲームから抜けているので、行動できません。",
    ),
    Code.LAST_DIVER: Phrase(
        lambda d, n: f"{n[d['player']]} is the last diver in the game and cannot leave.",
        lambda d, n: f"{n[d['player']]}は最後の1人なので、ゲームから抜けられません。",
    ),
    Code.ROUND_IS_OVER: Phrase(
        lambda d, n: f"Round {d['round']} is over, so {n[d['player']]} has no turn. Settle the round first.",
        lambda d, n: f"第{d['round']}ラウンドは終わったので、{n[d['player']]}の手番はありません。精算をしてください。",
    ),
    Code.NOT_YOUR_TURN: Phrase(
        lambda d, n: f"It is {n[d['turn']]}'s turn, not {n[d['player']]}'s.",
        lambda d, n: f"今は{n[d['player']]}ではなく、{n[d['turn']]}の手番です。",
    ),
    Code.ALREADY_ROLLED: Phrase(
        lambda d, n: f"{n[d['player']]} has already rolled this turn.",
        lambda d, n: f"{n[d['player']]}はこの手番ですでにダイスを振っています。",
    ),
    Code.STILL_ABOARD: Phrase(
        lambda d, n: f"{n[d['player']]} is still aboard and cannot turn back before diving. Roll first.",
        lambda d, n: f"{n[d['player']]}はまだ潜水艦にいるので、引き返せません。ダイスを振ってください。",
    ),
    Code.ALREADY_TURNED_BACK: Phrase(
        lambda d, n: f"{n[d['player']]} has already turned back this round.",
        lambda d, n: f"{n[d['player']]}はこのラウンドですでに引き返しています。",
    ),
    Code.NEEDS_A_CHIP: Phrase(
        lambda d, n: f"{n[d['player']]} needs a chip to turn back at this table, and must dive on.",
        lambda d, n: f"この卓のルールでは、{n[d['player']]}は遺跡チップを拾うまで引き返せません。",
    ),
    Code.ROLL_FIRST: Phrase(
        lambda d, n: f"{n[d['player']]} must roll and move before searching.",
        lambda d, n: f"{n[d['player']]}は探索の前に、ダイスを振ってコマを進めてください。",
    ),
    Code.NOTHING_TO_PICK_UP: Phrase(
        lambda d, n: f"Space {d['position']} is a blank, so {n[d['player']]} has nothing to pick up.",
        lambda d, n: f"{d['position']}マス目はブランクチップなので、{n[d['player']]}は何も拾えません。",
    ),
    Code.NOTHING_TO_DROP: Phrase(
        lambda d, n: f"{n[d['player']]} carries no chip to drop.",
        lambda d, n: f"{n[d['player']]}は置ける遺跡チップを持っていません。",
    ),
    Code.SPACE_NOT_BLANK: Phrase(
        lambda d, n: f"Space {d['position']} already holds a chip, and {n[d['player']]} can drop only on a blank.",
        lambda d, n: (
            f"{d['position']}マス目には遺跡チップがあります。{n[d['player']]}が置けるのはブランクチップのマスだけです。"
        ),
    ),
    Code.CHIP_REQUIRED: Phrase(
        lambda d, n: f"{n[d['player']]} carries {d['load']} chips. Say which to drop, from 1 to {d['load']}.",
        lambda d, n: f"{n[d['player']]}は遺跡チップを{d['load']}枚持っています。何枚目を置くか選んでください。",
    ),
    Code.NO_SUCH_CHIP: Phrase(
        lambda d, n: f"{n[d['player']]} carries {counted(d['load'], 'chip')}, so there is no chip {d['chip'] + 1}.",
        lambda d, n: f"{n[d['player']]}の遺跡チップは{d['load']}枚なので、{d['chip'] + 1}枚目はありません。",
    ),
    Code.ROUND_NOT_OVER: Phrase(
        lambda d, n: f"The round is not over: {n[d['turn']]} has a turn to finish (air: {d['air']}).",
        lambda d, n: f"ラウンドはまだ終了していません。{n[d['turn']]}の手番の途中です（空気：{d['air']}）。",
    ),
    Code.LISTED_TWICE: Phrase(
        lambda d, n: f"{n[d['player']]} is listed twice. Give each diver one entry.",
        lambda d, n: f"{n[d['player']]}が2回指定されています。1人につき1件にしてください。",
    ),
    Code.NOT_ABOARD: Phrase(
        lambda d, n: f"{n[d['player']]} is not aboard, so they turn no chips over.",
        lambda d, n: f"{n[d['player']]}は潜水艦に戻っていないので、遺跡チップを表にできません。",
    ),
    Code.WRONG_VALUE_COUNT: Phrase(
        lambda d, n: (
            f"{n[d['player']]} needs {counted(d['needed'], 'value')}, "
            f"one for each chip (in stacks too), not {d['given']}."
        ),
        lambda d, n: (
            f"{n[d['player']]}の点数は、重なったチップも1枚ずつ数えて{d['needed']}個必要です（指定：{d['given']}個）。"
        ),
    ),
    Code.IMPOSSIBLE_VALUE: Phrase(impossible_value, impossible_value_ja),
    Code.NOT_DROWNED: Phrase(
        lambda d, n: f"{n[d['player']]} is not in the water, so they choose no order of sinking.",
        lambda d, n: f"{n[d['player']]}は海中にいないので、遺跡チップを落とす順番は指定できません。",
    ),
    Code.WRONG_SINK_ORDER: Phrase(_wrong_sink_order, _wrong_sink_order_ja),
    Code.OUTCOME_REQUIRED: Phrase(
        lambda d, n: _outcome_required(d, n) + with_your_numbers(d),
        lambda d, n: _outcome_required_ja(d, n) + with_your_numbers_ja(d),
    ),
    Code.WRONG_LANDING: Phrase(
        lambda d, n: f"That roll takes {n[d['player']]} to {place(d['position'])}, not to {place(d['to'])}.",
        lambda d, n: (
            f"この出目で{n[d['player']]}が止まるのは、{place_ja(d['to'])}ではなく{place_ja(d['position'])}です。"
        ),
    ),
    Code.UNREACHABLE_SPACE: Phrase(
        lambda d, n: (
            f"{n[d['player']]} cannot reach {place(d['position'])} this turn, "
            f"only {listed(d['positions'], 'or', lambda each: str(each) if each else place(each))}."
        ),
        lambda d, n: (
            f"{n[d['player']]}はこの手番で{place_ja(d['position'])}には行けません。"
            f"行けるのは{listed_ja(d['positions'], place_ja)}です。"
        ),
    ),
}
