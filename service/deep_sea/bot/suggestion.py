"""The suggested action: try plans for the rest of the round after each choice, and take the likeliest to win."""

from statistics import NormalDist

import numpy as np

from service.deep_sea.bot.arrays import CERTAIN, TENTHS, Numbers
from service.deep_sea.bot.clues import likely_habits
from service.deep_sea.bot.dice import Dice
from service.deep_sea.bot.habits import Rival
from service.deep_sea.bot.plans import Planner, plans_for
from service.deep_sea.bot.playouts import LAPS, Playouts, Wishes
from service.deep_sea.rules.actions import Action, Drop, Roll, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.scoring import score
from service.deep_sea.rules.state import MAX_DIVERS, ROUNDS, State
from service.deep_sea.rules.swimming import can_go_deeper
from service.referee.ruleset import adjudicate

# A search plays this many playouts for at most LAPS laps. That bounds its work by count.
PLAYOUTS = 3400
MOST_THROWS = LAPS * MAX_DIVERS
# This is the standard deviation, in points, of how much a lead can yet change with 0, 1 and 2 rounds to come.
SWINGS = (2, 9, 13)

_WIDEST_LEAD = 100 * TENTHS
_LEADS = range(-_WIDEST_LEAD, _WIDEST_LEAD + 1)
# This is the chance of ending the game ahead of one rival, by the rounds to come and then by the lead.
_STAYS_AHEAD = [
    np.array([round(CERTAIN * NormalDist(0, swing * TENTHS).cdf(lead)) for lead in _LEADS]) for swing in SWINGS
]


def suggest(state: State, dice: Dice) -> Action | None:
    choices = _choices(state)
    if len(choices) < 2:
        return next(iter(choices), None)
    values = _values(state, choices, dice)
    return max(values, key=values.__getitem__)


def _choices(state: State) -> list[Action]:
    """The legal actions that are worth trying. Nobody waits at the bottom, so every game ends."""
    diver, legal = state.divers[state.seat(state.turn)], legal_actions(state)
    if TurnBack(diver.id) in legal and not can_go_deeper(diver.position, state.occupied, state.deepest):
        return [TurnBack(diver.id)]
    cheapest = min(range(diver.load), key=lambda chip: sum(diver.carrying[chip]), default=None)
    return [action for action in legal if not isinstance(action, Drop) or action.chip == cheapest]


def _after(state: State, choice: Action) -> State:
    """The state after a choice. A roll is left to the playouts, which each throw their own dice."""
    after: State = state if isinstance(choice, Roll) else adjudicate(RULESET, state, choice).state
    return after


def _values(state: State, choices: list[Action], dice: Dice) -> dict[Action, int]:
    """What each choice is worth with its best plan. All plans meet the same rivals and dice, so luck cancels out."""
    adviser = state.seat(state.turn)
    states = [_after(state, choice) for choice in choices]
    plans_by_choice = [plans_for(after.divers[adviser]) for after in states]
    plans = [plan for each in plans_by_choice for plan in each]
    samples = PLAYOUTS // len(plans)

    wishes: dict[int, Wishes] = {adviser: Planner(plans, samples, holds_course=state.phase == "move")}
    for seat, rival in enumerate(state.divers):
        if seat != adviser and rival.takes_turns:
            wishes[seat] = Rival.drawn(likely_habits(state, rival), dice, samples, copies=len(plans))

    playouts = Playouts(states, [samples * len(each) for each in plans_by_choice])
    sample = np.tile(np.arange(samples), len(plans))
    for diver in playouts.turns(LAPS):
        playouts.take_turn(diver, dice.sums(samples)[sample], wishes[diver.seat])

    totals = iter(_prospects(state, adviser, playouts).reshape(len(plans), samples).sum(axis=1).tolist())
    return {choice: max(next(totals) for _ in each) for choice, each in zip(choices, plans_by_choice, strict=True)}


def _prospects(state: State, adviser: int, playouts: Playouts) -> Numbers:
    """In each playout, the chance of ending the game ahead of every rival. Points only break ties."""
    totals = {
        played.seat: TENTHS * score(diver) + played.carried_worth * played.is_aboard
        for diver, played in zip(state.divers, playouts.divers, strict=True)
        if not diver.has_left
    }
    own = totals.pop(adviser)
    chance = np.full_like(own, CERTAIN * CERTAIN)
    stays_ahead = _STAYS_AHEAD[ROUNDS - state.round]
    for total in totals.values():
        chance = chance * stays_ahead.take(own - total + _WIDEST_LEAD, mode="clip") // CERTAIN
    return chance + own
