"""The SVG's list of pieces: a row for each, with a hunter's numbers under their name."""

from dataclasses import dataclass

from service.colossal.pictures.layout import HUNTER_COLUMNS, LABELS, PART_COLUMNS, Piece, hidden_key, rosters
from service.colossal.pictures.tokens import token
from service.colossal.rules.state import Hunter, State
from service.drawing.canvas import INK, MUTED, PHONE, SMALLEST_TEXT, Canvas
from service.drawing.lettering import ems, flowed, for_picture
from service.wire.phrasebook import Lang

LEFT = 38
RIGHT = PHONE - 8
KEY_LEFT = 76
HEAD = 24
ROW = 28
TAG_LINE = 22
NAME_SIZE = 14
PART_NAME_ROOM = 206
TAG_NAME_ROOM = 120
FIGURE_EDGES = (278, RIGHT)


@dataclass(frozen=True)
class _Tag:
    """One of a hunter's numbers, with its name."""

    name: str
    short_name: str
    figure: str

    @property
    def name_width(self) -> float:
        return min(TAG_NAME_ROOM, sum(map(ems, self.short_name)) * SMALLEST_TEXT)

    @property
    def width(self) -> float:
        return self.name_width + sum(map(ems, self.figure)) * SMALLEST_TEXT + 18


class Roster:
    def __init__(self, state: State, lang: Lang) -> None:
        self._lang, self._hidden_key = lang, hidden_key(state, lang)
        self._lists = [
            (columns, [(piece, self._tags(piece)) for piece in listed]) for columns, listed in rosters(state)
        ]
        self.height = 8 + sum(HEAD + sum(_row_height(tags) for _, tags in rows) for _, rows in self._lists)

    def _tags(self, piece: Piece) -> list[tuple[_Tag, float, int]]:
        """Give each of the piece's tags its place and its line."""
        if not isinstance(piece.piece, Hunter):
            return []
        words = LABELS[self._lang]
        figures = zip((words[column] for column in HUNTER_COLUMNS[1:]), piece.figures(self._lang), strict=True)
        tags = [_Tag(word, word, figure) for word, figure in figures if figure != words["none"]]
        names = for_picture((counter.id for counter in piece.counters), SMALLEST_TEXT, TAG_NAME_ROOM)
        tags += [_Tag(each.id, name, str(each.value)) for each, name in zip(piece.counters, names, strict=True)]
        places = flowed((tag.width for tag in tags), RIGHT - LEFT + 8)
        return [(tag, x, line) for tag, (x, line) in zip(tags, places, strict=True)]

    def draw(self, canvas: Canvas) -> None:
        words, y = LABELS[self._lang], 0
        for columns, rows in self._lists:
            are_parts = columns == PART_COLUMNS
            room = PART_NAME_ROOM if are_parts else RIGHT - LEFT
            canvas.text(LEFT, y + 15, words[columns[0]], SMALLEST_TEXT, MUTED)
            if are_parts:
                _figures(canvas.at(0, y + 15), [words[column] for column in columns[1:]], SMALLEST_TEXT, MUTED)
                if self._hidden_key:
                    canvas.text(KEY_LEFT, y + 15, self._hidden_key, SMALLEST_TEXT, MUTED)
            y += HEAD
            names = for_picture((piece.name for piece, _ in rows), NAME_SIZE, room)
            for (piece, tags), name in zip(rows, names, strict=True):
                row = canvas.at(0, y + ROW / 2)
                token(row.at(20, 0), piece)
                row.name(LEFT, 0, piece.name, NAME_SIZE, room, short=name)
                if are_parts:
                    _figures(row, piece.figures(self._lang), 13)
                for tag, x, line in tags:
                    _tag(row.at(LEFT + x, (line + 1) * TAG_LINE), tag)
                y += _row_height(tags)


def _row_height(tags: list[tuple[_Tag, float, int]]) -> int:
    return ROW + max((TAG_LINE * (line + 1) for _, _, line in tags), default=0)


def _figures(canvas: Canvas, figures: list[str], size: float, fill: str = INK) -> None:
    for edge, figure in zip(FIGURE_EDGES, figures, strict=True):
        canvas.text(edge, 0, figure, size, fill, text_anchor="end")


def _tag(canvas: Canvas, tag: _Tag) -> None:
    canvas.rect(0, -9, tag.width - 4, 18, rx=9, fill="#e3eff7")
    canvas.name(6, 0, tag.name, SMALLEST_TEXT, tag.name_width + 2, MUTED, tag.short_name)
    canvas.text(tag.width - 9, 0, tag.figure, SMALLEST_TEXT, text_anchor="end", font_weight="700")
