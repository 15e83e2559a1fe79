"""The odds, the playouts behind them, and the suggestion."""

import random
from collections import Counter
from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.deep_sea.bot.dice import Dice
from service.deep_sea.bot.odds import PLAYOUTS, exact_survival, simulated_survival
from service.deep_sea.bot.playouts import Playouts
from service.deep_sea.routes.examples import MID_GAME
from service.deep_sea.routes.schemas import StateSchema
from service.deep_sea.rules.actions import Pass, PickUp, Roll, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.referee.chance import Chance
from service.referee.ruleset import adjudicate
from tests.support.api import DEEP_SEA
from tests.support.cases import each_case
from tests.support.deep_sea import (
    NAMES,
    READY,
    SETTINGS,
    back,
    diving,
    do,
    left,
    out_of_air,
    random_game,
    returning,
    searching,
    setups,
    table_of,
)

load = StateSchema().load
LONG_PATH = [[1]] * 4 + [[2]] * 6 + [[3]] * 6 + [[4]] * 4
CROWDED = table_of(diving(12, [1], [2]), returning(17, [3]), diving(15, [4], [1]), path=LONG_PATH, air=21)

# The sums 2 to 6 come up 1, 2, 3, 2 and 1 times in nine.
WORKED_OUT = {
    "the last roll needs a sum of 5": (table_of(returning(4, [1]), back(), back(), air=0), [3 / 9, 1, 1]),
    "a diver in the way shortens it to 4": (table_of(returning(4, [1]), diving(2), back(), air=0), [6 / 9, 0, 1]),
    "two rolls need 8 between them": (table_of(diving(6, [1]), back(), back(), air=1), [50 / 81, 1, 1]),
    "ben's breath ends the round": (
        table_of(returning(3, [1]), returning(5, [1]), back(), air=1),
        [6 / 9, 6 / 9 * 1 / 9 + 3 / 9 * 3 / 9, 1],
    ),
    "six chips cannot move": (table_of(returning(1, *[[3]] * 6), back(), back()), [0, 1, 1]),
    "no chips use no air": (table_of(diving(10), diving(9), air=1), [1, 1, 1]),
    "the search is passed": (searching(diving(1), READY, returning(2, [1]), air=0), [0, 1, 0]),
    "one who is aboard dives first": (table_of(READY, back(), returning(1, [1]), air=1), [0, 1, 1]),
    "empty-handed, this table may not turn": (
        table_of(diving(1), back(), back(), air=0, rules={"turn_back_needs_chip": True}),
        [0, 1, 1],
    ),
    "the round has ended": (out_of_air(diving(1), back(), left()), [0, 1]),
}


def advise(state, seed="advice"):
    return DEEP_SEA.post("advise", state=state, seed=seed)


def homeward(state, dice=None):
    """The action that the odds assume."""
    if state.phase == "search":
        return Pass(state.turn)
    return TurnBack(state.turn) if TurnBack(state.turn) in legal_actions(state) else Roll(state.turn, dice)


def survival_by_the_referee(state, games):
    aboard = Counter()
    for game in range(games):
        played = state
        while played.phase != "round_end":
            played = adjudicate(RULESET, played, homeward(played), f"game {game}").state
        aboard.update(diver.id for diver in played.divers if diver.is_aboard)
    return [aboard[diver.id] / games for diver in state.divers]


@each_case(WORKED_OUT)
def test_odds_that_were_worked_out_on_paper(case):
    state, survival = case
    odds = advise(state)["odds"]
    assert [each["survival"] for each in odds] == pytest.approx(survival, abs=1e-9)
    assert {each["margin"] for each in odds} == {0}


@pytest.mark.parametrize("needs_chip", [False, True])
def test_exact_odds_equal_every_roll_through_the_referee(needs_chip):
    start = load(
        table_of(diving(7, [1], [2]), diving(4), returning(6, [3]), air=3, rules={"turn_back_needs_chip": needs_chip})
    )
    survival, states = np.zeros(3), {start: 1.0}
    while states:
        following = Counter()
        for (state, chance), dice in product(states.items(), product((1, 2, 3), repeat=2)):
            if state.phase == "round_end":
                survival += [chance / 9 * diver.is_aboard for diver in state.divers]
            else:
                following[RULESET.play(state, homeward(state, dice), Chance(0)).state] += chance / 9
        states = following
    assert exact_survival(start) == pytest.approx(survival)
    assert simulated_survival(start, Dice(1)) == pytest.approx(survival, abs=0.045)


