"""A game in the Owlbear Rodeo extension lasts: over evenings, and in a file."""

import json
import re

from playwright.sync_api import expect

from tests.integration.owlbear.fights import start_fight
from tests.support.playground import Playground


def test_the_whole_log_is_kept_saved_copied_and_opened(gm, server, browser):
    start_fight(gm)
    start = gm.state
    hits = [{"type": "adjust_part", "part": "Jaw", "target_number": 11 + n % 2} for n in range(180)]
    for _ in range(3):
        gm.request(type="play", actions=hits)
    gm.type("Kai Swim 1-2")
    gm.reaches_step(541)
    gm.press("Undo")
    gm.reaches_step(540)
    gm.type("Kai Plunge 1-1 Jaw")
    gm.reaches_step(541)
    end, lines = gm.state, [line["en"] for line in gm.pages("log")]
    assert len(lines) > 541
    assert min(gm.table["game"]["pages"].values()) > 1
    expect(gm.log.locator("li")).to_have_count(len(lines))

    gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.press("Copy the events")
    expect(gm.panel.get_by_text("Copied.")).to_be_visible()
    assert gm.page.evaluate("navigator.clipboard.readText()").splitlines() == lines

    file = gm.save()
    saved = json.loads(file.read_text())
    assert (saved.keys(), saved["state"], len(saved["actions"])) == ({"state", "actions"}, start, 541)
    with browser.new_context() as context:
        playground = Playground(context.new_page(), server.url)
        playground.page.goto(server.url)
        playground.settle()
        playground.open(file.read_text())
        assert playground.log["actions"] == saved["actions"]
        assert lines[-1] in playground.story

    gm.request(type="end")
    assert [key for key, value in gm.room["scene"]["metadata"].items() if "/page-" in key and value] == []
    wrong = file.with_name("wrong.json")
    wrong.write_text(json.dumps(saved | {"actions": [*saved["actions"][:204], hits[0] | {"part": "Tail"}]}))
    gm.open(wrong)
    expect(gm.alert).to_contain_text(re.compile("Action 205: .*Tail"))
    gm.open(file)
    gm.sees("Kai", 1, 1)
    assert gm.state == end
    expect(gm.log).to_contain_text("Kai uses Plunge")
    assert json.loads(gm.save().read_text()) == saved


def test_a_file_that_is_no_game_opens_nothing_and_says_why(gm, server, tmp_path, complaints):
    setup = {"players": ["Ana", "Ben", "Cho"]}
    state = gm.page.request.post(f"{server.url}/v1/deep-sea-adventure/new", data=setup).json()["state"]
    roll = {"type": "roll", "player": "Ben", "dice": [1, 1]}
    file = tmp_path / "game.json"
    for content, reason in [
        ("{", "not a saved game"),
        (json.dumps({"state": state, "actions": [roll]}), "Action 1: It is Ana's turn"),
        (json.dumps({"state": state, "actions": [roll | {"player": "Ana"}, {"type": "jump"}]}), "Action 2: "),
        (json.dumps({"state": state, "seed": "s", "actions": [{"type": "roll", "player": "Ana"}]}), "Action 1: "),
        (json.dumps({"legal": True, "state": state, "actions": []}), "not a saved game"),
    ]:
        file.write_text(content)
        gm.open(file)
        expect(gm.notification).to_contain_text(reason)
    file.write_text(json.dumps({"state": state, "actions": [roll] * 20_000}))
    gm.open(file)
    expect(gm.notification).to_contain_text("500 kB")
    assert "game" not in gm.table
    complaints[:] = [each for each in complaints if "400" not in each]


def test_where_the_clipboard_is_denied_the_events_are_selected(ana, join, complaints):
    ana.arrange(permitsFrames=False)
    gm = join("Gwen", "GM")
    start_fight(gm)
    gm.request(type="command", text="dive")
    gm.press("Copy the events")
    expect(gm.panel.get_by_role("textbox", name="Events")).to_have_value("\n".join(x["en"] for x in gm.pages("log")))
    complaints[:] = [each for each in complaints if "Clipboard API" not in each]


def test_a_second_evening_has_the_game_and_none_of_the_first_ones_questions(gm, ana, ben):
    start_fight(gm, ana, ben)
    ana.type("Swim 2-3")
    ana.sees("Kai", 2, 3)
    ana.drag("Kai", 2, 1)
    ben.type("nonsense")
    expect(ana.offer).to_be_visible()
    expect(ben.alert).to_be_visible()
    gm.leave()
    ben.press("閉じる")
    expect(ben.alert).to_have_count(0)
    for tab in (ana, ben):
        tab.leave()

    ben.enter()
    expect(ben.status).to_contain_text("GMが不在")
    expect(ben.alert).to_have_count(0)
    ana.enter()
    gm.enter()
    gm.skip(minutes=24 * 60)
    gm.press("Undo")
    ana.sees("Kai", 1, 3)
    expect(ana.offer).to_have_count(0)
    expect(ana.alert).to_contain_text("Kai → 2-1: The question was closed")


def test_a_played_line_leaves_the_box_and_an_unsent_one_stays_with_its_game(gm, ana):
    start_fight(gm, ana)
    with gm.slow("command"):
        with gm.page.expect_request("**/command"):
            ana.type("Swim 1-2")
        expect(ana.status).to_contain_text("On its way")
        ana.leave()
    gm.sees("Kai", 1, 2)
    ana.enter()
    expect(ana.command_line).to_have_value("")
    ana.command_line.fill("Swim 1-1")
    ana.enter()
    expect(ana.command_line).to_have_value("Swim 1-1")
    gm.request(type="end")
    start_fight(gm, ana)
    expect(ana.command_line).to_have_value("")
