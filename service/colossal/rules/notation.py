"""Reading an option's `move`, in the book's Japanese or in English."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

MAX_STEPS = 4


@dataclass(frozen=True)
class Vertical:
    """`distance` altitudes up, or down when it is negative."""

    distance: int
    or_less: bool


@dataclass(frozen=True)
class ToAltitude:
    altitude: int


Word = Literal["ground", "adjacent", "anywhere"]
Step = Vertical | ToAltitude | Word
Move = tuple[Step, ...]

_WORDS: dict[str, Word] = {
    "地上": "ground",
    "ground": "ground",
    "隣接": "adjacent",
    "adjacent": "adjacent",
    "任意": "anywhere",
    "anywhere": "anywhere",
}
_VERTICAL = re.compile(r"(?:(?P<up>上|up)|下|down)(?P<distance>[0-9]+)(?P<or_less>まで|orless)?")
_ALTITUDE = re.compile(r"(?:高度|altitude)([0-9]+)")


def read_move(text: str) -> Move | None:
    """The move's steps, or None if any of it is unreadable."""
    plain = "".join(unicodedata.normalize("NFKC", text).casefold().split()).removeprefix("移動:")
    written = plain.split("+")
    if len(written) > MAX_STEPS:
        return None
    steps = tuple(filter(None, map(_read_step, written)))
    return steps if len(steps) == len(written) else None


def _read_step(text: str) -> Step | None:
    if found := _VERTICAL.fullmatch(text):
        return Vertical(int(found["distance"]) * (1 if found["up"] else -1), bool(found["or_less"]))
    if found := _ALTITUDE.fullmatch(text):
        return ToAltitude(int(found[1]))
    return _WORDS.get(text)
