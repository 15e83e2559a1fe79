"""The kinds of rival that the bot imagines, and how each plays."""

from itertools import product
from typing import NamedTuple

import numpy as np

from service.deep_sea.advice.dice import SUMS, Dice
from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.playouts import Playouts
from service.deep_sea.advice.tables import LOADS, Flags, Numbers
from service.deep_sea.rules.swimming import steps_for

DEEPEST_HABIT = 18
HEAVIEST_HABIT = 3

# A habit is an index into these. Its diver takes every chip from DEPTH on, turns back once carrying QUOTA, and on
# the way home picks up while carrying fewer than LOAD. One who is WARY also watches the air.
_CHIPS = range(1, HEAVIEST_HABIT + 1)
DEPTH, QUOTA, LOAD, WARY = np.array(list(product(range(1, DEEPEST_HABIT + 1), _CHIPS, _CHIPS, (0, 1)))).T

# How common each habit is taken to be. The nearer the submarine, the more divers go on for another chip. One in five
# is wary.
SHALLOW = 6
_BY_QUOTA = np.where(DEPTH <= SHALLOW, np.choose(QUOTA - 1, (42, 42, 16)), np.choose(QUOTA - 1, (59, 29, 12)))
COMMON: Numbers = _BY_QUOTA * np.where(WARY, 1, 4)

# By load: the steps of all nine rolls together, and a fifth more, since the others stop breathing once aboard.
_STRIDES = np.array([sum(steps_for(rolled, load) for rolled in SUMS) * 6 // 5 for load in range(len(LOADS) + 1)])


class Plight(NamedTuple):
    """All that a habit heeds: of one diver, or of that diver in each playout."""

    position: Numbers | int
    load: Numbers | int
    returning: Flags | bool
    air: Numbers | int
    air_a_lap: Numbers | int

    @staticmethod
    def of(playouts: Playouts, diver: ImaginedDiver) -> "Plight":
        return Plight(diver.position, diver.load, diver.returning, playouts.air, playouts.air_a_lap)

    def is_short_of_air(self, more: int) -> Flags:
        """With a chip to lose and so many `more`, the way home seems longer than the air. Multiplied out."""
        needed = self.position * len(SUMS) * (self.air_a_lap + more)
        is_short: Flags = (needed > self.air * _STRIDES[self.load + more]) & (self.load > 0)
        return is_short


class Rival:
    """One rival's wishes, by the habit that they have in each playout."""

    def __init__(self, habits: Numbers) -> None:
        self._depth, self._quota, self._load, self._is_wary = (
            DEPTH[habits],
            QUOTA[habits],
            LOAD[habits],
            WARY[habits] > 0,
        )
        self.habits = habits

    @staticmethod
    def drawn(weights: Numbers, dice: Dice, samples: int) -> "Rival":
        return Rival(dice.weighted(weights, samples))

    def unless(self, is_other: Flags, other: "Rival") -> "Rival":
        return Rival(np.where(is_other, other.habits, self.habits))

    def repeated(self, times: int) -> "Rival":
        return Rival(np.tile(self.habits, times))

    def turns_back(self, playouts: Playouts, diver: ImaginedDiver) -> Flags:
        return self.would_turn_back(Plight.of(playouts, diver))

    def searches(self, playouts: Playouts, diver: ImaginedDiver) -> Flags:
        """A rival is never imagined to drop a chip."""
        return self.would_pick_up(Plight.of(playouts, diver)) & (playouts.worth_under(diver) > 0)

    def would_turn_back(self, plight: Plight) -> Flags:
        turns: Flags = (plight.load >= self._quota) | self._is_wary & plight.is_short_of_air(more=0)
        return turns

    def would_pick_up(self, plight: Plight) -> Flags:
        homeward = (plight.load < self._load) & ~(self._is_wary & plight.is_short_of_air(more=1))
        picks: Flags = np.where(plight.returning, homeward, plight.position >= self._depth)
        return picks
