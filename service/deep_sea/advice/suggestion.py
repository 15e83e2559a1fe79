"""The suggested action: judge the position after each choice and, if they are close, play both on and judge again."""

import numpy as np

from service.deep_sea.advice.dice import Dice
from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.guesses import guess_rivals
from service.deep_sea.advice.habits import Rival
from service.deep_sea.advice.judge import Judge
from service.deep_sea.advice.judgement import learned
from service.deep_sea.advice.playouts import Playouts, Wishes, expected_worth
from service.deep_sea.advice.sights import Moment, Scene
from service.deep_sea.advice.tables import TENTHS, Reals
from service.deep_sea.rules.actions import Action, Drop, Roll, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.state import State
from service.deep_sea.rules.swimming import can_go_deeper
from service.referee.ruleset import adjudicate

# Each choice gets this many playouts of this many laps. That bounds the work by count.
GUESSES = 128
LAPS_AHEAD = 5
# A choice that is judged this much better at a glance is taken without playouts.
CLEAR_LEAD = 0.15
# In a game that is as good as won, the judgement's errors would outweigh a free chip. So treasure aboard adds this.
ABOARD = 0.001 / TENTHS


def suggest(state: State, dice: Dice) -> Action | None:
    choices = _choices(state)
    if len(choices) < 2:
        return next(iter(choices), None)
    after = [_after(state, choice) for choice in choices]
    # All choices meet the same rivals and dice, so that luck cancels out.
    rivals = {seat: rival.repeated(len(choices)) for seat, rival in guess_rivals(state, dice, GUESSES).items()}
    prospects = _at_a_glance(state, after, rivals)
    if np.ptp(_by_choice(prospects)) < CLEAR_LEAD:
        prospects = _played_on(state, after, rivals, prospects, dice)
    return choices[_by_choice(prospects).argmax()]


def _choices(state: State) -> list[Action]:
    """The legal actions that are worth trying. Nobody waits at the bottom, so every game ends."""
    diver, legal = state.divers[state.seat(state.turn)], legal_actions(state)
    if TurnBack(diver.id) in legal and not can_go_deeper(diver.position, state.occupied, state.deepest):
        return [TurnBack(diver.id)]
    cheapest = min(range(diver.load), key=lambda chip: sum(diver.carrying[chip]), default=None)
    return [action for action in legal if not isinstance(action, Drop) or action.chip == cheapest]


def _after(state: State, choice: Action) -> State:
    """The roll itself is left to the playouts."""
    after: State = state if isinstance(choice, Roll) else adjudicate(RULESET, state, choice).state
    return after


def _at_a_glance(state: State, after: list[State], rivals: dict[int, Rival]) -> Reals:
    seat, table = state.seat(state.turn), Playouts.of([state] * len(after), GUESSES)
    own = ImaginedDiver.of(seat, [each.divers[seat] for each in after], GUESSES, expected_worth(state))
    moment = Moment.BEFORE_ROLL if state.phase == "move" else Moment.AFTER_SEARCH
    return learned().prospects(Scene(state.round, moment, table, rivals, table.each).sights(own))


def _played_on(state: State, after: list[State], rivals: dict[int, Rival], glance: Reals, dice: Dice) -> Reals:
    seat, playouts = state.seat(state.turn), Playouts.of(after, GUESSES)
    judge = Judge(learned(), rivals, state.round, holds_course=state.phase == "move")
    wishes: dict[int, Wishes] = {seat: judge, **rivals}
    for _ in range(LAPS_AHEAD):
        rolls = np.tile(dice.sums(len(state.divers) * GUESSES).reshape(-1, GUESSES), len(after))
        for diver in playouts.turns(laps=1):
            playouts.take_turn(diver, rolls[diver.seat], wishes[diver.seat])
    own = playouts.divers[seat]
    judge.look_at_the_end(playouts, own)
    is_as_good_as_won = _by_choice(glance).max() >= 1
    prospects: Reals = judge.second_thoughts(glance) + is_as_good_as_won * ABOARD * own.carried_worth * own.is_aboard
    return prospects


def _by_choice(prospects: Reals) -> Reals:
    means: Reals = prospects.reshape(-1, GUESSES).mean(axis=1, dtype=np.float64)
    return means
