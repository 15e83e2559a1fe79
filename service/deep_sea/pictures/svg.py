"""The board as SVG: the surface, the winding path, and a row for each diver."""

from itertools import pairwise

from service.deep_sea.pictures.labels import LABELS, heading, round_label, spelled, spotlight
from service.deep_sea.rules.scoring import score
from service.deep_sea.rules.state import FULL_TANK, Diver, Stack, State
from service.drawing.canvas import GOLD, INK, MUTED, WHITE, Canvas, piece_colour, piece_letter
from service.wire.phrasebook import Lang

WIDTH = 640
SKY = 70
FIRST_ROW = 196
ROW = 98
SPACES_PER_ROW = 8
PITCH = 72
ROSTER_ROW = 34
MOST_CHIPS_SHOWN = 6

FOAM = "#cfe9f7"
# Each level's fill, and the ink that reads on it.
CHIP_COLOURS = {1: ("#e4f6f2", INK), 2: ("#8fd9c8", INK), 3: ("#f6b95c", INK), 4: ("#c2413f", WHITE)}


def draw(state: State, lang: Lang) -> str:
    rows = max(1, -(-state.deepest // SPACES_PER_ROW))
    seabed = FIRST_ROW + (rows - 1) * ROW + 58
    canvas = Canvas.picture(WIDTH, seabed + 62 + len(state.divers) * ROSTER_ROW, LABELS[lang]["title"], lang)
    _sea(canvas, seabed)
    _header(canvas, state, lang)
    _path(canvas, state)
    _submarine(canvas.at(30, SKY - 14), state)
    _air(canvas.at(300, SKY + 34), state, lang)
    for seat, diver in enumerate(state.divers):
        if diver.is_in_water:
            _swimmer(canvas.at(*_centre(diver.position)), seat, diver, diver.id == state.turn)
    _roster(canvas.at(0, seabed), state, lang)
    return canvas.markup()


def _sea(canvas: Canvas, seabed: int) -> None:
    depth = canvas.add("defs").add("linearGradient", id="depth", x2=0, y2=1)
    depth.add("stop", offset=0, stop_color="#17709f")
    depth.add("stop", offset=1, stop_color="#08213b")
    canvas.rect(0, 0, WIDTH, SKY + 10, fill="#e3f3fb")
    canvas.add("path", d=f"M0 {SKY}{'q10 -7 20 0t20 0' * (WIDTH // 40)}V{seabed}H0z", fill="url(#depth)")


def _header(canvas: Canvas, state: State, lang: Lang) -> None:
    happening, divers = spotlight(state, lang)
    canvas.text(20, 24, round_label(state, lang), 20, font_weight="700")
    names = ", ".join(diver.name or diver.id for diver in divers)
    canvas.name(300, 25, f"{happening} {names}", 17, WIDTH - 312)


def _air(canvas: Canvas, state: State, lang: Lang) -> None:
    canvas.text(0, -2, f"{LABELS[lang]['air']} {state.air}/{FULL_TANK}", 17, WHITE, font_weight="700")
    for unit in range(FULL_TANK):
        fill = WHITE if unit < state.air else "none"
        canvas.circle(5 + unit * 12 + unit // 5 * 4, 20, 4.5, fill=fill, stroke=FOAM)


def _submarine(canvas: Canvas, state: State) -> None:
    canvas.add("path", d="M128 2v-14h16", fill="none", stroke="#c8932a", stroke_width=5, stroke_linejoin="round")
    canvas.add("path", d="M206 38l26 -20v46l-26 -20z", fill="#e5ae3c")
    canvas.rect(100, 0, 48, 24, rx=7, fill="#e5ae3c")
    canvas.rect(0, 14, 216, 54, rx=27, fill=GOLD)
    for seat, diver in enumerate(state.divers):
        x = 108 + (seat - (len(state.divers) - 1) / 2) * 31
        if diver.is_aboard:
            _token(canvas.at(x, 41), seat)
        else:
            canvas.circle(x, 41, 11, fill="#1b4965", stroke="#c8932a", stroke_width=2)


def _centre(position: int) -> tuple[float, float]:
    """Rows run left to right and back, each sloping downward."""
    row, along = divmod(position - 1, SPACES_PER_ROW)
    column = SPACES_PER_ROW - 1 - along if row % 2 else along
    return (WIDTH - PITCH * (SPACES_PER_ROW - 1)) / 2 + column * PITCH, FIRST_ROW - 10 + row * ROW + along * 2


def _path(canvas: Canvas, state: State) -> None:
    centres = [_centre(position) for position in range(1, state.deepest + 1)]
    x, y = _centre(1)
    line = f"M{x:g} {SKY + 50}V{y:g}" if centres else "M0 0"
    for (last_x, last_y), (x, y) in pairwise(centres):
        bend = 62 if x > WIDTH / 2 else -62
        line += f"C{x + bend:g} {last_y:g} {x + bend:g} {y:g} {x:g} {y:g}" if x == last_x else f"L{x:g} {y:g}"
    canvas.add("path", d=line, fill="none", stroke=FOAM, stroke_width=2, stroke_opacity=0.45)
    for position, stack in enumerate(state.path, 1):
        space = canvas.at(*centres[position - 1])
        if stack:
            _chips(space, stack, 19)
        else:
            space.circle(0, 0, 14, fill="#103d5e", stroke=FOAM, stroke_width=2, stroke_dasharray="4 4")
        space.text(0, 29, str(position), 11, FOAM, text_anchor="middle")


def _chips(canvas: Canvas, stack: Stack, radius: float) -> None:
    """A coin, or for a stack a pile of bars with its levels from the bottom up."""
    fill, ink = CHIP_COLOURS[stack[-1]]
    if len(stack) == 1:
        canvas.circle(0, 0, radius, fill=fill, stroke=INK)
        canvas.badge(0, 0, spelled(stack), radius * 1.05, ink)
        return
    for lift, level in zip((0.3, 0.05, -0.2)[-len(stack) :], stack[-3:], strict=True):
        top = (lift - 0.65) * radius
        canvas.rect(
            -1.35 * radius, top, 2.7 * radius, 1.3 * radius, rx=radius / 2, fill=CHIP_COLOURS[level][0], stroke=INK
        )
    canvas.badge(0, -0.2 * radius, spelled(stack), radius * 0.88, ink)


def _token(canvas: Canvas, seat: int) -> None:
    canvas.circle(0, 0, 12, fill=piece_colour(seat), stroke=INK, stroke_width=1.5)
    canvas.badge(0, 0, piece_letter(seat), 14)


def _arrow(canvas: Canvas, diver: Diver) -> None:
    canvas.add("path", d="M-6 4h12l-6 -10z" if diver.status == "returning" else "M-6 -4h12l-6 10z", fill=INK)


def _swimmer(canvas: Canvas, seat: int, diver: Diver, has_turn: bool) -> None:
    """A tag over the space: the diver's letter, heading and load. A white frame marks whose turn it is."""
    canvas.add("path", d="M-6 -24h12l-6 9z", fill=piece_colour(seat))
    frame = {"stroke": WHITE, "stroke_width": "3"} if has_turn else {}
    canvas.rect(-30, -46, 60, 24, rx=12, fill=piece_colour(seat), **frame)
    canvas.badge(-16, -34, piece_letter(seat), 15)
    _arrow(canvas.at(-1, -34), diver)
    canvas.circle(17, -34, 9, fill=WHITE)
    canvas.badge(17, -34, str(diver.load), 12)


def _roster(canvas: Canvas, state: State, lang: Lang) -> None:
    words = LABELS[lang]
    for x, column in ((50, "diver"), (262, "heading"), (362, "load")):
        canvas.text(x, 18, words[column], 12, MUTED)
    canvas.text(WIDTH - 20, 18, words["score"], 12, MUTED, text_anchor="end")
    _, lit = spotlight(state, lang)
    for seat, diver in enumerate(state.divers):
        row = canvas.at(0, 48 + seat * ROSTER_ROW)
        if diver in lit:
            row.rect(8, -16, WIDTH - 16, 32, rx=8, fill="#e3f3fb", stroke=MUTED)
        _token(row.at(28, 0), seat)
        row.name(50, 0, diver.name or diver.id, 16, 204)
        if diver.is_in_water:
            _arrow(row.at(268, 0), diver)
        row.text(280 if diver.is_in_water else 262, 0, heading(state, diver, lang), 15)
        for index, stack in enumerate(diver.carrying[:MOST_CHIPS_SHOWN]):
            _chips(row.at(374 + index * 32, 0), stack, 11.5)
        if diver.load > MOST_CHIPS_SHOWN:
            row.text(553, 0, f"+{diver.load - MOST_CHIPS_SHOWN}", 13)
        row.text(WIDTH - 20, 0, str(score(diver)), 18, text_anchor="end", font_weight="700")
    canvas.text(16, 46 + len(state.divers) * ROSTER_ROW, words["key"], 12, MUTED)
