"""The page does not fight its user, and tells them what went wrong in their own words."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.deep_sea import random_game
from tests.support.playground import COLOSSAL

JARGON = re.compile(r"/players|/actions|/state|schema|`|rules\.")


def let_the_bots_move(tab):
    """Holds the page's next `autoplay`, and gives a function that lets it finish."""
    count = len(tab.events)
    tab.hold("autoplay")

    def finish():
        expect(tab["#busy"]).to_be_attached()
        tab.release("autoplay")
        expect(tab["#events li"].nth(count)).to_be_attached()

    return finish


def test_an_ime_composes_a_name_while_the_bots_play(visit):
    tab = visit()
    finish = let_the_bots_move(tab)
    tab.click("bot-p1")
    tab.click("new-game")
    tab["names"].fill("Ann, ")
    ime = tab.page.context.new_cdp_session(tab.page)
    ime.send("Input.imeSetComposition", {"text": "はる", "selectionStart": 2, "selectionEnd": 2})
    finish()
    ime.send("Input.imeSetComposition", {"text": "はると", "selectionStart": 3, "selectionEnd": 3})
    ime.send("Input.insertText", {"text": "春人"})
    tab.page.keyboard.type("、Cy")
    tab.hit("Enter")
    assert [diver["name"] for diver in tab.state["divers"]] == ["Ann", "春人", "Cy"]


def test_a_click_that_spans_a_redraw_counts(visit):
    tab = visit()
    finish = let_the_bots_move(tab)
    tab.click("bot-p1")
    tab.page.mouse.move(**tab.centre("bot-p3"))
    tab.page.mouse.down()
    finish()
    tab.page.mouse.up()
    expect(tab["bot-p3"]).to_be_checked()
    assert tab.log["bots"] == ["p1", "p3"]


def test_what_is_typed_or_ticked_survives_other_steps(visit):
    tab = visit()
    tab.press(COLOSSAL, "advanced", "area-1-5", "offer-adjust_hunter", "aim")
    tab.fill({"attack/loss": "３", "command": "half a li"})
    tab.press("limit_break", "language", "language")
    assert (tab["command"].input_value(), tab["attack/loss"].input_value()) == ("half a li", "３")

    tab.press("edit-hunter-Kai")
    tab.fill({"hunter/materials": 7})
    other = visit(beside=tab)
    other.type("Kai :AP=1")
    expect(tab["#events li"]).to_have_count(len(other.events))
    assert (tab.focused, tab["hunter/materials"].input_value()) == ("hunter/materials", "7")
    tab.hit("Enter")
    assert (tab.state["hunters"][0]["ap"], tab.state["hunters"][0]["materials"]) == (1, 7)
    assert tab.focused == "edit-hunter-Kai"

    tab.press("clearing", "rapid_dive")
    assert (tab.actions[-2:], tab.focused) == (["clearing", "rapid_dive"], "rapid_dive")


def test_escape_cancels(visit):
    tab = visit()
    tab.fill({"command": "back"})
    for opener, opened in (("new-game", "#dialog"), ("leave-p2", "#question"), ("send-command", "#notice")):
        tab.press(opener)
        assert tab.text(opened)
        tab.hit("Escape")
        expect(tab[opened]).to_be_empty()
        assert tab.focused == opener
    assert tab.actions == []


def test_a_notice_neither_stops_the_bots_nor_is_cleared_by_them(visit):
    tab = visit()
    finish = let_the_bots_move(tab)
    tab.type("back")
    tab.click("bot-p1")
    finish()
    assert tab.text("#turn h2") == "B Ben's turn"
    assert "Ana is still aboard" in tab.text("#notice")


def test_the_bots_try_again_after_a_failure(visit):
    tab = visit()
    tab.page.route("**/autoplay", lambda request: request.fulfill(status=502, body="Bad Gateway"), times=1)
    tab.click("bot-p1")
    expect(tab["#notice"]).to_contain_text("error 502")
    expect(tab["#turn h2"]).to_have_text("B Ben's turn")
    assert tab.text("#notice") == ""


def test_nobody_acts_for_a_bot(visit):
    tab = visit()
    tab.press("bot-p2", "pause", "roll", "pass")
    assert (tab.text("#turn h2"), tab.text("pause")) == ("B Ben's turn: the bots are paused", "Resume bots")
    for key in ("roll", "dice"):
        tab[key].focus()
        tab.hit("Enter")
    tab.type("roll")
    assert "A bot plays for Ben" in tab.text("#notice")
    assert tab.actions == ["roll", "pass"]


def test_a_slow_service_shows_a_sign_and_blocks_nothing_else(visit):
    tab = visit()
    tab.hold("deep-sea-adventure/adjudicate")
    tab.click("roll")
    tab.click("roll")
    expect(tab["#busy"]).to_be_visible()
    tab.click(COLOSSAL)
    tab.click("dive")
    expect(tab["#events"]).to_contain_text("The colossal dives")
    tab.click("deep-sea-adventure")
    tab.press("stop-waiting")
    assert (tab.actions, tab.text("#notice p")) == ([], "Cancelled. Nothing has changed.")


