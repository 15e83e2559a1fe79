"""schemathesis, with all its checks, against the committed spec and a real server."""

import copy
import sys
from functools import cache
from itertools import product
from pathlib import Path

import pytest
import requests
import schemathesis
from hypothesis import given, settings

from tests.support.api import SPEC, Api, places
from tests.support.colossal import costs, counters, fight, hunter
from tests.support.deep_sea import random_game
from tools.processes import ROOT, output_of

schemathesis.checks.load_all_checks()
ALL_CHECKS = schemathesis.checks.CHECKS.get_all()

# No state makes these illegal.
ALWAYS_LEGAL = {"dive", "surface"}


def test_every_operation_with_generated_requests(server, tmp_path):
    command = [Path(sys.executable).with_name("schemathesis"), "run", ROOT / "openapi.yaml", "--url", server.url]
    options = ["--checks=all", "--mode=all", "--seed=1", "--max-examples=25", "--generation-database=none"]
    assert f"Tested: {len(SPEC['paths'])}" in output_of(*command, *options, cwd=tmp_path)


@cache
def deep_sea_games():
    return [list(random_game({"players": ["ana", "ben", "cho"]}, seed, leaving=0)) for seed in range(6)]


def deep_sea_states(kind):
    """From real games: some states in which ana can take this action, and some others."""
    games = deep_sea_games()
    replies = [reply for game in games for reply in game]
    offered = [
        r["state"]
        for r in replies
        if any((a["type"], a.get("player", "ana")) == (kind, "ana") for a in r["legal_actions"])
    ]
    return offered[-6:] + [reply["state"] for reply in games[0][::-40]]


def colossal_states(kind):
    option = {"move": "上2まで+隣接", "ap": 1}
    mio = hunter("mio", 3, 3, options=[{"id": "leap", "attack": {"damage": 9}}], limit_break="active")
    return [
        fight(others=[mio], marker=19, field={"columns": 11}),
        fight(option=option, others=[mio], bubbles=[(1, 1)]),
        fight(option=option | {"attack": {}}, marker=3, others=[mio]),
        fight(option={"per_fight": 1, "costs": costs(("SR", 1))}, kai={"counters": counters(SR=1), "meta": "token"}),
        fight(option={"ap": 1, "materials": 1, "pay_either": True}, others=[mio], part={"hp": 0}),
        fight(part={"hidden": "both"}, prepared=[{"id": "tail", "altitudes": [2]}, {"id": "bite"}]),
        fight(marker=20, field={"columns": 12}, bubbles=product(range(1, 13), range(1, 10))),
    ]


GAMES = {
    "DeepSea": ("deep-sea-adventure", deep_sea_states, {"player": ["ana", "ben"]}),
    "Colossal": (
        "colossal-hunter",
        colossal_states,
        {
            "hunter": ["kai", "mio", "zed"],
            "option": ["leap"],
            "part": ["head", "tail"],
            "dropped_part": ["head"],
            "prepared": ["tail", "bite"],
        },
    ),
}
ACTIONS = [
    (prefix, kind, reference)
    for prefix in GAMES
    for kind, reference in SPEC["components"]["schemas"][prefix + "Action"]["discriminator"]["mapping"].items()
]


@pytest.mark.parametrize(("prefix", "kind", "reference"), ACTIONS, ids=[kind for _, kind, _ in ACTIONS])
def test_every_action_type_reaches_both_verdicts_in_real_states(server, prefix, kind, reference):
    """Random states are nearly all impossible, so a copy of the spec is narrowed to real states and their ids."""
    _, states, ids = GAMES[prefix]
    action = with_real_ids(SPEC["components"]["schemas"][reference.rpartition("/")[2]], ids)
    request = {"state": {"enum": states(kind)}, "action": action, "actor": {"type": "null"}}
    verdicts = {reply["legal"] for reply in fuzzed(server, prefix, "adjudicate", request)}
    assert verdicts == ({True} if kind in ALWAYS_LEGAL else {True, False})


@pytest.mark.parametrize("route", ["choices", "command", "replay", "script"])
@pytest.mark.parametrize("prefix", GAMES)
def test_menus_lines_and_logs_reach_both_outcomes_in_real_states(server, prefix, route):
    _, states, ids = GAMES[prefix]
    request = with_real_ids(SPEC["components"]["schemas"][f"{prefix}{route.capitalize()}Request"], ids)["properties"]
    pieces = next(iter(ids.values()))
    request["state"] = {"enum": states("roll") + states("end_round")}
    if "actor" in request:
        request |= {"actor": {"enum": [None, *pieces]}, "agreed": {"enum": [None, [], pieces]}}
    if "text" in request:
        request["text"] = {"enum": [*example_lines(prefix, request["state"]["enum"][-1]), "what?"]}
    replies = fuzzed(server, prefix, route, request)
    assert {"violation" in reply for reply in replies} == {True, False}
    assert any("examples" in reply for reply in replies) == (route == "choices")


def example_lines(prefix, state):
    """One line of every kind, in both languages."""
    menus = [Api(GAMES[prefix][0]).post("choices", state=state, everything=True, lang=lang) for lang in ("en", "ja")]
    return [each["command"] for menu in menus for each in menu["choices"] + menu["examples"]]


def with_real_ids(schema, ids):
    schema = copy.deepcopy(schema)
    for place, field in list(places(schema)):
        if place[-2:-1] == ("properties",) and place[-1] in ids:
            field["enum"] = ids[place[-1]]
    return schema


def fuzzed(server, prefix, route, properties):
    """The replies to generated requests, in which these properties replace the spec's."""
    spec = copy.deepcopy(SPEC)
    spec["components"]["schemas"][f"{prefix}{route.capitalize()}Request"]["properties"] |= properties
    operation = schemathesis.openapi.from_dict(spec)[f"/v1/{GAMES[prefix][0]}/{route}"]["POST"]
    replies = []

    @settings(max_examples=60)
    @given(operation.as_strategy())
    def fuzz(case):
        replies.append(case.call_and_validate(base_url=server.url, session=session, checks=ALL_CHECKS).json())

    with requests.Session() as session:
        fuzz()
    return replies
