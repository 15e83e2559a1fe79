"""Real requests, changed one field at a time: a 400 comes exactly when a JSON Schema validator rejects the body."""

import json

import pytest
from jsonschema import Draft202012Validator

from service.app import GAMES
from tests.support.api import CLIENT, places, request_schema
from tests.support.mutations import mutated, replacements, requests
from tests.support.samples import samples_of


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_route_and_every_field_of_an_action_has_a_sample(game):
    assert {f"{game.id}/{each.name}" for each in game.endpoints} <= {route for route, _, _ in requests()}
    fields = {(kind, name) for kind, shape in game.action_field.shapes.items() for name in shape.fields}
    assert {(action["type"], name) for action in samples_of(game).actions for name in action} == fields


@pytest.mark.parametrize(
    ("route", "body", "part"),
    list(requests()),
    ids=[f"{route} {body.get('action', {}).get('type', '')}" for route, body, _ in requests()],
)
def test_400_exactly_when_the_spec_rejects(route, body, part):
    validator = Draft202012Validator(request_schema(f"/v1/{route}"))
    assert CLIENT.post(f"/v1/{route}", json=body).status_code == 200
    for place, value in places(body):
        if part == "all" or "state" not in place[:-1]:
            for replacement in replacements(value):
                request = mutated(body, place, replacement)
                status = CLIENT.post(f"/v1/{route}", data=json.dumps(request)).status_code
                assert status in ((200, 409) if validator.is_valid(request) else (400,)), (place, replacement)
