"""Cutting cells that are copied from a spreadsheet into passages. The lines between them are running text."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from service.colossal.sheets import crafter, running_text
from service.colossal.sheets.characters import single_spaced, unwrapped
from service.colossal.sheets.keys import has_key
from service.colossal.sheets.layout import ALL_KEYS, HUNTER_KEYS, Passage
from service.colossal.sheets.remarks import Found, Guess, Reason, Remark
from service.colossal.sheets.running_text import meaning_of, says_something
from service.colossal.sheets.values import is_none
from service.referee.ids import LONGEST_ID

# The column of the options' names may be headed by any of these.
_NAME_COLUMNS = ("name", "名称", "名前", "オプション", "オプション名", "スキル", "スキル名", "option", "skill")
_TOTALS = ("total", "sum", "合計", "小計", "計")
# A spreadsheet quotes a cell that holds a line break, but copies a cell that merely begins with a quote as it is.
_CELL_WITH_QUOTE = re.compile(r'(?<![^\t\n])(?:"(?:[^"]|"")*+"(?![^\t\n])|(?P<unquoted>"[^\t\n]*))')
_COUNTER_WORD = re.compile(r"[^\W\d]{1,20}")


class Cell(NamedTuple):
    line: int
    column: int
    text: str


class Row(NamedTuple):
    """`cells` are those that are not blank, `width` counts the blank ones too, and `lines` are the row as text."""

    line: int
    cells: Sequence[Cell]
    width: int
    lines: Sequence[str]

    @property
    def passage(self) -> Passage:
        return Passage(self.line, " ".join([cell.text for cell in self.cells]))


def passages(lines: Sequence[str]) -> Found:
    if not any("\t" in line or line.startswith('"') for line in lines):
        yield from running_text.passages(lines, 1)
        return
    columns: Columns | None = None
    text: list[str] = []
    unread_columns: set[int] = set()
    for row in _rows(lines):
        if row.width < 2 or not row.cells:
            found = None
        elif _is_header(row):
            yield from columns.ending() if columns else ()
            columns = Columns(row)
            found = columns.beginning()
        elif columns and columns.takes(row):
            found = columns.read(row)
        else:
            found = _pairs(row, unread_columns) if _is_pairs(row) else None

        if found is None:
            text += row.lines
            continue
        if text:
            yield from running_text.passages(text, row.line - len(text))
            text = []
        yield from found
    yield from columns.ending() if columns else ()
    yield from running_text.passages(text, len(lines) + 1 - len(text))


def _rows(lines: Sequence[str]) -> Iterator[Row]:
    text = _CELL_WITH_QUOTE.sub(_quoted, "\n".join(lines))
    reader, above = csv.reader([f"{line}\n" for line in text.split("\n")], csv.excel_tab), 0
    for values in reader:
        cells, line = [], above + 1
        for column, value in enumerate(values):
            if value and (tidy := unwrapped("\n".join(map(single_spaced, value.split("\n"))).strip())):
                cells.append(Cell(line, column, tidy))
            line += value.count("\n")
        # Quotes round several lines are a cell's, unless they are alone in their row and hold only prose.
        is_quoted = line > above + 1 and (len(values) > 1 or has_key(values[0]))
        as_text = "\t".join(values).split("\n") if is_quoted else lines[above:line]
        yield Row(above + 1, cells, len(values), as_text)
        above = line


def _quoted(cell: re.Match[str]) -> str:
    return '"' + cell[0].replace('"', '""') + '"' if cell["unquoted"] else cell[0]


def _word(cell: Cell) -> str:
    return cell.text.removesuffix(":").removeprefix("【").removesuffix("】").strip()


def _key(cell: Cell) -> str | None:
    word = _word(cell).lower()
    return ALL_KEYS.get(word) or ("name" if word in _NAME_COLUMNS else None)


def _is_figure(cell: Cell) -> bool:
    return cell.text[0].isdigit()


def _is_header(row: Row) -> bool:
    """Whether the row holds keys alone. In a form, keys take turns with their values, and 移動 may be a 種別."""
    keys = [_key(cell) for cell in row.cells]
    if len(keys) - keys.count(None) < (1 if row.cells[0].column and "ap" in keys else 2):
        return False
    if any(_is_figure(cell) or is_none(cell.text) or ":" in _word(cell) for cell in row.cells):
        return False
    if len({cell.text.endswith(":") for cell in row.cells}) > 1:
        return False
    return "ap" in keys or any(left and right and (left, right) != ("kind", "move") for left, right in pairwise(keys))


def _is_pairs(row: Row) -> bool:
    """Whether the row is from a form, where a key has no colon and its value is in the next cell."""
    first, *rest = row.cells
    if not rest:
        return _key(first) == "crafter" and first.column + 1 < row.width
    if ":" in first.text or (has_key(rest[0].text) and _key(first) != "effect"):
        return False
    return bool(_key(first) or (_COUNTER_WORD.fullmatch(first.text) and _is_figure(rest[0])))


def _pairs(row: Row, unread_columns: set[int]) -> Found:
    """`unread_columns` gains the column of each cell that is left out. A second hunter may stand in it."""
    cells = list(reversed(row.cells))
    while cells:
        cell = cells.pop()
        key = _key(cell)
        if cells and _key(cells[-1]) == "crafter" and crafter.is_box(cell.text):
            # A tick box stands to the left of its label.
            yield _passage("crafter", _word(cells.pop()), cell)
        elif (key or _COUNTER_WORD.fullmatch(cell.text)) and not _is_blank(cell, cells, unread_columns):
            yield _passage("name" if key == "name" else _word(cell), _word(cell), cells.pop())
        elif key == "crafter":
            # It may be the hunter's class, or the label of an empty box.
            yield Remark(Passage(cell.line, cell.text), Reason.BAD_HUNTER_VALUE)
        elif key is None:
            unread_columns.add(cell.column)
            yield Passage(cell.line, cell.text, in_cell=True)


def _is_blank(label: Cell, cells: Sequence[Cell], unread_columns: set[int]) -> bool:
    """Whether the label has no value. Merged cells leave a gap before one, so a gap alone does not say so."""
    if not cells or (cells[-1].column > label.column + 1 and cells[-1].column in unread_columns):
        return True
    key, following = _key(label), _key(cells[-1])
    # An option may be named Roll, and be of the kind Move.
    if key in ("name", "kind"):
        return following is not None and len(cells) > 1 and _key(cells[-2]) is None
    return following is not None and (following != "crafter" or len(cells) > 1)


def _passage(word: str, shown: str, cell: Cell) -> Passage:
    return Passage(cell.line, f"{shown}: {cell.text}", meaning_of(word, cell.text), in_cell=True)


class Columns:
    """The columns under a row of keys. Each further row is an option, or a hunter if the keys are a hunter's."""

    def __init__(self, header: Row) -> None:
        self.header = self.last = header
        self.words = {cell.column: _word(cell)[:LONGEST_ID] for cell in header.cells}
        keys = {cell.column: _key(cell) for cell in header.cells}
        kinds = set(keys.values())
        self.prose = {column for column, key in keys.items() if key in ("effect", None)}
        self.is_hunter = bool(kinds & {"humanity", "crafter"}) and kinds <= {None, "name", *HUNTER_KEYS.values()}

        named = [column for column, key in keys.items() if key == "name"]
        named += [column for column, word in self.words.items() if word in _NAME_COLUMNS]
        named += [column for column, key in keys.items() if key == "hunter" and self.is_hunter]
        first = header.cells[0].column
        unheaded = [first - 1] if first else [column for column, key in keys.items() if key is None]
        self.name_column = next(iter(named or ([] if self.is_hunter else unheaded)), None)
        self.is_guess = not named and self.name_column in self.words

    def beginning(self) -> Found:
        if self.is_guess and self.name_column is not None:
            yield Remark(Passage(self.header.line, self.words[self.name_column]), Guess.NAME_COLUMN)

    def ending(self) -> Found:
        if self.last is self.header:
            yield Remark(self.header.passage, Reason.STRAY)

    def takes(self, row: Row) -> bool:
        if any(has_key(cell.text) for cell in row.cells if cell.column not in self.prose):
            return False
        if self.last is self.header:
            return True
        # Without a column of names, an option's keys have only one row of values.
        return self._is_another_hunter(row) if self.is_hunter else self.name_column is not None

    def _is_another_hunter(self, row: Row) -> bool:
        """Rows such as `HP 20` or `MR 2`, or `SR 1` below a gap, give more of the first hunter's numbers instead."""
        if len(row.cells) < 2 or _key(row.cells[0]) or row.cells[0].text.lower() == "hp":
            return False
        return not self._is_below_gap(row) or len(row.cells) > 2

    def _is_below_gap(self, row: Row) -> bool:
        return row.line > self.last.line + len(self.last.lines)

    def read(self, row: Row) -> Found:
        if self.is_hunter and self.last is not self.header:
            self.last = row
            yield Remark(row.passage, Reason.LATE_HUNTER)
            return
        if guess := self._guess(row):
            yield Remark(row.passage, guess)
        self.last = row
        if self.name_column is not None:
            name = next((cell for cell in row.cells if cell.column == self.name_column), Cell(row.line, 0, ""))
            word = "hunter" if self.is_hunter else "name"
            yield _passage(word, self.words.get(self.name_column, word), name)
        for cell in row.cells:
            if cell.column == self.name_column:
                continue
            if header := self.words.get(cell.column):
                yield _passage(header, header, cell)
            elif says_something(cell.text):
                yield Passage(cell.line, cell.text, in_cell=True)

    def _guess(self, row: Row) -> Guess | None:
        # A quote that one cell opens and a later row closes takes in the tabs between them.
        if len(row.lines) > 1 and sum(line.count("\t") for line in row.lines) >= row.width:
            return Guess.OPEN_QUOTE
        if self.last is self.header:
            return None
        # Below a gap may stand another list. A web page breaks a row in two where a cell has a line break.
        is_unlike = len(row.cells) < 3 or not any(map(_is_figure, row.cells))
        is_second_half = self.last.width + row.width - 1 == self.header.width
        is_total = row.cells[0].text.lower() in _TOTALS
        return Guess.ROW if (self._is_below_gap(row) and is_unlike) or is_second_half or is_total else None
