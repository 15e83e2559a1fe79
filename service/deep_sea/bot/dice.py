"""The imagined dice."""

from itertools import product

import numpy as np

from service.deep_sea.bot.arrays import Numbers
from service.deep_sea.rules.state import DICE, DIE_SIDES

# The sum of each way that the dice can fall.
SUMS = [sum(dice) for dice in product(range(1, DIE_SIDES + 1), repeat=DICE)]
_SUMS = np.array(SUMS)


class Dice:
    """Imagined dice. They use only PCG64's raw stream, which NumPy promises never to change."""

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)
        self.throws = 0

    def below(self, outcomes: int, count: int) -> Numbers:
        drawn: Numbers = (self._bits.random_raw(count) >> np.uint64(1)).view(np.int64) % outcomes
        return drawn

    def sums(self, count: int) -> Numbers:
        """One throw: a roll for each of `count` playouts."""
        self.throws += 1
        return _SUMS[self.below(len(SUMS), count)]

    def weighted(self, weights: Numbers, count: int) -> Numbers:
        """Indexes into `weights`, each as often as its weight."""
        totals = weights.cumsum()
        return totals.searchsorted(self.below(totals[-1], count), side="right")
