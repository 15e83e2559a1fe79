"""What the bot looks at when it judges a position. Each sight is a number near 0 to 1, for each playout.

The judgement was taught on exactly these, in this order: after any change, run `make train-bot`.
"""

from collections.abc import Iterator, Mapping
from enum import Enum, auto

import numpy as np

from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.habits import DEEPEST_HABIT, DEPTH, HEAVIEST_HABIT, LOAD, QUOTA, WARY, Rival
from service.deep_sea.advice.homing import chance_of_getting_home
from service.deep_sea.advice.playouts import Playouts
from service.deep_sea.advice.tables import CERTAIN, LONGEST_MOVE, TENTHS, Flags, Numbers, Reals
from service.deep_sea.rules.state import FULL_TANK, MAX_DIVERS, ROUNDS

Sight = Reals | Flags | bool

# The scales of the sights: a deep dive, a heavy load, a fine chip, and the usual number of rivals.
DEEP, HEAVY, FINE, CREW = 16, 3, 12 * TENTHS, 3
_WITHIN_A_MOVE = np.array([*range(-LONGEST_MOVE, 0), *range(1, LONGEST_MOVE + 1)])[:, None]
# The positions at which the bot samples the whole path.
_SOUNDINGS = np.array([1, 3, 5, 7, 9, 11, 13, 15, 18, 21, 24])[:, None]


class Moment(Enum):
    BEFORE_ROLL = auto()
    AFTER_SEARCH = auto()
    ROUND_END = auto()


class Scene:
    """The playouts `which`, as the bot sees them. The rivals' arrays are by [rank, playout]."""

    def __init__(
        self, round_number: int, moment: Moment, playouts: Playouts, rivals: Mapping[int, Rival], which: Numbers
    ) -> None:
        """`rivals` are by seat, and there is at least one."""
        self._round, self._moment, self._playouts, self._which = round_number, moment, playouts, which
        self._air, self._deepest = playouts.air[which], playouts.paths.deepest[which]

        # The richest rival comes first, so that what is learned of a leader holds for any seat.
        divers = [playouts.divers[seat] for seat in rivals]
        ranked = np.argsort([-(diver.banked_worth + diver.carried_worth)[which] for diver in divers], 0, kind="stable")
        self._others = ImaginedDiver.among(divers, ranked, which)
        self._seats = np.array(list(rivals))[ranked]
        self._habits = np.array([rival.habits for rival in rivals.values()])[ranked, which]

    def sights(self, own: ImaginedDiver) -> Reals:
        """[playout, sight], with `own` as a choice would leave the bot's diver."""
        air_a_lap = own.load * own.takes_turns + (self._others.load * self._others.takes_turns).sum(axis=0)
        common = [
            *self._of_the_round(air_a_lap),
            *self._of_the_path(own),
            *self._of_any_diver(own, air_a_lap),
            *self._of_the_bots_own(own, air_a_lap),
        ]
        of_rivals = [*self._of_any_diver(self._others, air_a_lap), *self._of_the_rivals(own)]

        # An empty seat's sights stay 0.
        seen = np.zeros((len(common) + (MAX_DIVERS - 1) * len(of_rivals), len(self._air)), np.float32)
        for row, sight in enumerate(common):
            seen[row] = sight
        for row, sight in enumerate(of_rivals, len(common)):
            seen[row :: len(of_rivals)][: len(self._seats)] = sight
        return seen.T

    def _of_the_round(self, air_a_lap: Numbers) -> Iterator[Sight]:
        air, others = self._air, self._others
        yield from (self._round == number for number in range(1, ROUNDS + 1))
        yield from (self._moment == moment for moment in Moment)
        yield air / FULL_TANK
        yield air == 0
        yield air <= air_a_lap
        yield air_a_lap / (2 * HEAVY)
        yield _soft(air / np.maximum(air_a_lap, 1), 4)
        yield others.is_diving.sum(axis=0) / CREW
        yield (others.takes_turns & others.returning).sum(axis=0) / CREW

    def _of_the_path(self, own: ImaginedDiver) -> Iterator[Sight]:
        """Positions off the path count as the submarine, which holds nothing."""
        for positions in (own.position + _WITHIN_A_MOVE, _SOUNDINGS, self._deepest - np.array([[0], [1]])):
            on_path = (positions > 0) & (positions <= self._deepest)
            yield from self._playouts.paths.worth_at[positions * on_path, self._which] / FINE
        yield _soft(self._deepest, 2 * DEEP)
        yield _soft(self._deepest - own.position, LONGEST_MOVE)

    def _of_any_diver(self, diver: ImaginedDiver, air_a_lap: Numbers) -> Iterator[Sight]:
        yield diver.position / DEEP
        yield diver.load / HEAVY
        yield diver.carried_worth / FINE
        yield diver.returning & diver.takes_turns
        yield ~diver.takes_turns
        yield chance_of_getting_home(diver.position, diver.load, TENTHS * self._air, air_a_lap) / CERTAIN

    def _of_the_bots_own(self, own: ImaginedDiver, air_a_lap: Numbers) -> Iterator[Sight]:
        others = self._others
        yield from (own.load > load for load in range(HEAVY + 1))
        yield _soft(own.position, LONGEST_MOVE)
        yield own.poorest_worth / FINE
        yield own.banked_worth / (2 * FINE)
        yield (~others.is_aboard & (others.position < own.position)).sum(axis=0) / CREW
        for tenths in (6, 15):  # The air may go faster or slower than it does now.
            yield chance_of_getting_home(own.position, own.load, tenths * self._air, air_a_lap) / CERTAIN

        # The lead if the rivals in the water drown or get back, and if the bot does.
        for theirs in (others.carried_worth * others.is_aboard, others.carried_worth):
            best = (others.banked_worth + theirs).max(axis=0)
            for total in (own.banked_worth, own.banked_worth + own.carried_worth):
                yield _soft(total - best, TENTHS)
                yield _soft(total - best, FINE)

    def _of_the_rivals(self, own: ImaginedDiver) -> Iterator[Sight]:
        others, seats = self._others, len(self._playouts.divers)
        yield True
        yield (self._seats - own.seat) % seats / seats
        lead = own.banked_worth + own.carried_worth - others.banked_worth
        yield _soft(lead, FINE // 2)
        yield _soft(lead - others.carried_worth, FINE // 2)

        depth, quota, load = DEPTH[self._habits], QUOTA[self._habits], LOAD[self._habits]
        yield from (depth / DEEPEST_HABIT, quota / HEAVIEST_HABIT, load / HEAVIEST_HABIT, WARY[self._habits] > 0)
        yield others.is_diving * np.maximum(depth - others.position, 0) / DEEP
        yield others.is_diving * np.maximum(quota - others.load, 0) / HEAVY
        yield others.takes_turns * np.maximum(load - others.load, 0) / HEAVY


def _soft(amount: Numbers | Reals, scale: int) -> Reals:
    """In step with a small amount, a half at the scale, and never past 1."""
    soft: Reals = amount / (abs(amount) + scale)
    return soft
