"""Guessing the habits of a whole table of rivals."""

import numpy as np

from service.deep_sea.advice.dice import Dice
from service.deep_sea.advice.habits import COMMON, Rival
from service.deep_sea.advice.reading import learned
from service.deep_sea.advice.tables import CERTAIN
from service.deep_sea.rules.state import State

# People copy each other, so the odds are these that all the rivals have one habit. Then a clue to one is a clue to all.
ODDS_OF_ALIKE = 1 / 4


def guess_rivals(state: State, dice: Dice, guesses: int) -> dict[int, Rival]:
    """By seat, the rivals of the diver whose turn it is. One who is left alone plays to beat those who went."""
    others = [diver for diver in state.divers if diver.id != state.turn]
    rivals = [diver for diver in others if not diver.has_left] or others
    by_seat = learned().likely_habits(state)
    weights = {seat: by_seat[seat] for seat, diver in enumerate(state.divers) if diver in rivals}
    # Bayes' rule: the odds of each shared habit, against habits that have nothing to do with each other.
    common = COMMON / COMMON.sum()
    odds = ODDS_OF_ALIKE * common * np.prod([each / each.sum() / common for each in weights.values()], axis=0)
    are_alike = dice.evenly(CERTAIN, guesses) < CERTAIN * odds.sum() / (1 + odds.sum())
    shared = Rival.drawn(np.rint(CERTAIN * odds / odds.max()).astype(np.int64), dice, guesses)
    return {seat: Rival.drawn(each, dice, guesses).unless(are_alike, shared) for seat, each in weights.items()}
