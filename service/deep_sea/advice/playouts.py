"""Many imagined ends of one round, played side by side. Each array has an entry for each playout."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import NamedTuple, Protocol

import numpy as np

from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.spaces import Spaces, Way
from service.deep_sea.advice.tables import AIR_AFTER, MAY_TURN_BACK, STEPS, TENTHS, Flags, Numbers
from service.deep_sea.rules.chips import unseen_values
from service.deep_sea.rules.state import Stack, State

# Few rounds last longer than this.
LAPS = 16


class Wishes(Protocol):
    """What a diver would like to do. The playouts hold them to the rules."""

    def turns_back(self, playouts: "Playouts", diver: ImaginedDiver) -> Flags | bool: ...

    def searches(self, playouts: "Playouts", diver: ImaginedDiver) -> Flags | bool:
        """Whether to pick up the chip where the diver is or, on a blank, to drop their poorest."""


class Paths(NamedTuple):
    """`worth_at` is by [position, playout], and 0 for the submarine, for a blank and past the `deepest` space."""

    deepest: Numbers
    worth_at: Numbers


class Playouts:
    """The rest of a round, from a turn whose diver has already breathed."""

    def __init__(
        self, divers: list[ImaginedDiver], paths: Paths, air: Numbers, first_seat: int, needs_chip: bool = False
    ) -> None:
        self.divers, self.paths, self.air = divers, paths, air
        self.each = np.arange(len(air))
        self.goes_on: Flags = np.ones_like(air, bool)
        self.turns_taken = 0

        self._first_seat = first_seat
        self._may_turn_back = MAY_TURN_BACK[needs_chip]
        self.free = Spaces.down_to(paths.deepest)
        for diver in divers:
            self.free = self.free.without(diver.position)

    @staticmethod
    def of(states: Sequence[State], copies: int) -> "Playouts":
        """So many playouts of each state. The states differ by one action at most, and none is in `search`."""
        first, worth = states[0], expected_worth(states[0])
        by_seat = enumerate(zip(*(state.divers for state in states), strict=True))
        divers = [ImaginedDiver.of(seat, versions, copies, worth) for seat, versions in by_seat]
        worth_at = np.transpose([[0, *map(worth, state.path)] for state in states]).repeat(copies, axis=1)
        air = np.repeat([state.air for state in states], copies)
        paths = Paths(np.full_like(air, first.deepest), worth_at)
        playouts = Playouts(divers, paths, air, first.seat(first.turn), first.rules.turn_back_needs_chip)
        playouts.goes_on &= first.phase == "move"
        return playouts

    @property
    def air_a_lap(self) -> Numbers:
        """What the divers in the water breathe in a lap of the table, at their present loads."""
        air: Numbers = np.sum([diver.load * diver.takes_turns for diver in self.divers], axis=0)
        return air

    @property
    def has_ended(self) -> Flags:
        """D9."""
        ended: Flags = ~(self.goes_on & np.any([diver.takes_turns for diver in self.divers], axis=0))
        return ended

    def worth_under(self, diver: ImaginedDiver) -> Numbers:
        worth: Numbers = self.paths.worth_at[diver.position, self.each]
        return worth

    def turns(self, laps: int) -> Iterator[ImaginedDiver]:
        """Clockwise, for as long as any playout has a turn to take."""
        clockwise = self.divers[self._first_seat :] + self.divers[: self._first_seat]
        return (diver for diver in clockwise * laps if np.count_nonzero(diver.takes_turns & self.goes_on))

    def take_turn(self, diver: ImaginedDiver, rolled: Numbers, wishes: Wishes) -> None:
        """The diver's turn, in every playout where they have one (D2)."""
        plays = diver.takes_turns & self.goes_on
        way = self.free.seen_from(diver.position)
        self._breathe(diver, plays)
        self._turn_back(diver, plays & (wishes.turns_back(self, diver) | ~way.can_go_deeper), way)
        self._move(diver, rolled * plays, way)
        self._search(diver, plays & wishes.searches(self, diver))
        self.goes_on &= self.air > 0
        self.turns_taken += 1

    def after_search(self, diver: ImaginedDiver) -> ImaginedDiver:
        """The diver as a search would leave them. Nothing changes."""
        searched = copy(diver)
        self._pick_up_or_drop(searched, diver.takes_turns)
        return searched

    def _breathe(self, diver: ImaginedDiver, plays: Flags) -> None:
        """D3."""
        if self.turns_taken:
            self.air = AIR_AFTER[self.air, diver.load * plays]

    def _turn_back(self, diver: ImaginedDiver, wants_to: Flags, way: Way) -> None:
        """D4."""
        diver.returning |= wants_to & ~diver.is_aboard & self._may_turn_back[diver.load, way.can_go_deeper]

    def _move(self, diver: ImaginedDiver, rolled: Numbers, way: Way) -> None:
        """D5."""
        landed = way.landing(diver.returning, STEPS[rolled, diver.load])
        self.free = self.free.plus(diver.position).without(landed)
        diver.position = landed
        diver.takes_turns &= ~(diver.returning & diver.is_aboard)

    def _search(self, diver: ImaginedDiver, wants_to: Flags) -> None:
        """What the diver gains, the path loses."""
        carried = diver.carried_worth
        self._pick_up_or_drop(diver, wants_to)
        self.paths.worth_at[diver.position, self.each] -= diver.carried_worth - carried

    def _pick_up_or_drop(self, diver: ImaginedDiver, wants_to: Flags) -> None:
        """D6."""
        worth = self.worth_under(diver)
        diver.drop_poorest(wants_to & (worth == 0) & (diver.load > 0) & ~diver.is_aboard)
        diver.take(worth * wants_to)


def expected_worth(state: State) -> Callable[[Stack], int]:
    """A face-down chip is worth the mean of its level's unseen values, which any player can count.

    The poorest is still worth a tenth, which tells it from a blank.
    """
    unseen = unseen_values(state).items()
    means = {level: max(1, TENTHS * sum(values) // max(1, len(values))) for level, values in unseen}
    return lambda stack: sum([means[level] for level in stack])
