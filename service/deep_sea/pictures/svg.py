"""The board as SVG: the surface, the winding path, and a row for each diver.

Each space's element has `data-position`, and so has the submarine's, for pages that mark them.
"""

from itertools import pairwise

from service.deep_sea.pictures.labels import LABELS, heading, round_label, spelled, spotlight
from service.deep_sea.rules.scoring import score
from service.deep_sea.rules.state import FULL_TANK, SUBMARINE, Diver, Stack, State
from service.drawing.canvas import GOLD, INK, MUTED, PHONE, SMALLEST_TEXT, WHITE, Canvas, piece_colour, piece_letter
from service.drawing.lettering import flowed, for_picture
from service.wire.phrasebook import Lang

WIDTH = PHONE
SKY = 44
FIRST_ROW = 116
ROW = 63
SPACES_PER_ROW = 8
PITCH = 42
ROSTER_HEAD = 26
ROSTER_LINE = 28
KEY_LINE = 17
NAME_SIZE = 14
NAME_ROOM = 124
LOAD_ROOM = 96
MOST_CHIPS_SHOWN = 6

FOAM = "#cfe9f7"
# Each level has a fill, and an ink that can be read on it.
CHIP_COLOURS = {1: ("#e4f6f2", INK), 2: ("#8fd9c8", INK), 3: ("#f6b95c", INK), 4: ("#c2413f", WHITE)}


