"""The bot's judgement: plain choices, what it reads of its rivals, and how it imagines them."""

from collections import Counter
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.deep_sea.advice import guesses, reading, suggestion
from service.deep_sea.advice.clues import clues
from service.deep_sea.advice.dice import Dice
from service.deep_sea.advice.habits import COMMON, DEPTH, LOAD, QUOTA, WARY, Rival
from service.deep_sea.advice.judge import HINDSIGHT, Decision, Judge
from service.deep_sea.advice.judgement import learned
from service.deep_sea.advice.network import through
from service.deep_sea.advice.playouts import Playouts
from service.deep_sea.advice.scene import Moment, Scene
from service.deep_sea.advice.sights import sights
from service.deep_sea.schemas import StateSchema
from tests.support.api import DEEP_SEA
from tests.support.cases import table
from tests.support.deep_sea import (
    READY,
    back,
    diver,
    diving,
    do,
    left,
    random_game,
    returning,
    searching,
    setups,
    table_of,
)

load = StateSchema().load
RICH_BELOW = [[1]] * 4 + [[4]] * 6


PLAIN_CHOICES = {
    "turn back with a fine chip as the air runs out": (
        table_of(diving(4, [4]), back(), back(), air=1),
        do("turn_back"),
    ),
    "turn back with the chip that wins the game": (
        table_of(diving(7, [4]), back(treasure=[5]), back(), air=3, round=3),
        do("turn_back"),
    ),
    "dive on to the fine chips while the air is plenty": (
        table_of(diving(3), back(), back(), path=RICH_BELOW),
        do("roll"),
    ),
    "dive on when the chip in hand cannot win": (
        table_of(diving(4, [1]), back(treasure=[11]), back(), path=RICH_BELOW, round=3),
        do("roll"),
    ),
    "take a chip beside the submarine": (searching(returning(1), back(), back(), path=[[3]]), do("pick_up")),
    "leave a poor chip that would drown a fine one": (
        searching(returning(4, [4]), back(), back(), air=1),
        do("pass"),
    ),
    "leave a poor chip on the way to the fine ones": (
        searching(diving(1), back(), back(), path=[[1]] * 8 + [[4]] * 6, air=6),
        do("pass"),
    ),
    "drop the poorest chip to get home": (
        searching(returning(3, [4], [1], [4]), back(), back(), path=[[1], [1], []], air=2),
        do("drop", chip=1),
    ),
    "keep the only chip": (searching(returning(1, [4]), back(), back(), path=[[]]), do("pass")),
}


@table(PLAIN_CHOICES)
def test_it_makes_the_plainly_better_choice(case):
    state, better = case
    assert len(DEEP_SEA.inspect(state)["legal_actions"]) > 1
    for seed in "abc":
        assert DEEP_SEA.post("advise", state=state, seed=seed)["suggestion"] == better


def test_the_suggestion_follows_what_it_reads_of_the_rivals(monkeypatch):
    path = [[1]] * 7 + [[2]] * 7 + [[]] + [[3]] * 6 + [[4]] * 7
    state = load(searching(returning(9, [3]), diving(5), diving(6), path=path, air=17))

    def choice_among(depth, quota):
        habit = (depth == DEPTH) & (quota == QUOTA) & (quota == LOAD)
        monkeypatch.setattr(reading.Reading, "likely_habits", lambda *_: np.tile(habit.astype(np.int64), (3, 1)))
        return suggestion.suggest(state, Dice(1)).type

    assert choice_among(depth=18, quota=1) == "pick_up"  # They will use little air before ana is home.
    assert choice_among(depth=1, quota=3) == "pass"


def ready(*treasure):
    return diver("ready", 0, treasure=treasure)


def in_play(*divers, blanks=(), sunk=(), **fields):
    """A state that real play can reach: the path lacks just the chips that are banked, sunk or carried."""
    gone = Counter([*(chip["level"] for each in divers for chip in each["treasure"]), *sunk])
    levels = [level for level in (1, 2, 3, 4) for _ in range(8 - gone[level])]
    spaces = [[] if position in blanks else [level] for position, level in enumerate(levels, 1)]
    air = 25 - 2 * len(blanks)
    return table_of(*divers, path=spaces + [list(sunk)] * bool(sunk), air=air, **fields)


