"""What only a programmer needs to know of a violation, in English and Japanese."""

from service.deep_sea.rules.codes import Code, Details
from service.deep_sea.texts.cast import Cast
from service.wire.phrasebook import Phrase, fixed
from service.wire.texts.grammar import listed, listed_ja

_CHIP: Phrase[Details, Cast] = Phrase(
    lambda d, n: f'"chip" is an index into "carrying", from 0 to {d["load"] - 1}.',
    lambda d, n: f"chip には carrying の添字（0〜{d['load'] - 1}）を指定します。",
)


def _outcome(d: Details) -> str:
    return "reveals" if "players" in d else "dice"


HINTS: dict[str, Phrase[Details, Cast]] = {
    Code.UNKNOWN_PLAYER: Phrase(
        lambda d, n: f"The ids are {listed(d['players'])}.", lambda d, n: f"ID は {listed_ja(d['players'])} です。"
    ),
    Code.ROUND_IS_OVER: fixed("Send end_round.", "end_round を送ってください。"),
    Code.NEEDS_A_CHIP: fixed("rules.turn_back_needs_chip is on.", "rules.turn_back_needs_chip が有効です。"),
    Code.CHIP_REQUIRED: _CHIP,
    Code.NO_SUCH_CHIP: _CHIP,
    Code.WRONG_SINK_ORDER: fixed(
        '"order" is a permutation of the indexes of "carrying", from 0.',
        "order には carrying の添字（0から）を1回ずつ並べます。",
    ),
    Code.OUTCOME_REQUIRED: Phrase(
        lambda d, n: f'Give "{_outcome(d)}": nothing is drawn when "draw" is false, or in an audit.',
        lambda d, n: f"{_outcome(d)} を指定してください。draw が false のときと監査のときは、自動では決めません。",
    ),
    Code.OUTCOME_NOT_YOURS: fixed(
        'For a table with real dice, send "draw": false, and leave "own_dice" out.',
        "実物のダイスを使う卓では、draw を false にして、own_dice を省いてください。",
    ),
}
