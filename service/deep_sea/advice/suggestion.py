"""The suggested action: try plans for the rest of the round after each choice, and take the likeliest to win."""

import math
from itertools import product

import numpy as np

from service.deep_sea.advice.habits import Plan, Table
from service.deep_sea.advice.playouts import TENTHS, Dice, Numbers, Playouts
from service.deep_sea.rules.actions import Action, Drop, Roll, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.scoring import score
from service.deep_sea.rules.state import ROUNDS, Diver, State
from service.deep_sea.rules.swimming import can_go_deeper
from service.referee.ruleset import adjudicate

TURNS = 9000
LAPS = 14
NERVES = (4, 8, 14)
DEPTH_STEPS = (0, 4, 8, 12)
FINALISTS = 2
SPREADS = (2.0, 10.0, 14.0)
EDGES = (0.0, 2.0, 4.0)

_CERTAIN = 1000
_WIDEST_LEAD = 100 * TENTHS


def _tables():
    return [
        np.array(
            [
                round(_CERTAIN / 2 * (1 + math.erf((lead / TENTHS + edge) / spread / math.sqrt(2))))
                for lead in range(-_WIDEST_LEAD, _WIDEST_LEAD + 1)
            ]
        )
        for spread, edge in zip(SPREADS, EDGES, strict=True)
    ]


_AHEAD = _tables()


def suggest(state: State, dice: Dice) -> Action | None:
    diver = state.divers[state.seat(state.turn)]
    choices = _choices(state, diver)
    if len(choices) < 2:
        return next(iter(choices), None)
    trials = {choice: _plans(state, diver, choice) for choice in choices}
    if any(len(plans) > FINALISTS for plans in trials.values()):
        values = _values(state, trials, dice)
        trials = {
            choice: sorted(plans, key=lambda plan: -values[choice, plan])[:FINALISTS]
            for choice, plans in trials.items()
        }
    values = _values(state, trials, dice)
    return max(values, key=values.__getitem__)[0]


def _choices(state: State, diver: Diver) -> list[Action]:
    legal = legal_actions(state)
    if TurnBack(diver.id) in legal and not can_go_deeper(diver.position, state.occupied, state.deepest):
        return [TurnBack(diver.id)]
    cheapest = min(range(diver.load), key=lambda chip: sum(diver.carrying[chip]), default=None)
    return [action for action in legal if not isinstance(action, Drop) or action.chip == cheapest]


def _plans(state: State, diver: Diver, choice: Action) -> list[Plan]:
    if diver.status == "returning" or isinstance(choice, TurnBack):
        return [Plan(0, 0, nerve) for nerve in (0, *NERVES, 1000)]
    load = _after(state, choice).divers[state.seat(diver.id)].load
    plans = [
        Plan(diver.position + step, load + 1, nerve) for step, nerve in product(DEPTH_STEPS[: 2 if load else 4], NERVES)
    ]
    return plans + [Plan(0, 0, nerve) for nerve in NERVES]


def _after(state: State, choice: Action) -> State:
    after: State = state if isinstance(choice, Roll) else adjudicate(RULESET, state, choice).state
    return after


def _values(state: State, trials: dict[Action, list[Plan]], dice: Dice) -> dict[tuple[Action, Plan], int]:
    pairs = [(choice, plan) for choice, plans in trials.items() for plan in plans]
    seat = state.seat(state.turn)
    samples = TURNS // max(4, sum(diver.takes_turns for diver in state.divers)) // len(pairs)
    playouts = Playouts(
        [_after(state, choice) for choice in trials], [samples * len(plans) for plans in trials.values()]
    )
    table = Table(state.divers, seat, [plan for _, plan in pairs], samples, dice, state.phase == "move")
    for turn in playouts.seats(LAPS):
        playouts.take_turn(turn, np.tile(dice.sums(samples), len(pairs)), table)
    totals = _prospects(state, seat, playouts).reshape(len(pairs), samples).sum(axis=1)
    return dict(zip(pairs, totals.tolist(), strict=True))


def _prospects(state: State, adviser: int, playouts: Playouts) -> Numbers:
    totals = {
        seat: TENTHS * score(diver) + playouts.carried_worth[seat] * playouts.is_aboard(seat)
        for seat, diver in enumerate(state.divers)
        if not diver.has_left
    }
    own = totals.pop(adviser)
    chance = np.full_like(own, _CERTAIN * _CERTAIN)
    for total in totals.values():
        chance = chance * _AHEAD[ROUNDS - state.round].take(own - total + _WIDEST_LEAD, mode="clip") // _CERTAIN
    return chance + own
