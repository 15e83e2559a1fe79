"""The suggested action: judge the position after each choice and, if they are close, play both on and judge again."""

import numpy as np

from service.deep_sea.advice.dice import Dice
from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.guesses import guess_rivals
from service.deep_sea.advice.habits import Rival
from service.deep_sea.advice.judge import Judge
from service.deep_sea.advice.judgement import WORTH_OF_A_POINT, learned
from service.deep_sea.advice.playouts import Playouts, Wishes, expected_worth
from service.deep_sea.advice.scene import Moment, Scene
from service.deep_sea.advice.sights import sights
from service.deep_sea.advice.tables import TENTHS, Reals
from service.deep_sea.rules.actions import Action, Drop, Roll, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.scoring import score
from service.deep_sea.rules.state import State
from service.deep_sea.rules.swimming import can_go_deeper
from service.referee.ruleset import adjudicate

# Each choice gets this many playouts of this many laps, or of as many as fit in MOST_TURNS. That bounds the work.
GUESSES = 144
LAPS_AHEAD, MOST_TURNS = 5, 24
# A choice that is judged this much better at a glance is taken without playouts.
CLEAR_LEAD = 0.1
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
    return learned().prospects(sights(Scene(state.round, moment, table, table.each, own, rivals)))


def _played_on(state: State, after: list[State], rivals: dict[int, Rival], glance: Reals, dice: Dice) -> Reals:
    seat, playouts = state.seat(state.turn), Playouts.of(after, GUESSES)
    judge = Judge(learned(), rivals, state.round, holds_course=state.phase == "move")
    wishes: dict[int, Wishes] = {seat: judge, **rivals}
    for _ in range(min(LAPS_AHEAD, MOST_TURNS // len(state.divers))):
        rolls = np.tile(dice.even_sums(len(state.divers), GUESSES), len(after))
        for diver in playouts.turns(laps=1):
            playouts.take_turn(diver, rolls[diver.seat], wishes[diver.seat])
    own = playouts.divers[seat]
    judge.look_at_the_end(playouts, own)
    is_as_good_as_won = _by_choice(glance).max() >= 1
    judged = np.minimum(judge.second_thoughts(glance), _best_possible(state))
    prospects: Reals = judged + is_as_good_as_won * ABOARD * own.carried_worth * own.is_aboard
    return prospects


def _best_possible(state: State) -> float:
    """A win with every chip in play. Where few are left, the judgement can promise more than that."""
    stacks = [*state.path, *(diver.levels for diver in state.divers)]
    points = score(state.divers[state.seat(state.turn)]) + sum(map(expected_worth(state), stacks)) / TENTHS
    return 1 + WORTH_OF_A_POINT * points


def _by_choice(prospects: Reals) -> Reals:
    means: Reals = prospects.reshape(-1, GUESSES).mean(axis=1, dtype=np.float64)
    return means
