"""Reading an option's `move` and position, in the book's Japanese or in English."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from service.colossal.rules.state import Position
from service.referee.spelling import says_none

MAX_STEPS = 4
POSITIONS_JA: dict[str, Position] = {"任意": "any", "地上": "ground", "空中": "air"}


class Vertical(NamedTuple):
    """A step of `distance` altitudes up, or down when it is negative."""

    distance: int
    or_less: bool


class ToAltitude(NamedTuple):
    altitude: int


NamedStep = Literal["ground", "adjacent", "anywhere"]
Step = Vertical | ToAltitude | NamedStep
Move = tuple[Step, ...]

_WORDS: dict[str, NamedStep] = {
    "地上": "ground",
    "ground": "ground",
    "隣接": "adjacent",
    "隣接エリア": "adjacent",
    "隣接するエリア": "adjacent",
    "adjacent": "adjacent",
    "任意": "anywhere",
    "任意のエリア": "anywhere",
    "anywhere": "anywhere",
}
_VERTICAL = re.compile(r"(?:(?P<up>上|up)|下|down)(?P<distance>[0-9]+)(?P<or_less>まで|orless)?")
_ALTITUDE = re.compile(r"(?:高度|altitude)([0-9]+)")
_NUMBERS_APART = re.compile(r"[0-9]\s+[0-9]")
_BRACKETS = "「」『』[]【】()"
# No character of a readable move stands for more than this many, though some ligatures stand for 18.
_MOST_GROWTH = 4


# A party has few different moves, and a list of choices reads each many times.
@lru_cache(maxsize=256)
def read_move(text: str | None) -> Move | None:
    """Read a move's steps, of which there are none if it says not to move. Answer None if any of it is unreadable."""
    if text is None:
        return ()
    # This folds widths and letter case. NFKC can take seven times as long as NFKD, and a log can bring
    # 10,000 moves. で is the only letter of a move that NFKD takes apart.
    decomposed = unicodedata.normalize("NFKD", text)
    if len(decomposed) > _MOST_GROWTH * len(text) or _NUMBERS_APART.search(decomposed):
        return None
    plain = "".join(decomposed.casefold().replace("て\u3099", "で").split())
    plain = plain.replace("(まで)", "まで").replace("(orless)", "orless")
    plain = plain.strip(_BRACKETS).removeprefix("移動:").strip(_BRACKETS)
    if says_none(plain):
        return ()
    written = plain.split("+")
    if len(written) > MAX_STEPS:
        return None
    steps = tuple(filter(None, [_read_step(step.strip(_BRACKETS)) for step in written]))
    return steps if len(steps) == len(written) else None


def _read_step(text: str) -> Step | None:
    if text in _WORDS:
        return _WORDS[text]
    if found := _VERTICAL.fullmatch(text):
        return Vertical(int(found["distance"]) * (1 if found["up"] else -1), bool(found["or_less"]))
    found = _ALTITUDE.fullmatch(text)
    return found and ToAltitude(int(found[1]))
