"""The three sources of chance."""

import hashlib
import hmac

from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.colossal import fight, strike
from tests.support.deep_sea import back, do, end_round, out_of_air, roll, table_of


def documented_draw(seed, step, number, outcomes):
    digest = hmac.new(seed.encode("utf-8"), f"{step}:{number}".encode(), hashlib.sha256).digest()
    return int.from_bytes(digest[:8], "big") % outcomes


def test_given_dice_win_over_a_seed():
    assert DEEP_SEA.rule(table_of(), roll(3, 1), seed="深海")["action"]["dice"] == [3, 1]


def test_seeded_dice_follow_the_documented_formula_in_both_games():
    for step in range(20):
        rolled = DEEP_SEA.rule(table_of(step=step), do("roll"), seed="深海")["action"]["dice"]
        assert rolled == [documented_draw("深海", step, number, 3) + 1 for number in range(2)]
        struck = COLOSSAL.rule(fight(option={"attack": {}}, step=step), strike(), seed="深海")["action"]["dice"]
        assert struck == [documented_draw("深海", step, number, 6) + 1 for number in range(3)]


def test_seeded_values_are_drawn_in_seat_order_from_what_is_unseen():
    state = out_of_air(back([2, 2], treasure=[4]), back([2]), back([2]), step=7, path=[[1]])
    for seed in "abcdefgh":
        unseen = [4, 5, 5, 6, 6, 7]
        drawn = [unseen.pop(documented_draw(seed, 7, number, len(unseen))) for number in range(3)]
        reveals = DEEP_SEA.rule(state, end_round({"ben": [7]}), seed=seed)["action"]["reveals"]
        assert [reveal["values"] for reveal in reveals] == [drawn[:2], [7], drawn[2:]]


def test_the_step_grows_through_a_replay_and_the_seed_is_in_no_reply():
    reply = DEEP_SEA.play(table_of(), do("roll"), do("pass"), do("roll", "ben"), seed="a secret")
    assert reply["actions"][2]["dice"] == [documented_draw("a secret", 2, number, 3) + 1 for number in range(2)]
    assert "secret" not in str(reply)


def test_without_a_seed_every_roll_turns_up():
    results = DEEP_SEA.post("batch", items=[{"state": table_of(), "action": do("roll")}] * 200)["results"]
    assert len({tuple(result["action"]["dice"]) for result in results}) == 9


def test_draw_false_holds_even_with_a_seed_but_not_when_nothing_is_missing():
    assert DEEP_SEA.rule(table_of(), do("roll"), seed="s", draw=False)["violation"]["code"] == "outcome_required"
    assert DEEP_SEA.rule(out_of_air(), end_round(), draw=False)["legal"]
