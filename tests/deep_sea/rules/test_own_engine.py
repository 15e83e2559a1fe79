"""What a client with its own engine needs: a state from before the air is paid, and a claimed landing."""

import pytest

from service.deep_sea.game import API
from service.deep_sea.routes.examples import MID_GAME
from tests.support.api import CLIENT, DEEP_SEA, places
from tests.support.deep_sea import back, diving, do, left, roll, table_of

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
