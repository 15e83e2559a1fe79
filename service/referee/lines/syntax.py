"""The pieces that a form's syntax is built from. Each can read its words, write them, and show how they go.

Reading follows every way through the syntax at once, so that a line with two meanings is never taken for one.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from service.referee.lines import Lang, Said
from service.referee.lines.names import Pieces
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.words import Words

ValueT = TypeVar("ValueT")

# Two readings are enough to refuse a line, and twelve bubbles by twelve namesakes would have trillions.
ENOUGH = 2

# One form may take this many steps through a line, and one more for each of its characters. A step is a slot that
# finds a value, so an ordinary line takes one or two for a word. This bounds the work whatever the names are.
_SPARE_STEPS = 64

# The values that a line gives, by the names of its slots. A form's `make` takes them as its typed arguments.
LineFields = Mapping[str, Any]
# Each value that some words could give, with the place after them.
Found = Sequence[tuple[ValueT, int]]


class Tangled(Exception):
    """The line can be cut into names in too many ways to follow them all."""


class Parse(NamedTuple):
    """One way to read the beginning of a line."""

    at: int
    # All that later words depend on, such as the hunter whose option comes next.
    scope: Hashable
    fields: LineFields


class Line(Words):
    """A line that is being read."""

    def __init__(self, text: str, pieces: Pieces, *, is_loose: bool) -> None:
        super().__init__(text, pieces.keys, is_loose=is_loose)
        self.pieces = pieces
        # What each slot found at each place. It saves reading twice, and tells what was expected where a line failed.
        self.tried: dict[tuple[AnySlot, int, Hashable], list[tuple[object, int]]] = {}
        self.furthest = self.steps_left = 0

    def parses(self, syntax: "Syntax") -> list[Parse]:
        """Every way to read the line's beginning. `furthest` is then the first place that none of them could read."""
        self.furthest, self.steps_left = 0, _SPARE_STEPS + len(self.text)
        parses = syntax.read(self, [Parse(0, None, {})])
        self.furthest = max([self.furthest, *[parse.at for parse in parses]])
        return parses

    def expect(self, slot: "AnySlot", at: int) -> None:
        """Note that a slot which takes several words wanted one here."""
        self.tried.setdefault((slot, at, "expected"), [])
        self.furthest = max(self.furthest, at)

    def expected(self, at: int) -> "list[tuple[AnySlot, Hashable]]":
        """The slots that were tried at this place, each with its scope."""
        return [(slot, scope) for slot, place, scope in self.tried if place == at]


class Parses:
    """Parses, with only enough of those that would all go on in the same way."""

    def __init__(self) -> None:
        self.all: list[Parse] = []
        self._alike: dict[Hashable, list[LineFields]] = {}

    def add(self, parse: Parse) -> bool:
        alike = self._alike.setdefault((parse.at, parse.scope, frozenset(parse.fields)), [])
        if len(alike) >= ENOUGH or parse.fields in alike:
            return False
        alike.append(parse.fields)
        self.all.append(parse)
        return True


class Syntax(ABC):
    # The fields that its words can give, and those that they must.
    fields: frozenset[str]
    required: frozenset[str]
    parts: tuple["Syntax", ...] = ()
    # An optional part is written only if one of its fields is given.
    is_optional = False

    @abstractmethod
    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        """Every way to take these parses further."""

    @abstractmethod
    def write(self, pen: Pen, fields: LineFields, words: list[str]) -> None:
        """Add the words that say these fields."""

    @abstractmethod
    def usage(self, lang: Lang) -> str:
        """Show how its words go, as the help and the docs' tables do."""

    def slots(self) -> Iterator["AnySlot"]:
        for part in self.parts:
            yield from part.slots()


class Slot(Syntax, Generic[ValueT]):
    """Words that give one value, or none if `field` is empty."""

    # The help shows this in the slot's place.
    sample: Said
    # Why a word was not read when this slot was expected, and how a word begins that was clearly meant for it.
    reason: str | None = None
    looks_like: re.Pattern[str] | None = None
    # Whether what it finds depends on the parse's scope.
    is_scoped = False

    def __init__(self, field: str = "") -> None:
        self.field = field
        self.fields = self.required = frozenset([field] if field else [])

    @abstractmethod
    def values(self, line: Line, at: int, scope: Hashable) -> Found[ValueT]: ...

    @abstractmethod
    def text(self, pen: Pen, value: ValueT) -> str: ...

    def spellings(self, pieces: Pieces, scope: Hashable) -> Mapping[str, str]:
        """What a misspelt word may have been meant as, by its loose key. By default, these are its own keywords."""
        inner = (part for part in self.parts if isinstance(part, Slot))
        return {key: words for slot in inner for key, words in slot.spellings(pieces, scope).items()}

    def repunctuated(self, line: Line, at: int, scope: Hashable) -> tuple[str, int] | None:
        """If the words from here lack only its punctuation: what to put in their place, and where they end."""
        return None

    def scope_after(self, pieces: Pieces, value: ValueT, scope: Hashable) -> Hashable:
        return scope

    def found(self, line: Line, parse: Parse) -> list[tuple[Any, int]]:
        at, scope = parse.at, parse.scope if self.is_scoped else None
        if at > line.furthest:
            line.furthest = at
        found = line.tried.get((self, at, scope))
        if found is None:
            found = [(value, line.past_comma(after)) for value, after in self.values(line, at, scope)]
            line.tried[self, at, scope] = found
        line.steps_left -= len(found)
        if line.steps_left < 0:
            raise Tangled
        return found

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        field, further = self.field, []
        for parse in parses:
            for value, after in () if field in parse.fields else self.found(line, parse):
                fields = {**parse.fields, field: value} if field else parse.fields
                further.append(Parse(after, self.scope_after(line.pieces, value, parse.scope), fields))
        return further if len(further) <= ENOUGH else list(filter(Parses().add, further))

    def write(self, pen: Pen, fields: LineFields, words: list[str]) -> None:
        # A menu's lines share most of their words, and looking one up takes a fraction of the time to write it.
        value: Any = fields.get(self.field)
        if (text := pen.written.get((self, value))) is None:
            text = pen.written[self, value] = self.text(pen, value)
        words.append(text)

    def usage(self, lang: Lang) -> str:
        return self.sample.of(lang)

    def slots(self) -> Iterator["AnySlot"]:
        yield self
        yield from super().slots()


