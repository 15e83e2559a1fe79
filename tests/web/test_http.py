"""The wire rules: bodies, languages, CORS, errors, limits, ids and logs."""

import gzip
import json
import logging
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.app import GAMES, create_app
from service.deep_sea.rules import turn
from service.runtime.logs import JsonLines
from service.settings import Settings
from service.web.body import count_values
from tests.support.api import CLIENT, SPEC, Api, places
from tests.support.cases import JAPANESE
from tests.support.deep_sea import do, table_of

NEW = "/v1/deep-sea-adventure/new"
SETUP = '{"players": ["アナ", "ben", "cho"]}'
MIB = 1024 * 1024
BOM = "\ufeff"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def error_of(response, status):
    assert (response.status_code, response.content_type) == (status, "application/json; charset=utf-8")
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    return response.json["error"]


@pytest.mark.parametrize(
    "content_type", [None, "text/plain; charset=latin-1", "application/x-www-form-urlencoded", "multipart/form-data"]
)
@pytest.mark.parametrize(("mark", "encoding"), [("", "utf-8"), (BOM, "utf-8"), (BOM, "utf-16-le"), (BOM, "utf-16-be")])
def test_the_body_is_json_whatever_it_claims(content_type, mark, encoding):
    response = CLIENT.post(NEW, data=(mark + SETUP).encode(encoding), content_type=content_type)
    assert '"turn":"アナ"'.encode() in response.data


@pytest.mark.parametrize(
    ("body", "clue"),
    [
        (b'{\n  "players": [1,,]}', "line 2, column 17"),
        (b"", "line 1, column 1"),
        (b'{"players": NaN}', "line 1, column 13"),
        (b'{"players": ["\\ud800"]}', "line 1"),
        (SETUP.encode("shift_jis"), "not valid UTF-8 at byte 14"),
        (SETUP.encode("utf-16-le"), "UTF-16 with a byte-order mark"),
        (b"\xef\xbb\xbf" + SETUP.encode("shift_jis"), "not valid UTF-8 at byte 17"),
        ('{"players": []}'.encode("utf-16-le"), "UTF-16 with a byte-order mark"),
        ('{"players": []}'.encode("utf-16-be"), "UTF-16 with a byte-order mark"),
        (SETUP.encode("utf-32"), "UTF-16 with a byte-order mark"),
        (SETUP.encode("utf-16")[:-1], "not valid UTF-16"),
    ],
)
def test_what_is_not_json_is_located(body, clue):
    error = error_of(CLIENT.post(NEW, data=body), 400)
    assert error["code"] == "invalid_json"
    assert clue in error["text"]
    assert JAPANESE.search(CLIENT.post(NEW, data=body, headers={"Accept-Language": "ja"}).json["error"]["text"])


@pytest.mark.parametrize(
    ("body", "headers", "clue"),
    [
        (gzip.compress(SETUP.encode(), mtime=0), {"Content-Encoding": "gzip"} | FORM, "Content-Encoding"),
        (quote(SETUP), FORM, "Content-Type"),
        ("players=ana&players=ben", FORM, "Content-Type"),
        ("--x\r\n\r\n{}\r\n--x--", {"Content-Type": "multipart/form-data; boundary=x"}, "Content-Type"),
        (quote(SETUP), {"Content-Type": "application/json", "X-Unity-Version": "2022.3"}, "UploadHandlerRaw"),
        (SETUP.encode("shift_jis"), {"Content-Type": "application/json; charset=Shift_JIS"}, "charset"),
        (SETUP.encode()[:-4], FORM, "Content-Length"),
        (SETUP.encode()[:15], FORM, "Content-Length"),
    ],
    ids=["gzip", "percent-encoded", "fields", "multipart", "Unity", "charset", "cut short", "cut in a character"],
)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_headers_name_the_likely_cause(body, headers, clue, lang):
    error = error_of(CLIENT.post(NEW, data=body, headers=headers | {"Accept-Language": lang}), 400)
    assert error["code"] == "invalid_json"
    assert clue in error["text"]


def test_the_headers_neither_refuse_json_nor_take_the_blame_for_a_typo():
    assert CLIENT.post(NEW, data=SETUP, headers=FORM | {"Content-Encoding": "gzip"}).status_code == 200
    assert CLIENT.post(NEW, data='{"players": [,]}', headers=FORM).json["error"]["text"].endswith("column 14.")


@pytest.mark.parametrize(("depth", "code"), [(300, "wrong_type"), (5000, "too_deep")])
def test_deep_nesting_is_refused(depth, code):
    body = json.dumps({"state": table_of(), "actions": ["here"]}).replace('"here"', "[" * depth + "]" * depth)
    error = error_of(CLIENT.post("/v1/deep-sea-adventure/replay", data=body), 400)
    assert [problem["code"] for problem in error["problems"]] == [code]


def test_the_limits_on_bytes_and_values_are_exact():
    assert CLIENT.post(NEW, data=SETUP.encode().ljust(MIB)).status_code == 200
    assert "1,048,576 bytes" in error_of(CLIENT.post(NEW, data=SETUP.encode().ljust(MIB + 1)), 413)["text"]
    assert CLIENT.post(NEW, data=b"[" + b"0," * 49_998 + b"0]").status_code == 400
    assert "50,000 JSON values" in error_of(CLIENT.post(NEW, data=b"[" + b"0," * 49_999 + b"0]"), 413)["text"]


tricky_text = st.text('\\"[]{},: a', max_size=6)


@given(
    st.recursive(
        st.none() | st.integers() | tricky_text, lambda inner: st.lists(inner) | st.dictionaries(tricky_text, inner)
    )
)
def test_values_are_counted_right_without_parsing(document):
    text = json.dumps(document, indent=1).replace("[]", "[ ]")
    assert count_values(text) == len(list(places(json.loads(text))))