ANA, CHO = diving(11), diving(13)
# What ben is seen to do, and the habits that this points to.
CLUES = {
    "passed a chip on the way down": (in_play(ANA, diving(12), CHO), DEPTH > 12),
    "is empty-handed on a blank": (in_play(ANA, diving(14), returning(12, [2]), blanks=[14]), DEPTH > 10),
    "has just taken a shallow chip": (in_play(READY, diving(4, [1]), diving(2, [1]), blanks=[4, 2]), DEPTH <= 4),
    "carries a chip from the deeper blank": (
        in_play(diving(19), returning(9, [3]), back([1]), blanks=[3, 17]),
        DEPTH >= 10,
    ),
    "carries a chip from the shallower blank": (
        in_play(diving(19), back([1]), diving(17, [3]), blanks=[3, 17]),
        DEPTH <= 3,
    ),
    "dived on for a second chip": (in_play(diving(8), diving(7, [1], [1]), diving(9), blanks=[4, 7]), QUOTA >= 2),
    "turned back with one chip": (in_play(diving(15), returning(6, [2]), back([1]), blanks=[6, 10]), QUOTA == 1),
    "left a chip on the way home": (in_play(diving(15), returning(6, [2]), diving(16), blanks=[10]), LOAD == 1),
    "banked one chip of level 3": (in_play(ready(5), ready(9), ready(1), round=2), (DEPTH > 10) & (QUOTA == 1)),
    "banked a chip, then a deeper one": (
        in_play(ready(6), ready(1, 5), ready(2), round=2),
        (DEPTH <= 8) & (QUOTA >= 2),
    ),
    "banked a chip, then a shallower one": (
        in_play(ready(6), ready(5, 1), ready(2), round=2),
        (QUOTA == 1) & (LOAD >= 2),
    ),
    "banked one deep chip in each round": (
        in_play(ready(5, 6), ready(9, 10), ready(1, 2), round=3),
        (DEPTH > 9) & (QUOTA == 1),
    ),
    "lost shallow chips": (in_play(ready(5), READY, ready(1), sunk=[1, 1, 1], round=2), DEPTH <= 7),
    "lost deep chips": (in_play(ready(5), READY, ready(6), sunk=[3, 3], round=2), DEPTH >= 11),
}


def chances_for_ben(state):
    state = load(state)
    weights = reading.learned().likely_habits(state)[state.seat("ben")]
    return weights / weights.sum()


@table(CLUES)
def test_a_rival_is_read_from_the_table(case):
    state, habits = case
    assert COMMON[habits].sum() / COMMON.sum() < 0.6
    assert chances_for_ben(state)[habits].sum() > 0.8


@table({"the usual path": in_play(READY, READY, READY), "a short path": table_of(air=25)})
def test_little_is_assumed_of_a_rival_who_has_done_nothing(case):
    assert np.abs(chances_for_ben(case) - COMMON / COMMON.sum()).sum() / 2 < 0.15


@settings(max_examples=10)
@given(setups, st.integers(0, 2**32))
def test_no_habit_is_ruled_out_however_oddly_a_rival_plays(setup, seed):
    for reply in islice(random_game(setup, seed), 0, None, 5):
        assert reading.learned().likely_habits(load(reply["state"])).min() > 0


def wishes_of(player, state):
    """Whether ana would turn back, and whether she would pick up."""
    playouts = Playouts.of([load(state)], 1)
    return tuple(bool(np.all(wish(playouts, playouts.divers[0]))) for wish in (player.turns_back, player.searches))


