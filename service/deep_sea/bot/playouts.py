"""Many imagined ends of one round, played side by side. Each array has an entry for each playout."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from service.deep_sea.bot.arrays import AIR_AFTER, MAY_TURN_BACK, STEPS, TENTHS, Flags, Numbers
from service.deep_sea.bot.spaces import Spaces, Surroundings
from service.deep_sea.rules.chips import unseen_values
from service.deep_sea.rules.state import SUBMARINE, Stack, State

# Few rounds last longer than this. One that does is judged as it stands.
LAPS = 12


@dataclass
class ImaginedDiver:
    """One diver, as they fare in each playout."""

    seat: int
    position: Numbers
    load: Numbers
    carried_worth: Numbers
    returning: Flags
    takes_turns: Flags

    @property
    def is_aboard(self) -> Flags:
        aboard: Flags = self.position == SUBMARINE
        return aboard


class Wishes(Protocol):
    """What a diver would like to do. The playouts hold them to the rules."""

    def turns_back(self, playouts: "Playouts", diver: ImaginedDiver) -> Flags | bool: ...

    def picks_up(self, playouts: "Playouts", diver: ImaginedDiver) -> Flags | bool: ...


class Playouts:
    """`copies[i]` playouts of `states[i]`. The states differ by one action at most, and none is in `search`."""

    def __init__(self, states: Sequence[State], copies: Sequence[int]) -> None:
        first = states[0]
        worth = _expected_worth(first)
        self.divers = [_imagine(seat, states, copies, worth) for seat in range(len(first.divers))]
        self.air: Numbers = np.array([state.air for state in states]).repeat(copies)
        # The air that is used while every diver takes one turn, at their present loads.
        self.air_a_lap: Numbers = np.sum([diver.load * diver.takes_turns for diver in self.divers], axis=0)
        self.goes_on: Flags = np.array([state.phase == "move" for state in states]).repeat(copies)
        self.worth_at: Numbers = np.array([[0, *map(worth, state.path)] for state in states]).max(axis=0)
        self.turns_taken = 0

        self._first_seat = first.seat(first.turn)
        self._may_turn_back = MAY_TURN_BACK[first.rules.turn_back_needs_chip]
        path = range(1, first.deepest + 1)
        self._free = Spaces.of([set(path).difference(state.occupied) for state in states], copies)
        self._chips = Spaces.of([[at for at in path if state.space(at)] for state in states], copies)

    def turns(self, laps: int) -> Iterator[ImaginedDiver]:
        """The divers in clockwise order, for as long as any playout has a turn to take."""
        clockwise = self.divers[self._first_seat :] + self.divers[: self._first_seat]
        return (diver for diver in clockwise * laps if np.count_nonzero(diver.takes_turns & self.goes_on))

    def take_turn(self, diver: ImaginedDiver, rolled: Numbers, wishes: Wishes) -> None:
        """The diver's turn, in every playout where they have one (D2)."""
        plays = diver.takes_turns & self.goes_on
        around = self._free.seen_from(diver.position)
        self._breathe(diver, plays)
        self._turn_back(diver, plays & (wishes.turns_back(self, diver) | ~around.can_go_deeper), around)
        self._move(diver, rolled * plays, around)
        self._pick_up(diver, plays & wishes.picks_up(self, diver))
        self.goes_on &= self.air > 0
        self.turns_taken += 1

    def _breathe(self, diver: ImaginedDiver, plays: Flags) -> None:
        """The diver's load uses air, except on the first turn, whose air the state has already paid (D3)."""
        if self.turns_taken:
            self.air = AIR_AFTER[self.air, diver.load * plays]

    def _turn_back(self, diver: ImaginedDiver, wants_to: Flags, around: Surroundings) -> None:
        """Turn the diver round in the playouts where they want to and may (D4)."""
        diver.returning |= wants_to & ~diver.is_aboard & self._may_turn_back[diver.load, around.can_go_deeper]

    def _move(self, diver: ImaginedDiver, rolled: Numbers, around: Surroundings) -> None:
        """Swim past the other divers. One who reaches the submarine takes no more turns (D5)."""
        landed = around.landing(diver.returning, STEPS[rolled, diver.load])
        self._free = self._free.plus(diver.position).without(landed)
        diver.position = landed
        boards = diver.takes_turns & diver.returning & diver.is_aboard
        diver.takes_turns &= ~boards
        self.air_a_lap -= diver.load * boards

    def _pick_up(self, diver: ImaginedDiver, wants_to: Flags) -> None:
        """Take the stack underfoot in the playouts where there is one and the diver wants it (D6)."""
        picks = (wants_to & self._chips[diver.position]).astype(np.int64)
        # Where nothing is picked up this gives position 0, the submarine, so no chip is removed.
        emptied = diver.position * picks
        self._chips = self._chips.without(emptied)
        diver.carried_worth += self.worth_at[emptied]
        diver.load += picks
        self.air_a_lap += picks


def _imagine(seat: int, states: Sequence[State], copies: Sequence[int], worth: Callable[[Stack], int]) -> ImaginedDiver:
    divers = [state.divers[seat] for state in states]
    return ImaginedDiver(
        seat,
        position=np.array([diver.position for diver in divers]).repeat(copies),
        load=np.array([diver.load for diver in divers]).repeat(copies),
        carried_worth=np.array([worth(diver.levels) for diver in divers]).repeat(copies),
        returning=np.array([diver.status == "returning" for diver in divers]).repeat(copies),
        takes_turns=np.array([diver.takes_turns for diver in divers]).repeat(copies),
    )


def _expected_worth(state: State) -> Callable[[Stack], int]:
    """A face-down chip is worth the mean of its level's unseen values, which any player can count."""
    means = {level: TENTHS * sum(values) // max(1, len(values)) for level, values in unseen_values(state).items()}
    return lambda stack: sum([means[level] for level in stack])
