"""The kinds of rival that the bot imagines, and how each plays."""

from itertools import product

import numpy as np

from service.deep_sea.bot.arrays import LOADS, Flags, Numbers
from service.deep_sea.bot.dice import SUMS, Dice
from service.deep_sea.bot.playouts import ImaginedDiver, Playouts
from service.deep_sea.rules.swimming import steps_for

DEEPEST_HABIT = 18
HEAVIEST_HABIT = 3

# A habit is an index into these. Its diver takes every chip from DEPTH on, turns back once carrying QUOTA, and on
# the way home picks up while carrying fewer than LOAD.
_CHIPS = range(1, HEAVIEST_HABIT + 1)
DEPTH, QUOTA, LOAD = np.array(list(product(range(1, DEEPEST_HABIT + 1), _CHIPS, _CHIPS))).T

# How common each habit is taken to be. The nearer the submarine, the more divers go on for another chip.
SHALLOW = 6
COMMON: Numbers = np.where(DEPTH <= SHALLOW, np.choose(QUOTA - 1, (42, 42, 16)), np.choose(QUOTA - 1, (59, 29, 12)))

# One rival in this many also watches the air.
ONE_WARY_IN = 5
# For each load, this has the steps of all nine rolls together. A fifth is added, since divers stop using air aboard.
_STRIDES = np.array([sum(steps_for(rolled, load) for rolled in SUMS) * 6 // 5 for load in range(len(LOADS) + 1)])


class Rival:
    """One rival's wishes, by the habit that they have in each playout."""

    def __init__(self, habits: Numbers, is_wary: Flags) -> None:
        self._depth, self._quota, self._load = DEPTH[habits], QUOTA[habits], LOAD[habits]
        self.habits, self._is_wary = habits, is_wary

    @staticmethod
    def drawn(weights: Numbers, dice: Dice, samples: int, copies: int = 1) -> "Rival":
        """A rival with a habit drawn for each sample. The draws are repeated, so that every plan meets the same."""
        is_wary = dice.below(ONE_WARY_IN, samples) == 0
        return Rival(np.tile(dice.weighted(weights, samples), copies), np.tile(is_wary, copies))

    def turns_back(self, playouts: Playouts, diver: ImaginedDiver) -> Flags:
        has_enough: Flags = diver.load >= self._quota
        return has_enough | self._fears(playouts, diver, diver.load, playouts.air_a_lap)

    def picks_up(self, playouts: Playouts, diver: ImaginedDiver) -> Flags:
        homeward: Flags = (diver.load < self._load) & ~self._fears(
            playouts, diver, diver.load + 1, playouts.air_a_lap + 1
        )
        outward: Flags = diver.position >= self._depth
        return diver.returning & homeward | ~diver.returning & outward

    def _fears(self, playouts: Playouts, diver: ImaginedDiver, load: Numbers, air_a_lap: Numbers) -> Flags:
        """Whether a wary diver has a chip to lose, and seems to need more laps to get home than the air will last.

        Both sides of that comparison are multiplied out, so that it needs only integers.
        """
        too_far = diver.position * len(SUMS) * air_a_lap > playouts.air * _STRIDES[load]
        fears: Flags = self._is_wary & too_far & diver.load.astype(bool)
        return fears
