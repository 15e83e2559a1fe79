"""The board for a chat's code block."""

from service.deep_sea.pictures.labels import LABELS, heading, round_label, spelled, spotlight
from service.deep_sea.rules.scoring import score
from service.deep_sea.rules.state import FULL_TANK, Diver, Stack, State
from service.drawing.canvas import piece_letter
from service.drawing.lettering import aligned, for_code_block
from service.wire.phrasebook import Lang

SPACES_PER_ROW = 8
NAME_COLUMNS = 16


def draw(state: State, lang: Lang) -> str:
    words = LABELS[lang]
    happening, divers = spotlight(state, lang)
    aboard = [piece_letter(seat) for seat, diver in enumerate(state.divers) if diver.is_aboard]
    lines = [
        f"{round_label(state, lang)}  {happening} {', '.join(map(_name, divers))}",
        f"{words['air']} {state.air:>2} [{'#' * state.air:-<{FULL_TANK}}]",
        "",
        f"{words['submarine']} [{' '.join(aboard) or ' '}]",
        *_path(state),
        "",
        *_roster(state, lang),
        "",
        words["text_key"],
    ]
    return "\n".join(lines) + "\n"


def _path(state: State) -> list[str]:
    marks = {
        diver.position: piece_letter(seat) + ("^" if diver.status == "returning" else "v")
        for seat, diver in enumerate(state.divers)
    }
    rows = []
    for first in range(1, state.deepest + 1, SPACES_PER_ROW):
        positions = range(first, first + SPACES_PER_ROW)
        rows.append([f"{first:>2}:", *(_stack(state.space(at)) if at <= state.deepest else "" for at in positions)])
        if any(at in marks for at in positions):
            rows.append(["", *(f" {marks.get(at, '')}" for at in positions)])
    return aligned(rows, " ")


def _roster(state: State, lang: Lang) -> list[str]:
    rows = [["", *(LABELS[lang][column] for column in ("diver", "heading", "space", "score", "load"))]]
    for seat, diver in enumerate(state.divers):
        load = "".join(map(_stack, diver.carrying)) or "-"
        position = str(diver.position or "-")
        rows.append([piece_letter(seat), _name(diver), heading(state, diver, lang), position, str(score(diver)), load])
    return aligned(rows)


def _stack(stack: Stack) -> str:
    return f"[{spelled(stack)}]" if stack else " . "


def _name(diver: Diver) -> str:
    return for_code_block([diver.name or diver.id], NAME_COLUMNS)[0]
