"""The games that teach the bot, and the teaching."""

import subprocess
import sys
from functools import partial

import numpy as np
import pytest

from bench import imagined_games
from bench.judgement_training import LAMBDA
from bench.processes import ROOT
from bench.watched_games import watch, wishes
from service.deep_sea.advice import reading
from service.deep_sea.advice.dice import Dice
from service.deep_sea.advice.habits import COMMON, DEPTH, Rival
from service.deep_sea.advice.judgement import Judgement, learned
from service.deep_sea.advice.playouts import Playouts, expected_worth
from service.deep_sea.advice.tables import TENTHS
from service.deep_sea.rules.actions import EndRound, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.setup import Player, Setup
from service.deep_sea.schemas import StateSchema
from service.referee.ruleset import adjudicate
from tests.support.deep_sea import back, out_of_air, returning


def games_of(judgement):
    return imagined_games.play(judgement, 4, 300, LAMBDA, np.random.default_rng(1))


def test_the_next_round_is_laid_out_as_the_referee_lays_it_out():
    path = [[1], [], [2], [], [], [3], [], [4]]
    ended = StateSchema().load(out_of_air(returning(2, [2], [2], [2], [2]), back([3]), back(), path=path))
    worth, following = expected_worth(ended), adjudicate(RULESET, ended, EndRound(), "opal").state

    imagined = imagined_games.next_round(Playouts.of([ended], 500), np.random.default_rng(1))
    assert imagined.paths.worth_at[:, 0].tolist() == [0, *map(worth, following.path)]
    assert (imagined.paths.deepest[0], imagined.air[0]) == (following.deepest, following.air)
    banked = [diver.banked_worth.mean() for diver in imagined.divers]
    assert np.allclose(banked, [0, worth((3,)), 0], atol=TENTHS / 4)


def test_the_deepest_divers_chips_sink_first_and_a_stack_sinks_as_its_chips():
    drowned = returning(1, [1], [1]), returning(3, [3, 3, 3], [3]), back()
    ended = StateSchema().load(out_of_air(*drowned, path=[[], [2], []]))
    worth = expected_worth(ended)
    imagined = imagined_games.next_round(Playouts.of([ended], 1), np.random.default_rng(1))
    _, kept, first, second = imagined.paths.worth_at[:, 0]
    assert (kept, first + second) == (worth((2,)), worth((3, 3, 3, 3, 1, 1)))
    assert first >= worth((3, 3, 3))


def test_the_shipped_judgement_still_fits_what_the_bot_looks_at():
    assert games_of(learned()).wins.mean() > 0.55


def trained(file, *arguments):
    # In a process of its own: once JAX has started its threads, no later test could fork safely.
    subprocess.run([sys.executable, "-m", "bench.training", *arguments, "--output", file], cwd=ROOT, check=True)
    return file


def test_even_a_short_training_begins_to_tell_good_positions_from_bad(tmp_path):
    judgement = Judgement.load(trained(tmp_path / "short.npz", "judgement", "--steps", "8", "--games", "100"))
    sights, prospects, _ = games_of(learned())
    assert np.corrcoef(judgement.prospects(sights), prospects)[0, 1] > 0.2


def unseen_games(games):
    return map(np.concatenate, zip(*(watch(4, 10**9 + game) for game in range(games)), strict=True))


def test_the_chances_that_teach_the_reading_come_true_as_often_as_they_say():
    _, chances, habits = unseen_games(200)
    is_shallow = DEPTH <= 8
    said, happened = chances[:, is_shallow].sum(axis=1), is_shallow[habits]
    for least, most in ((0, 0.1), (0.1, 0.9), (0.9, 1)):
        some = (least < said) & (said <= most)
        assert some.mean() > 0.1
        assert said[some].mean() == pytest.approx(happened[some].mean(), abs=0.04)


def surprise(network):
    """At the true habits in games that no training saw, against knowing only how common each is. Less is better."""
    clues, _, habits = unseen_games(60)
    outputs = network.outputs(clues.astype(np.float32))
    logs = outputs[np.arange(len(habits)), habits] - np.logaddexp.reduce(outputs, axis=1)
    return np.mean(np.log(COMMON / COMMON.sum())[habits] - logs)


def test_the_shipped_reading_still_fits_the_clues():
    assert surprise(reading.learned()) < -1.2


def test_even_a_short_training_begins_to_read_rivals(tmp_path):
    file = trained(tmp_path / "short.npz", "reading", "--games", "1500", "--batches", "400", "--batch-size", "512")
    assert surprise(reading.Reading.load(file)) < -0.1


def habitual(state, habit):
    (action,) = (action for action, habits in wishes(state, legal_actions(state)).items() if habits[habit])
    return action


@pytest.mark.parametrize("seed", range(20))
def test_a_watched_diver_plays_as_the_bot_imagines_them(seed):
    dice = Dice(seed)
    habits = dice.below(len(COMMON), 4)
    state, _ = RULESET.start(Setup(tuple(map(Player, "abcd"))))
    playouts = Playouts.of([state], 1)
    for diver in playouts.turns(laps=100):
        rule = partial(habitual, habit=habits[diver.seat])
        if isinstance(rule(state), TurnBack):
            state = adjudicate(RULESET, state, rule(state)).state
        rolled = adjudicate(RULESET, state, rule(state), str(seed))
        state = rolled.state
        if state.phase == "search":
            state = adjudicate(RULESET, state, rule(state)).state
        playouts.take_turn(diver, np.array([sum(rolled.action.dice)]), Rival(habits[[diver.seat]]))
        assert (diver.position, diver.load) == (state.divers[diver.seat].position, state.divers[diver.seat].load)
    assert state.phase == "round_end"
