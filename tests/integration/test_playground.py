"""The playground and the docs page, in headless Chromium."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.deep_sea import diving, table_of

DESKTOP, PHONE = {"width": 1440, "height": 860}, {"width": 390, "height": 844}
MARKUP = """<img src=x onerror=alert(1)>'"&amp;$(id)"""


class Playground:
    def __init__(self, page, url):
        self.page, self.complaints = page, []
        page.on("console", lambda message: message.type == "error" and self.complaints.append(message.text))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("dialog", lambda dialog: self.complaints.append(dialog.message))
        page.on(
            "request",
            lambda request: request.url.startswith((url, "data:", "blob:")) or self.complaints.append(request.url),
        )

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]")

    def press(self, *keys):
        for key in keys:
            self.page.click(key if key[0] in "#." else f'[data-key="{key}"]')
            self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def text(self, selector):
        return self.page.text_content(selector)

    @property
    def events(self):
        return self.page.locator("#events li").all_text_contents()

    @property
    def state(self):
        return json.loads(self.page.input_value("#state-text"))


@pytest.fixture
def visit(browser, server):
    visits = []

    def visit(viewport=DESKTOP, locale="en-GB", path="/"):
        context = browser.new_context(
            viewport=viewport, locale=locale, permissions=["clipboard-read", "clipboard-write"]
        )
        visits.append(Playground(context.new_page(), server.url))
        visits[-1].page.goto(server.url + path)
        if path == "/":
            visits[-1].settle()
        return visits[-1]

    yield visit
    for each in visits:
        each.page.context.close()
        assert each.complaints == []


def test_a_whole_game_by_buttons(visit):
    table = visit()
    while table.state["phase"] != "over":
        legal = [button.get_attribute("data-key") for button in table.page.locator("#controls .primary").all()]
        table.press(next((key for key in ("pick_up", "turn_back") if key in legal), legal[0]))
    assert "Round 3 begins" in " ".join(table.events)
    assert table.events[-1].startswith("The game")
    table.press("again")
    assert table.state["step"] == 0


def test_by_keyboard_alone(visit):
    table = visit()
    while table.page.evaluate("document.activeElement.dataset.key") != "roll":
        table.page.keyboard.press("Tab")
    for _ in range(4):  # The focus follows the legal actions.
        table.page.keyboard.press("Enter")
        table.settle()
    assert table.state["step"] == 4

    table.press("colossal-hunter", "option-swim")
    table.page.focus('[data-key="area-2-1"]')
    table.page.keyboard.press("Enter")
    table.settle()
    assert table.events[-1] == "Kai moves to column 2, altitude 1."


def test_an_illegal_action_shows_its_rule_and_changes_nothing(visit):
    table = visit()
    table.press("turn_back")
    assert "Ana is still aboard" in table.text("#notice")
    assert "Rule D4: Turning back." in table.text("#notice")
    table.press("#any-action summary")
    table.page.fill("#action-text", '{"type": "roll", "player": "p2"}')
    table.press("#send-action")
    assert "It is Ana's turn, not Ben's." in table.text("#notice")
    assert table.state["step"] == 0


def test_a_basic_fight(visit):
    table = visit()
    table.press("colossal-hunter")
    assert "A bubble, or a limit break, would make it possible." in table.text('[data-key="option-regroup"]')
    table.press("bubble-ap", "area-1-3", "option-regroup")
    assert [area.get_attribute("data-key") for area in table.page.locator(".marked").all()] == ["area-1-3"]
    table.press("area-2-2")
    assert "Rule C3" in table.text("#notice")
    table.press("area-1-3", "option-plunge")
    table.page.select_option('[data-key="target"]', "fin")
    table.settle()
    table.press("to-1-2", "aim", "area-1-3", "strike", "hunter-mio", "limit-break", "clearing")
    story = " ".join(table.events)
    for line in (
        "Kai attacks Fin",
        "destroys 1 bubble",
        "Kai cannot breathe in the water",
        "Mio cannot breathe, but",
        "Round 2",
    ):
        assert line in story


