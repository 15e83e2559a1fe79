"""A quick guess at one diver's chance of getting home, for decisions inside a playout."""

import numpy as np

from service.deep_sea.bot.arrays import CERTAIN, MOST_STEPS, TENTHS, Numbers
from service.deep_sea.bot.dice import SUMS
from service.deep_sea.bot.spaces import POSITIONS
from service.deep_sea.rules.state import SUBMARINE
from service.deep_sea.rules.swimming import steps_for

MOST_TURNS = 15
QUARTERS = 4
# Other divers will take chips and go aboard, so the air may last from 5/7 to 9/7 as long as it seems to now.
_SEVENTHS = (5, 6, 7, 8, 9)


def _by_turns(load: int) -> Numbers:
    """The chance that a diver alone in the water gets home, by the turns that are left and then by position."""
    positions = np.array(POSITIONS)
    landings = np.array([np.maximum(positions - steps_for(rolled, load), SUBMARINE) for rolled in SUMS])
    chances = [CERTAIN * (positions == SUBMARINE)]
    for _ in range(MOST_TURNS):
        chances.append(chances[-1][landings].sum(axis=0) // len(SUMS))
    return np.array(chances)


def _by_seeming_turns(load: int) -> Numbers:
    """The same chance, by the quarters of a turn that seem to be left. Each quarter counts as its midpoint."""
    eighths = 2 * np.arange(QUARTERS * (MOST_TURNS + 1)) + 1
    turns = np.minimum(np.outer(_SEVENTHS, eighths) // (7 * 8), MOST_TURNS)
    chances: Numbers = _by_turns(load)[turns].sum(axis=0) // len(_SEVENTHS)
    return chances


# From a load of MOST_STEPS on, nobody moves.
_CHANCES = np.array([_by_seeming_turns(load) for load in range(MOST_STEPS + 1)])


def chance_of_getting_home(position: Numbers, load: Numbers, tenths_of_air: Numbers, air_a_lap: Numbers) -> Numbers:
    # A diver who uses the last air still moves on that turn (D9).
    usable = tenths_of_air + TENTHS * load - TENTHS // 2
    quarters = QUARTERS * usable // (TENTHS * np.maximum(air_a_lap, 1))
    chance: Numbers = _CHANCES.take(np.ravel_multi_index((load, quarters, position), _CHANCES.shape, mode="clip"))
    return chance
