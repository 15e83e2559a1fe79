"""The keywords of a fight's lines in English and Japanese, and the slots for its areas and names."""

import re
from collections.abc import Hashable
from itertools import count

from service.colossal.rules.areas import MAX_ALTITUDES, MAX_COLUMNS, Area, short_area
from service.referee.ids import is_id
from service.referee.lines import Said
from service.referee.lines.names import NameIndex
from service.referee.lines.pen import Pen
from service.referee.lines.slots import Keyword, PieceName, Subject
from service.referee.lines.syntax import AnySlot, Found, Line, LineFields, Slot
from service.referee.lines.words import as_name, in_quotes, is_a_phrase, is_plain
from service.referee.spelling import DASH, by_properties

BUBBLE = Keyword("bubble", "気泡", "フォローバブル", loosely=["follow bubble"])
MATERIAL = Keyword("material", "素材", loosely=["materials", "マテリアル", "Rマテリアル"])
ATTACK = Keyword("attack", "攻撃")
DIVE = Keyword("dive", "潜行", "潜航")
SURFACE = Keyword("surface", "浮上")
RAPID_DIVE = Keyword("rapid dive", "急速潜航", "急速潜行")
RAPID_SURFACE = Keyword("rapid surface", "急速浮上")
COUNTER = Keyword("counter", "数値")
REMOVE = Keyword("remove", "除去")

_KINDS = {"hunter": Keyword("hunter", "ハンター"), "part": Keyword("part", "部位")}
_SAMPLES = {"hunter": Said("HUNTER", "ハンター名"), "part": Said("PART", "部位名")}

_AREA = re.compile(f"([0-9]+){DASH}([0-9]+)")
_AREA_IN_WORDS = re.compile(r"(?:列|column) ?([0-9]+) ?[・·,、]? ?(?:高度|altitude) ?([0-9]+)")
_AREA_WITHOUT_DASH = re.compile(r"([0-9]+)(?: ?[/,.x×、・_] ?| )([0-9]+)(?! ?[,、+]? ?[0-9])")

_UP_TO_A_SPACE = re.compile(r'(?!\d+\b)[^\s:：=＝+＋,，、"]++(?![^\s,，、])')
_JAPANESE_SCRIPTS = r"\p{scx=Han}", r"\p{scx=Hiragana}", r"\p{scx=Katakana}"
_ONE_SCRIPT = "(?V1)" + "+|".join(_JAPANESE_SCRIPTS) + rf"+|[[\p{{L}}\p{{M}}]--[{''.join(_JAPANESE_SCRIPTS)}]]+"


class AreaSlot(Slot[Area]):
    """`2-3` is column 2, altitude 3. A loose line may say it `in_words`."""

    sample = Said("2-3", "2-3")
    reason = "area"
    looks_like = re.compile(f"[0-9]+{DASH}|列[0-9]")

    def __init__(self, field: str, *, in_words: bool = True) -> None:
        super().__init__(field)
        self._in_words = in_words

    def values(self, line: Line, at: int, scope: Hashable) -> Found[Area]:
        found = line.match(_AREA, at) or (line.is_loose and self._in_words and line.match(_AREA_IN_WORDS, at))
        if not found:
            return []
        column, altitude = map(int, found[0].groups())
        is_possible = 1 <= column <= MAX_COLUMNS and 1 <= altitude <= MAX_ALTITUDES
        return [(Area(column, altitude), found[1])] if is_possible else []

    def repunctuated(self, line: Line, at: int, scope: Hashable) -> tuple[str, int] | None:
        found = line.match(_AREA_WITHOUT_DASH, at)
        return ("-".join(found[0].groups()), found[1]) if found else None

    def text(self, pen: Pen, value: Area) -> str:
        return pen.fixed(short_area(value))


class Figure(PieceName):
    """A hunter or a part, which may follow the word `hunter` or `part`.

    That word is written only if the slot `is_shared` by both kinds and one of each has the name.
    """

    def __init__(self, field: str, kind: str, *, sets_scope: bool = False, is_shared: bool = False) -> None:
        super().__init__(field, kind, _SAMPLES[kind], sets_scope=sets_scope)
        self.which, self.is_shared = _KINDS[kind], is_shared
        self.parts = (self.which,)

    def values(self, line: Line, at: int, scope: Hashable) -> Found[str]:
        found = list(super().values(line, at, scope))
        for _, after in self.which.values(line, at, None):
            found += super().values(line, after, scope)
        return found

    def text(self, pen: Pen, value: str) -> str:
        label = pen.label(pen.pieces.names(self.kind), value)
        name = pen.name[label]
        if self.is_shared and pen.pieces.names("part" if self.kind == "hunter" else "hunter").called(label, name):
            return f"{self.which.text(pen, None)} {name}"
        return name


class Belonging(PieceName):
    """An option or a counter of the hunter whom the line has named."""

    is_scoped = True

    def write(self, pen: Pen, fields: LineFields, words: list[str]) -> None:
        hunter, piece = whose = fields["hunter"], fields[self.field]
        if (text := pen.written.get((self, whose))) is None:
            text = pen.written[self, whose] = pen.piece(pen.pieces.names(self.kind, hunter), piece)
        words.append(text)


class NewName(Slot[str]):
    """The name of something new. Nothing tells where it ends, so without quotes it is one word.

    If no space ends it, as in `HP5`, it is one run of letters of one script.
    """

    sample = Said("NAME", "名前")
    reason = "name"
    looks_like = re.compile(r"[^\W\d]")

    def __init__(self, *unless: AnySlot) -> None:
        """Words that one of these would read are no name without quotes: `prepare everywhere` has left its name out."""
        super().__init__("name")
        self._unless = unless

    def values(self, line: Line, at: int, scope: Hashable) -> Found[str]:
        word = line.word(at)
        if word is None or word.name is None:
            return []
        if word.is_quoted:
            return [(word.name, at + 1)] if is_id(word.name) else []
        if any(slot.values(line, at, None) for slot in self._unless):
            return []
        if not line.is_loose:
            names = [(word.name, at + 1)] if is_plain(word.name) else []
        else:
            names = [(word.name, at + 1)] if by_properties(_ONE_SCRIPT).fullmatch(word.name) else []
            if (found := line.match_typed(_UP_TO_A_SPACE, at)) and not _AREA.search(line.keys.exact[found[0][0]]):
                names.append((found[0][0], found[1]))
        names = [(name, after) for name, after in names if after <= line.end and is_id(name) and not is_a_phrase(name)]
        for _, after in names:
            if line.key(after)[:1].isalpha():
                line.expect(self, after)
        return names

    def text(self, pen: Pen, value: str) -> str:
        name = as_name(value, pen.pieces.keys)
        line = Line(name, pen.pieces, is_loose=False) if self._unless else None
        return in_quotes(value) if line and any(slot.values(line, 0, None) for slot in self._unless) else name


def unused_name(name: str, names: NameIndex) -> str:
    """This name for an example, with a number if it is taken."""
    numbered = (f"{name}{number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if not names.called(each, each))


HUNTER = Figure("hunter", "hunter", sets_scope=True)
PART = Figure("part", "part")
# Where a hunter and a part share a name, these say which is meant.
EITHER_HUNTER = Figure("hunter", "hunter", sets_scope=True, is_shared=True)
EITHER_PART = Figure("part", "part", is_shared=True)
WHO = Subject(HUNTER, is_shown=True)
OPTION = Belonging("option", "option", Said("OPTION", "オプション名"), sets_scope=True)
AT = AreaSlot("at")
