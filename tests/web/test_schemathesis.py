"""schemathesis, with all its checks, against the committed spec and a real server."""

import copy
import sys
from pathlib import Path

import pytest
import requests
import schemathesis
from hypothesis import given, settings

from service.app import GAMES
from tests.support.api import SPEC, Api, places
from tests.support.samples import samples_of
from tools.processes import ROOT, output_of

schemathesis.checks.load_all_checks()
ALL_CHECKS = schemathesis.checks.CHECKS.get_all()


def test_every_operation_with_generated_requests(server, tmp_path):
    command = [Path(sys.executable).with_name("schemathesis"), "run", ROOT / "openapi.yaml", "--url", server.url]
    options = ["--checks=all", "--mode=all", "--seed=1", "--max-examples=25", "--generation-database=none"]
    assert f"Tested: {len(SPEC['paths'])}" in output_of(*command, *options, cwd=tmp_path)


ACTIONS = [pytest.param(game, kind, id=f"{game.id} {kind}") for game in GAMES for kind in game.action_field.shapes]
SCHEMAS = SPEC["components"]["schemas"]


@pytest.mark.parametrize(("game", "kind"), ACTIONS)
def test_every_action_type_reaches_both_verdicts_in_real_states(server, game, kind):
    """Random states are nearly all impossible, so a copy of the spec is narrowed to real states and their ids."""
    samples = samples_of(game)
    reference = SCHEMAS[game.prefix + "Action"]["discriminator"]["mapping"][kind]
    action = with_real_ids(SCHEMAS[reference.rpartition("/")[2]], samples.ids)
    request = {"state": {"enum": samples.states_for(kind)}, "action": action, "actor": {"type": "null"}}
    verdicts = {reply["legal"] for reply in fuzzed(server, game, "adjudicate", request)}
    assert verdicts == ({True} if kind in samples.always_legal else {True, False})


@pytest.mark.parametrize("route", ["choices", "command", "replay", "script"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_menus_lines_and_logs_reach_both_outcomes_in_real_states(server, game, route):
    samples = samples_of(game)
    request = with_real_ids(SCHEMAS[f"{game.prefix}{route.capitalize()}Request"], samples.ids)["properties"]
    pieces = next(iter(samples.ids.values()))
    states = {repr(state): state for kind in game.action_field.shapes for state in samples.states_for(kind)}
    request["state"] = {"enum": list(states.values())}
    if "actor" in request:
        request |= {"actor": {"enum": [None, *pieces]}, "agreed": {"enum": [None, [], pieces]}}
    if "text" in request:
        request["text"] = {"enum": [*example_lines(game, request["state"]["enum"][-1]), "what?"]}
    replies = fuzzed(server, game, route, request)
    assert {"violation" in reply for reply in replies} == {True, False}
    assert any("examples" in reply for reply in replies) == (route == "choices")


def example_lines(game, state):
    """One line of every kind, in both languages."""
    menus = [Api(game.id).post("choices", state=state, everything=True, lang=lang) for lang in ("en", "ja")]
    return [each["command"] for menu in menus for each in menu["choices"] + menu["examples"]]


def with_real_ids(schema, ids):
    schema = copy.deepcopy(schema)
    for place, field in list(places(schema)):
        if place[-2:-1] == ("properties",) and place[-1] in ids:
            field["enum"] = ids[place[-1]]
    return schema


def fuzzed(server, game, route, properties):
    """The replies to generated requests, in which these properties replace the spec's."""
    spec = copy.deepcopy(SPEC)
    spec["components"]["schemas"][f"{game.prefix}{route.capitalize()}Request"]["properties"] |= properties
    operation = schemathesis.openapi.from_dict(spec)[game.path(route)]["POST"]
    replies = []

    @settings(max_examples=60)
    @given(operation.as_strategy())
    def fuzz(case):
        replies.append(case.call_and_validate(base_url=server.url, session=session, checks=ALL_CHECKS).json())

    with requests.Session() as session:
        fuzz()
    return replies
