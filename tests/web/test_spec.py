"""The committed spec: current, valid, and usable by generators and "try it out"."""

import copy
import json

import jsonschema
import pytest
from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator

from service.app import GAMES
from service.web.openapi.plain import plain_document
from tests.support.api import APP, CLIENT, SPEC, Api, places
from tools.processes import ROOT

POSTS = {path: item["post"] for path, item in SPEC["paths"].items() if "post" in item}
PLAIN = CLIENT.get("/openapi-plain.json").json


def test_the_committed_spec_is_the_served_one():
    assert CLIENT.get("/openapi.yaml").text == (ROOT / "openapi.yaml").read_text("utf-8"), "Run `make openapi`"
    assert CLIENT.get("/openapi.json").json == SPEC


def test_it_is_valid_openapi_3_1():
    assert list(OpenAPIV31SpecValidator(SPEC).iter_errors()) == []


def test_it_credits_both_publishers():
    assert "Deep Sea Adventure is by Oink Games, Colossal Hunter by Incog Lab." in SPEC["info"]["description"]


def test_an_importer_finds_a_whole_address_and_no_need_to_log_in():
    assert [server["url"] for server in SPEC["servers"]] == ["http://127.0.0.1:8000"]
    assert SPEC["security"] == PLAIN["security"] == []


def test_a_client_generated_from_the_plain_document_is_given_its_address():
    assert "servers" not in PLAIN


def test_it_has_every_route_of_the_api():
    for spec, start in ((SPEC, "/v1/"), (PLAIN, "/plain/")):
        routes = {rule.rule for rule in APP.url_map.iter_rules() if rule.rule.startswith(start)}
        assert spec["paths"].keys() == routes | {"/health", "/healthz", "/metrics"}


@pytest.mark.parametrize("path", POSTS)
def test_every_example_gets_the_reply_that_the_spec_shows(path):
    game, route = path.split("/")[2:]
    for title, example in POSTS[path]["requestBody"]["content"]["application/json"]["examples"].items():
        if route == "render":
            is_text = example["value"].get("format") == "text"
            assert Api(game).render(**example["value"]).startswith("<svg") != is_text
        else:
            shown = POSTS[path]["responses"]["200"]["content"]["application/json"]["examples"][title]["value"]
            assert Api(game).post(route, **example["value"]) == shown


@pytest.mark.parametrize("path", [path for path in POSTS if not path.endswith("/sheet")])
def test_every_post_with_a_state_or_a_set_up_takes_show_hidden(path):
    example, *_ = POSTS[path]["requestBody"]["content"]["application/json"]["examples"].values()
    assert CLIENT.post(path, json=example["value"] | {"show_hidden": True}).status_code == 200


def reachable(schema, found):
    for place, value in places(schema):
        if place[-1:] == ("$ref",) and (name := value.rpartition("/")[2]) not in found:
            found[name] = SPEC["components"]["schemas"][name]
            reachable(found[name], found)
    return found


def test_defaults_are_only_in_states_and_never_null():
    in_states = reachable([{"$ref": f"{game.prefix}State"} for game in GAMES], {})
    defaults = [
        (place[0], value) for place, value in places(SPEC["components"]["schemas"]) if place[-1:] == ("default",)
    ]
    assert defaults
    assert all(name in in_states and value is not None for name, value in defaults)


def test_everything_in_a_request_has_a_bound_and_every_object_is_closed():
    requests = reachable([operation["requestBody"] for operation in POSTS.values()], {})
    needs = {
        "array": {"maxItems"},
        "string": {"maxLength", "enum"},
        "integer": {"maximum"},
        "object": {"additionalProperties"},
    }
    for place, schema in places(requests):
        if isinstance(schema, dict) and place[-1:] not in [("properties",), ("not",)]:
            for kind, bounds in needs.items():
                assert f'"{kind}"' not in json.dumps(schema.get("type")) or bounds & schema.keys(), place


def test_the_docs_page_finds_its_files_here():
    page = CLIENT.get("/docs")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    for file in ("swagger-ui/swagger-ui-bundle.js", "swagger-ui/swagger-ui.css", "static/docs.js"):
        assert f'"{file}"' in page.text
        assert CLIENT.get(f"/{file}").status_code == 200


def test_the_plain_document_is_valid_openapi_3_0_with_the_same_operations():
    assert list(OpenAPIV30SpecValidator(PLAIN).iter_errors()) == []
    operations = [
        {
            (path.removeprefix("/plain"), method): operation["operationId"]
            for path, item in spec["paths"].items()
            for method, operation in item.items()
        }
        for spec in (SPEC, PLAIN)
    ]
    assert operations[0] == operations[1]


def test_the_plain_document_has_nothing_that_breaks_a_client_on_a_later_release():
    schemas = PLAIN["components"]["schemas"]
    assert not [place for place, _ in places(schemas) if {"oneOf", "anyOf", "allOf", "not", "enum"} & set(place)]
    assert all(schema["additionalProperties"] is True for schema in schemas.values())


def test_the_plain_document_has_every_field():
    exact, plain = SPEC["components"]["schemas"], PLAIN["components"]["schemas"]
    for name, schema in plain.items():
        members = [exact[each["$ref"].rpartition("/")[2]] for each in exact[name].get("oneOf", [])] or [exact[name]]
        assert schema["properties"].keys() == {field for member in members for field in member["properties"]}


@pytest.mark.parametrize("path", [path for path in POSTS if not path.endswith("/render")])
def test_every_example_of_a_reply_fits_the_plain_document(path):
    schema = PLAIN["paths"]["/plain" + path]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
    validator = jsonschema.Draft202012Validator(schema | {"components": PLAIN["components"]})
    for example in POSTS[path]["responses"]["200"]["content"]["application/json"]["examples"].values():
        validator.validate(example["value"])


def test_actions_that_give_one_field_two_types_cannot_be_made_plain():
    spec = copy.deepcopy(SPEC)
    spec["components"]["schemas"]["DeepSeaDrop"]["properties"]["dice"] = {"type": "string"}
    with pytest.raises(TypeError, match="drop gives dice another type"):
        plain_document(spec)
