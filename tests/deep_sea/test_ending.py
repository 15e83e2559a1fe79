"""The count with which the bot scores the end of the game."""

import numpy as np
import pytest

from service.deep_sea.advice.habits import DEPTH, LOAD, QUOTA, WARY, Rival
from service.deep_sea.advice.judge import Judge
from service.deep_sea.advice.judgement import WORTH_OF_A_POINT, learned
from service.deep_sea.advice.playouts import Playouts
from service.deep_sea.schemas import StateSchema
from tests.support.cases import table
from tests.support.deep_sea import back, out_of_air, returning

# Shallow enough to find a chip on ten spaces: a rival who never does is no threat.
RIVAL = Rival(np.flatnonzero((DEPTH == 5) & (QUOTA == 1) & (LOAD == 2) & (WARY == 0)))


def judged_at_the_end(*divers, round_number=3):
    playouts = Playouts.of([StateSchema().load(out_of_air(*divers, round=round_number))], 1)
    judge = Judge(learned(), {1: RIVAL, 2: RIVAL}, round_number, holds_course=False)
    judge.look_at_the_end(playouts, playouts.divers[0])
    (decision,) = judge.decisions
    return decision.judged.item()


# The divers, ana's share of the win, and her points.
ENDINGS = {
    "a lead of one point": ((back(treasure=[6]), back(treasure=[5]), back()), 1, 6),
    "one point behind": ((back(treasure=[5]), back(), back(treasure=[6])), 0, 5),
    "a tie": ((back(treasure=[5]), back(treasure=[5]), back()), 0.5, 5),
    "a rival's chips sink": ((back(treasure=[1]), returning(3, [4], [4]), back()), 1, 1),
    "her own chips sink": ((returning(3, [4], [4]), back(treasure=[1]), back()), 0, 0),
    "a face-down chip that must win": ((back([4]), back(treasure=[1]), back()), 1, 13.5),
    "face-down chips of one level": ((back([4]), back([4]), back()), 0.5, 13.5),
}


@table(ENDINGS)
def test_the_end_of_the_game_is_worth_the_win_and_a_little_for_each_point(case):
    divers, share, points = case
    assert judged_at_the_end(*divers) == pytest.approx(share + WORTH_OF_A_POINT * points, abs=0.005)


def test_a_face_down_chip_can_still_turn_a_close_game():
    # A chip of level 2 is worth 4 to 7, so it beats 5 more often than it loses to it.
    assert 0.55 < judged_at_the_end(back([2]), back(treasure=[5]), back()) < 0.8


def test_one_point_behind_is_not_lost_before_the_last_round():
    assert judged_at_the_end(back(treasure=[5]), back(), back(treasure=[6]), round_number=2) > 0.25
