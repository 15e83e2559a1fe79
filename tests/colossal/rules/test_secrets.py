"""Two fights that differ only in their secrets get the same replies, apart from `state`, `action` and `actions`."""

import json
import random
from collections import Counter
from dataclasses import dataclass, fields
from functools import cache
from itertools import groupby

import pytest

from service.colossal.game import API, GAME
from service.colossal.routes.action_schemas import ACTION
from service.colossal.rules import attack, events, secrets
from service.colossal.rules.codes import Code, violation
from service.colossal.rules.play import RULESET
from service.referee.sender import TRUSTED
from service.referee.verdict import Event
from tests.support.api import CLIENT, COLOSSAL
from tests.support.colossal import area, fight, gm, strike
from tests.support.random_fights import every_area, loaded
from tests.support.twin_fights import BITE, PARTS, UNUSED, WAVE, Twins, side, twin_fights

SEEDS = range(6)
twins = cache(lambda seed: twin_fights(seed, 30))

# Nothing here may be answered by way of a secret: not a suggestion, a usage, an example or a line for the GM.
LINES = [
    "kai leap {}",
    "kai lep {}",
    "{} :HP",
    "{} :HP-3 x",
    "{} :AP-1",
    "hid {}",
    "attack",
    "remove attack",
    "kai dart",
]
PLAYERS_LINES = ["attack maul", "attack maul 1-1", "attack mau", "attack Maul 1-1", "remove attack maul", "maul"]


def line_for(step):
    """The line that says the step's action in each fight, if both have one."""
    writers = [GAME.menu_lines(loaded(state), TRUSTED, "en", None) for state in step.state]
    lines = Twins(*(writer.line(ACTION.deserialize(side(step.action, index))) for index, writer in enumerate(writers)))
    return lines if all(lines) else None


def about_a_step(chance, step):
    state, part, to = step.state, chance.choice(PARTS), chance.choice(every_area(step.state.first))
    yield "adjudicate", {"state": state, "action": step.action}
    yield (
        "batch",
        {"items": [{"state": state, "action": step.action}, {"state": state, "action": strike(), "draw": False}]},
    )
    if line := line_for(step):
        yield "command", {"state": state, "text": line}
    typed = chance.choice(LINES + PLAYERS_LINES).format(part)
    yield "command", {"state": state, "text": typed, "actor": "kai", "draw": False}
    yield (
        "choices",
        {"state": state, "actor": "kai", **chance.choice([{}, {"to": to}, {"hunter": "kai", "part": part}])},
    )
    yield "inspect", {"state": state}
    yield "render", {"state": state, "format": chance.choice(["svg", "text"])}
    impossible = chance.choice([{"prepared": [UNUSED, UNUSED]}, {"prepared": [UNUSED | {"columns": Twins([3], [4])}]}])
    yield "inspect", Twins(*({"state": state[index] | side(impossible, index)} for index in (0, 1)))

    # The GM's own menu and lines may show what is prepared, but no hidden number.
    state = Twins(*(each | {"prepared": [WAVE, BITE]} for each in state))
    yield "command", {"state": state, "text": chance.choice(LINES).format(part), "draw": False}
    wish = chance.choice([{}, {"to": to}, {"hunter": "mio", "everything": True}, {"dropped_part": part, "to": to}])
    yield "choices", {"state": state, **wish}


def every_request(seed):
    """Each is a route and a body that holds `Twins`."""
    chance = random.Random(seed)
    setup, steps = twins(seed)
    yield "new", setup
    played = [step for step in steps if step.legal]
    log = {"state": played[0].state, "actions": [step.action for step in played]}
    yield "replay", log
    yield "replay", log | {"audit_seed": "s"}
    yield "replay", log | {"actions": [*log["actions"], gm("remove_part", part="tail")]}
    for can_be_typed, run in groupby(played, lambda step: bool(line_for(step))):
        if can_be_typed:
            first, *_ = run = list(run)
            yield (
                "script",
                {"state": first.state, "text": Twins(*map("\n".join, zip(*map(line_for, run), strict=True)))},
            )
    for step in steps:
        yield from about_a_step(chance, step)


def for_the_players(route, body):
    """The status, and all of the reply but the three fields that hold secrets."""
    response = CLIENT.post(f"/v1/colossal-hunter/{route}", json=body)
    assert response.status_code in (200, 409), response.text
    if route == "render":
        return response.text
    reply = response.json
    for verdict in reply.get("results", [reply]):
        for field in ("state", "action", "actions"):
            verdict.pop(field, None)
    return reply


def leaks(seed, **request):
    for route, body in every_request(seed):
        first, second = (side(body, index) | {"lang": ("en", "ja")[seed % 2]} | request for index in (0, 1))
        replies = for_the_players(route, first), for_the_players(route, second)
        if replies[0] != replies[1]:
            yield route, first, replies


@pytest.mark.parametrize("seed", SEEDS)
def test_no_reply_tells_the_two_fights_apart(seed):
    assert next(leaks(seed), None) is None


def test_the_fights_try_every_route_and_parts_come_and_go_in_them():
    routes = {route for seed in SEEDS for route, _ in every_request(seed)}
    assert routes == {endpoint.name for endpoint in API.endpoints} - {"sheet"}
    seen = Counter()
    for step in (step for seed in SEEDS for step in twins(seed)[1] if step.legal):
        action = step.action
        was = next((part.get("hidden") for part in step.state.first["parts"] if part["id"] == action.get("part")), None)
        seen[action["type"], bool(was), action.get("new_part", action).get("hidden")] += 1
    for case in [
        ("add_part", False, "both"),
        ("remove_part", True, None),
        ("use_option", True, None),
        ("adjust_part", False, "both"),
        ("adjust_part", True, "none"),
        ("set_prepared", False, None),
        ("remove_prepared", False, None),
    ]:
        assert seen[case], case


