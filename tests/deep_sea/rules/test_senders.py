"""Senders and audits."""

from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.api import DEEP_SEA
from tests.support.deep_sea import back, do, end_round, out_of_air, random_game, roll, setups, table_of

seeds = st.integers(0, 2**32)


@settings(max_examples=4)
@given(setups, seeds)
def test_an_actor_moves_only_their_own_diver_and_sets_no_outcome(setup, seed):
    for reply in islice(random_game(setup, seed), 0, None, 11):
        state, ids = reply["state"], [diver["id"] for diver in reply["state"]["divers"]]
        actions = [
            {"type": "end_round"},
            *(end_round({each: [0]}) for each in ids),
            *(end_round(sinks={each: [0]}) for each in ids),
        ]
        actions += [
            do(kind, each) for kind in ("turn_back", "roll", "pass", "pick_up", "drop", "leave") for each in ids
        ]
        actions += [roll(3, 3, each) for each in ids]
        for actor in (state["turn"], ids[0]):
            results = DEEP_SEA.post(
                "batch", items=[{"state": state, "action": each, "actor": actor} for each in actions]
            )
            for action, result in zip(actions, results["results"], strict=True):
                if result["legal"]:
                    assert not action.get("dice")
                    assert not action.get("reveals")
                    assert all(sink["player"] == actor for sink in action.get("sinks", ()))
                if result["legal"] and action["type"] != "end_round":
                    moved = [each["id"] for each in result["state"]["divers"] if each not in state["divers"]]
                    assert moved in ([], [actor])


def test_a_table_with_real_dice_lets_a_player_give_them():
    assert DEEP_SEA.rule(table_of(), roll(3, 3), actor="ana", draw=False)["legal"]
    assert DEEP_SEA.post("choices", state=table_of(), to=6, actor="ana", draw=False)["choices"]


@settings(max_examples=10)
@given(setups, seeds, st.randoms())
def test_an_audit_passes_a_fair_log_and_stops_at_a_forged_roll(setup, seed, chance):
    first, *verdicts = random_game(setup, seed, leaving=0)
    log = [verdict["action"] for verdict in verdicts]
    assert DEEP_SEA.play(first["state"], *log, audit_seed=str(seed), seed="ignored")["state"] == verdicts[-1]["state"]

    forged = chance.choice([index for index, action in enumerate(log) if "dice" in action])
    log[forged] = log[forged] | {"dice": [log[forged]["dice"][0] % 3 + 1, log[forged]["dice"][1]]}
    reply = DEEP_SEA.post("replay", state=first["state"], actions=log, audit_seed=str(seed))
    assert (reply["applied"], reply["violation"]["code"]) == (forged, "outcome_mismatch")


def test_an_audit_takes_fair_values_in_any_order_and_reports_an_illegal_action_as_such():
    state = out_of_air(back([1]), back([2]))
    fair = DEEP_SEA.rule(state, end_round(), seed="opal")["action"]
    assert DEEP_SEA.play(state, fair | {"reveals": fair["reveals"][::-1]}, audit_seed="opal")["actions"] == [fair]
    for action, code in ((end_round({"ana": [9]}), "impossible_value"), (roll(1, 1), "round_is_over")):
        assert DEEP_SEA.post("replay", state=state, actions=[action], audit_seed="opal")["violation"]["code"] == code


def test_the_audit_seed_is_never_echoed():
    (problem,) = DEEP_SEA.post("replay", 400, state=table_of(), actions=[], audit_seed=12345)["error"]["problems"]
    assert problem["text"] == "This must be text."
