"""What a player may send, with and without their friends' consent, and what an audit vouches for."""

import random
from collections import Counter

from hypothesis import given, settings

from tests.support.api import COLOSSAL
from tests.support.cases import each_case
from tests.support.colossal import CLEARING, LIMIT_BREAK, adjust, bubble, fight, hunter, strike, support, use
from tests.support.random_fights import (
    attempt,
    fields,
    loaded,
    random_action,
    random_fight,
    seeds,
    settings_in_play,
    some_state,
)

CHEATS = ({"dice": [6] * 3}, {"attack": {"bonus": 9}}, {"modifier": {"bonus": 9}})


def test_an_actor_spends_only_what_is_theirs_or_agreed_moves_only_their_hunter_and_sets_no_outcome():
    seen = Counter()

    @settings(max_examples=40)
    @given(settings_in_play, fields, seeds, seeds)
    def check(rules, field, seed, picks):
        chance = random.Random(picks)
        state = some_state(rules, field, seed)
        before, (actor, *others) = loaded(state), [each["id"] for each in state["hunters"]]
        views = COLOSSAL.inspect(state)["hunters"]
        actions = [random_action(chance, state, views) for _ in range(30)]
        uses = [action for action in actions if action["type"] == "use_option"]
        extras = [*CHEATS, *({"support": [support(1, 1, by=other)]} for other in others)]
        for action in actions + [each | extra for each in uses for extra in extras]:
            agreed = chance.choice([[], others])
            outcome = attempt(before, action, actor, agreed)
            if outcome is None:
                seen["refused to a player but not to the GM"] += attempt(before, action) is not None
                continue
            helpers = {each["hunter"] for each in action.get("support", ())} - {actor}
            seen.update([action["type"], *["with a friend's bubble"] * len(helpers)])
            assert helpers <= set(agreed)
            assert action["hunter"] == actor
            assert not action.keys() & {"dice", "attack", "modifier"}
            for was, now in zip(before.hunters[1:], outcome.state.hunters[1:], strict=True):
                assert (now.at, now.options) == (was.at, was.options)
                assert now == was or now.id in helpers

    check()
    # The assertions above were reached, for just the actions that a player has.
    kinds = {"use_option", "place_bubble", "limit_break"}
    assert set(+seen) == {*kinds, "with a friend's bubble", "refused to a player but not to the GM"}


PARTY = fight(option={"move": "任意", "attack": {}}, others=[hunter("mio", 1, 1), hunter("ren", 1, 1)])
HELPED = strike(to=(1, 1), support=[support(1, 1, by="ren"), support(2, 1), support(3, 1, by="mio")])
CONSENT = {
    "nobody has agreed": (HELPED, [], "not_your_piece", ["ren", "mio"]),
    "one of two has": (HELPED, ["ren", "zed"], "not_your_piece", ["mio"]),
    "both have": (HELPED, ["mio", "ren"], None, None),
    "it lets no dice through": (HELPED | {"dice": [6, 6, 6]}, ["mio", "ren"], "outcome_not_yours", None),
    "it lets no bonus through": (HELPED | {"modifier": {"bonus": 1}}, ["mio", "ren"], "gm_only", None),
    "it places no friend's bubble alone": (bubble(1, 1, by="mio"), ["mio"], "not_your_piece", None),
    "it uses no friend's option": (HELPED | {"hunter": "mio"}, ["mio"], "not_your_piece", None),
    "it adjusts nobody": (adjust(ap=9) | {"hunter": "mio"}, ["mio"], "gm_only", None),
}


@each_case(CONSENT)
def test_agreement_passes_a_friends_support_and_nothing_else(case):
    action, agreed, *expected = case
    sender = {"actor": "kai", "agreed": agreed}
    for verdict in (
        COLOSSAL.rule(PARTY, action, **sender),
        COLOSSAL.post("replay", state=PARTY, actions=[action], **sender),
        COLOSSAL.post("batch", items=[{"state": PARTY, "action": action, **sender}])["results"][0],
    ):
        violation = verdict.get("violation", {})
        assert [violation.get("code"), violation.get("details", {}).get("needs")] == expected


def test_agreement_passes_a_typed_support():
    line = {"state": PARTY, "text": "leap 1-1 head bubble 1-1 mio", "actor": "kai"}
    assert COLOSSAL.post("command", **line)["violation"]["details"]["needs"] == ["mio"]
    assert COLOSSAL.post("command", **line, agreed=["mio"])["legal"]


@settings(max_examples=10)
@given(settings_in_play, fields, seeds)
def test_an_audit_passes_a_fight_only_under_its_own_seed(rules, field, seed):
    first, verdicts = random_fight(rules, field, seed, 40)
    log = [verdict["action"] for verdict in verdicts]
    reply = COLOSSAL.play(first, *log, audit_seed=str(seed))
    assert (reply["actions"], reply["audited"]) == (log, sum("dice" in action for action in log))
    if any(len(action.get("dice", ())) >= 3 for action in log):
        reply = COLOSSAL.post("replay", state=first, actions=log, audit_seed="another")
        assert reply["violation"]["code"] == "outcome_mismatch"
        assert "dice" in log[reply["applied"]]


ARMED = fight(option={"attack": {}}, others=[hunter("mio", 1, 1)])
(FAIR,) = COLOSSAL.play(ARMED, strike(), seed="opal")["actions"]
AUDITS = {
    "a fair roll": ([FAIR, CLEARING], {}, None, 1),
    "nothing to check": ([LIMIT_BREAK], {}, None, 0),
    "dice that were deleted": ([FAIR, strike()], {}, "outcome_required", 1),
    "dice that were deleted, with a seed to draw from": ([strike()], {"seed": "opal"}, "outcome_required", 0),
    "too few dice": ([strike(*FAIR["dice"][:2])], {}, "wrong_dice_count", 0),
    "an action that is illegal anyway": ([use(dice=FAIR["dice"])], {}, "part_required", 0),
    "another's roll": ([FAIR], {"actor": "mio", "draw": False}, "not_your_piece", 0),
    "another's action with no roll": ([LIMIT_BREAK], {"actor": "mio"}, "not_your_piece", 0),
    "the GM's action": ([CLEARING], {"actor": "kai"}, "gm_only", 0),
    "a player's own roll, where the referee draws": ([FAIR], {"actor": "kai"}, "outcome_not_yours", 0),
    "a player's own roll, where it does not": ([FAIR], {"actor": "kai", "draw": False}, None, 1),
}


@each_case(AUDITS)
def test_an_audit_vouches_only_for_what_it_checked(case):
    actions, request, *expected = case
    reply = COLOSSAL.post("replay", state=ARMED, actions=actions, audit_seed="opal", **request)
    assert [reply.get("violation", {}).get("code"), reply["audited"]] == expected


def test_a_replay_that_is_no_audit_counts_nothing():
    assert "audited" not in COLOSSAL.play(ARMED, FAIR, seed="opal")
