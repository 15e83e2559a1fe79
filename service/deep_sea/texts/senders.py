"""Why a sender or a logged outcome is refused, in English and Japanese."""

from service.deep_sea.rules.actions import Roll
from service.deep_sea.rules.codes import Code, Details
from service.deep_sea.texts.cast import Cast
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import listed, listed_ja


def _is_roll(d: Details) -> bool:
    return d["action_type"] == Roll.type


def _not_your_piece(d: Details, n: Cast) -> str:
    if "needs" in d:
        return f"That needs the consent of {listed(n[each] for each in d['needs'])}."
    return f"{n[d['actor']]} cannot act for {n[d['player']]}."


def _not_your_piece_ja(d: Details, n: Cast) -> str:
    if "needs" in d:
        return f"それには{listed_ja(n[each] for each in d['needs'])}の同意が必要です。"
    return f"{n[d['actor']]}が{n[d['player']]}の代わりに行動することはできません。"


SENDER_VIOLATIONS: dict[str, Phrase[Details, Cast]] = {
    Code.NOT_YOUR_PIECE: Phrase(_not_your_piece, _not_your_piece_ja),
    Code.OUTCOME_NOT_YOURS: Phrase(
        lambda d, n: (
            f"At this table the referee {'rolls the dice' if _is_roll(d) else 'turns the chips over'}, "
            f"so {n[d['player']]} cannot choose what they show."
        ),
        lambda d, n: (
            f"この卓では{'出目' if _is_roll(d) else 'チップの点数'}は自動で決まるので、"
            f"{n[d['player']]}は指定できません。"
        ),
    ),
    Code.OUTCOME_MISMATCH: Phrase(
        lambda d, n: (
            (f"The dice logged for {n[d['player']]}" if _is_roll(d) else "The values logged for the chips")
            + " are not those that the seed gives."
        ),
        lambda d, n: (
            f"記録された{n[d['player']] + 'の出目' if _is_roll(d) else 'チップの点数'}は、"
            "シードから決まるものと違います。"
        ),
    ),
}
