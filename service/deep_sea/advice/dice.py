"""The imagined dice."""

from itertools import product

import numpy as np

from service.deep_sea.advice.tables import Numbers
from service.deep_sea.rules.state import DICE, DIE_SIDES

# The sum of each way that the dice can fall.
SUMS = [sum(dice) for dice in product(range(1, DIE_SIDES + 1), repeat=DICE)]
CHANCE_OF_SUM = {rolled: SUMS.count(rolled) / len(SUMS) for rolled in sorted(set(SUMS))}
_SUMS = np.array(SUMS)


class Dice:
    """Only PCG64's raw stream is used, which NumPy promises never to change."""

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)
        self.throws = 0

    def below(self, outcomes: int, count: int) -> Numbers:
        drawn: Numbers = (self._bits.random_raw(count) >> np.uint64(1)).view(np.int64) % outcomes
        return drawn

    def evenly(self, outcomes: int, shape: int | tuple[int, int]) -> Numbers:
        """Each row holds every outcome about as often, shuffled. A mean over it is steadier than over free draws."""
        bits = self._bits.random_raw(shape)
        within = (bits % np.uint64(outcomes)).view(np.int64)
        drawn: Numbers = (bits.argsort(kind="stable") * outcomes + within) // bits.shape[-1]
        return drawn

    def even_sums(self, divers: int, count: int) -> Numbers:
        """One throw: `count` rolls for each diver."""
        self.throws += 1
        return _SUMS[self.evenly(len(SUMS), (divers, count))]

    def sums(self, count: int) -> Numbers:
        """One throw: `count` rolls at once."""
        self.throws += 1
        return _SUMS[self.below(len(SUMS), count)]

    def weighted(self, weights: Numbers, count: int) -> Numbers:
        """Indexes into `weights`, each as often as its weight."""
        totals = weights.cumsum()
        return totals.searchsorted(self.evenly(totals[-1], count), side="right")
