"""The move notation, and where moves end (C3, C4)."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.colossal.rules.notation import read_move
from tests.support.api import COLOSSAL
from tests.support.cases import each_case
from tests.support.colossal import area, fight

GROUND_ROW = [(1, 3), (2, 3), (3, 3)]

DESTINATIONS = {
    "C3 either way in the water": ("上1", {}, [(1, 1), (1, 3)]),
    "C3 or less includes staying": ("下2まで", {}, [(1, 1), (1, 2), (1, 3), (1, 4)]),
    "C3 as written from the ground": ("下1", {"at": (1, 3), "marker": 3}, [(1, 2)]),
    "C3 a chain keeps the ground's rule in the water": ("下1+下1", {"at": (1, 3), "marker": 3}, [(1, 1)]),
    "C3 and the water's rule in the air": ("下2+下1", {"marker": 3}, [(1, 3), (1, 5)]),
    "C3 no step leaves the field": ("上3+下3", {}, None),
    "C3 nor does a huge one": ("上" + "9" * 90, {}, None),
    "an altitude": ("高度3", {}, GROUND_ROW),
    "an altitude off the field": ("altitude 0", {}, None),
    "adjacent": ("隣接", {}, [(1, 1), (2, 2), (1, 3)]),
    "adjacent with diagonals": ("隣接", {"at": (1, 1), "field": {"diagonals": True}}, [(2, 1), (1, 2), (2, 2)]),
    "adjacent does not wrap round the widest field": (
        "隣接",
        {"at": (12, 1), "field": {"columns": 12}},
        [(11, 1), (12, 2)],
    ),
    "anywhere": (
        "任意",
        {"field": {"columns": 2}},
        [(column, altitude) for altitude in range(1, 5) for column in (1, 2)],
    ),
    "C4 bubbles, the hunter's own too": ("地上", {"bubbles": [(3, 4), (1, 2)]}, [(1, 2), (3, 4)]),
    "C4 the marker's altitude and bubbles, from the air": (
        "地上",
        {"at": (1, 9), "marker": 3, "bubbles": [(2, 1)]},
        [(2, 1), *GROUND_ROW],
    ),
    "C4 all water in a limit break": (
        "地上",
        {"marker": 2, "kai": {"limit_break": "declared"}},
        [(1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (3, 2)],
    ),
}


@each_case(DESTINATIONS)
def test_destinations(case):
    move, setting, expected = case
    option = COLOSSAL.inspect(fight(option={"move": move}, **setting))["hunters"][0]["options"][0]
    if expected:
        assert option["destinations"] == [area(*each) for each in expected]
    else:
        assert option["violation"]["code"] == "no_destination"


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("移動：下２まで　＋　隣接", "down 2 or less + adjacent"),
        (" UP 2 Or Less", "上2まで"),
        ("ａｌｔｉｔｕｄｅ　１", "高度1"),
        ("移動: Ground+anywhere+up1+DOWN 10", "地上+任意+上1+下10"),
    ],
)
def test_spellings_of_one_move(typed, plain):
    assert read_move(typed) == read_move(plain) is not None


@pytest.mark.parametrize(
    "text",
    [
        "上",
        "「上1」「2」",
        "なし+上1",
        "up -1",
        "上二",
        "up 1.5",
        "左2",
        "隣接+",
        "+".join(["隣接"] * 5),
        "高度1まで",
        "up 2 or more",
    ],
)
def test_what_is_not_a_move_is_not_guessed_at(text):
    assert read_move(text) is None


WORDS = [
    "上",
    "下",
    "up",
    "まで",
    "or less",
    "高度",
    "地上",
    "隣接",
    "+",
    "＋",
    "移動：",
    " ",
    "2",
    "２",
    "99",
    "²",
    "٣",
]


@settings(max_examples=300)
@given(st.text(max_size=100) | st.lists(st.sampled_from(WORDS), max_size=12).map("".join))
def test_any_text_is_read_or_refused_and_kept_as_typed(text):
    reply = COLOSSAL.inspect(fight(option={"move": text}, marker=3))
    code = reply["hunters"][0]["options"][0].get("violation", {}).get("code")
    assert (code == "unknown_move") == (read_move(text) is None)
    assert reply["state"]["hunters"][0]["options"][0]["move"] == text


@pytest.mark.parametrize(
    "text", ["", " ", "なし", "無し", "None", "-", "－", "―", "ー", "—", "−", "移動：なし", "「なし」"]
)
def test_what_says_no_move_is_none(text):
    assert read_move(text) == ()
    state = fight(option={"move": text})
    assert COLOSSAL.inspect(state)["hunters"][0]["options"] == [{"id": "leap", "text": "free", "usable": True}]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("「下2」", "下2"),
        ("『移動：下2』", "下2"),
        ("移動：［下2］＋［隣接］", "下2+隣接"),
        ("上2（まで）", "上2まで"),
        ("「上2(まで)」", "上2まで"),
        ("任意のエリア", "任意"),
        ("隣接エリア+隣接するエリア", "隣接+隣接"),
    ],
)
def test_the_books_other_spellings(typed, plain):
    assert read_move(typed) == read_move(plain)
    assert read_move(plain)


@pytest.mark.parametrize(("typed", "meant"), [("空中", "air"), ("地上", "ground"), ("任意", "any")])
def test_a_position_in_japanese_is_told_its_value(typed, meant):
    for lang, text in (
        ("en", f'For "{typed}", write "{meant}".'),
        ("ja", f'"{typed}" は "{meant}" と書いてください。'),
    ):
        error = COLOSSAL.post("inspect", 400, state=fight(option={"position": typed}), lang=lang)["error"]
        assert [problem["text"] for problem in error["problems"]] == [text]
