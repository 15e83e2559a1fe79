"""The bot's quick guesses at how the round will go."""

import numpy as np
import pytest

from service.deep_sea.advice.courses import CHANCE_OF_A_CHIP, Plan, course_of
from service.deep_sea.advice.habits import DEPTH, LOAD, QUOTA, WARY, Rival
from service.deep_sea.advice.odds import exact_survival
from service.deep_sea.advice.outlook import Outlook
from service.deep_sea.advice.playouts import Playouts, expected_worth
from service.deep_sea.advice.scene import Moment, Scene
from service.deep_sea.schemas import StateSchema
from tests.support.cases import table
from tests.support.deep_sea import back, diving, returning, table_of

load = StateSchema().load


def course(position, chips, gap=0, outward=0, homeward=0):
    return course_of(Plan(*np.array([position, chips, gap, outward, homeward])))


def outlook_of(state, depth=1, quota=1, chips=1):
    """Ana's, before her roll, against rivals of this habit."""
    playouts = Playouts.of([state], 1)
    rival = Rival(np.flatnonzero((depth == DEPTH) & (quota == QUOTA) & (chips == LOAD) & (WARY == 0)))
    rivals = dict.fromkeys(range(1, len(state.divers)), rival)
    return Outlook(Scene(state.round, Moment.BEFORE_ROLL, playouts, playouts.each, playouts.divers[0], rivals))


def test_the_way_home_takes_as_many_turns_as_the_dice_say():
    # From space 6 with one chip, no roll is enough, and two need 8 between them.
    home, second = course(6, 1), 50 / 81
    assert home.arrives[:2] == pytest.approx([0, second], abs=0.01)
    assert home.arrives.sum() == pytest.approx(1, abs=0.02)
    assert home.used_before[:4] == pytest.approx([0, 1, 2, 3 - second], abs=0.01)
    assert home.variance_before[:4] == pytest.approx([0, 0, 0, second * (1 - second)], abs=0.01)
    assert home.used_before_if_in_water[:4] == pytest.approx([0, 1, 2, 3], abs=0.01)


def test_a_diver_breathes_only_once_they_have_reached_their_depth():
    # A sum of 5 or 6 comes up 3 times in 9.
    assert course(0, 0, gap=5, outward=1).breath[:2] == pytest.approx([0, CHANCE_OF_A_CHIP * 3 / 9], abs=0.01)
    assert course(20, 1, homeward=1).breath[:2] == pytest.approx([1, 1 + CHANCE_OF_A_CHIP], abs=0.01)


def test_no_course_overflows_its_table():
    every = course_of(Plan(*np.indices((30, 8, 2, 5, 5))))
    assert min(field.min() for field in every) == 0
    assert every.arrives.sum(axis=0).max() == pytest.approx(1, abs=0.05)


HEADING_HOME = {
    "the last roll": table_of(returning(4, [2]), back(), back(), air=0),
    "two rolls": table_of(returning(6, [2]), back(), back(), air=1),
    "air to spare": table_of(returning(5, [2]), returning(3, [1]), back(), air=20),
    "the second rival never rolls": table_of(returning(9, [2]), returning(3, [1], [1]), returning(1, [1]), air=2),
    "both rivals roll once": table_of(returning(9, [2]), returning(3, [1], [1]), returning(1, [1]), air=3),
    "a heavy rival uses the air": table_of(returning(6, [2]), returning(10, [1], [1], [1]), back(), air=3),
    "a rival is soon aboard": table_of(returning(8, [2]), returning(1, [1], [1], [1]), back(), air=7),
}


@table(HEADING_HOME)
def test_the_guess_at_getting_home_is_near_the_exact_chance(case):
    state = load(case)
    outlook = outlook_of(state)
    ranked = sorted((1, 2), key=lambda seat: -expected_worth(state)(state.divers[seat].levels))
    guessed = [outlook.own_survival[0, 0], *outlook.rivals_survival[:, 0]]
    assert guessed == pytest.approx([exact_survival(state)[seat] for seat in (0, *ranked)], abs=0.15)


def test_a_greedier_rival_is_expected_to_haul_more_and_to_drown_more():
    state = load(table_of(returning(9, [2]), diving(6, [2]), back(), path=[[2]] * 8 + [[]] + [[3]] * 8, air=14))
    modest, greedy, worth = outlook_of(state), outlook_of(state, quota=3), expected_worth(state)
    assert (modest.rivals_hauls[0], greedy.rivals_hauls[0]) == (worth((2,)), worth((2, 3, 3)))
    assert modest.rivals_survival[0] > 0.9 > 0.1 > greedy.rivals_survival[0]
    assert greedy.own_survival[0] < modest.own_survival[0]
