"""The field for a chat's code block."""

import textwrap
from itertools import zip_longest

from service.colossal.pictures.layout import LABELS, Band, Piece, bands, headline, hidden_key, pieces_by_area, rosters
from service.colossal.rules.areas import Area
from service.colossal.rules.state import State
from service.drawing.lettering import aligned, for_code_block
from service.wire.phrasebook import Lang

NAME_COLUMNS = 16
WIDEST_CELL = 11
COUNTERS_A_LINE = 4
FILLS = {"water": "~", "ground": "=", "air": "."}


def draw(state: State, lang: Lang) -> str:
    words, pieces = LABELS[lang], pieces_by_area(state)
    grid = [["", "", *map(str, range(1, state.field.columns + 1))]]
    for band in bands(state):
        grid += _rows(state, band, pieces, lang)
    lines = ["  ".join(headline(state, lang)), "", *aligned(grid, " | ")]
    for columns, listed in rosters(state):
        names = for_code_block((piece.name for piece in listed), NAME_COLUMNS)
        rows = [[piece.mark, name, *piece.figures(lang)] for piece, name in zip(listed, names, strict=True)]
        lines += ["", *aligned([["", *(words[column] for column in columns)], *rows])]
        lines += [line for piece in listed for line in _counters(piece)]
    keys = filter(None, [words["text_key"], hidden_key(state, lang)])
    return "\n".join([*lines, "", *keys]) + "\n"


def _counters(piece: Piece) -> list[str]:
    names = for_code_block((counter.id for counter in piece.counters), NAME_COLUMNS)
    said = [f"{name} {counter.value}" for counter, name in zip(piece.counters, names, strict=True)]
    starts = range(0, len(said), COUNTERS_A_LINE)
    return [f"{piece.mark}: {', '.join(said[start : start + COUNTERS_A_LINE])}" for start in starts]


def _rows(state: State, band: Band, pieces: dict[Area, list[Piece]], lang: Lang) -> list[list[str]]:
    """A crowded area wraps onto more lines."""
    altitude = f"{band.lowest}-{band.highest}" if band.is_cropped else str(band.lowest)
    cells = [[f"{altitude:>5}"], [LABELS[lang][band.zone]]]
    for column in range(1, state.field.columns + 1):
        area = Area(column, band.lowest)
        marks = ["o"] * state.has_bubble(area) + [piece.mark for piece in pieces.get(area, ())]
        cells.append(textwrap.wrap(" ".join(marks), WIDEST_CELL) or [FILLS[band.zone] * 3])
    return [list(row) for row in zip_longest(*cells, fillvalue="")]
