"""Setting and changing a piece's numbers as CCFOLIA's players type it: `:AP-2`, `:HP=10`, or several in a row."""

import re
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from service.colossal.rules.state import LARGEST_COUNT, Change
from service.referee.lines import Said
from service.referee.lines.names import NameIndex, Pieces
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.slots import Keyword
from service.referee.lines.syntax import Found, Line, Slot
from service.referee.lines.words import LOOSELY_QUOTED, QUOTED, as_name, is_a_phrase, unquoted
from service.referee.spelling import DASH

# What a line may call a piece's own numbers, by their fields.
OwnNumbers = Mapping[str, Keyword]

HUNTERS_NUMBERS: OwnNumbers = {
    "ap": Keyword("AP", "AP"),
    "materials": Keyword("materials", "素材", "material", "マテリアル", "Rマテリアル"),
    "humanity": Keyword("humanity", "人間性"),
}
PARTS_NUMBERS: OwnNumbers = {
    "hp": Keyword("HP", "HP"),
    "target_number": Keyword("target", "目標値", "target_number", loosely=["target number"]),
}

_SIGN, _AMOUNT = f"(?P<sign>[+＋=＝]|{DASH})", "(?P<amount>[0-9０-９]+)"
_ADJUSTMENT = re.compile(f"[:：](?:(?P<quoted>{QUOTED})|(?P<name>[^=＝]+)){_SIGN}{_AMOUNT}")
_LOOSE_NAME = rf"(?:(?P<quoted>{LOOSELY_QUOTED})|(?P<name>[^:：=＝\s][^:：=＝]{{0,63}}?))"
_LOOSE_ADJUSTMENT = re.compile(rf"[:：]\s*{_LOOSE_NAME}\s*{_SIGN}\s*{_AMOUNT}")
_WITHOUT_COLON = re.compile(rf"{_LOOSE_NAME}\s*{_SIGN}\s*{_AMOUNT}(?![0-9０-９A-Za-z+＋]|{DASH})")
# A name like `HP-5:AP` or `HP-2d6` is more likely two adjustments, or a sum, than a counter that the piece lacks.
_holds_an_adjustment = re.compile(f"[:：]|(?:[+＋]|{DASH})[0-9０-９]").search


class Adjustment(NamedTuple):
    of: str
    is_set: bool
    amount: int

    def __str__(self) -> str:
        return f":{self.of}={self.amount}" if self.is_set else f":{self.of}{self.amount:+}"


def numbers_called(pieces: Pieces, name: str, own: OwnNumbers, counters: NameIndex | None = None) -> list[str]:
    """The own numbers and the counters that a name could mean. An exact id wins."""
    if name in own or (counters and name in counters.shown):
        return [name]
    key = pieces.keys.exact[name]
    if found := [field for field in own if key in own[field].exact] + (counters.exact.get(key, []) if counters else []):
        return found
    key = pieces.keys.loose[name]
    return [field for field in own if key in own[field].loose] + (counters.loose.get(key, []) if counters else [])


def settings(values: Iterable[tuple[str, int | None]]) -> tuple[Adjustment, ...]:
    """The adjustments that set each of these numbers, if it has a value."""
    return tuple([Adjustment(name, True, value) for name, value in values if value is not None])


def as_adjustments(
    pieces: Pieces, changes: Iterable[Change] | None, own: OwnNumbers, counters: NameIndex | None = None
) -> tuple[Adjustment, ...]:
    """An action's changes as a line has them. None can be said whose name would be read as another number."""
    adjustments = tuple([Adjustment(change.of, False, change.by) for change in changes or ()])
    if any(numbers_called(pieces, each.of, own, counters) not in ([], [each.of]) for each in adjustments):
        raise Unsayable
    return adjustments


class AdjustmentSlot(Slot[Adjustment]):
    """One adjustment of one of a piece's numbers. Its counters are those of the line's hunter, or else everyone's.

    The value has the name as it was typed if the piece has no such number. If the slot `keeps_new_names`, the rules
    will not refuse such a name, so it must be one word or have quotes.
    """

    reason = "amount"
    looks_like = re.compile(":")
    is_scoped = True

    def __init__(
        self, sample: Said, own: OwnNumbers, *, has_counters: bool = False, keeps_new_names: bool = False
    ) -> None:
        super().__init__("adjustments")
        self.sample, self.own, self.has_counters, self.keeps_new_names = sample, own, has_counters, keeps_new_names

    def values(self, line: Line, at: int, scope: Hashable) -> Found[Adjustment]:
        matched = line.match_typed(_LOOSE_ADJUSTMENT if line.is_loose else _ADJUSTMENT, at)
        if not matched or (amount := int(matched[0]["amount"])) > LARGEST_COUNT:
            return []
        found, after = matched
        name, is_set = _name_in(found), found["sign"] in "=＝"
        amount = amount if is_set or found["sign"] in "+＋" else -amount
        needs_quotes = _holds_an_adjustment(name) or (self.keeps_new_names and is_a_phrase(name))
        # After `Kai: Leap 1-1`, the colon is the speaker's and the dash is an area's.
        may_be_new = not found[0][1].isspace() and not (found["name"] and needs_quotes)
        meant = self._called(line, name, scope) or [name] * may_be_new
        return [(Adjustment(each, is_set, amount), after) for each in meant]

    def repunctuated(self, line: Line, at: int, scope: Hashable) -> tuple[str, int] | None:
        """`HP-3` lacks only its colon, if the piece has such a number."""
        found = line.match_typed(_WITHOUT_COLON, at)
        return (":" + found[0][0], found[1]) if found and self._called(line, _name_in(found[0]), scope) else None

    def _called(self, line: Line, name: str, scope: Hashable) -> list[str]:
        counters = line.pieces.names("counter", scope) if self.has_counters else None
        return numbers_called(line.pieces, name, self.own, counters)

    def text(self, pen: Pen, value: Adjustment) -> str:
        keys = pen.pieces.keys
        name = as_name(value.of, keys)
        # An own number goes by its usual name, unless a counter could be meant by that.
        if value.of in self.own:
            usual = self.own[value.of].sample.of(pen.lang)
            name = name if self.has_counters and keys.exact[usual] in pen.pieces.names("counter").exact else usual
        return pen.fixed(str(value._replace(of=name)))


def _name_in(adjustment: re.Match[str]) -> str:
    return adjustment["name"] or unquoted(adjustment["quoted"])
