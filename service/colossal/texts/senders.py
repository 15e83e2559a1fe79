"""Why a sender or a logged outcome is refused, in English and Japanese."""

from service.colossal.rules.actions import UseOption
from service.colossal.rules.codes import Code, Details
from service.colossal.texts.cast import Cast
from service.colossal.texts.words import whose_option, whose_option_ja
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import listed, listed_ja


def _not_your_piece(d: Details, n: Cast) -> str:
    if "needs" in d:
        return f"That needs the consent of {listed(n.hunter[each] for each in d['needs'])}."
    return f"{n.hunter[d['actor']]} cannot act for {n.hunter[d['hunter']]}."


def _not_your_piece_ja(d: Details, n: Cast) -> str:
    if "needs" in d:
        return f"それには{listed_ja(n.hunter[each] for each in d['needs'])}の同意が必要です。"
    return f"{n.hunter[d['actor']]}が{n.hunter[d['hunter']]}の代わりに行動することはできません。"


SENDER_VIOLATIONS: dict[str, Phrase[Details, Cast]] = {
    Code.GM_ONLY: Phrase(
        lambda d, n: f"Only the GM can {'modify an attack' if d['action_type'] == UseOption.type else 'do that'}.",
        lambda d, n: f"{'攻撃への修正' if d['action_type'] == UseOption.type else 'その操作'}は GM だけが行えます。",
    ),
    Code.NOT_YOUR_PIECE: Phrase(_not_your_piece, _not_your_piece_ja),
    Code.OUTCOME_NOT_YOURS: Phrase(
        lambda d, n: f"At this table the referee rolls the dice, so {n.hunter[d['hunter']]} cannot choose them.",
        lambda d, n: f"この卓では出目は自動で決まるので、{n.hunter[d['hunter']]}は指定できません。",
    ),
    Code.OUTCOME_MISMATCH: Phrase(
        lambda d, n: f"The dice logged for {whose_option(d, n)} are not those that the seed gives.",
        lambda d, n: f"記録された{whose_option_ja(d, n)}の出目は、シードから決まるものと違います。",
    ),
}