@pytest.mark.parametrize(
    ("header", "lang", "is_japanese"),
    [
        ("", None, False),
        ("ja-JP, en;q=0.5", None, True),
        ("fr, ja;q=0.2", None, True),
        ("ja;q=0", None, False),
        ("en;q=0.9, ja;q=0.8", None, False),
        (";;=,q", None, False),
        ("ja", "en", False),
        ("en", "ja", True),
    ],
)
def test_lang_then_accept_language_then_english(header, lang, is_japanese):
    response = CLIENT.post(
        NEW, json=json.loads(SETUP) | {"starter": "ben", "lang": lang}, headers={"Accept-Language": header}
    )
    assert bool(JAPANESE.search(response.json["events"][0]["text"])) == is_japanese


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/v1/chess/new",
        "//v1//games",
        "/v1/colossal-hunter/advise",
        "/static/nothing.js",
        "/static/..",
        "/static/a%00",
    ],
)
def test_not_found(path):
    assert error_of(CLIENT.get("http://localhost" + path), 404)["code"] == "not_found"


def test_a_wrong_method_names_the_right_ones():
    response = CLIENT.get(NEW)
    assert error_of(response, 405)["code"] == "method_not_allowed"
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_cors_is_open_without_credentials_until_a_setting_narrows_it():
    preflight = CLIENT.options(NEW, headers={"Origin": "https://a.example", "Access-Control-Request-Method": "POST"})
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert "Content-Type" in preflight.headers["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in preflight.headers

    narrow = create_app(Settings(cors_origins=frozenset({"https://a.example"}))).test_client()
    for origin, allowed in (("https://a.example", "https://a.example"), ("https://a.example.net", None)):
        headers = narrow.get("/healthz", headers={"Origin": origin}).headers
        assert (headers.get("Access-Control-Allow-Origin"), headers["Vary"]) == (allowed, "Origin")


@pytest.mark.parametrize("path", ["/nowhere", "/v1/chess/new", "/static/nothing.js", "/healthz"])
def test_every_preflight_passes_so_that_a_browser_sees_the_error(path):
    preflight = CLIENT.options(path, headers={"Origin": "https://a.example", "Access-Control-Request-Method": "PUT"})
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert "*" in preflight.headers["Access-Control-Allow-Methods"]


def test_a_plain_request_id_is_kept_and_any_other_replaced():
    def request_id(given):
        return CLIENT.get("/healthz", headers={"X-Request-Id": given}).headers["X-Request-Id"]

    assert request_id("table-7.a_b") == "table-7.a_b"
    assert len({request_id('a"b'), request_id("x" * 65), request_id("")} - {'a"b', "x" * 65, ""}) == 3


def test_a_failure_is_a_json_500_and_one_log_line_without_the_request(monkeypatch, caplog):
    def broken(state, action, chance):
        raise KeyError(action.player)

    monkeypatch.setattr(turn, "roll", broken)
    with caplog.at_level(logging.INFO):
        response = CLIENT.post(
            "/v1/deep-sea-adventure/adjudicate", json={"state": table_of(), "action": do("roll"), "seed": "hush"}
        )
    assert error_of(response, 500)["code"] == "internal_error"
    (line,) = map(JsonLines().format, caplog.records)
    assert json.loads(line)["request_id"] == response.headers["X-Request-Id"]
    assert json.loads(line)["exception"] == "KeyError"
    assert "hush" not in line
    assert "ana" not in json.dumps(json.loads(line) | {"traceback": None})


def test_every_reply_names_its_charset():
    replies = [CLIENT.get(path) for path, item in SPEC["paths"].items() if "get" in item]
    replies += [CLIENT.get(path) for path in ("/", "/docs", "/openapi.json", "/openapi.yaml", "/static/main.js")]
    for path, item in SPEC["paths"].items():
        if "post" in item:
            examples = item["post"]["requestBody"]["content"]["application/json"]["examples"].values()
            replies += [CLIENT.post(path, json=example["value"]) for example in examples]
    assert {(reply.status_code, reply.mimetype_params.get("charset")) for reply in replies} == {(200, "utf-8")}


@pytest.mark.parametrize("path", [*(game.path("rules") for game in GAMES), "/nowhere", NEW])
def test_what_a_cache_may_keep_says_that_it_varies_by_language(path):
    assert "Accept-Language" in CLIENT.get(path).vary


def test_the_games_are_listed():
    assert [(game["id"], game["name"], game["version"]) for game in CLIENT.get("/v1/games").json["games"]] == [
        (game.id, game.name, game.version) for game in GAMES
    ]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_catalogue_has_every_rule_in_both_languages_with_its_rulings_marked(game):
    english, japanese = Api(game.id).catalogue("en"), Api(game.id).catalogue("ja")
    ids, texts = [rule["id"] for rule in english["rules"]], game.game.rule_texts
    assert ids == list(texts["en"]) == list(texts["ja"]) == [f"{ids[0][0]}{n + 1}" for n in range(len(ids))]
    assert {entry["rule"] for entry in english["violations"] + english["faults"]} <= set(ids)
    for rule, translated in zip(english["rules"], japanese["rules"], strict=True):
        assert ("heading" in rule) == (rule["source"] != "ruling")
        assert JAPANESE.search(translated["text"])
        assert rule["text"].count("Ruling:") == translated["text"].count("裁定：")


@pytest.mark.parametrize("path", ["/health", "/healthz"])
def test_health_has_two_addresses_that_are_counted_apart(path):
    assert CLIENT.get(path).json["status"] == "ok"
    assert f'divemaster_requests_total{{route="{path}",status="200"}}' in CLIENT.get("/metrics").text
