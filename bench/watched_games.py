"""Games through the referee between divers with habits: the clues that each leaves, and what their play showed."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from bench.imagined_games import SHORT_PATH
from service.deep_sea.advice.clues import clues
from service.deep_sea.advice.habits import COMMON, Plight, Rival
from service.deep_sea.advice.tables import Flags, Reals
from service.deep_sea.rules.actions import Action, Pass, PickUp, Roll, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.setup import Player, Setup
from service.deep_sea.rules.state import Rules, State
from service.deep_sea.rules.swimming import can_go_deeper
from service.referee.ruleset import adjudicate

# People are not rules. This share of the divers takes any legal action, this often.
ERRATIC, SLIP = 0.25, 0.15
# How often the table is looked at in round 1. Later rounds show more, and get more looks.
GLANCE = 0.035

_EVERY_HABIT = Rival(np.arange(len(COMMON)))
_ALL = np.ones(len(COMMON), bool)
# For a steady diver, and for an erratic one.
_SHARES, _SLIPS = np.array([[1 - ERRATIC], [ERRATIC]]), np.array([[0], [SLIP]])


class Watched(NamedTuple):
    """A row for each look at a rival.

    `chances` are those of each habit for one who saw every action so far. On average they teach the same as the true
    `habits` would, with less noise.
    """

    clues: Flags
    chances: Reals
    habits: list[int]


# The same plights keep coming up, and looking one up is several times quicker than working it out.
_turns_back: Callable[..., Flags] = cache(_EVERY_HABIT.would_turn_back)
_picks_up: Callable[..., Flags] = cache(_EVERY_HABIT.would_pick_up)


def wishes(state: State, legal: list[Action]) -> dict[Action, Flags]:
    """For each action that some habit may take now, the habits that do."""
    if len(legal) == 1:
        return {legal[0]: _ALL}
    diver = state.divers[state.seat(state.turn)]
    air_a_lap = sum(each.load for each in state.divers if each.takes_turns)
    plight = Plight(diver.position, diver.load, diver.status == "returning", state.air, air_a_lap)
    if state.phase == "move":
        turns = _turns_back(plight) if can_go_deeper(diver.position, state.occupied, state.deepest) else _ALL
        return {TurnBack(diver.id): turns, Roll(diver.id): ~turns}
    picks = _picks_up(plight) if PickUp(diver.id) in legal else ~_ALL
    return {PickUp(diver.id): picks, Pass(diver.id): ~picks}


def watch(divers: int, seed: int) -> Watched:
    """The rivals of the diver whose turn it is, at some moments of one game."""
    chance = random.Random(seed)
    habits = chance.choices(range(len(COMMON)), COMMON.tolist(), k=divers)
    slips = [SLIP * (chance.random() < ERRATIC) for _ in habits]
    # [seat, whether erratic, habit], by Bayes' rule.
    odds = np.tile(_SHARES * COMMON, (divers, 1, 1))

    looks: list[tuple[Flags, Reals, int]] = []
    state = _laid_out(divers, chance)
    while state.phase != "over":
        seat, legal = state.seat(state.turn), legal_actions(state)
        if state.phase != "round_end" and (not looks or chance.random() < GLANCE * state.round):
            each = zip(clues(state), odds.sum(axis=1), habits, strict=True)
            looks += [look for other, look in enumerate(each) if other != seat]
        wished = wishes(state, legal)
        habitual = next(action for action, by_habit in wished.items() if by_habit[habits[seat]])
        action = chance.choice(legal) if chance.random() < slips[seat] else habitual
        if len(legal) > 1:
            odds[seat] *= (1 - _SLIPS) * wished.get(action, False) + _SLIPS / len(legal)
        state = adjudicate(RULESET, state, action, str(seed)).state
    seen, weights, truth = zip(*looks, strict=True)
    return Watched(np.array(seen), np.array(weights) / np.sum(weights, axis=1, keepdims=True), list(truth))


def _laid_out(divers: int, chance: random.Random) -> State:
    players = [str(seat) for seat in range(divers)]
    state: State = RULESET.start(Setup(tuple(map(Player, players)), starter=chance.choice(players)))[0]
    if chance.random() < SHORT_PATH:
        kept = sorted(chance.sample(range(state.deepest), chance.randrange(divers, state.deepest)))
        return replace(state, path=tuple(state.path[space] for space in kept), rules=Rules(free_setup=True))
    return state
