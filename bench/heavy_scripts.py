"""The costliest scripts that we could build. Every line but the last is legal, and the last is costly to refuse."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice

from bench.heaviest import SLOWEST_MOVE, Heavy
from bench.heavy_fights import heavy
from bench.measures import plays_to_its_end
from bench.workloads import Json
from service.referee.script import LONGEST_SCRIPT, MOST_LINES
from tools.large_fights import FILLER, largest_fight, long_id

HUNTERS = "abcdefghijkl"


def script(name: str, state: Json, lines: Iterable[str], last: str) -> Heavy:
    """Repeat the lines for as long as the last one still fits."""
    text = ""
    for line in islice(cycle(lines), MOST_LINES - 1):
        if len(f"{text}{line}\n{last}") <= LONGEST_SCRIPT:
            text += f"{line}\n"
    return heavy(f"a script of {name}", "script", state=state, text=text + last)


def long_names() -> Json:
    """Every name is long and unlike every other, but for the few that the lines need."""
    state = largest_fight()
    counters = [{"id": name, "value": 9999} for name in ("r", "s", "t", "u", *map(long_id, range(8)))]
    for seat, hunter in enumerate(state["hunters"]):
        names = [long_id(index)[2:] for index in range(39)]
        sheet = [{"id": f"{name}{seat:02}", "name": f"{seat:02}{name}"} for name in names]
        usable = {"id": "z", "move": SLOWEST_MOVE, "position": "air", "attack": {"dice_count": 1, "damage": 1}}
        hunter |= {"name": HUNTERS[seat], "options": [*sheet, usable], "counters": counters}
    for kind in ("parts", "prepared"):
        state[kind] = [
            each | {"id": long_id(index), "name": long_id(50 + index)} for index, each in enumerate(state[kind])
        ]
    # One place is left for the parts that come and go.
    del state["parts"][0]
    state["parts"][-1] |= {"name": "p", "hidden": "both"}
    state["prepared"][-1] |= {"name": "w", "changes": [{"of": name, "by": -1} for name in "rstu"]}
    return state | {"bubbles": []}


def among_long_names() -> Iterator[Heavy]:
    state, slip = long_names(), f"a {FILLER * 60}00 1-1 {FILLER * 61}"
    for name, lines in {
        "loose uses": [f"「{hunter}」「z」1-1「p」出目1" for hunter in HUNTERS],
        "prepared attacks": ["attack w rapid surface", "attack w rapid dive"],
        "attacks on all areas": [f"攻撃 全エリア:r-1:s-1:t-1:u-1 {shift}" for shift in ("浮上", "潜行")],
        "parts that come and go": [
            line
            for index in range(50)
            for line in (f"部位追加「q{index}」1-1:目標値=8:HP=9非公開", f"除去「q{index}」")
        ],
        "options that come and go": [
            line
            for hunter in HUNTERS
            for line in (
                f"remove {hunter} z",
                f"{hunter} option 《z》 AP:1 MR:1 move:上1 roll:3CH effect:{'跳ぶ。' * 9}",
            )
        ],
    }.items():
        yield script(name, state, lines, slip)


def names_within_names(longest: int, piece: str) -> Json:
    """The first names of each kind are one piece, two pieces and so on. Only the longest fill a line together."""

    def renamed(pieces: list[Json], **fields: object) -> list[Json]:
        names = [{"name": (piece * (index + 1)).strip(), **fields} for index in range(longest)]
        return [each | name for each, name in zip(pieces, names, strict=False)] + pieces[longest:]

    state = long_names()
    hunters = [each | {"options": renamed(each["options"], attack={"dice_count": 1})} for each in state["hunters"]]
    return state | {"hunters": renamed(hunters), "parts": renamed(state["parts"])}


def tangle(name: str, piece: str, longest: int) -> Heavy:
    line = piece * 3 * longest + " 出目1"
    return script(f"{name} within {name}", names_within_names(longest, piece), [line], line + "?x")


def tangles() -> Iterator[Heavy]:
    """A line that takes too much work would stop its script at once, so each gets the most names that still play."""
    for name, piece in {"signs": "★★★★", "words": "xxx "}.items():
        cases = (tangle(name, piece, longest) for longest in range(12, 0, -1))
        yield next(case for case in cases if plays_to_its_end(case.path, case.body))


def every_case() -> Iterator[Heavy]:
    yield from among_long_names()
    yield from tangles()
