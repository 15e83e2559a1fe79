"""A quick guess at one diver's chance of getting home, for decisions inside a playout."""

import numpy as np

from service.deep_sea.advice.dice import SUMS
from service.deep_sea.advice.spaces import POSITIONS
from service.deep_sea.advice.tables import CERTAIN, LONGEST_MOVE, TENTHS, Numbers
from service.deep_sea.rules.state import SUBMARINE
from service.deep_sea.rules.swimming import steps_for

MOST_TURNS = 15
QUARTERS = 4
# The others will take chips and go aboard, so the air may last any of these sevenths of the turns that it seems to.
_SEVENTHS = (5, 6, 7, 8, 9)


def _by_turns(load: int) -> Numbers:
    """[turns, position], for a diver alone in the water."""
    positions = np.array(POSITIONS)
    landings = np.array([np.maximum(positions - steps_for(rolled, load), SUBMARINE) for rolled in SUMS])
    chances = [CERTAIN * (positions == SUBMARINE)]
    for _ in range(MOST_TURNS):
        chances.append(chances[-1][landings].sum(axis=0) // len(SUMS))
    return np.array(chances)


def _by_seeming_turns(load: int) -> Numbers:
    """[quarters of a turn, position]. Each quarter stands for its middle."""
    eighths = 2 * np.arange(QUARTERS * (MOST_TURNS + 1)) + 1
    turns = np.minimum(np.outer(_SEVENTHS, eighths) // (7 * 8), MOST_TURNS)
    chances: Numbers = _by_turns(load)[turns].sum(axis=0) // len(_SEVENTHS)
    return chances


# From a load of LONGEST_MOVE on, nobody moves.
_CHANCES = np.array([_by_seeming_turns(load) for load in range(LONGEST_MOVE + 1)])


def chance_of_getting_home(position: Numbers, load: Numbers, tenths_of_air: Numbers, air_a_lap: Numbers) -> Numbers:
    # A diver still moves on the turn in which their own breath empties the tank (D9).
    usable = tenths_of_air + TENTHS * load - TENTHS // 2
    quarters = QUARTERS * usable // (TENTHS * np.maximum(air_a_lap, 1))
    chance: Numbers = _CHANCES.take(np.ravel_multi_index((load, quarters, position), _CHANCES.shape, mode="clip"))
    return chance
