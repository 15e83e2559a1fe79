"""The bot's judgement: plain choices, what it reads of its rivals, and how it imagines them."""

from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.deep_sea.bot import suggestion
from service.deep_sea.bot.clues import likely_habits
from service.deep_sea.bot.dice import Dice
from service.deep_sea.bot.habits import COMMON, DEPTH, LOAD, QUOTA, Rival
from service.deep_sea.bot.homing import chance_of_getting_home
from service.deep_sea.bot.plans import ALWAYS, NEVER, Plan, Planner
from service.deep_sea.bot.playouts import Playouts
from service.deep_sea.routes.schemas import StateSchema
from tests.support.api import DEEP_SEA
from tests.support.cases import each_case
from tests.support.deep_sea import READY, back, diver, diving, do, random_game, returning, searching, setups, table_of

load = StateSchema().load
RICH_BELOW = [[1]] * 4 + [[4]] * 6


def path(*blanks, gone=0, sunk=()):
    """The usual path less a chip of each level for those carried, and less its first `gone` spaces."""
    levels = ([1] * 7 + [2] * 7 + [3] * 7 + [4] * 7)[gone:]
    spaces = [[] if position in blanks else [level] for position, level in enumerate(levels, 1)]
    return spaces + list(sunk)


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


@each_case(PLAIN_CHOICES)
def test_it_makes_the_plainly_better_choice(case):
    state, better = case
    assert len(DEEP_SEA.inspect(state)["legal_actions"]) > 1
    for seed in "abc":
        assert DEEP_SEA.post("advise", state=state, seed=seed)["suggestion"] == better


def test_the_suggestion_follows_what_it_reads_of_the_rivals(monkeypatch):
    state = load(searching(returning(9, [3]), diving(5), diving(6), path=path(15), air=17))

    def choice_among(depth, quota):
        habit = (depth == DEPTH) & (quota == QUOTA) & (quota == LOAD)
        monkeypatch.setattr(suggestion, "likely_habits", lambda *_: habit.astype(np.int64))
        return suggestion.suggest(state, Dice(1)).type

    assert choice_among(depth=18, quota=1) == "pick_up"  # They will use little air before ana is home.
    assert choice_among(depth=1, quota=3) == "pass"


def ready(*treasure):
    return diver("ready", 0, treasure=treasure)


# What ben is seen to do, and the habits that this points to.
CLUES = {
    "passed a chip on the way down": (table_of(READY, diving(12), path=path()), DEPTH > 12),
    "is empty-handed on a blank": (table_of(READY, diving(14), path=path(14)), DEPTH > 10),
    "has just taken a shallow chip": (table_of(READY, diving(4, [1]), path=path(4, 2)), DEPTH <= 4),
    "carries a chip from the deeper blank": (table_of(READY, returning(9, [3]), path=path(3, 17)), DEPTH >= 10),
    "carries a chip from the shallower blank": (table_of(READY, returning(2, [1]), path=path(3, 17)), DEPTH <= 3),
    "dived on for a second chip": (table_of(READY, diving(7, [1], [1]), path=path(4, 7)), QUOTA >= 2),
    "turned back with one chip": (table_of(READY, returning(6, [2]), path=path(6, 10)), QUOTA == 1),
    "left a chip on the way home": (table_of(READY, returning(6, [2]), path=path(10)), LOAD == 1),
    "banked one chip of level 3": (table_of(READY, ready(9), round=2), (DEPTH > 10) & (QUOTA == 1)),
    "banked a chip, then a deeper one": (table_of(READY, ready(1, 5), round=2), (DEPTH <= 8) & (QUOTA >= 2)),
    "banked a chip, then a shallower one": (table_of(READY, ready(5, 1), round=2), (QUOTA == 1) & (LOAD >= 2)),
    "banked one deep chip in each round": (table_of(READY, ready(9, 10), round=3), (DEPTH > 9) & (QUOTA == 1)),
    "lost shallow chips": (table_of(ready(5), READY, ready(6), path=path(gone=3, sunk=[[1, 1]]), round=2), DEPTH <= 7),
    "lost deep chips": (
        table_of(ready(5), READY, ready(6), path=[*path()[:20], [3, 3]], round=2),
        DEPTH >= 11,
    ),
}


@each_case(CLUES)
def test_a_rival_is_read_from_the_table(case):
    state, habits = load(case[0]), case[1]
    weights = likely_habits(state, state.diver("ben"))
    assert COMMON[habits].sum() / COMMON.sum() < 0.6
    assert weights[habits].sum() / weights.sum() > 0.8


def test_nothing_is_assumed_of_a_rival_who_has_done_nothing():
    state = load(table_of())
    assert np.array_equal(likely_habits(state, state.diver("ben")), COMMON)


@settings(max_examples=10)
@given(setups, st.integers(0, 2**32))
def test_no_habit_is_ruled_out_however_oddly_a_rival_plays(setup, seed):
    for reply in islice(random_game(setup, seed), 0, None, 5):
        state = load(reply["state"])
        assert all(likely_habits(state, rival).min() > 0 for rival in state.divers)


def wishes_of(player, state):
    """Whether ana would turn back, and whether she would pick up."""
    playouts = Playouts([load(state)], [1])
    return tuple(bool(np.all(wish(playouts, playouts.divers[0]))) for wish in (player.turns_back, player.picks_up))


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
    habit = np.flatnonzero((DEPTH == 5) & (QUOTA == 2) & (LOAD == 3))
    assert wishes_of(Rival(habit, np.array([is_wary])), table_of(ana, air=air)) == wishes


@pytest.mark.parametrize(
    ("air", "nerve", "picks_up"), [(20, 10, True), (3, 10, False), (20, NEVER, False), (0, ALWAYS, True)]
)
def test_a_plan_takes_a_chip_on_the_way_home_by_its_nerve(air, nerve, picks_up):
    planner = Planner([Plan(0, 0, nerve)], 1, holds_course=False)
    assert wishes_of(planner, table_of(returning(5, [4]), air=air)) == (True, picks_up)


def test_a_plan_does_not_undo_the_choice_to_dive_on():
    planner = Planner([Plan(0, 0, NEVER)], 1, holds_course=True)
    assert wishes_of(planner, table_of(diving(5, [4])))[0] is False


def test_the_guess_at_getting_home_is_near_the_exact_chance():
    # From space 6 with one chip: no turn left, two rolls that need 8 between them, and air to spare.
    one = np.ones(3, np.int64)
    guessed = chance_of_getting_home(6 * one, one, 10 * np.array([0, 2, 20]), one) / 1000
    assert guessed == pytest.approx([0, 50 / 81, 1], abs=0.1)


def test_weighted_draws_follow_their_weights():
    counts = np.bincount(Dice(1).weighted(np.array([0, 1, 0, 3]), 4000))
    assert counts.tolist() == [0, pytest.approx(1000, abs=100), 0, pytest.approx(3000, abs=100)]