@pytest.mark.parametrize(
    ("guard", "absent", "routes"),
    [
        ("told", lambda before, after, events: events, {"adjudicate", "batch", "replay", "command", "script"}),
        ("masked", lambda state, sender: state, {"choices", "render", "command"}),
    ],
)
def test_the_replies_differ_once_a_guard_is_taken_out(monkeypatch, guard, absent, routes):
    monkeypatch.setitem(vars(RULESET.secrets), guard, absent)
    found = set()
    for route, _, _ in (leak for seed in SEEDS for leak in leaks(seed)):
        if (found := found | {route}) >= routes:
            break
    assert found >= routes


@pytest.mark.parametrize("seed", SEEDS[:3])
@pytest.mark.parametrize("show_hidden", [False, True])
def test_a_replay_tells_what_its_steps_told(seed, show_hidden):
    played = [step for step in twins(seed)[1] if step.legal]
    moves = [(step.state.first, side(step.action, 0)) for step in played]
    replayed = COLOSSAL.play(moves[0][0], *(action for _, action in moves), show_hidden=show_hidden)
    assert replayed["events"] == [
        each for move in moves for each in COLOSSAL.rule(*move, show_hidden=show_hidden)["events"]
    ]


HIT = COLOSSAL.rule(fight(option={"attack": {"damage": 3}}, part={"target_number": 0}), strike(), seed="s")["action"]
SHOWN = [
    ("adjudicate", lambda state: {"state": state, "action": HIT}),
    ("batch", lambda state: {"items": [{"state": state, "action": HIT}]}),
    (
        "replay",
        lambda state: {"state": state, "actions": [HIT, gm("adjust_part", part="head", hp=3)], "audit_seed": "s"},
    ),
    ("command", lambda state: {"state": state, "text": "head :HP-1"}),
    ("script", lambda state: {"state": state, "text": "kai leap head dice 4 4 4\nhead :target=3"}),
    ("choices", lambda state: {"state": state, "actor": "kai"}),
]


@pytest.mark.parametrize(("route", "body"), SHOWN, ids=[route for route, _ in SHOWN])
def test_with_show_hidden_a_reply_is_as_if_nothing_were_hidden(route, body):
    public, hidden = (fight(option={"attack": {"damage": 3}}, part={"hidden": each}) for each in (None, "both"))
    expected = for_the_players(route, body(public))
    assert for_the_players(route, body(hidden) | {"show_hidden": True}) == expected
    assert for_the_players(route, body(hidden)) != expected


def test_a_batch_can_show_one_item_alone():
    item = {"state": fight(part={"hidden": "hp"}), "action": gm("adjust_part", part="head", hp=3)}
    results = COLOSSAL.post("batch", items=[item | {"show_hidden": True}, item])["results"]
    assert [result["events"][0]["text"] for result in results] == ["head: HP 20 → 3.", "The GM adjusts head."]


def test_a_choice_has_odds_unless_the_target_number_is_hidden():
    for hidden, told in [("hp", {"odds", "detail"}), ("target_number", set()), ("both", set())]:
        state = fight(option={"attack": {}}, part={"hidden": hidden})
        (choice,) = COLOSSAL.post("choices", state=state, hunter="kai")["choices"]
        assert choice.keys() & {"odds", "detail"} == told


def test_inspect_answers_the_whole_state():
    state = COLOSSAL.inspect(fight(part={"hidden": "both"}, prepared=[BITE]))["state"]
    assert (state["parts"][0]["hp"], state["parts"][0]["target_number"], state["prepared"]) == (20, 10, [BITE])


def test_a_players_line_is_read_as_if_nothing_were_prepared():
    for text in ("attack bite 1-1", "attack wave", "remove attack bite"):
        for show_hidden in (False, True):
            line = {"text": text, "actor": "kai", "show_hidden": show_hidden}
            assert COLOSSAL.post("command", state=fight(prepared=[WAVE, BITE]), **line) == COLOSSAL.post(
                "command", state=fight(), **line
            )


def test_each_field_of_an_event_is_listed_as_public_or_is_known_to_be_secret():
    """A field that is not listed is withheld in any fight with a secret. List it unless it can tell one."""
    names = {field.name for event in events.ALL for field in fields(event)}
    assert names ^ secrets.PUBLIC_FIELDS == {"hp", "target_number", "prepared", "prepared_name"}


def test_a_new_event_tells_no_secret():
    @dataclass(frozen=True)
    class Weakened(Event):
        part: str | None
        hp: int | None
        half: int | None

    state = loaded(fight(part={"hidden": "hp"}))
    told = secrets.told(state, state, [Weakened("head", 20, 10), Weakened(None, 20, 10)])
    assert told == [Weakened("head", None, None), Weakened(None, None, None)]


def test_a_new_violation_tells_no_secret(monkeypatch):
    def careless(use, its_attack, origin, wanted):
        raise violation(Code.NOT_ENOUGH_AP, hunter="kai", needed=use.state.parts[0].hp, available=0)

    monkeypatch.setattr(attack, "checked_target", careless)
    state = fight(option={"attack": {}}, part={"hidden": "hp", "hp": 4321, "at": area(1, 1)})
    assert "4321" not in json.dumps(COLOSSAL.rule(state, strike()))
    assert "4321" in json.dumps(COLOSSAL.rule(state, strike(), show_hidden=True))
