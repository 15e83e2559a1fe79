"""Some playouts at one moment, laid out for the bot to look at."""

from collections.abc import Mapping
from enum import Enum, auto

import numpy as np

from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.habits import Rival
from service.deep_sea.advice.playouts import Playouts
from service.deep_sea.advice.tables import Numbers
from service.deep_sea.rules.state import SUBMARINE


class Moment(Enum):
    BEFORE_ROLL = auto()
    AFTER_SEARCH = auto()
    ROUND_END = auto()


class Scene:
    """The playouts `which`, with the bot's diver as a choice would leave them. Rivals are by [rank, playout]."""

    def __init__(
        self,
        round_number: int,
        moment: Moment,
        playouts: Playouts,
        which: Numbers,
        own: ImaginedDiver,
        rivals: Mapping[int, Rival],
    ) -> None:
        """`rivals` are by seat, and there is at least one."""
        self.round, self.moment, self.own = round_number, moment, own
        self.air, self.deepest = playouts.air[which], playouts.paths.deepest[which]
        self.way = playouts.free.among(which).seen_from(own.position)
        self._worth_at, self._which = playouts.paths.worth_at, which

        # The richest rival comes first, so that what is learned of a leader holds for any seat.
        divers = [playouts.divers[seat] for seat in rivals]
        ranked = np.argsort([-(diver.banked_worth + diver.carried_worth)[which] for diver in divers], 0, kind="stable")
        self.rivals = ImaginedDiver.among(divers, ranked, which)
        self.habits: Numbers = np.array([rival.habits for rival in rivals.values()])[ranked, which]
        self.seats = len(playouts.divers)
        self.seats_clockwise: Numbers = np.array([(seat - own.seat) % self.seats for seat in rivals])[ranked]

    def worth_at(self, positions: Numbers) -> Numbers:
        """Positions off the path count as the submarine, which holds nothing."""
        on_path = (positions > SUBMARINE) & (positions <= self.deepest)
        worth: Numbers = self._worth_at.take(positions * on_path * self._worth_at.shape[1] + self._which)
        return worth

    def spaces_poorer_than(self, worth: int) -> Numbers:
        """Blanks do not count."""
        spaces: Numbers = ((self._worth_at > 0) & (self._worth_at < worth)).sum(axis=0)[self._which]
        return spaces
