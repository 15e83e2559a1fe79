"""The rules for air and movement as lookup arrays, so that a thousand playouts can ask them at once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.deep_sea.rules.state import CHIPS_PER_LEVEL, DICE, DIE_SIDES, FULL_TANK, LEVELS
from service.deep_sea.rules.swimming import air_after, is_held_down, steps_for

# These arrays have one entry for each playout.
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Points are counted in tenths and chances in thousandths: integers give the same answer on every machine.
TENTHS = 10
CERTAIN = 1000

MOST_STEPS = DICE * DIE_SIDES
LOADS = range(CHIPS_PER_LEVEL * len(LEVELS) + 1)


class Lookup:
    """Looks up `[rows, columns]` through one flat index, which NumPy does faster than through two."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self._cells, self._width = np.array(rows).ravel(), np.array(len(rows[0]))

    def __getitem__(self, at: tuple[Numbers, Numbers | Flags]) -> NDArray[Any]:
        row, column = at
        cells: NDArray[Any] = self._cells[row * self._width + column]
        return cells


# AIR_AFTER is indexed by air and load, and STEPS by the dice's sum and load.
AIR_AFTER = Lookup([[air_after(air, load) for load in LOADS] for air in range(FULL_TANK + 1)])
STEPS = Lookup([[steps_for(rolled, load) for load in LOADS] for rolled in range(MOST_STEPS + 1)])
# There is a lookup for each value of the setting, indexed by load and by whether a deeper space is free.
MAY_TURN_BACK = {
    needs_chip: Lookup([[not is_held_down(needs_chip, load, free) for free in (False, True)] for load in LOADS])
    for needs_chip in (False, True)
}
