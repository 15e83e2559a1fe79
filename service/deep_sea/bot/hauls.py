"""What divers of each habit bring home or lose, counted once from imagined rounds."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from service.deep_sea.bot.arrays import CERTAIN, Numbers
from service.deep_sea.bot.dice import Dice
from service.deep_sea.bot.habits import COMMON, HEAVIEST_HABIT, Rival
from service.deep_sea.bot.playouts import LAPS, Playouts
from service.deep_sea.rules.setup import Player, Setup, start
from service.deep_sea.rules.state import CHIPS_PER_LEVEL, LEVELS
from service.referee.values import replace

# A haul is the levels of its chips in the order taken, written as the digits of one number.
_BASE = len(LEVELS) + 1
_HAULS = _BASE**HEAVIEST_HABIT
_ROUNDS_PER_PATH = 4000
_CREW = Setup(tuple(map(Player, "abcd")))


class Hauls(NamedTuple):
    """The chances that a round ends with a haul aboard, or lost. Both are indexed by haul and then by habit."""

    banked: Numbers
    lost: Numbers


def chance_of(levels: Sequence[int], chances: Numbers) -> Numbers:
    """Each habit's chance of this haul. No habit takes more than HEAVIEST_HABIT chips."""
    if len(levels) > HEAVIEST_HABIT:
        return np.zeros_like(COMMON)
    by_habit: Numbers = chances[reduce(_with_chip, levels, 0)]
    return by_habit


def _with_chip(haul: int, level: int) -> int:
    return haul * _BASE + level


def _count(paths: Iterable[Sequence[int]], dice: Dice) -> Hauls:
    """Play imagined rounds and count the hauls. A path is given as how many chips of each level are gone."""
    counts = np.zeros((2, _HAULS, len(COMMON)), np.int64)
    for gone in paths:
        levels = np.repeat(LEVELS, CHIPS_PER_LEVEL - np.array(gone))
        level_at = np.append(0, levels)
        state = replace(start(_CREW)[0], path=tuple((level,) for level in levels.tolist()))
        playouts = Playouts([state], [_ROUNDS_PER_PATH])
        rivals = [Rival.drawn(COMMON, dice, _ROUNDS_PER_PATH) for _ in playouts.divers]
        hauls = np.zeros((len(rivals), _ROUNDS_PER_PATH), np.int64)
        for diver in playouts.turns(LAPS):
            load, haul = diver.load.copy(), hauls[diver.seat]
            playouts.take_turn(diver, dice.sums(_ROUNDS_PER_PATH), rivals[diver.seat])
            haul[:] = np.where(diver.load > load, haul * _BASE + level_at[diver.position], haul)
        for diver, rival, haul in zip(playouts.divers, rivals, hauls, strict=True):
            np.add.at(counts, (np.where(diver.is_aboard, 0, 1), haul, rival.habits), 1)
    return Hauls(*(CERTAIN * counts // counts.sum(axis=(0, 1))))


FIRST_ROUND = _count([(0, 0, 0, 0)] * 2, Dice(1))
SECOND_ROUND = _count([(2, 4, 2, 0), (5, 1, 0, 0)], Dice(2))
