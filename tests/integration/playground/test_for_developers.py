"""The developer's panel, and the docs page."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.api import DEEP_SEA
from tests.support.deep_sea import diving, table_of
from tests.support.playground import MARKUP


def test_a_player_sees_no_json_and_a_developer_sees_it_after_one_click(visit):
    tab = visit()
    tab.press("roll")
    assert "{" not in tab["#page"].inner_text()
    tab.press("developer")
    assert json.loads(tab.text("#request"))["action"] == {"type": "roll", "player": "p1"}
    assert json.loads(tab.text("#reply"))["state"] == json.loads(tab["state-text"].input_value()) == tab.state


def test_any_action_can_be_sent(visit):
    tab = visit()
    tab.press("developer")
    for action, clue in (('{"type": "roll", "player": "p2"}', "It is Ana's turn"), ('{"type": 1}', "/action/type")):
        tab.fill({"action-text": action})
        tab.press("send-action")
        assert clue in tab.text("#action-problems")
    assert tab.actions == []
    tab.fill({"action-text": '{"type": "turn_back", "player": "p1"}'})
    tab.press("send-action", "rule")
    assert "Rule D4Turning back." in tab.text("#action-problems")


def test_a_name_full_of_markup_stays_text_even_in_the_copied_command(visit):
    tab = visit()
    tab.press("new-game")
    tab.fill({"names": f"{MARKUP}\nBen\nCho"})
    tab.press("start", "roll", "developer", "copy")
    assert tab.events[0] == f"Round 1 begins, and {MARKUP} goes first."
    assert tab.page.locator("main img").count() == 0
    expect(tab["#copied"]).to_have_text("Copied")
    command = tab.page.evaluate("navigator.clipboard.readText()")
    reply = json.loads(subprocess.run(["sh", "-c", command], capture_output=True, check=True).stdout)
    assert reply["state"]["divers"][0]["name"] == MARKUP


def test_an_edited_state_shows_its_problems_and_survives_a_reload(visit):
    tab = visit()
    tab.press("developer")
    tab.fill({"state-text": json.dumps(table_of(diving(5), diving(5)))})
    tab.reload()
    tab.press("use-state")
    assert "/state/divers/1/position ana and ben are both on space 5." in tab.text("#editor-problems")
    for text, place in (
        ('{\n  "game": 1,,', "line 2, column 13"),
        ('{\n  "path": [1,]\n}', "line 2, column 13"),
        (json.dumps(table_of(game="deep-sea")), "/state/game"),
    ):
        tab.fill({"state-text": text})
        tab.press("use-state")
        assert place in tab.text("#editor-problems")


def test_an_edited_state_shows_its_doubts(visit):
    tab = visit()
    tab.press("developer")
    assert tab["#doubts"].count() == 0
    tab.fill({"state-text": json.dumps(tab.state | {"air": 3})})
    tab.press("use-state")
    doubts = DEEP_SEA.inspect(tab.state)["doubts"]
    assert doubts
    assert tab["#doubts li"].all_text_contents() == [f"{doubt['pointer']} {doubt['text']}" for doubt in doubts]


@pytest.mark.parametrize("operation", ["deepSeaAdjudicate", "colossalAdjudicate"])
def test_try_it_out_gives_a_ruling_offline_with_no_editing(visit, operation):
    page = visit(path="/docs").page
    page.click(f'[id$="-{operation}"] .opblock-summary-control')
    page.click("button.execute")
    expect(page.locator(".live-responses-table")).to_contain_text('"legal": true')