def test_an_advanced_fight_and_the_gms_actions(visit):
    table = visit()
    table.press("colossal-hunter", "advanced", "hunter-mio", "option-harpoon")
    table.page.select_option('[data-key="target"]', "fin")
    table.settle()
    table.press("use")
    assert "+2 for attacking across the surface" in " ".join(table.events)
    table.press("dive", "surface", "rapid_dive", "adjust")
    table.page.fill('[data-key="adjust_hunter-altitude"]', "9")
    table.press("adjust_hunter")
    table.page.fill('[data-key="adjust_part-hp"]', "1")
    table.press("adjust_part", "aloft-mio", "clearing")
    state = table.state
    assert (state["field"]["ground_marker"], state["hunters"][1]["at"]["altitude"], state["parts"][0]["hp"]) == (
        5,
        9,
        1,
    )


def test_a_name_full_of_markup_stays_text_even_in_the_copied_command(visit):
    table = visit()
    table.press("new-game")
    table.page.fill('[data-key="names"]', f"{MARKUP}\nBen\nCho")
    table.press("start", "roll", "#copy")
    assert table.events[0] == f"Round 1 begins, and {MARKUP} goes first."
    assert table.page.locator("main img").count() == 0
    expect(table.page.locator("#copied")).to_have_text("Copied")
    command = table.page.evaluate("navigator.clipboard.readText()")
    reply = json.loads(subprocess.run(["sh", "-c", command], capture_output=True, check=True).stdout)
    assert reply["state"]["divers"][0]["name"] == MARKUP


def test_undo_reload_save_and_load(visit, tmp_path):
    table = visit()
    table.press("roll", "pick_up")
    state, events = table.state, table.events
    table.press("roll", "#undo", "colossal-hunter", "dive", "deep-sea-adventure")
    table.reload()
    assert (table.state, table.events) == (state, events)
    table.press("new-game", "start", "#undo")
    assert table.state == state

    with table.page.expect_download() as download:
        table.press("#save")
    log = json.loads(download.value.path().read_text())
    other = visit()
    for name, content, clue in (
        ("wrong", log | {"actions": log["actions"][1:]}, "its action 1 is illegal"),
        ("odd", [], "A log is"),
        ("right", log, ""),
    ):
        (tmp_path / name).write_text(json.dumps(content))
        other.page.set_input_files("#log-file", tmp_path / name)
        other.settle()
        assert clue in other.text("#notice")
    assert other.state == state


def test_editing_a_state_shows_its_problems_and_survives_a_reload(visit):
    table = visit()
    table.press("#editor summary")
    table.page.fill("#state-text", json.dumps(table_of(diving(5), diving(5))))
    table.reload()
    table.press("#use-state")
    assert "/state/divers/1/position ana and ben are both on space 5." in table.text("#problems")
    assert "409" in table.complaints.pop()  # Chromium itself reports every status of 400 or more.
    table.page.fill("#state-text", "{")
    table.press("#use-state")
    assert "This is not JSON" in table.text("#problems")
    table.page.fill("#state-text", json.dumps(table_of(diving(4, [1]), air=0)))
    table.press("#use-state")
    assert table.page.locator(".odds").all_text_contents() == ["33%", "100%", "100%"]


def test_hints_and_bots(visit):
    table = visit()
    table.press("hint")
    assert table.text("#hint") == "The bot would choose: Roll"
    table.press("bot-p2", "bot-p3", "roll", "pass")
    expect(table.page.locator("#events li").last).to_contain_text("It is Ana's turn", timeout=20_000)
    table.settle()
    assert table.state["step"] == 6
    table.press("#undo")
    assert table.state["step"] == 1


@pytest.mark.parametrize("game", ["deep-sea-adventure", "colossal-hunter"])
def test_japanese_on_a_phone(visit, game):
    table = visit(PHONE, "ja-JP")
    table.press(game)
    assert table.events[0].startswith("第1ラウンド開始。")
    assert table.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    table.press("#language")
    assert table.events[0].startswith("Round 1 begins")
    assert table.text("#undo") == "Undo"


@pytest.mark.parametrize("operation", ["deepSeaAdjudicate", "colossalAdjudicate"])
def test_try_it_out_gives_a_ruling_offline_with_no_editing(visit, operation):
    page = visit(path="/docs").page
    page.click(f'[id$="-{operation}"] .opblock-summary-control')
    page.click("button.execute")
    expect(page.locator(".live-responses-table")).to_contain_text('"legal": true')
