"""What the table shows of each diver's habit. A state holds no history, but it holds traces of one.

Each clue is a yes or a no. The reading was taught on exactly these, in this order: after any change, run
`make train-bot`.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from service.deep_sea.advice.habits import HEAVIEST_HABIT
from service.deep_sea.advice.tables import Flags
from service.deep_sea.rules.round_end import STACK_HEIGHT
from service.deep_sea.rules.state import (
    BLANK,
    CHIPS_PER_LEVEL,
    FULL_TANK,
    LEVELS,
    MAX_DIVERS,
    ROUNDS,
    Diver,
    Stack,
    State,
)

# No habit tells itself from another deeper than this.
_POSITIONS = range(1, 25)
_STATUSES = ("ready", "diving", "returning", "back")
# A chip's rank is its level. Any stack ranks above those, and a blank is 0.
_STACK = max(LEVELS) + 1
# The spaces below a diver, which they are about to reach or have just come from.
_BELOW = range(1, 6)
# Few games sink more.
_SUNK_CHIPS = 6 * HEAVIEST_HABIT


def clues(state: State) -> Flags:
    """[seat, clue]: the table, then the diver in that seat, then the others clockwise.

    The others matter because what they account for, that diver did not do. An empty seat's clues are all no.
    """
    table = np.array([*_of_the_path(state), *_of_the_round(state)])
    divers = np.array([[*_of_this_dive(state, diver), *_of_the_treasure(diver)] for diver in state.divers])
    seats = np.arange(len(divers))
    clockwise = divers[(seats[:, None] + seats) % len(seats)].reshape(len(seats), -1)
    empty = np.zeros((len(seats), (MAX_DIVERS - len(seats)) * divers.shape[1]), bool)
    return np.hstack([np.tile(table, (len(seats), 1)), clockwise, empty])


def _of_the_round(state: State) -> Iterator[bool]:
    yield from [state.round == number for number in range(1, ROUNDS + 1)]
    yield from [state.air > air for air in range(FULL_TANK)]
    yield state.phase == "search"


def _of_the_path(state: State) -> Iterator[bool]:
    """Sunk chips lie in the order taken, the deepest diver's first, though nothing marks where one haul ends."""
    ranks, sunk = [_rank(space) for space in state.path], _sunk_stacks(state)
    yield from _in_order(ranks, len(_POSITIONS))
    yield from [position > state.deepest for position in _POSITIONS]
    yield from _by_level(ranks, CHIPS_PER_LEVEL)
    yield from _of_hauls([level for stack in sunk for level in stack], first=_SUNK_CHIPS, last=4 * HEAVIEST_HABIT)
    # A short stack is the last of its round.
    ends = {end for end, stack in zip(accumulate(map(len, sunk)), sunk, strict=True) if len(stack) < STACK_HEIGHT}
    yield from [chips + 1 in ends for chips in range(_SUNK_CHIPS)]


def _of_this_dive(state: State, diver: Diver) -> Iterator[bool]:
    yield from [diver.status == status for status in _STATUSES]
    yield diver.id == state.turn
    yield from [diver.position >= position for position in _POSITIONS]
    yield from _in_order([_rank(stack) for stack in diver.carrying], HEAVIEST_HABIT + 1)
    yield diver.is_in_water and state.space(diver.position) != BLANK
    below = [diver.position + spaces for spaces in _BELOW]
    yield from [diver.is_in_water and each <= state.deepest and state.space(each) == BLANK for each in below]
    first_chips_spaces = _first_chips_spaces(state, diver) if diver.carrying else []
    yield from [position in first_chips_spaces for position in _POSITIONS]


def _of_the_treasure(diver: Diver) -> list[bool]:
    """Treasure is kept in the order taken."""
    return _of_hauls([chip.level for chip in diver.treasure], first=2 * HEAVIEST_HABIT, last=HEAVIEST_HABIT)


def _of_hauls(levels: list[int], first: int, last: int) -> list[bool]:
    return [*_in_order(levels, first), *_in_order(levels[::-1], last), *_by_level(levels, first // 2)]


def _in_order(ranks: Sequence[int], first: int) -> list[bool]:
    """Which level each of the `first` chips has, if there is such a chip. A stack counts as the deepest level."""
    flags = [False] * (first * len(LEVELS))
    for place, rank in enumerate(ranks[:first]):
        if rank:
            flags[place * len(LEVELS) + min(rank, len(LEVELS)) - 1] = True
    return flags


def _by_level(ranks: list[int], most: int) -> list[bool]:
    """Whether there are at least 1, 2 and so on to `most` chips of each level."""
    return [chips > fewer for chips in map(ranks.count, LEVELS) for fewer in range(most)]


def _first_chips_spaces(state: State, diver: Diver) -> list[int]:
    """The blanks that the diver's first chip can have come from. The path's levels rise with its depth."""
    own, blanks = _rank(diver.carrying[0]), []
    for position, space in enumerate(state.path, 1):
        if space == BLANK:
            blanks.append(position)
        elif _rank(space) < own:
            blanks.clear()
        elif _rank(space) > own:
            break
    if diver.status != "diving":
        return blanks
    if diver.load == 1 and diver.position in blanks:
        return [diver.position]
    return [blank for blank in blanks if blank < diver.position]


def _rank(stack: Stack) -> int:
    return sum(stack) if len(stack) <= 1 else _STACK


def _sunk_stacks(state: State) -> list[Stack]:
    """The spaces at the path's end, from the first stack or the first chip that is out of order."""
    spaces = [space for space in state.path if space != BLANK]
    for first, (above, space) in enumerate(pairwise([BLANK, *spaces])):
        if len(space) > 1 or space < above:
            return spaces[first:]
    return []
