"""One call plays the bots' turns."""

import pytest

from service.deep_sea.bot import autoplay as playing
from service.deep_sea.bot.suggestion import MOST_THROWS, suggest
from service.deep_sea.routes.examples import MID_GAME
from tests.support.api import DEEP_SEA
from tests.support.cases import each_case
from tests.support.deep_sea import NAMES, READY, back, diving, left, out_of_air, returning, table_of
from tools.slow_dives import NEW_GAME, slow_states

EVERYONE = NAMES[:3]


def autoplay(state, bots, seed="opal", **request):
    return DEEP_SEA.post("autoplay", state=state, bots=bots, seed=seed, **request)


def test_bots_wait_for_a_person():
    reply = autoplay(table_of(), ["ben", "ana"])
    assert [action["player"] for action in reply["actions"]] == ["ana", "ana", "ben", "ben"]
    assert (reply["state"]["turn"], reply["more"]) == ("cho", False)


def test_it_answers_as_replay_does_for_the_same_actions():
    reply = autoplay(MID_GAME, ["ben", "cho"], lang="ja")
    assert reply["applied"] >= 3
    assert reply == DEEP_SEA.play(MID_GAME, *reply["actions"], draw=False, lang="ja") | {"more": False}


def test_it_plays_what_advise_suggests_with_the_seeds_own_dice():
    state = MID_GAME
    for played in autoplay(state, EVERYONE)["actions"]:
        verdict = DEEP_SEA.rule(state, DEEP_SEA.post("advise", state=state, seed="opal")["suggestion"], seed="opal")
        assert verdict["action"] == played
        state = verdict["state"]
    assert state["step"] >= MID_GAME["step"] + 6


def test_without_a_seed_the_dice_are_drawn_afresh():
    rolls = {tuple(autoplay(table_of(returning(1)), ["ana"], None)["actions"][0]["dice"]) for _ in range(20)}
    assert len(rolls) > 1


def test_it_leaves_the_end_of_the_round_to_the_host():
    reply = autoplay(table_of(returning(1), back(), back()), EVERYONE)
    assert (reply["applied"], reply["state"]["phase"], reply["more"]) == (1, "round_end", False)


NOTHING_TO_DO = {
    "a person's turn": (table_of(), ["ben", "cho"]),
    "no bots": (table_of(), []),
    "a bot who has left": (table_of(READY, left()), ["ben"]),
    "the round has ended": (out_of_air(diving(1), back(), back()), EVERYONE),
    "the game is over": (table_of(phase="over", round=3, air=25), EVERYONE),
}


@each_case(NOTHING_TO_DO)
def test_with_nothing_to_do_it_changes_nothing(case):
    state, bots = case
    assert autoplay(state, bots) == DEEP_SEA.play(state) | {"more": False}


def test_an_unknown_bot_is_a_violation_and_nobody_plays():
    reply = autoplay(table_of(), ["ana", "zed"])
    assert (reply["legal"], reply["applied"], reply["more"], reply["state"]["step"]) == (False, 0, False, 0)
    assert reply["violation"]["code"] == "unknown_player"
    assert reply["violation"]["details"]["player"] == "zed"


@pytest.mark.parametrize(
    ("bots", "pointer"), [(None, "/bots"), ("ana", "/bots"), ([*NAMES, "gil"], "/bots"), ([3], "/bots/0")]
)
def test_bad_bots_are_refused_with_their_place(bots, pointer):
    error = autoplay(table_of(), bots, status=400)["error"]
    assert [problem["pointer"] for problem in error["problems"]] == [pointer]


def test_an_impossible_state_is_refused():
    assert autoplay(table_of(diving(3), diving(3)), ["ana"], status=409)["error"]["code"] == "impossible_state"


@each_case(dict(slow_states()) | {"a new game": NEW_GAME})
def test_the_work_is_bounded_by_count_and_is_at_least_six_actions(case, monkeypatch):
    throws = []

    def counted(state, dice):
        suggestion = suggest(state, dice)
        throws.append(dice.throws)
        return suggestion

    monkeypatch.setattr(playing, "suggest", counted)
    reply = autoplay(case, [each["id"] for each in case["divers"]], seed="s")
    assert reply["applied"] >= 6
    assert reply["more"] == (reply["state"]["phase"] != "round_end")
    assert 0 < max(throws) <= MOST_THROWS
    assert sum(throws) <= 6 * MOST_THROWS


def test_six_actions_are_played_even_if_each_costs_the_most(monkeypatch):
    def costly(state, dice):
        suggestion = suggest(state, dice)
        dice.throws = MOST_THROWS
        return suggestion

    monkeypatch.setattr(playing, "suggest", costly)
    reply = autoplay(table_of(), EVERYONE)
    assert (reply["applied"], reply["more"]) == (6, True)


def test_where_the_calls_are_split_does_not_change_the_round(monkeypatch):
    def calls():
        replies = [autoplay(MID_GAME, EVERYONE)]
        while replies[-1]["more"]:
            replies.append(autoplay(replies[-1]["state"], EVERYONE))
        assert replies[-1]["state"]["phase"] == "round_end"
        return [reply["actions"] for reply in replies]

    usual = calls()
    monkeypatch.setattr(playing, "ALLOWANCE", 0)
    assert calls() == [[action] for actions in usual for action in actions]