def test_simulated_odds_agree_with_playing_out_through_the_referee():
    odds = advise(CROWDED)["odds"]
    assert all(0 < each["margin"] <= 0.03 for each in odds)
    assert any(0.2 < each["survival"] < 0.8 for each in odds)
    # Three standard errors of the difference, at worst.
    tolerance = 3 * (0.25 / PLAYOUTS + 0.25 / 1500) ** 0.5
    assert [each["survival"] for each in odds] == pytest.approx(
        survival_by_the_referee(load(CROWDED), 1500), abs=tolerance
    )


class Wishes:
    def __init__(self, turn, pick):
        self.turns_back, self.picks_up = (lambda *_: turn), (lambda *_: pick)


def check_playout_equals_the_referee(state, seed):
    chance, playouts = random.Random(seed), Playouts([state], [1])
    for imagined in playouts.turns(laps=200):
        seat = imagined.seat
        assert state.divers[seat].id == state.turn
        turn, pick, dice = chance.random() < 0.2, chance.random() < 0.4, (chance.randint(1, 3), chance.randint(1, 3))
        playouts.take_turn(imagined, np.array([sum(dice)]), Wishes(turn, pick))

        player, air, position = state.turn, state.air, state.divers[seat].position
        at_the_bottom = set(range(position + 1, state.deepest + 1)) <= set(state.occupied)
        if (turn or at_the_bottom) and TurnBack(player) in legal_actions(state):
            state = adjudicate(RULESET, state, TurnBack(player)).state
        state = adjudicate(RULESET, state, Roll(player, dice)).state
        if state.phase == "search":
            search = PickUp(player) if pick and PickUp(player) in legal_actions(state) else Pass(player)
            state = adjudicate(RULESET, state, search).state

        assert playouts.air[0] == air
        assert playouts.air_a_lap[0] == sum(diver.load for diver in state.divers if diver.takes_turns)
        assert [each.position[0] for each in playouts.divers] == state.occupied
        assert [each.load[0] for each in playouts.divers] == [diver.load for diver in state.divers]
        assert [each.takes_turns[0] for each in playouts.divers] == [diver.takes_turns for diver in state.divers]
    assert state.phase == "round_end"


@settings(max_examples=20)
@given(setups, st.integers(0, 2**32))
def test_a_playout_equals_the_same_actions_through_the_referee(setup, seed):
    for reply in islice(random_game(setup, seed), 0, 120, 7):
        if reply["state"]["phase"] == "move":
            check_playout_equals_the_referee(load(reply["state"]), seed)


@given(st.integers(1, 64), st.randoms(use_true_random=True))
def test_and_so_it_does_for_six_crowded_divers_on_any_path(length, chance):
    places = list(range(length, max(0, length - 9), -1))
    chance.shuffle(places)
    divers = [chance.choice((diving, returning))(place) for place in places[:6]] + [READY] * 6
    seated = [each | {"id": name} for name, each in zip(NAMES, divers, strict=False)]
    state = table_of(
        divers=seated, path=([[]] * 44 + LONG_PATH)[-length:], rules={"turn_back_needs_chip": chance.random() < 0.5}
    )
    check_playout_equals_the_referee(load(state), chance.random())


@pytest.mark.parametrize(
    "rules", [{}, *({setting: True} for setting in SETTINGS), dict.fromkeys(SETTINGS, True)], ids=str
)
def test_four_bots_finish_a_game(rules):
    reply = DEEP_SEA.post("new", players=NAMES[:4], rules=rules)
    for _ in range(600):
        if "result" in reply:
            break
        suggestion = advise(reply["state"])["suggestion"]
        assert suggestion in reply["legal_actions"]
        reply = DEEP_SEA.rule(reply["state"], suggestion, seed=str(rules))
    assert reply["state"]["phase"] == "over"
    assert "suggestion" not in advise(reply["state"])


def test_the_suggestion_minds_the_score_and_the_round():
    def choice(own, rival, round_number):
        ana, ben = returning(3, [1], treasure=own), back(treasure=rival)
        state = searching(ana, ben, back(), path=[[1], [1], [4]], air=1, round=round_number)
        return advise(state)["suggestion"]["type"]

    assert choice(own=[8], rival=[8], round_number=3) == "pass"  # The chip in hand wins, so it is not risked.
    assert choice(own=[], rival=[10], round_number=3) == "pick_up"  # Only the gamble can win.


def test_a_seed_repeats_the_reply_without_touching_the_real_dice(monkeypatch):
    monkeypatch.delattr(Chance, "draw")
    assert advise(CROWDED, "one") == advise(CROWDED, "one") != advise(CROWDED, "two")
    assert advise(MID_GAME, None)["suggestion"] == do("roll", "ben")
