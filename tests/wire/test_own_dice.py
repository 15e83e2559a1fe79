"""With `own_dice: false`, nobody gives an outcome, and nothing offers one."""

import pytest

from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.colossal import fight, strike
from tests.support.deep_sea import back, end_round, out_of_air, roll, table_of

FIGHT, SETTLING = fight(option={"attack": {}}), out_of_air(back([1]))
GIVEN = {
    "a roll": (DEEP_SEA, table_of(), roll(3, 3), "ana", "ana roll 3 3"),
    "a chip's value": (DEEP_SEA, SETTLING, end_round({"ana": [3]}), "ana", "settle ana 3"),
    "an attack": (COLOSSAL, FIGHT, strike(4, 4, 4), "kai", "kai leap head dice 4 4 4"),
}
given = pytest.mark.parametrize(("api", "state", "action", "owner", "line"), GIVEN.values(), ids=GIVEN)


def verdicts(api, state, action, line, **sender):
    yield api.rule(state, action, **sender)
    yield api.post("replay", state=state, actions=[action], **sender)
    yield api.post("command", state=state, text=line, **sender)
    yield api.post("batch", items=[{"state": state, "action": action, **sender}])["results"][0]


@given
@pytest.mark.parametrize("draw", [True, False])
def test_nobody_may_give_an_outcome(api, state, action, owner, line, draw):
    for actor in (None, owner):
        for verdict in verdicts(api, state, action, line, actor=actor, draw=draw, own_dice=False):
            assert verdict["violation"]["code"] == "outcome_not_yours"


@given
def test_true_changes_nothing(api, state, action, owner, line):
    for actor in (None, owner):
        plain = list(verdicts(api, state, action, line, actor=actor))
        assert list(verdicts(api, state, action, line, actor=actor, own_dice=True)) == plain
        assert [verdict["legal"] for verdict in plain] == [actor is None] * len(plain)


@given
def test_the_referee_still_draws(api, state, action, owner, line):
    undrawn = {key: value for key, value in action.items() if key not in ("dice", "reveals")}
    assert api.rule(state, undrawn, seed="s", own_dice=False) == api.rule(state, undrawn, seed="s")


@given
def test_no_example_gives_an_outcome(api, state, action, owner, line):
    def codes(**sender):
        examples = api.post("choices", state=state, everything=True, **sender)["examples"]
        replies = [api.post("command", state=state, text=each["command"], own_dice=False) for each in examples]
        return [reply["violation"]["code"] for reply in replies if not reply["legal"]]

    assert "outcome_not_yours" in codes()
    assert "outcome_not_yours" not in codes(own_dice=False)


@given
def test_a_missing_outcome_has_no_example_that_would_be_refused(api, state, action, owner, line):
    undrawn = {key: value for key, value in action.items() if key not in ("dice", "reveals")}
    assert "example" in api.rule(state, undrawn, draw=False)["violation"]["details"]
    assert "example" not in api.rule(state, undrawn, draw=False, own_dice=False)["violation"]["details"]


def test_no_choice_gives_an_outcome():
    assert DEEP_SEA.post("choices", state=table_of(), to=4, own_dice=False)["violation"]["code"] == "outcome_not_yours"
    assert "to_reveal" in DEEP_SEA.post("choices", state=SETTLING)["choices"][0]
    assert "to_reveal" not in DEEP_SEA.post("choices", state=SETTLING, own_dice=False)["choices"][0]
