"""What a client with its own engine needs: a state from before the air is paid, and a claimed landing."""

import pytest

from service.deep_sea.game import API
from service.deep_sea.routes.examples import MID_GAME
from tests.support.api import CLIENT, DEEP_SEA, places
from tests.support.deep_sea import back, diving, do, left, returning, roll, table_of

# ben carries one chip.
BEFORE_BREATHING = MID_GAME | {"phase": "breathe", "air": MID_GAME["air"] + 1}


def before_breathing(part):
    """An example request, with each `MID_GAME` in it as it was before ben breathed."""
    if part == MID_GAME:
        return BEFORE_BREATHING
    if isinstance(part, dict):
        return {key: before_breathing(value) for key, value in part.items()}
    return [before_breathing(item) for item in part] if isinstance(part, list) else part


@pytest.mark.parametrize("endpoint", [each for each in API.endpoints if each.name != "new"], ids=lambda each: each.name)
def test_every_route_answers_a_breathe_state_as_the_move_state_that_paying_gives(endpoint):
    examples = [each for each in endpoint.examples.values() if any(value == MID_GAME for _, value in places(each))]
    assert examples
    for example in examples:
        paid, unpaid = (
            CLIENT.post(API.path(endpoint.name), json=body) for body in (example, before_breathing(example))
        )
        assert (unpaid.status_code, unpaid.text) == (200, paid.text)


@pytest.mark.parametrize(("air", "left_over"), [(25, 23), (3, 1), (2, 0), (1, 0)])
def test_a_stack_costs_one_air_and_the_air_stops_at_0(air, left_over):
    state = DEEP_SEA.inspect(table_of(diving(1, [1], [2, 3]), phase="breathe", air=air, step=7))["state"]
    assert (state["phase"], state["air"], state["step"]) == ("move", left_over, 7)


def test_the_turn_that_breathes_the_last_air_is_played_and_ends_the_round():
    reply = DEEP_SEA.play(table_of(diving(1, [1], [2]), phase="breathe", air=2), roll(2, 2), do("pass"))
    assert [event["type"] for event in reply["events"]] == ["rolled", "moved", "passed", "round_ended"]


def test_a_replay_that_plays_nothing_still_answers_a_move_state():
    reply = DEEP_SEA.post("replay", state=BEFORE_BREATHING, actions=[do("pass", "ben")])
    assert (reply["applied"], reply["state"]) == (0, DEEP_SEA.inspect(MID_GAME)["state"])


@pytest.mark.parametrize("fields", [{"ana": back([1])}, {"ana": left()}, {"turn": "zed"}, {"path": []}])
def test_a_breathe_state_has_the_faults_of_its_move_state(fields):
    errors = [DEEP_SEA.post("inspect", 409, state=table_of(**fields, phase=phase)) for phase in ("breathe", "move")]
    assert errors[0] == errors[1]


@pytest.mark.parametrize(
    ("state", "position"),
    [
        (table_of(diving(1), diving(3)), 5),
        (table_of(diving(9)), 10),
        (table_of(diving(4, [1], [1], [2])), 4),
        (table_of(returning(2)), 0),
    ],
    ids=["past a diver", "at the bottom", "too heavy to move", "aboard"],
)
def test_only_the_true_landing_is_legal_and_it_changes_nothing_else(state, position):
    unclaimed = DEEP_SEA.rule(state, roll(1, 2))
    assert "to" not in unclaimed["action"]
    for to in range(12):
        action = roll(1, 2) | {"to": to}
        verdict = DEEP_SEA.rule(state, action)
        if to == position:
            assert verdict == unclaimed | {"action": action}
        else:
            assert verdict["violation"]["details"] == {"player": "ana", "position": position, "to": to}


@pytest.mark.parametrize("sender", [{}, {"actor": "ana"}, {"own_dice": False}, {"draw": False}])
def test_a_claim_without_dice_tells_nothing_of_a_seeded_roll(sender):
    for to in range(8):
        verdicts = [DEEP_SEA.rule(table_of(), do("roll", to=to), seed=seed, **sender) for seed in "abcdef"]
        assert verdicts[0]["violation"]["code"] == "outcome_required"
        assert verdicts == verdicts[:1] * 6


def test_a_sender_who_may_not_give_dice_cannot_give_them_with_a_claim():
    assert DEEP_SEA.rule(table_of(), roll(3, 3) | {"to": 6}, actor="ana")["violation"]["code"] == "outcome_not_yours"


def test_an_audit_checks_a_claim_as_well_as_its_dice_and_keeps_it():
    def audited(action):
        return DEEP_SEA.post("replay", state=table_of(), actions=[action], audit_seed="opal")

    fair = DEEP_SEA.rule(table_of(), do("roll"), seed="opal")["action"]
    claimed = fair | {"to": sum(fair["dice"])}
    assert (audited(claimed)["actions"], audited(claimed)["audited"]) == ([claimed], 1)
    assert audited(fair | {"to": 1})["violation"]["code"] == "wrong_landing"
    assert audited(roll(3, 3) | {"to": 6})["violation"]["code"] == "outcome_mismatch"
    assert audited(do("roll", to=claimed["to"]))["violation"]["code"] == "outcome_required"


@pytest.mark.parametrize("search", ["pass", "pick_up", "drop"])
@pytest.mark.parametrize("others", [(), (back(), back())], ids=["the round goes on", "the last to board"])
def test_a_search_after_boarding_is_told_that_boarding_ended_the_turn(search, others):
    reply = DEEP_SEA.post("replay", state=table_of(returning(1), *others), actions=[roll(1, 1), do(search)])
    assert reply["applied"] == 1
    assert reply["violation"]["hint"].startswith("Boarding ends the turn")
