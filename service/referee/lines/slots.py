"""The slots that both games' lines have: keywords, numbers and the names of pieces."""

import re
from collections.abc import Hashable, Mapping, Sequence

from service.referee.lines import Lang, Said
from service.referee.lines.names import NameIndex, Pieces
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.syntax import ENOUGH, Found, Line, LineFields, Parse, Slot, Syntax, ValueT
from service.referee.lines.words import COMMAS
from service.referee.spelling import comparable

# The field that marks a line whose subject was left out.
IMPLIED = "implied"

DIGITS = re.compile("[0-9]+")
# The books write an action's name in these brackets. Other quotes always make a name.
_TITLE_BRACKETS = ("《", "≪", "【", "〈")
_AND = (*COMMAS, "and", "と")


class Keyword(Slot[None]):
    """One thing to say. Lines are written with the first two spellings, and `loosely` are read only in a loose line."""

    def __init__(self, en: str, ja: str, *others: str, loosely: Sequence[str] = ()) -> None:
        super().__init__()
        self.sample, self.others = Said(en, ja), (*others, *loosely)
        self.exact = [comparable(each) for each in (en, ja, *others)]
        self.word_keys = {word for spelling in self.exact for word in spelling.split()}
        self.loose = {comparable(each).replace(" ", ""): each for each in (en, ja, *self.others)}

    def values(self, line: Line, at: int, scope: Hashable) -> Found[None]:
        runs = line.runs(at)
        if not line.is_loose:
            return [(None, runs[key]) for key in self.exact if key in runs]
        word = line.word(at)
        if word and word.name and word.typed.startswith(_TITLE_BRACKETS) and line.keys.loose[word.name] in self.loose:
            return [(None, at + 1)]
        return [(None, runs[key]) for key in self.loose if key in runs]

    def spellings(self, pieces: Pieces, scope: Hashable) -> Mapping[str, str]:
        return self.loose

    def text(self, pen: Pen, value: None) -> str:
        words = self.sample.of(pen.lang)
        return words if pen.rivals.isdisjoint(self.word_keys) else pen.fixed(*words.split())


class OneOf(Slot[ValueT]):
    """A keyword that stands for a value of the field."""

    def __init__(self, field: str, keywords: Mapping[ValueT, Keyword]) -> None:
        super().__init__(field)
        self.keywords, self.parts = keywords, tuple(keywords.values())

    def values(self, line: Line, at: int, scope: Hashable) -> Found[ValueT]:
        return [(value, after) for value, each in self.keywords.items() for _, after in each.values(line, at, None)]

    def text(self, pen: Pen, value: ValueT) -> str:
        if value not in self.keywords:
            raise Unsayable
        return self.keywords[value].text(pen, None)

    def usage(self, lang: Lang) -> str:
        return "|".join(keyword.usage(lang) for keyword in self.parts)


class Digits(Slot[ValueT]):
    """A slot for whole numbers from `least` to `most`."""

    looks_like = DIGITS

    def __init__(self, field: str, least: int, most: int, sample: str, reason: str) -> None:
        super().__init__(field)
        self.least, self.most, self.sample, self.reason = least, most, Said(sample, sample), reason

    def number(self, key: str) -> int | None:
        return int(key) if DIGITS.fullmatch(key) and self.least <= int(key) <= self.most else None

    def digits(self, number: int) -> str:
        if not self.least <= number <= self.most:
            raise Unsayable
        return str(number)


class Number(Digits[int]):
    """It follows words after which no name can stand, so it never needs braces."""

    def values(self, line: Line, at: int, scope: Hashable) -> Found[int]:
        number = self.number(line.key(at))
        return [] if number is None else [(number, at + 1)]

    def text(self, pen: Pen, value: int) -> str:
        return self.digits(value)


class NamedNumber(Number):
    """A number after its keyword, such as `chip 2`. `joined` is how Japanese writes the two as one word: `{}枚目`."""

    def __init__(self, field: str, keyword: Keyword, joined: str, most: int, reason: str) -> None:
        super().__init__(field, 1, most, "", reason)
        self.keyword, self.parts, self._joined = keyword, (keyword,), joined
        self.sample = Said(f"{keyword.sample.en} 2", joined.format(2))
        self._pattern = re.compile(" ?".join(joined.format(" ([0-9]+) ").split()))

    def values(self, line: Line, at: int, scope: Hashable) -> Found[int]:
        if (found := line.match(self._pattern, at)) and (number := self.number(found[0][1])):
            return [(number, found[1])]
        for _, after in self.keyword.values(line, at, None):
            line.expect(self, after)
            return super().values(line, after, None)
        return []

    def text(self, pen: Pen, value: int) -> str:
        digits = self.digits(value)
        return (
            pen.fixed(self._joined.format(digits)) if pen.lang == "ja" else f"{self.keyword.text(pen, None)} {digits}"
        )


