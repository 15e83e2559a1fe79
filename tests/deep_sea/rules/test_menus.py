"""A diver's whole menu, agreement, and what an audit vouches for."""

from collections import Counter
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.api import DEEP_SEA
from tests.support.cases import each_case
from tests.support.deep_sea import back, diving, do, end_round, left, out_of_air, random_game, roll, setups, table_of


def menu(state, **request):
    return DEEP_SEA.post("choices", state=state, everything=True, **request)


def test_a_menu_is_exactly_what_its_sender_can_do():
    seen = Counter()

    @settings(max_examples=6)
    @given(setups, st.integers(0, 2**32))
    def check(setup, seed):
        for number, reply in enumerate(islice(random_game(setup, seed, leaving=0.02), 120)):
            state = reply["state"]
            if number % 5 and state["phase"] != "round_end":
                continue
            has_a_say = []
            for diver in state["divers"]:
                actor, found = diver["id"], menu(state, actor=diver["id"])
                tries = [do(kind, actor) for kind in ("turn_back", "roll", "pass", "pick_up")]
                tries += [do("drop", actor, chip=chip) for chip in range(len(diver["carrying"]) + 1)]
                tries += [{"type": "end_round"}] * (diver["status"] != "left")
                items = [{"state": state, "action": action, "actor": actor} for action in tries]
                verdicts = DEEP_SEA.post("batch", items=items)["results"]
                legal = [[action] for action, verdict in zip(tries, verdicts, strict=True) if verdict["legal"]]
                assert [choice["actions"] for choice in found["choices"]] == legal
                assert ("violation" in found) == (not legal)
                has_a_say += [actor] * bool(legal)
                seen.update(action["type"] for (action,) in legal)
            assert menu(state)["awaited"] == has_a_say

    check()
    assert len(seen) == 6, seen


def test_only_a_menu_is_the_actors_own():
    state = table_of()
    assert DEEP_SEA.post("choices", state=state, actor="ben")["violation"]["code"] == "not_your_piece"
    assert menu(state, actor="ben")["violation"]["code"] == "not_your_turn"
    assert not {"examples", "awaited", "actors"} & DEEP_SEA.post("choices", state=state).keys()


SETTLING = out_of_air(back([1], [2, 4], treasure=[15, 15, 14]), diving(3, [1], [2, 3]), back([1]), turn="ben")


def test_settling_tells_what_is_turned_over_and_who_chooses_an_order():
    (choice,) = menu(SETTLING, actor="ben")["choices"]
    first = {"level": 1, "values": [0, 1, 2, 3]}
    hers = [first, {"level": 2, "values": [4, 5, 6, 7]}, {"level": 4, "values": [12, 13, 14]}]
    assert choice["to_reveal"] == [{"player": "ana", "chips": hers}, {"player": "cho", "chips": [first]}]
    assert choice["to_sink"] == [{"player": "ben", "stacks": [[1], [2, 3]]}]


def test_nobody_chooses_an_order_for_one_chip_or_after_leaving():
    (choice,) = menu(out_of_air(diving(3, [1, 2]), left([1], [2]), back()))["choices"]
    assert (choice["to_reveal"], choice["to_sink"]) == ([], [])


WHOLE = end_round({"cho": [0], "ana": [3, 5, 12]}, {"ben": [1, 0]})
CONSENT = {
    "nobody has agreed": (SETTLING, WHOLE, {"draw": False}, "not_your_piece", ["cho", "ben"]),
    "one of two has": (SETTLING, WHOLE, {"draw": False, "agreed": ["cho"]}, "not_your_piece", ["ben"]),
    "both have": (SETTLING, WHOLE, {"draw": False, "agreed": ["ben", "cho"]}, None, None),
    "it lets no values through": (SETTLING, WHOLE, {"agreed": ["ben", "cho"]}, "outcome_not_yours", None),
    "an order is no outcome": (SETTLING, end_round(sinks={"ben": [1, 0]}), {"agreed": ["ben"]}, None, None),
    "it plays nobody's turn": (table_of(turn="ben"), do("roll", "ben"), {"agreed": ["ben"]}, "not_your_piece", None),
    "it makes nobody leave": (table_of(), do("leave", "ben"), {"agreed": ["ben"]}, "not_your_piece", None),
}


@each_case(CONSENT)
def test_agreement_passes_other_divers_chips_and_nothing_else(case):
    state, action, request, *expected = case
    violation = DEEP_SEA.rule(state, action, actor="ana", **request).get("violation", {})
    assert [violation.get("code"), violation.get("details", {}).get("needs")] == expected


(ROLL,) = DEEP_SEA.play(table_of(), do("roll"), seed="opal")["actions"]
(SETTLE,) = DEEP_SEA.play(SETTLING, end_round(), seed="opal")["actions"]
AUDITS = {
    "a fair roll": (table_of(), [ROLL, do("pass")], {}, None, 1),
    "a forged roll": (table_of(), [roll(ROLL["dice"][0] % 3 + 1, 1)], {}, "outcome_mismatch", 0),
    "dice that were deleted": (table_of(), [ROLL, do("pass"), do("roll", "ben")], {}, "outcome_required", 1),
    "fair values": (SETTLING, [SETTLE], {}, None, 1),
    "fair values in another order": (SETTLING, [SETTLE | {"reveals": SETTLE["reveals"][::-1]}], {}, None, 1),
    "values that were deleted": (SETTLING, [end_round()], {}, "outcome_required", 0),
    "one diver's values deleted": (SETTLING, [SETTLE | {"reveals": SETTLE["reveals"][:1]}], {}, "outcome_required", 0),
    "no chips to turn over": (out_of_air(), [end_round({"ana": []})], {}, None, 0),
    "another's roll": (table_of(), [ROLL], {"actor": "ben", "draw": False}, "not_your_piece", 0),
    "another's leaving": (table_of(), [do("leave")], {"actor": "ben"}, "not_your_piece", 0),
}


@each_case(AUDITS)
def test_an_audit_vouches_only_for_what_it_checked(case):
    state, actions, request, *expected = case
    reply = DEEP_SEA.post("replay", state=state, actions=actions, audit_seed="opal", **request)
    assert [reply.get("violation", {}).get("code"), reply["audited"]] == expected


def test_a_choices_line_is_in_english_unless_it_is_in_a_menu():
    assert DEEP_SEA.post("choices", state=table_of(), lang="ja")["choices"][0]["command"] == "ana roll"
    assert menu(table_of(), lang="ja")["choices"][0]["command"] == "ana 振る"


def test_a_menu_names_the_divers_who_can_still_be_played():
    state = table_of(diving(1) | {"name": "Ana Li"}, left(), back())
    assert menu(state)["actors"] == [{"id": "ana", "text": "Ana Li"}, {"id": "cho", "text": "cho"}]
