"""Guessing a rival's habit from their position, chips and treasure, since a state holds no history."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from service.deep_sea.bot.arrays import Flags, Numbers
from service.deep_sea.bot.habits import COMMON, DEPTH, HEAVIEST_HABIT, LOAD, QUOTA
from service.deep_sea.bot.hauls import FIRST_ROUND, SECOND_ROUND, Hauls, chance_of
from service.deep_sea.rules.state import BLANK, LEVELS, Diver, Stack, State

# People do not keep to a habit strictly, so one that a clue contradicts is only this many times less likely.
CLUE_WEIGHT = 100
USUAL_MOVE = 4
# How often a diver takes their first chip 0, 1, 2 and so on spaces past their habit's depth.
_OVERSHOOT = np.array([9, 9, 8, 7, 5, 3, 2, 1, 0])
_SUNK = max(LEVELS) + 1


def likely_habits(state: State, rival: Diver) -> Numbers:
    """A weight for each habit: how common it is, times how well it fits each clue."""
    weights = COMMON
    for fit in (*_from_this_dive(state, rival), *_from_earlier_rounds(state, rival)):
        weights = weights * (1 + CLUE_WEIGHT * fit // max(1, fit.max()))
    return weights


def _from_this_dive(state: State, rival: Diver) -> Iterator[Flags | Numbers]:
    left_a_chip = rival.is_in_water and state.space(rival.position) != BLANK
    if rival.status == "diving" and not rival.carrying:
        # They wanted a deeper chip than the last one that they passed. On a blank, that was a move ago.
        yield rival.position - (0 if left_a_chip else USUAL_MOVE) < DEPTH
    elif rival.status == "diving":
        yield rival.load + left_a_chip <= QUOTA
    elif rival.status == "returning":
        yield (rival.load >= QUOTA) & (np.maximum(QUOTA, LOAD) >= rival.load)
        if left_a_chip:
            yield rival.load >= LOAD
    if rival.carrying:
        past_depth = np.array(_first_chips_spaces(state, rival), np.int64)[:, None] - DEPTH
        yield (_OVERSHOOT.take(past_depth, mode="clip") * (past_depth >= 0)).sum(axis=0)


def _first_chips_spaces(state: State, rival: Diver) -> list[int]:
    """The blanks that the rival's first chip can have come from: a level 2 chip lay between levels 1 and 3."""
    own, blanks = _rank(rival.carrying[0]), []
    for position, space in enumerate(state.path, 1):
        if space == BLANK:
            blanks.append(position)
        elif _rank(space) < own:
            blanks.clear()
        elif _rank(space) > own:
            break
    if rival.status != "diving":
        return blanks
    if rival.load == 1 and rival.position in blanks:
        return [rival.position]
    return [blank for blank in blanks if blank < rival.position]


def _rank(stack: Stack) -> int:
    return stack[0] if len(stack) == 1 else _SUNK


def _from_earlier_rounds(state: State, rival: Diver) -> Iterator[Numbers]:
    """How well each habit fits their treasure. Nothing marks where one round's chips end, so every cut is tried."""
    banked = [chip.level for chip in rival.treasure]
    if state.round == 2:
        yield _fit_of_haul(state, banked, FIRST_ROUND)
    elif state.round == 3:
        cuts = [(banked[:cut], banked[cut:]) for cut in range(min(len(banked), HEAVIEST_HABIT) + 1)]
        fits = [_fit_of_haul(state, one, FIRST_ROUND) * _fit_of_haul(state, two, SECOND_ROUND) for one, two in cuts]
        yield np.sum(fits, axis=0)


def _fit_of_haul(state: State, banked: list[int], hauls: Hauls) -> Numbers:
    """How well each habit fits one round's haul. A diver who banked nothing lost some of the sunk chips, or none."""
    if banked:
        return chance_of(banked, hauls.banked)
    sunk = _sunk_chips(state)
    runs = {tuple(sunk[first : first + chips]) for first in range(len(sunk) + 1) for chips in range(HEAVIEST_HABIT + 1)}
    fits = [chance_of(run, hauls.lost) for run in runs]
    if state.round == 2:
        # In round 2, the divers without treasure are the ones who lost chips. Each probably lost about as many.
        losers = sum(not diver.treasure for diver in state.divers)
        misses = [abs(len(run) * losers - len(sunk)) for run in runs]
        fits = [fit * losers // (losers + 2 * miss) for fit, miss in zip(fits, misses, strict=True)]
    fit: Numbers = np.sum(fits, axis=0)
    return fit


def _sunk_chips(state: State) -> list[int]:
    """The levels at the path's end, from the first stack or the first chip that is out of order."""
    spaces = [space for space in state.path if space != BLANK]
    for first, (above, space) in enumerate(pairwise([BLANK, *spaces])):
        if len(space) > 1 or space < above:
            return [level for stack in spaces[first:] for level in stack]
    return []