@pytest.mark.parametrize("cancel", ["stop-waiting", "cancel"])
@pytest.mark.parametrize("route", ["adjudicate", "sheet"])
def test_a_form_that_waits_can_be_cancelled_and_keeps_its_fields(tab, route, cancel):
    typed = {"hunter/_sheet": "hunter: Rin AP: 5 humanity: 9"} if route == "sheet" else {"hunter/ap": "3"}
    opener = "add-hunter" if route == "sheet" else "edit-hunter-Kai"
    tab.press(opener)
    tab.fill(typed)
    tab.hold(route)
    tab.click("apply")
    tab.press(cancel)
    tab.release(route)
    assert (tab.actions, tab.text("#notice p")) == ([], "Cancelled. Nothing has changed.")
    if cancel == "cancel":
        tab.press(opener)
    assert {key: tab[key].input_value() for key in typed} == typed


def test_steps_pressed_while_one_waits_are_taken_in_order_and_once(visit):
    tab = visit()
    tab.press(COLOSSAL)
    tab.hold("adjudicate")
    for key in ("dive", "dive", "clearing"):
        tab.click(key)
    tab.release("adjudicate")
    tab.settle()
    assert tab.actions == ["dive", "clearing"]


def test_a_roll_needs_no_advice(visit):
    tab = visit()
    tab.page.route("**/advise", lambda request: request.abort())
    tab.press("roll")
    assert (tab.actions, tab.text("#notice")) == (["roll"], "")
    assert "The odds could not be fetched" in tab.text("#seats")


def test_a_bug_is_not_blamed_on_the_network(visit):
    tab = visit()
    tab.page.route("**/adjudicate", lambda request: request.fulfill(json={"legal": True}))
    tab.press("roll")
    assert "This page has a bug" in tab.text("#notice")
    assert "TypeError" in tab.complaints.pop()
    assert tab.actions == []


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_players_are_told_what_is_wrong_without_jargon(visit, locale):
    tab = visit(locale=locale)
    said = []
    tab.press("new-game")
    for names in ("Ann", "Ann, Bob", "a,b,c,d,e,f,g", "Ann, Bob, " + "c" * 65):
        tab.fill({"names": names})
        tab.press("start")
        said.append(tab.text("#dialog .complaint"))
    tab.press("cancel")
    for file in ("{", "[]", {"state": tab.state | {"air": "x"}, "actions": []}):
        tab.open(file)
        said.append(tab["#notice"].inner_text())
    tab.page.context.set_offline(True)
    tab.press("roll")
    said.append(tab["#notice"].inner_text())
    assert all(said)
    assert [text for text in said if JARGON.search(text) or (locale == "ja-JP" and re.search("[a-z]{2}", text))] == []


def test_a_fault_late_in_a_log_is_reported_where_it_is(visit):
    first, *verdicts = max((list(random_game({"players": list("abcdef")}, seed, 0)) for seed in range(3)), key=len)
    actions = [verdict["action"] for verdict in verdicts]
    tab = visit()
    for wrong, clue in (({"type": "roll", "player": "z"}, "120 is illegal"), ({"type": "rol"}, "120 is damaged")):
        tab.open({"state": first["state"], "actions": [*actions[:119], wrong]})
        assert f"its action {clue}" in tab.text("#notice")
    tab.press("problems")
    assert tab.text("#notice code") == "/actions/119/type"
    assert tab.actions == []


def test_a_rule_that_could_not_be_fetched_is_asked_for_again(visit):
    tab = visit()
    tab.page.route("**/rules", lambda request: request.abort(), times=1)
    tab.type("back")
    tab.press("rule")
    assert "cannot be reached" in tab.text("#notice")
    tab.press("rule", "rule")
    assert "Turning back." in tab.text("#notice")


def test_a_complaint_ends_with_its_game_or_its_language(visit):
    tab = visit()
    tab.press("developer")
    for ending in (["language"], [COLOSSAL], ["advanced"]):
        tab.fill({"action-text": "{}"})
        tab.press("send-action")
        tab.type("nonsense")
        assert all([tab.text("#action-problems"), tab.text("#notice")])
        tab.press(*ending)
        assert tab.text("#action-problems") + tab.text("#notice") == ""
    tab.press("new-game", "start")
    assert tab.problems
    tab.press("cancel", "language", "new-game")
    assert tab.problems == {}


def test_two_players_cannot_have_one_name(visit):
    tab = visit()
    tab.press("new-game")
    tab.fill({"names": "Ann, Bob, ann"})
    tab.press("start")
    assert tab.text("#dialog .complaint") == "The name of player 3: This name is already in use."


def test_an_ime_composes_a_line(visit):
    tab = visit(locale="ja-JP")
    tab.compose("command", "ふる", "振る")
    assert (tab["command"].input_value(), tab.actions) == ("振る", [])
    tab.hit("Enter")
    assert tab.actions == ["roll"]