def draw(state: State, lang: Lang) -> str:
    rows = max(1, -(-state.deepest // SPACES_PER_ROW))
    seabed = FIRST_ROW + (rows - 1) * ROW + 31
    roster = ROSTER_HEAD + sum(map(_row_height, state.divers))
    key = LABELS[lang]["key"].splitlines()
    canvas = Canvas.picture(WIDTH, seabed + roster + len(key) * KEY_LINE + 12, LABELS[lang]["title"], lang)
    _sea(canvas, seabed)
    _header(canvas, state, lang)
    _path(canvas, state)
    _submarine(canvas.at(130, SKY + 17, data_position=SUBMARINE).at(-124, -31), state)
    _air(canvas.at(186, SKY + 14), state, lang)
    for seat, diver in enumerate(state.divers):
        if diver.is_in_water:
            _swimmer(canvas.at(*_centre(diver.position)), seat, diver, diver.id == state.turn)
    below = canvas.roster(seabed)
    _roster(below, state, lang)
    for index, line in enumerate(key):
        below.text(8, roster + 12 + index * KEY_LINE, line, SMALLEST_TEXT, MUTED)
    return canvas.markup()


def _sea(canvas: Canvas, seabed: int) -> None:
    depth = canvas.add("defs").add("linearGradient", id="depth", x2=0, y2=1)
    depth.add("stop", offset=0, stop_color="#17709f")
    depth.add("stop", offset=1, stop_color="#08213b")
    canvas.rect(0, 0, WIDTH, SKY + 10, fill="#e3f3fb")
    canvas.add("path", d=f"M0 {SKY}{'q6 -4 12 0t12 0' * (WIDTH // 24)}V{seabed}H0z", fill="url(#depth)")


def _header(canvas: Canvas, state: State, lang: Lang) -> None:
    happening, divers = spotlight(state, lang)
    canvas.text(8, 13, round_label(state, lang), 15, font_weight="700")
    names = ", ".join(diver.name or diver.id for diver in divers)
    canvas.name(130, 13, f"{happening} {names}", 13, WIDTH - 134)


def _air(canvas: Canvas, state: State, lang: Lang) -> None:
    canvas.text(0, 0, f"{LABELS[lang]['air']} {state.air}/{FULL_TANK}", 14, WHITE, font_weight="700")
    for unit in range(FULL_TANK):
        fill = WHITE if unit < state.air else "none"
        canvas.circle(3 + unit * 6.3 + unit // 5 * 2.5, 14, 2.4, fill=fill, stroke=FOAM, stroke_width=0.7)


def _submarine(canvas: Canvas, state: State) -> None:
    canvas.add("path", d="M78 6v-7h9", fill="none", stroke="#c8932a", stroke_width=3, stroke_linejoin="round")
    canvas.add("path", d="M148 26l18 -12v28l-18 -12z", fill="#e5ae3c")
    canvas.rect(60, 4, 32, 14, rx=4, fill="#e5ae3c")
    canvas.rect(0, 12, 154, 32, rx=16, fill=GOLD)
    for seat, diver in enumerate(state.divers):
        x = 77 + (seat - (len(state.divers) - 1) / 2) * 23
        if diver.is_aboard:
            _token(canvas.at(x, 28), seat)
        else:
            canvas.circle(x, 28, 8, fill="#1b4965", stroke="#c8932a", stroke_width=1.5)


def _centre(position: int) -> tuple[float, float]:
    """Rows run left to right and back."""
    row, along = divmod(position - 1, SPACES_PER_ROW)
    column = SPACES_PER_ROW - 1 - along if row % 2 else along
    return (WIDTH - PITCH * (SPACES_PER_ROW - 1)) / 2 + column * PITCH, FIRST_ROW + row * ROW


def _path(canvas: Canvas, state: State) -> None:
    centres = [_centre(position) for position in range(1, state.deepest + 1)]
    x, y = _centre(1)
    line = f"M{x:g} {SKY + 20}V{y:g}" if centres else "M0 0"
    for (last_x, last_y), (x, y) in pairwise(centres):
        bend = 36 if x > WIDTH / 2 else -36
        line += f"C{x + bend:g} {last_y:g} {x + bend:g} {y:g} {x:g} {y:g}" if x == last_x else f"L{x:g} {y:g}"
    canvas.add("path", d=line, fill="none", stroke=FOAM, stroke_width=1.5, stroke_opacity=0.45)
    for position, stack in enumerate(state.path, 1):
        space = canvas.at(*centres[position - 1], data_position=position)
        if stack:
            _chips(space, stack, 13.5)
        else:
            space.circle(0, 0, 11, fill="#103d5e", stroke=FOAM, stroke_width=1.5, stroke_dasharray="3 3")
        space.text(0, 22, str(position), SMALLEST_TEXT, FOAM, text_anchor="middle")


def _chips(canvas: Canvas, stack: Stack, radius: float) -> None:
    """Draw a chip as a coin, and a stack as a pile of bars with its levels from the bottom up."""
    fill, ink = CHIP_COLOURS[stack[-1]]
    if len(stack) == 1:
        canvas.circle(0, 0, radius, fill=fill, stroke=INK)
        canvas.badge(0, 0, spelled(stack), max(SMALLEST_TEXT, radius * 1.1), ink)
        return
    for lift, level in zip((4, 1, -2)[-len(stack) :], stack[-3:], strict=True):
        canvas.rect(-18, lift - 8, 36, 16, rx=6, fill=CHIP_COLOURS[level][0], stroke=INK)
    canvas.badge(0, -2, spelled(stack), SMALLEST_TEXT, ink)


def _token(canvas: Canvas, seat: int) -> None:
    canvas.circle(0, 0, 10, fill=piece_colour(seat), stroke=INK, stroke_width=1.2)
    canvas.badge(0, 0, piece_letter(seat), SMALLEST_TEXT)


def _arrow(canvas: Canvas, diver: Diver) -> None:
    outline = "M-6 4h12l-6 -10z" if diver.status == "returning" else "M-6 -4h12l-6 10z"
    canvas.add("path", d=outline, fill=INK, transform="scale(0.75)")


def _swimmer(canvas: Canvas, seat: int, diver: Diver, has_turn: bool) -> None:
    """Draw the diver's letter, heading and load over the space. A white frame marks whose turn it is."""
    canvas.add("path", d="M-5 -19h10l-5 7z", fill=piece_colour(seat))
    frame = {"stroke": WHITE, "stroke_width": "2"} if has_turn else {}
    canvas.rect(-20, -35, 40, 17, rx=8.5, fill=piece_colour(seat), **frame)
    canvas.badge(-12, -26.5, piece_letter(seat), SMALLEST_TEXT)
    _arrow(canvas.at(-1, -26.5), diver)
    canvas.circle(11.5, -26.5, 7, fill=WHITE)
    canvas.badge(11.5, -26.5, str(diver.load), SMALLEST_TEXT)


def _load(diver: Diver) -> list[tuple[float, int]]:
    """Place each chip that is shown, and then the count of the rest. A place is a middle and a line."""
    widths = [23 if len(stack) == 1 else 39 for stack in diver.carrying[:MOST_CHIPS_SHOWN]]
    widths += [26] * (diver.load > MOST_CHIPS_SHOWN)
    return [(x + width / 2, line) for width, (x, line) in zip(widths, flowed(widths, LOAD_ROOM), strict=True)]


def _row_height(diver: Diver) -> int:
    return ROSTER_LINE * (1 + max((line for _, line in _load(diver)), default=0))


def _roster(canvas: Canvas, state: State, lang: Lang) -> None:
    words = LABELS[lang]
    for left, column in ((32, "diver"), (160, "heading"), (226, "load")):
        canvas.text(left, 15, words[column], SMALLEST_TEXT, MUTED)
    canvas.text(WIDTH - 8, 15, words["score"], SMALLEST_TEXT, MUTED, text_anchor="end")
    _, lit = spotlight(state, lang)
    names = for_picture((diver.name or diver.id for diver in state.divers), NAME_SIZE, NAME_ROOM)
    y = ROSTER_HEAD + ROSTER_LINE // 2
    for seat, diver in enumerate(state.divers):
        row = canvas.at(0, y)
        y += _row_height(diver)
        if diver in lit:
            row.rect(3, 1 - ROSTER_LINE / 2, WIDTH - 6, _row_height(diver) - 2, rx=6, fill="#e3f3fb", stroke=MUTED)
        _token(row.at(17, 0, data_diver=seat), seat)
        row.name(32, 0, diver.name or diver.id, NAME_SIZE, NAME_ROOM, short=names[seat])
        if diver.is_in_water and state.phase != "round_end":
            _arrow(row.at(165, 0), diver)
            row.text(173, 0, heading(state, diver, lang), 13)
        else:
            row.text(160, 0, heading(state, diver, lang), 13)
        for index, (x, line) in enumerate(_load(diver)):
            place = row.at(225 + x, line * ROSTER_LINE)
            if index < MOST_CHIPS_SHOWN:
                _chips(place, diver.carrying[index], 10)
            else:
                place.badge(0, 0, f"+{diver.load - MOST_CHIPS_SHOWN}", SMALLEST_TEXT)
        row.text(WIDTH - 8, 0, str(score(diver)), 15, text_anchor="end", font_weight="700")
