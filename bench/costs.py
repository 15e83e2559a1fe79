"""What gestures and heavy requests cost, counted in ordinary rulings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median
from typing import NamedTuple

import orjson
from tqdm import tqdm

from bench import heaviest, heavy_advice, heavy_fights, heavy_lines, heavy_menus, heavy_scripts, heavy_sheets, workloads
from bench.alphabets import in_every_alphabet
from bench.heaviest import Heavy
from bench.measures import load, seconds_for
from bench.workloads import MID_GAME
from tools.clients import COLOSSAL, DEEP_SEA
from tools.processes import Running

# The machine's speed drifts, so the rate of rulings is measured again after this many heavy requests.
_CASES_PER_RATE = 6


class Cost(NamedTuple):
    rulings: float
    seconds: float


def every_heavy_case() -> Iterator[Heavy]:
    for module in (heaviest, heavy_fights, heavy_lines, heavy_menus, heavy_scripts, heavy_sheets):
        yield from module.every_case()
    yield from heavy_advice.autoplay()


def game_of(path: str) -> str:
    return path.split("/")[2]


def gesture_costs(service: Running, rounds: int) -> dict[str, float]:
    """Count each typical gesture in rulings of its own game, which are measured just before it."""
    costs = defaultdict(list)
    for game, rulings, gestures in (
        (DEEP_SEA, MID_GAME, workloads.dive_gestures()),
        (COLOSSAL, [workloads.fight()], workloads.fight_gestures()),
    ):
        for _ in range(rounds):
            ruling = load(service.url + game + "adjudicate", rulings, 1).rate
            for name, (route, bodies) in gestures.items():
                costs[f"{game_of(game)}: {name}"].append(ruling / load(service.url + game + route, bodies, 1).rate)
    return {name: median(each) for name, each in costs.items()}


def heavy_costs(service: Running, rounds: int, most_alphabets: int | None) -> list[tuple[Cost, str, str]]:
    """List each case's cost, its name and the alphabet in which it is slowest. The costliest comes first."""
    worst = [
        max(islice(in_every_alphabet(case), most_alphabets), key=lambda each: _least_seconds(service, each[1]))
        for case in tqdm(list(every_heavy_case()), desc="alphabets")
    ]
    costs = _costs(service, [case for _, case in worst], rounds)
    rows = [
        (cost, f"{game_of(case.path)}: {case.name}", alphabet)
        for cost, (alphabet, case) in zip(costs, worst, strict=True)
    ]
    return sorted(rows, reverse=True)


def advice_costs(service: Running, rounds: int) -> tuple[Cost, Cost]:
    """Answer the cost of the median mid-game state, and of the slowest of those and of the states built to be slow."""
    real = [Heavy("", DEEP_SEA + "advise", orjson.dumps({"state": each["state"]})) for each in MID_GAME]
    real.sort(key=lambda case: _least_seconds(service, case))
    usual, *slow = _costs(service, [real[len(real) // 2], *real[-3:], *heavy_advice.advice()], rounds)
    return usual, max(slow)


def _seconds(service: Running, case: Heavy) -> float:
    return seconds_for(service, case.path, case.body, case.status, repeats=1)


def _least_seconds(service: Running, case: Heavy) -> float:
    return min(_seconds(service, case), _seconds(service, case))


def _costs(service: Running, cases: Sequence[Heavy], rounds: int) -> list[Cost]:
    timings: list[list[Cost]] = [[] for _ in cases]
    for _ in range(rounds):
        for index, case in enumerate(cases):
            if index % _CASES_PER_RATE == 0:
                rate = load(service.url + DEEP_SEA + "adjudicate", MID_GAME, 1).rate
            seconds = _seconds(service, case)
            timings[index].append(Cost(rate * seconds, seconds))
    return [Cost(*map(median, zip(*each, strict=True))) for each in timings]
