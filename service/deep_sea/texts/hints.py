"""What only a programmer needs to know of a violation, in English and Japanese."""

from service.deep_sea.rules.codes import Code, Details
from service.deep_sea.texts.cast import Cast
from service.wire.phrasebook import Phrase, fixed
from service.wire.texts.grammar import listed, listed_ja

_CHIP: Phrase[Details, Cast] = Phrase(
    lambda d, n: f'"chip" is an index into "carrying", from 0 to {d["load"] - 1}.',
    lambda d, n: f"chip には carrying の添字（0〜{d['load'] - 1}）を指定します。",
)


def _outcome_required(d: Details, n: Cast) -> str:
    if "to" in d:
        return 'Give "dice", or leave "to" out: it is never checked against dice that the service rolls.'
    field = "reveals" if "players" in d else "dice"
    return f'Give "{field}": nothing is drawn when "draw" is false, in a script, or in an audit.'


def _outcome_required_ja(d: Details, n: Cast) -> str:
    if "to" in d:
        return "dice を指定するか、to を省いてください。自動で振る出目に対しては、to を確認しません。"
    field = "reveals" if "players" in d else "dice"
    return f"{field} を指定してください。draw が false のとき、スクリプト、監査では、自動では決めません。"


def _boarded(d: Details, n: Cast) -> str:
    return "Boarding ends the turn, so send no pass, pick_up or drop after it." if "boarded" in d else ""


def _boarded_ja(d: Details, n: Cast) -> str:
    return "潜水艦に戻ると手番は終わるので、その後に pass、pick_up、drop は送りません。" if "boarded" in d else ""


HINTS: dict[str, Phrase[Details, Cast]] = {
    Code.UNKNOWN_PLAYER: Phrase(
        lambda d, n: f"The ids are {listed(d['players'])}.", lambda d, n: f"ID は {listed_ja(d['players'])} です。"
    ),
    Code.ROUND_IS_OVER: Phrase(
        lambda d, n: f"{_boarded(d, n)} Send end_round.".lstrip(),
        lambda d, n: f"{_boarded_ja(d, n)}end_round を送ってください。",
    ),
    Code.NOT_YOUR_TURN: Phrase(_boarded, _boarded_ja),
    Code.NEEDS_A_CHIP: fixed("rules.turn_back_needs_chip is on.", "rules.turn_back_needs_chip が有効です。"),
    Code.CHIP_REQUIRED: _CHIP,
    Code.NO_SUCH_CHIP: _CHIP,
    Code.WRONG_SINK_ORDER: fixed(
        '"order" is a permutation of the indexes of "carrying", from 0.',
        "order には carrying の添字（0から）を1回ずつ並べます。",
    ),
    Code.OUTCOME_REQUIRED: Phrase(_outcome_required, _outcome_required_ja),
    Code.OUTCOME_NOT_YOURS: fixed(
        'For a table with real dice, send "draw": false, and leave "own_dice" out.',
        "実物のダイスを使う卓では、draw を false にして、own_dice を省いてください。",
    ),
}
