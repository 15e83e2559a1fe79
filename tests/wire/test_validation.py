"""A request that does not fit the spec: the place, the code and the text of each problem."""

import pytest

from service.wire.errors import STATUSES
from service.wire.flaws import FlawCode
from service.wire.texts import errors_en, errors_ja, flaws_en, flaws_ja
from tests.support.api import CLIENT, COLOSSAL, DEEP_SEA
from tests.support.cases import JAPANESE, check_problem, each_case
from tests.support.colossal import fight, hunter
from tests.support.deep_sea import READY, do, roll, table_of

FLAWS = {
    "a missing field points at itself": (
        {"action": {"type": "roll"}},
        "/action/player",
        "missing_field",
        "This field is required.",
        "このフィールドは必須です。",
    ),
    "so does a missing type": (
        {"action": {}},
        "/action/type",
        "missing_field",
        "This field is required.",
        "このフィールドは必須です。",
    ),
    "a misspelt field": (
        {"action": do("roll", dise=[1, 1])},
        "/action/dise",
        "unknown_field",
        'There is no field "dise". Did you mean "dice"?',
        '"dise" というフィールドはありません。"dice" の間違いではありませんか？',
    ),
    "an unknown one": (
        {"action": do("pass", **{"a/~": 1})},
        "/action/a~1~0",
        "unknown_field",
        'There is no field "a/~". The fields here are type and player.',
        '"a/~" というフィールドはありません。ここで使えるのは type、player です。',
    ),
    "marshmallow's own key": (
        {"action": do("pass", _schema=1)},
        "/action/_schema",
        "unknown_field",
        'There is no field "_schema". The fields here are type and player.',
        '"_schema" というフィールドはありません。ここで使えるのは type、player です。',
    ),
    "an unknown type": (
        {"action": do("dive")},
        "/action/type",
        "not_a_choice",
        'This must be "turn_back", "roll", "pass", "pick_up", "drop", "end_round" or "leave".',
        '指定できる値は "turn_back"、"roll"、"pass"、"pick_up"、"drop"、"end_round"、"leave" です。',
    ),
    "a die showing 4": (
        {"action": roll(1, 4)},
        "/action/dice/1",
        "out_of_bounds",
        "This must be from 1 to 3, not 4.",
        "指定できる値は1〜3です（指定値：4）。",
    ),
    "three dice": (
        {"action": do("roll", dice=[9, 9, 9])},
        "/action/dice",
        "wrong_length",
        "This must have 2 items, but has 3.",
        "要素数は2にしてください（現在：3）。",
    ),
    "a fraction": (
        {"state": table_of(air=3.7)},
        "/state/air",
        "wrong_type",
        "This must be a whole number, not 3.7.",
        "ここには整数を指定してください（指定値：3.7）。",
    ),
    "a numeral": (
        {"state": table_of(air="3")},
        "/state/air",
        "wrong_type",
        "This must be a whole number, not text.",
        "ここには整数を指定してください（指定値：文字列）。",
    ),
    "true for 1": (
        {"state": table_of(path=[[1], [True]])},
        "/state/path/1/0",
        "wrong_type",
        "This must be a whole number, not true.",
        "ここには整数を指定してください（指定値：true）。",
    ),
    "1 for true": (
        {"draw": 1},
        "/draw",
        "wrong_type",
        "This must be true or false, not 1.",
        "ここにはtrue か falseを指定してください（指定値：1）。",
    ),
    "null for a state's default": (
        {"state": table_of(rules={"keep_stacks": None})},
        "/state/rules/keep_stacks",
        "wrong_type",
        "This must be true or false, not null.",
        "ここにはtrue か falseを指定してください（指定値：null）。",
    ),
    "a later version": (
        {"state": table_of(version=2)},
        "/state/version",
        "out_of_bounds",
        "This must be 1, not 2.",
        "指定できる値は1です（指定値：2）。",
    ),
    "a final newline": (
        {"action": do("roll", "ana\n")},
        "/action/player",
        "control_character",
        "An id or name may not hold a control character, and this has U+000A.",
        "ID や名前に制御文字（U+000A）は使えません。",
    ),
    "a long id": (
        {"action": do("roll", "🐙" * 65)},
        "/action/player",
        "wrong_length",
        "This must have from 1 to 64 characters, but has 65.",
        "文字数は1〜64にしてください（現在：65）。",
    ),
    "a seed is never echoed": (
        {"seed": 12345},
        "/seed",
        "wrong_type",
        "This must be text.",
        "ここには文字列を指定してください。",
    ),
    "Lua's empty list": (
        {"state": table_of(READY | {"carrying": {}})},
        "/state/divers/0/carrying",
        "wrong_type",
        "This must be a list, not {}. If your encoder writes an empty list as {}, add ?dialect=lua to the URL.",
        "ここには配列を指定してください（指定値：{}）。空の配列を {} と書くエンコーダーでは、URL に ?dialect=lua "
        "を付けてください。",
    ),
}


def problems_of(route, status=400, **body):
    return DEEP_SEA.post(route, status, **body)["error"]["problems"]


