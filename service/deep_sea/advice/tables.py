"""The rules' own functions for air and movement, tabulated so that a thousand playouts can ask them at once."""

import numpy as np

from service.deep_sea.rules.state import CHIPS_PER_LEVEL, DICE, DIE_SIDES, FULL_TANK, LEVELS, MAX_DIVERS
from service.deep_sea.rules.swimming import air_after, is_held_down, landing, steps_for

LONGEST_MOVE = DICE * DIE_SIDES
# A move can only depend on the spaces this close: its own steps, and one for each other diver.
WINDOW = LONGEST_MOVE + MAX_DIVERS - 1
WINDOWS = 1 << WINDOW
MOST_CHIPS = CHIPS_PER_LEVEL * len(LEVELS)

_LOADS = range(MOST_CHIPS + 1)
_MOVES = range(LONGEST_MOVE + 1)


def _spaces(window: int) -> set[int]:
    return {bit + 1 for bit in range(WINDOW) if window >> bit & 1}


# [load, air], [load, the dice's sum], and [the setting, load, whether a deeper space is free].
AIR_AFTER = np.array([[air_after(air, load) for air in range(FULL_TANK + 1)] for load in _LOADS])
STEPS = np.array([[steps_for(rolled, load) for rolled in _MOVES] for load in _LOADS])
HELD_DOWN = np.array(
    [[[is_held_down(on, load, free) for free in (False, True)] for load in _LOADS] for on in (False, True)]
)

# [window, steps]: the change of position. Going down, a window's bits are the free spaces below the diver.
# Going up, WINDOWS is added, and its bits are the occupied spaces above.
_DOWN = [
    [landing(0, False, steps, taken, WINDOW) for steps in _MOVES] for taken in (_spaces(~w) for w in range(WINDOWS))
]
_UP = [
    [landing(WINDOW + 1, True, steps, taken, WINDOW + 1) - WINDOW - 1 for steps in _MOVES]
    for taken in map(_spaces, range(WINDOWS))
]
SHIFT = np.array(_DOWN + _UP)
del _DOWN, _UP
