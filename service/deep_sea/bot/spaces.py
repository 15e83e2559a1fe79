"""Sets of spaces, one for each playout. A set is a bit mask, which lets all the playouts move in a few lookups."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from service.deep_sea.bot.arrays import MOST_STEPS, Flags, Lookup, Numbers
from service.deep_sea.rules.state import MAX_DIVERS, SUBMARINE
from service.deep_sea.rules.swimming import landing

# Bit 0 is space 1. The submarine has no bit, so it is in no set.
_WIDTH = 64
POSITIONS = range(_WIDTH + 1)
_SPACE = np.array([1 << position >> 1 for position in POSITIONS], np.uint64)

# A move can only depend on the spaces this close: its own steps, and one for each other diver.
_SIGHT = MOST_STEPS + MAX_DIVERS - 1
_VIEWS = 1 << _SIGHT
_ALL_IN_SIGHT = np.array(_VIEWS - 1)
_TO_TOP_BITS = np.array([_WIDTH + 1 - position for position in POSITIONS], np.uint64)
_TO_BOTTOM_BITS = np.array(_WIDTH - _SIGHT, np.uint64)


def _spaces_in(view: int) -> set[int]:
    return {bit + 1 for bit in range(_SIGHT) if view >> bit & 1}


def _shifts() -> Lookup:
    """How far a move goes, by the diver's view and then by their steps.

    A view has one bit for each space in sight. The views of free spaces below come first, then those of taken
    spaces above.
    """
    moves, start = range(MOST_STEPS + 1), _SIGHT + 1
    taken = [_spaces_in(view) for view in range(_VIEWS)]
    down = [[landing(0, False, steps, spaces, _SIGHT) for steps in moves] for spaces in reversed(taken)]
    up = [[landing(start, True, steps, spaces, start) - start for steps in moves] for spaces in taken]
    return Lookup(down + up)


_SHIFT = _shifts()


class Spaces:
    """An immutable set of spaces for each playout."""

    __slots__ = ("_bits",)

    def __init__(self, bits: NDArray[np.uint64]) -> None:
        self._bits = bits

    @staticmethod
    def of(sets: Iterable[Iterable[int]], copies: Sequence[int]) -> "Spaces":
        masks = [sum(1 << position >> 1 for position in positions) for positions in sets]
        return Spaces(np.array(masks, np.uint64).repeat(copies))

    def __getitem__(self, position: Numbers) -> Flags:
        """Whether each set holds its position."""
        return (self._bits & _SPACE[position]).astype(bool)

    def without(self, position: Numbers) -> "Spaces":
        return Spaces(self._bits & ~_SPACE[position])

    def plus(self, position: Numbers) -> "Spaces":
        return Spaces(self._bits | _SPACE[position])

    def seen_from(self, position: Numbers) -> "Surroundings":
        """The way up and down from each position, if these are the free spaces."""
        free_below = (self._bits >> position.view(np.uint64)).view(np.int64) & _ALL_IN_SIGHT
        taken_above = (~self._bits << _TO_TOP_BITS[position] >> _TO_BOTTOM_BITS).view(np.int64)
        return Surroundings(position, free_below, taken_above)


class Surroundings:
    """What one diver has above and below them in each playout."""

    __slots__ = ("_free_below", "_position", "_taken_above", "can_go_deeper")

    def __init__(self, position: Numbers, free_below: Numbers, taken_above: Numbers) -> None:
        self._position, self._free_below, self._taken_above = position, free_below, taken_above
        self.can_go_deeper: Flags = free_below.astype(bool)

    def landing(self, returning: Flags, steps: Numbers) -> Numbers:
        """Where the move ends (D5)."""
        view = np.where(returning, self._taken_above + _VIEWS, self._free_below)
        landed: Numbers = np.maximum(self._position + _SHIFT[view, steps], SUBMARINE)
        return landed