AnySlot = Slot[Any]


class Seq(Syntax):
    """These parts, one after another."""

    def __init__(self, *parts: Syntax) -> None:
        self.parts = parts
        self.fields = frozenset().union(*[part.fields for part in parts])
        self.required = frozenset().union(*[part.required for part in parts])

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        for part in self.parts:
            if not parses:
                break
            parses = part.read(line, parses)
        return parses

    def write(self, pen: Pen, fields: LineFields, words: list[str]) -> None:
        for part in self.parts:
            if not part.is_optional or not part.fields.isdisjoint(fields):
                part.write(pen, fields, words)

    def usage(self, lang: Lang) -> str:
        return " ".join(filter(None, [part.usage(lang) for part in self.parts]))


class Maybe(Seq):
    """These parts, or nothing."""

    is_optional = True

    def __init__(self, *parts: Syntax, is_shown: bool = True) -> None:
        super().__init__(*parts)
        self.required, self.is_shown = frozenset(), is_shown

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        return parses + super().read(line, parses)

    def usage(self, lang: Lang) -> str:
        usage = super().usage(lang)
        return "" if not self.is_shown else usage if usage.startswith("[") else f"[{usage}]"


class AnyOf(Seq):
    """Any of these parts in any order, each once unless it is a `Several`."""

    is_optional = True

    def __init__(self, *parts: Syntax, needed: Syntax | None = None) -> None:
        """`needed` is the part that the form insists on when it makes its action, so help does not bracket it."""
        super().__init__(*parts)
        self.required, self.needed = frozenset(), needed

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        return repeated(lambda latest: [each for part in self.parts for each in part.read(line, latest)], parses)

    def write(self, pen: Pen, fields: LineFields, words: list[str]) -> None:
        for part in self.parts:
            if not part.fields.isdisjoint(fields):
                part.write(pen, fields, words)

    def usage(self, lang: Lang) -> str:
        return " ".join(part.usage(lang) if part is self.needed else f"[{part.usage(lang)}]" for part in self.parts)


class Several(Syntax):
    """A slot once or more. Its field gets the tuple of their values."""

    def __init__(self, slot: AnySlot, most: int) -> None:
        self.slot, self.most, self.parts = slot, most, (slot,)
        self.fields = self.required = slot.fields

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        field = self.slot.field

        def once_more(latest: list[Parse]) -> list[Parse]:
            return [
                Parse(after, parse.scope, {**parse.fields, field: (*earlier, value)})
                for parse in latest
                if len(earlier := parse.fields.get(field, ())) < self.most
                for value, after in self.slot.found(line, parse)
            ]

        return repeated(once_more, once_more(parses))

    def write(self, pen: Pen, fields: LineFields, words: list[str]) -> None:
        values = fields[self.slot.field]
        if len(values) > self.most:
            raise Unsayable
        words += [self.slot.text(pen, value) for value in values]

    def usage(self, lang: Lang) -> str:
        return self.slot.usage(lang) + "…"


class Group(Slot[ValueT]):
    """Several parts that together give one value, such as a supporting bubble."""

    def __init__(
        self, field: str, *parts: Syntax, make: Callable[..., ValueT], split: Callable[[ValueT], LineFields]
    ) -> None:
        super().__init__(field)
        self.syntax, self._make, self._split = Seq(*parts), make, split
        self.parts = (self.syntax,)

    def values(self, line: Line, at: int, scope: Hashable) -> Found[ValueT]:
        return [(self._make(**parse.fields), parse.at) for parse in self.syntax.read(line, [Parse(at, None, {})])]

    def text(self, pen: Pen, value: ValueT) -> str:
        words: list[str] = []
        self.syntax.write(pen, self._split(value), words)
        return " ".join(words)

    def usage(self, lang: Lang) -> str:
        return self.syntax.usage(lang)


def repeated(step: Callable[[list[Parse]], list[Parse]], parses: list[Parse]) -> list[Parse]:
    """The parses, and all that come of taking the step any number of times."""
    kept = Parses()
    while parses := list(filter(kept.add, parses)):
        parses = step(parses)
    return kept.all