@pytest.mark.parametrize(
    ("ana", "air", "is_wary", "wishes"),
    [
        (diving(4), 20, False, (False, False)),
        (diving(5), 20, False, (False, True)),
        (diving(8, [1]), 1, False, (False, True)),
        (diving(8, [1]), 1, True, (True, True)),
        (diving(8, [1]), 20, True, (False, True)),
        (returning(3, [1], [1]), 1, False, (True, True)),
        (returning(3, [1], [1]), 1, True, (True, False)),
        (returning(8, [1], [1], [2]), 20, False, (True, False)),
    ],
)
def test_an_imagined_rival_keeps_to_their_habit_unless_wary_of_the_air(ana, air, is_wary, wishes):
    habit = np.flatnonzero((DEPTH == 5) & (QUOTA == 2) & (LOAD == 3) & (is_wary == WARY))
    assert wishes_of(Rival(habit), table_of(ana, air=air)) == wishes


def judge_of(holds_course=False):
    rival = Rival.drawn(COMMON, Dice(1), 1)
    return Judge(learned(), {1: rival, 2: rival}, 1, holds_course)


def test_in_its_playouts_the_bot_does_not_undo_the_choice_to_dive_on():
    state = table_of(diving(4, [4]), back(), back(), air=1)
    assert wishes_of(judge_of(holds_course=False), state)[0] is True
    assert wishes_of(judge_of(holds_course=True), state)[0] is False


def test_second_thoughts_lean_from_the_first_judgement_toward_the_later_ones():
    judge = judge_of()
    for which, judged in (([0, 1], [0.5, 0.4]), ([0], [0.9])):
        judge.decisions.append(Decision(np.array(which), None, None, np.array(judged), np.array(judged)))
    assert judge.second_thoughts(np.full(3, 0.1)) == pytest.approx([0.5 + HINDSIGHT * 0.4, 0.4, 0.1])


@settings(max_examples=10)
@given(setups, st.integers(0, 2**32))
def test_the_networks_are_exact_so_no_machine_can_round_them_differently(setup, seed):
    for reply in islice(random_game(setup, seed), 0, None, 9):
        state = load(reply["state"])
        if state.phase == "move":
            playouts = Playouts.of([state], 8)
            own, rivals = playouts.divers[state.seat(state.turn)], guesses.guess_rivals(state, Dice(1), 8)
            seen = sights(Scene(state.round, Moment.BEFORE_ROLL, playouts, playouts.each, own, rivals))
            for network, signals in ((learned(), seen), (reading.learned(), clues(state).astype(np.float32))):
                for layer in network.layers:
                    sums = through(layer, signals)
                    assert np.array_equal(sums, through(layer, signals.astype(np.float64)))
                    signals = network.units(sums)


def test_rivals_who_have_played_alike_are_taken_to_share_a_habit():
    def share_alike(*rivals, round_number=3):
        state = load(in_play(READY, *rivals, round=round_number))
        ben, cho = guesses.guess_rivals(state, Dice(1), 2000).values()
        return np.mean(ben.habits == cho.habits)

    assert share_alike(READY, READY, round_number=1) == pytest.approx(0.2, abs=0.03)
    assert share_alike(ready(5, 1, 6, 2), ready(4, 0, 7, 3)) > 0.4
    assert share_alike(ready(9, 10), ready(1, 2, 3, 0)) < 0.1


@pytest.mark.parametrize("others", [(left(), back()), (left(), left())], ids=["one has left", "all have left"])
def test_it_still_chooses_well_when_rivals_have_left(others):
    state = searching(returning(1), *others, path=[[3]])
    assert DEEP_SEA.post("advise", state=state, seed="a")["suggestion"] == do("pick_up")


def test_each_divers_rolls_fall_every_way_equally_often_and_in_an_order_of_their_own():
    rolls = Dice(1).even_sums(3, 900)
    assert [np.bincount(each).tolist() for each in rolls] == [[0, 0, 100, 200, 300, 200, 100]] * 3
    assert np.corrcoef(rolls) == pytest.approx(np.eye(3), abs=0.1)


def test_even_draws_are_fair_when_there_are_more_outcomes_than_draws():
    assert np.bincount(Dice(1).evenly(9, (900, 2)).ravel()) == pytest.approx([200] * 9, abs=45)


def test_weighted_draws_follow_their_weights():
    counts = np.bincount(Dice(1).weighted(np.array([0, 1, 0, 3]), 4000))
    assert counts.tolist() == [0, 1000, 0, 3000]
