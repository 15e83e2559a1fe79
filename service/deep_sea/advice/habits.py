"""How the divers are imagined to play out a round: the adviser by a plan, the others by guessed habits."""

from dataclasses import dataclass

import numpy as np

from service.deep_sea.advice.playouts import Dice, Flags, Numbers, Playouts
from service.deep_sea.advice.tables import STEPS
from service.deep_sea.rules.state import Diver

# Others are guessed to take their first chip somewhere in this range, and to go home with up to three.
SHALLOWEST_GUESS = 4
GUESSED_DEPTHS = 14
HEAVIEST_GUESS = 3

# Nine times the mean move, by load: the sums 2 to 6 come up 1, 2, 3, 2 and 1 times in nine.
_PACE = STEPS[:, 2:] @ np.array([1, 2, 3, 2, 1])


@dataclass(frozen=True)
class Plan:
    """Take chips from `depth` on, and turn back once carrying `quota`.

    On the way home, take a chip while the air needed to get back with it seems under `nerve` tenths of the air.
    """

    depth: int
    quota: int
    nerve: int


class Table:
    """Every plan meets the same guesses about the others, so that luck cancels out between plans."""

    def __init__(
        self, divers: tuple[Diver, ...], adviser: int, plans: list[Plan], samples: int, dice: Dice, holds_course: bool
    ) -> None:
        self._adviser = adviser
        self._holds_course = holds_course
        self._depth: list[Numbers] = []
        self._limit: list[Numbers] = []
        for diver in divers:
            # One who is still diving empty-handed means to go deeper than they are.
            shallowest = max(SHALLOWEST_GUESS, diver.position + 1)
            depths = max(3, SHALLOWEST_GUESS + GUESSED_DEPTHS - shallowest)
            lightest = min(max(1, diver.load), HEAVIEST_GUESS)
            self._depth.append(np.tile(shallowest + dice.below(depths, samples), len(plans)))
            self._limit.append(np.tile(lightest + dice.below(HEAVIEST_GUESS + 1 - lightest, samples), len(plans)))
        self._depth[adviser] = np.repeat([plan.depth for plan in plans], samples)
        self._quota = np.repeat([plan.quota for plan in plans], samples)
        self._nerve = np.repeat([plan.nerve for plan in plans], samples)

    def turns_back(self, playouts: Playouts, seat: int) -> Flags | bool:
        if seat != self._adviser:
            return playouts.load[seat] > 0
        if self._holds_course and playouts.turns_taken == 0:
            return False
        return playouts.load[seat] >= self._quota

    def picks_up(self, playouts: Playouts, seat: int) -> Flags:
        position, returning = playouts.position[seat], playouts.returning[seat]
        homeward = self._dares(playouts, seat) if seat == self._adviser else playouts.load[seat] < self._limit[seat]
        return returning & homeward | ~returning & (position >= self._depth[seat])

    def _dares(self, playouts: Playouts, seat: int) -> Flags:
        """Turns to get home, times the air used in a lap, against the air. Multiplied out to stay in integers."""
        burn = 1 + sum(load * swims for load, swims in zip(playouts.load, playouts.takes_turns, strict=True))
        pace = _PACE.take(playouts.load[seat] + 1, mode="clip")
        dares: Flags = 90 * playouts.position[seat] * burn < self._nerve * playouts.air * pace
        return dares
