"""The routes under /plain, with bodies as the clients that are generated from the plain document write them."""

import pytest
import requests

from service.app import GAMES, create_app
from service.settings import Settings
from tests.support import colossal, mutations
from tests.support.api import CLIENT, SPEC, places
from tests.support.deep_sea import back, do, end_round, out_of_air, table_of
from tools.processes import divemaster

PLAIN = CLIENT.get("/openapi-plain.json").json
ADJUDICATE = "/v1/deep-sea-adventure/adjudicate"

# What each client sends for an unset list, and for any other unset field.
LEFT_OUT = object()
CLIENTS = {"Java": ([], LEFT_OUT), "Dart": ([], None), "C#": (None, None), "Go": (LEFT_OUT, LEFT_OUT)}


def as_written_by(client, schema, value):
    if "$ref" in schema:
        schema = PLAIN["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if isinstance(value, list):
        return [as_written_by(client, schema["items"], item) for item in value]
    if not isinstance(value, dict):
        return value
    unset_list, unset = CLIENTS[client]
    fields = schema["properties"]
    blank = {
        name: each.get("default", unset_list if each.get("type") == "array" else unset) for name, each in fields.items()
    }
    given = {name: as_written_by(client, fields[name], part) for name, part in value.items()}
    return {name: part for name, part in (blank | given).items() if part is not LEFT_OUT}


def post_as(client, path, body):
    schema = PLAIN["paths"]["/plain" + path]["post"]["requestBody"]["content"]["application/json"]["schema"]
    return CLIENT.post("/plain" + path, json=as_written_by(client, schema, body))


def proposals():
    """Every type of action, both with its optional fields and with none."""
    games = {f"{game.id}/adjudicate": game for game in GAMES}
    for route, body, _ in mutations.requests():
        if route in games:
            action = body["action"]
            fields = games[route].action_field.shapes[action["type"]].fields
            bare = {name: value for name, value in action.items() if fields[name].required}
            for each in (action, bare):
                yield f"/v1/{route}", {"state": body["state"], "action": each, "seed": "s"}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("client", CLIENTS)
def test_every_type_of_action_gets_the_exact_routes_verdict(client, game):
    bodies = [body for path, body in proposals() if path == game.path("adjudicate")]
    assert {body["action"]["type"] for body in bodies} == game.action_field.shapes.keys()
    for body in bodies:
        log = {"state": body["state"], "actions": [body["action"]], "seed": "s"}
        for route, request in (("adjudicate", body), ("replay", log), ("batch", {"items": [body]})):
            reply = post_as(client, game.path(route), request)
            assert (reply.status_code, reply.text) == (200, CLIENT.post(game.path(route), json=request).text)


@pytest.mark.parametrize("path", [path for path, item in SPEC["paths"].items() if "post" in item])
@pytest.mark.parametrize("client", CLIENTS)
def test_every_example_gets_the_exact_routes_reply(client, path):
    for example in SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["examples"].values():
        reply = post_as(client, path, example["value"])
        assert (reply.status_code, reply.text) == (200, CLIENT.post(path, json=example["value"]).text)


@pytest.mark.parametrize("path", [path for path, item in SPEC["paths"].items() if "get" in item and "/v1/" in path])
def test_a_get_is_the_same_route(path):
    assert CLIENT.get("/plain" + path).json == CLIENT.get(path).json


def problems(path, **body):
    error = CLIENT.post(path, json={"state": table_of()} | body).json["error"]
    return [(problem["pointer"], problem["code"]) for problem in error["problems"]]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"action": do("roll", dice=[])}, "/action/dice"),
        ({"action": do("roll", chip=None)}, "/action/chip"),
        ({"action": do("roll", sinks=[])}, "/action/sinks"),
        ({"action": do("roll"), "state": table_of() | {"rules": None}}, "/state/rules"),
    ],
)
def test_the_exact_routes_stay_strict(body, pointer):
    assert [place for place, _ in problems(ADJUDICATE, **body)] == [pointer]


@pytest.mark.parametrize(
    "body",
    [
        {"action": do("roll", chip=0)},
        {"action": do("roll", sinks=[{}])},
        {"action": do("roll", dise=[])},
        {"action": do("roll", None)},
        {"action": do("rol")},
        {"action": do([])},
        {"action": do("roll"), "actor": []},
        {"action": do("roll"), "sead": None},
        {"action": do("roll"), "state": table_of(path=None)},
    ],
)
def test_what_was_set_or_misspelt_or_is_required_is_refused_as_on_the_exact_route(body):
    assert problems("/plain" + ADJUDICATE, **body) == problems(ADJUDICATE, **body) != []


def test_an_empty_list_that_is_required_is_kept():
    body = {"state": out_of_air(back(), path=[]), "action": end_round({"ana": []})}
    assert post_as("Java", ADJUDICATE, body).json["legal"]


@pytest.mark.parametrize("client", CLIENTS)
def test_an_unset_list_replaces_nothing_in_a_prepared_attack_and_names_no_area(client):
    def attack(**fields):
        body = {"state": state, "action": colossal.gm("colossal_attack", **fields)}
        return post_as(client, "/v1/colossal-hunter/adjudicate", body).json

    state = colossal.fight(kai={"ap": 5}, prepared=[{"id": "tail", "columns": [1], "changes": colossal.changes(ap=-2)}])
    assert attack(prepared="tail")["state"]["hunters"][0]["ap"] == 3
    assert attack()["violation"]["code"] == attack(areas=[])["violation"]["code"] == "areas_required"


def test_a_value_of_any_type_in_any_place_is_never_a_failure():
    body = {"state": colossal.fight(), "actions": [colossal.spawn()]}
    for place, _ in places(body):
        for value in (None, [], {}, [{}], [[]], 0):
            reply = CLIENT.post("/plain/v1/colossal-hunter/replay", json=mutations.mutated(body, place, value))
            assert reply.status_code in (200, 400, 409), (place, value)


@pytest.mark.parametrize("path", ["/metrics", "/health", "/openapi.json", "/", "/plain/v1/games"])
def test_no_other_path_gains_the_prefix(path):
    assert CLIENT.get("/plain" + path).status_code == 404


def test_cors_is_the_same():
    narrow = create_app(Settings(cors_origins=frozenset({"https://a.example"}))).test_client()
    for origin, allowed in (("https://a.example", "https://a.example"), ("https://b.example", None)):
        for method in ("OPTIONS", "POST"):
            reply = narrow.open("/plain" + ADJUDICATE, method=method, headers={"Origin": origin})
            assert reply.headers.get("Access-Control-Allow-Origin") == allowed


def test_a_real_server_limits_and_counts_them_under_a_path_prefix():
    with divemaster(env={"SCRIPT_NAME": "/referee"}) as server:
        url = f"{server.url}/referee/plain{ADJUDICATE}"
        assert requests.post(url, json={"state": table_of(), "action": do("roll", sinks=[])}).json()["legal"]
        assert requests.post(url, b" " * (2**20 + 1)).status_code == 413
        assert requests.post(url, json=[None] * 50_000).status_code == 413
        metrics = requests.get(server.url + "/metrics").text
    assert f'divemaster_requests_total{{route="/plain{ADJUDICATE}",status="413"}} 2.0' in metrics
    assert 'divemaster_verdicts_total{code="legal",game="deep-sea-adventure"} 1.0' in metrics
