"""CCFOLIA's clipboard, and the formats that are only named."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.colossal.sheets import read_sheet
from service.colossal.sheets.remarks import Assumption, Guess, Reason
from tests.support.api import COLOSSAL
from tests.support.cases import each_case
from tests.support.sheets import check_sheet, read

KAI = {
    "name": "カイ",
    "initiative": 8,
    "externalUrl": "https://example.com/kai",
    "status": [{"label": "HP", "value": 20.0, "max": 20.0}, {"label": "ＡＰ", "value": 10, "max": 0}],
    "params": [{"label": "人間性", "value": "１２"}, {"label": "MR", "value": "2"}, {"label": "", "value": ""}],
    "memo": "クラフター\n《a》 AP：3（クラフターは2） 効果：跳ぶ",
    "commands": "《b》 移動：地上",
}
AS_TEXT = """名前：カイ HP：20 AP：10 人間性：12 MR：2 クラフター
《a》 AP：2 効果：跳ぶ

《b》 移動：地上"""


def clipboard(data, **how):
    return json.dumps({"kind": "character", "data": data}, **how)


AS_PASTED = {
    "as CCFOLIA copies it": clipboard(KAI, ensure_ascii=False, separators=(",", ":")),
    "from a file": "\ufeff" + clipboard(KAI, indent=2).replace("\n", "\r\n") + "\r\n",
    "from a chat": f"```json\n{clipboard(KAI)}\n```\n",
}

OTHER_FORMATS = {
    "another object": ('{"name": "Kai", "memo": "《a》 AP：1"}', Reason.JSON),
    "a list of them": (' [ {"name": "Kai"} ]', Reason.JSON),
    "a character that is cut off": (clipboard(KAI)[:-9], Reason.JSON),
    "half of a character's code": (clipboard({"name": "\ud800"}), Reason.JSON),
    "one that a spreadsheet quoted": ('"' + clipboard(KAI).replace('"', '""') + '"', Reason.JSON),
    "very deep": ('{"a":' * 3000, Reason.JSON),
    "Udonarium's": ('<character location.name="table">\n<chat-palette>《a》 移動：地上</chat-palette>', Reason.XML),
    "with a declaration": ('\ufeff<?xml version="1.0"?>\n<character>《a》 AP：1', Reason.XML),
    "a web page's source": ("<p>\n[a] AP: 1</p>", Reason.XML),
}


@each_case(AS_PASTED)
def test_a_ccfolia_character_is_read_as_its_text_would_be(case):
    reply = read(case)
    assert reply == read(AS_TEXT)
    assert (reply["hunter"]["crafter"], len(reply["options"]), reply["notes"]) == (True, 2, [])


def test_a_value_of_any_depth_gets_a_note():
    for depth in range(800, 1100, 3):
        assert read_sheet(clipboard({"status": ["?"]}).replace('"?"', "[" * depth + "]" * depth), False).remarks


def test_what_a_character_leaves_unclear_is_noted_on_the_first_line():
    data = KAI | {
        "status": [{"label": "AP", "value": 4, "max": 10}, {"label": "HP", "value": -1}, 3],
        "params": [{"label": "人間性", "value": 12}, {"label": "移動", "value": "3"}, {"label": "name", "value": "x"}],
        "memo": "",
        "commands": "\n\n3CH+2",
    }
    reasons = [Guess.FIRST_OF_TWO, Reason.STRAY, Reason.BAD_NAME, Reason.STRAY, Assumption.COUNTER, Reason.STRAY]
    hunter = check_sheet(clipboard(data), {}, [(1, reason) for reason in reasons])["hunter"]
    assert (hunter["id"], hunter["ap"], hunter["counters"]) == ("カイ", 4, [{"id": "移動", "value": 3}])


@each_case(OTHER_FORMATS)
def test_another_format_gets_one_note_that_names_it(case):
    text, reason = case
    (note,) = check_sheet(text, {}, [(1, reason)])["notes"]
    assert (note["code"], reason.name in note["text"]) == ("unread", True)


@pytest.mark.parametrize("title", ["<Kai>", "{Kai}", "<https://example.com/?id=1/>"])
def test_a_title_in_brackets_is_no_format(title):
    check_sheet(f"{title}\n[a] AP: 1", {"a": {"ap": 1}}, [(1, Reason.STRAY)])


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | st.just("x" * 65)
ENTRIES = st.dictionaries(st.sampled_from(["label", "value", "max"]), SCALARS | st.sampled_from(["AP", "MR", "ap", 1]))
ANY_VALUE = SCALARS | ENTRIES | st.lists(SCALARS | ENTRIES, max_size=3)


@settings(max_examples=100)
@given(st.dictionaries(st.sampled_from(["name", "params", "memo", "commands"]), ANY_VALUE))
def test_a_character_of_any_shape_is_read_into_what_new_accepts(fields):
    numbers = [{"label": "AP", "value": 1}, {"label": "人間性", "value": 1}]
    text = clipboard({"name": "Kai", "status": numbers} | fields)
    if hunter := read(text).get("hunter"):
        COLOSSAL.post("new", hunters=[hunter])
    else:
        assert read_sheet(text, False).remarks
