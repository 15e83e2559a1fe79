"""What `GET /v1/games` says of opening a table is true."""

import json

import pytest

from service.app import GAMES
from service.wire.phrasebook import LANGUAGES
from tests.support.api import CLIENT, Api
from tests.support.cases import JAPANESE, at

pytestmark = pytest.mark.parametrize("number", range(len(GAMES)), ids=[game.id for game in GAMES])


def listed(number, lang="en"):
    return CLIENT.get("/v1/games", headers={"Accept-Language": lang}).json["games"][number]


def table_for(game, count):
    seat = (
        Api(game["id"]).post("sheet", text=game["sheet"]["example"])[game["sheet"]["field"]]
        if "sheet" in game
        else None
    )
    return {game["seats"]["field"]: [seat | {"id": str(each)} if seat else str(each) for each in range(count)]}


def status_of(game, setup):
    return CLIENT.post(f"/v1/{game['id']}/new", json=setup).status_code


def test_the_seats_are_those_that_new_takes(number):
    game = listed(number)
    least, usual, most = (game["seats"][key] for key in ("least", "usual", "most"))
    statuses = [status_of(game, table_for(game, count)) for count in range(least - 1, most + 2)]
    assert statuses == [400, *[409] * (usual - least), *[200] * (most - usual + 1), 400]


def test_every_value_of_every_setting_reaches_the_state(number):
    game = listed(number)
    api, setup = Api(game["id"]), table_for(game, game["seats"]["usual"])
    if game["id"] == "colossal-hunter":  # Some of its settings need a marker.
        setup["field"] = {"ground_marker": 2}
    for setting in game["settings"]:
        _, group, name = setting["pointer"].split("/")
        default, *others = setting["values"]
        assert "json" not in default
        for value in (None, *(json.loads(other["json"]) for other in others)):
            state = api.post("new", **setup | {group: setup.get(group, {}) | {name: value}})["state"]
            if value is None:
                unset = at(state, f"{group}/{name}")
            else:
                assert at(state, f"{group}/{name}") == value != unset


def test_the_rest_names_what_the_game_has(number):
    game, api = listed(number), GAMES[number]
    assert game["bots"] == ({"advise", "autoplay"} <= {endpoint.name for endpoint in api.endpoints})
    assert game["gm"] == ("gm_only" in {entry.code for entry in api.catalogues["en"].violations})
    assert set(game["ask_first"]) <= api.action_field.shapes.keys()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_is_worded_in_the_language_asked_for(number, lang):
    game = listed(number, lang)
    labels = [value["text"] for setting in game["settings"] for value in setting["values"]]
    assert len(set(labels)) == len(labels)
    assert {text.isascii() for text in (game["title"], *labels)} == {lang == "en"}
    if sheet := game.get("sheet"):
        reply = Api(game["id"]).post("sheet", text=sheet["example"])
        assert (reply["notes"], len(reply[sheet["field"]]["options"])) == ([], 1)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_game_with_a_gm_has_a_script_that_is_legal_in_a_new_game(number, lang):
    game = listed(number, lang)
    assert ("script_example" in game) == game["gm"]
    if game["gm"]:
        api, script = Api(game["id"]), game["script_example"]
        state = api.post("new", **table_for(game, game["seats"]["usual"]))["state"]
        reply = api.post("script", state=state, text=script)
        assert (reply["legal"], reply["applied"]) == (True, script.count("\n"))
        assert bool(JAPANESE.search(script)) == (lang == "ja")