class NumberRow(Digits[tuple[int, ...]]):
    """All the numbers in a row. A loose line may join them with commas, or all of them with plus signs."""

    def __init__(self, field: str, least: int, most: int, sample: str, reason: str, counts: range) -> None:
        super().__init__(field, least, most, sample, reason)
        self.counts = counts

    def values(self, line: Line, at: int, scope: Hashable) -> Found[tuple[int, ...]]:
        numbers: list[int] = []
        after, is_sum = at, line.is_loose and self._is_plus(line, at + 1)
        while len(numbers) < self.counts[-1]:
            if (number := self.number(line.key(at))) is None:
                line.expect(self, at)
                # A bad number in a sum must not be left over, where it would be read as a bonus.
                if is_sum:
                    return []
                break
            numbers.append(number)
            after = at + 1
            if is_sum and not self._is_plus(line, after):
                break
            at = after + 1 if is_sum or (line.is_loose and line.key(after) in _AND) else after
        else:
            if is_sum and self._is_plus(line, after):
                return []
        return [(tuple(numbers), after)] if len(numbers) in self.counts else []

    @staticmethod
    def _is_plus(line: Line, at: int) -> bool:
        """A plus sign joins two numbers if it has spaces on both sides or on neither. Else it begins a bonus."""
        return line.key(at) == "+" and line.is_joined(at) == line.is_joined(at + 1)

    def text(self, pen: Pen, value: tuple[int, ...]) -> str:
        if len(value) not in self.counts:
            raise Unsayable
        return " ".join(map(self.digits, value))


class PieceName(Slot[str]):
    """The id or name of a piece of this kind.

    If it `is_scoped`, the pieces are those of the parse's scope. If it `sets_scope`, later words depend on the piece.
    """

    def __init__(self, field: str, kind: str, sample: Said, *, reason: str = "", sets_scope: bool = False) -> None:
        super().__init__(field)
        self.kind, self.sample, self.reason, self.sets_scope = kind, sample, reason or kind, sets_scope

    def values(self, line: Line, at: int, scope: Hashable) -> Found[str]:
        word = line.word(at)
        if word is None or word.name is None:
            return []
        names = line.pieces.names(self.kind, scope)
        if not line.is_loose:
            matches = [(names.called(word.name, word.typed), at + 1)]
        else:
            # A chat puts an @ before a name.
            starts = [at, at + 1] if word.key == "@" and line.is_joined(at + 1) else [at]
            matches = [match for start in starts for match in _loose_matches(line, names, start)]
        # Namesakes all read alike, unless later words depend on which one it is.
        return [(piece, after) for ids, after in matches for piece in (ids if self.sets_scope else ids[:ENOUGH])]

    def spellings(self, pieces: Pieces, scope: Hashable) -> Mapping[str, str]:
        shown = pieces.names(self.kind, scope).shown
        return {pieces.keys.loose[name]: name for name in [*shown, *shown.values()]}

    def scope_after(self, pieces: Pieces, value: str, scope: Hashable) -> Hashable:
        return pieces.scope_of(self.kind, value, scope) if self.sets_scope else scope

    def text(self, pen: Pen, value: str) -> str:
        return pen.piece(pen.pieces.names(self.kind), value)


def _loose_matches(line: Line, names: NameIndex, at: int) -> list[tuple[list[str], int]]:
    """The pieces that each run of words from here names, and the place after the run."""
    word, runs = line.words[at], line.runs(at)
    quoted = [(names.loosely_called(word.name), at + 1)] if word.is_quoted and word.name else []
    ends = sorted([runs[key] for key in runs.keys() & names.loose.keys()])
    return quoted + [(names.loosely_called(line.typed(at, after)), after) for after in ends]


class Subject(Syntax):
    """Whom the line is for: the piece that it begins with, or else the speaker."""

    def __init__(self, named: Syntax, *, is_shown: bool) -> None:
        (self.field,) = named.fields
        self.named, self.parts, self.is_shown = named, (named,), is_shown
        self.fields = self.required = named.fields

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        named, speaker = self.named.read(line, parses), line.pieces.speaker
        named = named + [each._replace(at=each.at + 1) for each in named if self._has_a_colon(line, each.at)]
        if speaker is None:
            return named
        implied = {self.field: speaker, IMPLIED: True}
        return [Parse(parse.at, speaker, {**parse.fields, **implied}) for parse in parses] + named

    @staticmethod
    def _has_a_colon(line: Line, at: int) -> bool:
        """A chat's log writes `Ana: roll`."""
        return line.is_loose and line.key(at) == ":" and line.is_joined(at) and not line.is_joined(at + 1)

    def write(self, pen: Pen, fields: LineFields, words: list[str]) -> None:
        self.named.write(pen, fields, words)

    def usage(self, lang: Lang) -> str:
        return self.named.usage(lang) if self.is_shown else ""
