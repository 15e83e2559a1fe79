"""A quick guess at how long the air lasts and who gets home, for decisions inside a playout."""

import numpy as np

from service.deep_sea.advice.courses import Course
from service.deep_sea.advice.tables import Numbers, Reals


class Forecast:
    """The rivals' courses are by [turn, rival, playout], and the bot's by [turn, plan, playout]."""

    def __init__(self, air: Numbers, rivals: Course, seats: Numbers, bot_is_first: bool) -> None:
        """`seats` count clockwise from the bot. `air` is the tank before the next diver breathes."""
        self._air, self._rivals, self._seats, self._bot_is_first = air.astype(np.float32), rivals, seats, bot_is_first
        self._used, self._variance = rivals.used_before.sum(axis=1), rivals.variance_before.sum(axis=1)

    def own_turns(self, own: Course) -> Reals:
        """The chance that the air lasts until each of the bot's turns, if it is still in the water."""
        left, variance = self._air - self._used, self._variance
        if not self._bot_is_first:
            left = left - self._rivals.breath.sum(axis=1)
            variance = np.concatenate([variance[1:], variance[-1:]])
        return self._lasts(left[:, None] - own.used_before_if_in_water, variance[:, None])

    def rivals_turns(self, own: Course) -> Reals:
        """The same for each rival, if the bot keeps to its first plan."""
        rivals = self._rivals
        left = self._air - self._used - own.used_before[:, 0] - self._bot_is_first * own.breath[:, 0]
        left = left[:, None] + rivals.used_before - rivals.used_before_if_in_water
        for rival, seat in enumerate(self._seats):
            left -= rivals.breath[:, rival, None] * (seat < self._seats).astype(np.float32)
        return self._lasts(left, (self._variance + own.variance_before[:, 0])[:, None] - rivals.variance_before)

    def _lasts(self, left: Reals, variance: Reals) -> Reals:
        """An empty tank ends the round (D9). Even a certain course gets a little variance, to divide by."""
        chance: Reals = chance_over_zero(left - 0.5, variance + 0.0025) * (self._air > 0)
        return chance


def chance_over_zero(mean: Reals, variance: Reals | float) -> Reals:
    """Roughly. It takes a square root and no exponential, because only that is rounded alike on every machine."""
    chance: Reals = 0.5 + 0.5 * mean / (mean * mean + variance) ** 0.5
    return chance


def chance_of_getting_home(course: Course, turns: Reals) -> Reals:
    chance: Reals = (course.arrives * turns).sum(axis=0)
    return chance