@each_case(FLAWS)
def test_flaw(case):
    change, pointer, code, *texts = case
    check_problem(
        DEEP_SEA, 400, code, "adjudicate", {"state": table_of(), "action": roll(1, 1)} | change, pointer, *texts
    )


def test_every_flaw_and_error_has_both_texts():
    assert set(flaws_en.FLAWS) == set(flaws_ja.FLAWS) == set(FlawCode)
    assert set(errors_en.ERRORS) == set(errors_ja.ERRORS) == set(STATUSES)


def test_whole_floats_and_nulls_are_read():
    state = table_of(READY | {"name": None}, air=20.0, version=1.0, path=[[1.0], [2]])
    reply = CLIENT.post(
        "/v1/deep-sea-adventure/adjudicate",
        json={"state": state, "action": roll(1.0, 1), "seed": None, "draw": None, "lang": None},
    )
    assert reply.json["state"]["path"] == [[1], [2]]
    assert ".0" not in reply.text


def test_null_is_absent_in_a_set_up_but_not_for_a_states_altitudes():
    sheet = hunter("kai", 1, 1, crafter=None, options=[{"id": "o", "ap": None, "attack": {"bonus": None}}])
    state = COLOSSAL.post("new", hunters=[sheet], field={"altitudes": None, "ground_marker": 1}, rules=None)["state"]
    assert (state["field"]["altitudes"], state["hunters"][0]["crafter"]) == (20, False)
    (problem,) = COLOSSAL.post("inspect", 400, state=fight(field={"altitudes": None}))["error"]["problems"]
    assert problem["pointer"] == "/state/field/altitudes"


def test_what_was_accepted_before_does_not_excuse_a_lookalike():
    assert COLOSSAL.inspect(fight((1, 1)))["state"]["hunters"][0]["at"] == {"column": 1, "altitude": 1}
    COLOSSAL.post("inspect", 400, state=fight((True, 1)))
    assert [
        each["pointer"] for each in problems_of("replay", state=table_of(), actions=[roll(1, 1), roll(True, 1)])
    ] == ["/actions/1/dice/0"]


def test_the_lua_dialect_reads_an_empty_object_as_a_list_for_that_request_only():
    body = {"state": table_of(READY | {"carrying": {}}, path=[[1], {}]), "actions": {}}
    path = "/v1/deep-sea-adventure/replay"
    assert CLIENT.post(path + "?dialect=lua", json=body).json["state"]["path"] == [[1], []]
    assert CLIENT.post(path, json=body).status_code == 400
    assert CLIENT.post(path + "?dialect=lua", json=body | {"actions": {"1": 1}}).status_code == 400


def test_every_problem_is_listed_up_to_50_and_echoes_are_cut():
    assert [each["pointer"] for each in problems_of("adjudicate", stat=1, seed="")] == [
        "/stat",
        "/state",
        "/action",
        "/seed",
    ]
    assert len(problems_of("replay", state=table_of(), actions=[0] * 2000)) == 50
    flood = problems_of("inspect", state=table_of(air="x" * 9999), **{str(index) + "y" * 999: 0 for index in range(49)})
    assert len(flood) == 50
    assert max(len(each["pointer"] + each["text"]) for each in flood) < 250


@pytest.mark.parametrize(("api", "state", "most"), [(DEEP_SEA, table_of(), 2000), (COLOSSAL, fight(), 500)])
def test_a_lists_length_is_checked_before_its_items(api, state, most):
    (problem,) = api.post("replay", 400, state=state, actions=[0] * (most + 1))["error"]["problems"]
    assert problem["text"] == f"This must have from 0 to {most} items, but has {most + 1}."


def test_a_batch_item_gets_ten_problems():
    good = {"state": table_of(), "action": roll(1, 1)}
    malformed = problems_of("batch", items=[good, good | {"state": table_of(path=[0] * 30)}])
    assert [each["pointer"] for each in malformed] == [f"/items/1/state/path/{index}" for index in range(10)]

    impossible = good | {"state": table_of(READY | {"treasure": [{"level": 1, "value": 0}] * 20})}
    first, second, third = DEEP_SEA.post("batch", items=[good, impossible, good], lang="ja")["results"]
    assert first == third == DEEP_SEA.post("adjudicate", **good, lang="ja")
    assert set(second) == {"legal", "error"}
    assert [each["pointer"][:15] for each in second["error"]["problems"]] == ["/items/1/state/"] * 10
    assert JAPANESE.search(second["error"]["text"])


def test_replay_stops_at_the_first_violation():
    reply = DEEP_SEA.post("replay", state=table_of(), actions=[roll(1, 2), do("pass"), roll(1, 1), roll(1, 1, "ben")])
    assert (reply["legal"], reply["applied"], reply["violation"]["code"]) == (False, 2, "not_your_turn")
    assert (reply["state"]["step"], reply["actions"]) == (2, [roll(1, 2), do("pass")])
    assert reply["legal_actions"] == [do("roll", "ben")]
