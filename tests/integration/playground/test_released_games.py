"""What earlier releases left behind still opens. The samples were taken from them in Chromium, and are never edited."""

import json
from pathlib import Path

import pytest

from tests.support.playground import COLOSSAL, DEEP_SEA

SAMPLES = Path(__file__).parents[2] / "fixtures/playground"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


SHOWN = sample("shown")


def shown_state(tab):
    return json.loads(tab["state-text"].input_value())


def test_the_first_storage_opens_with_its_bots_and_the_games_before_them(visit):
    tab = visit(stored=sample("storage"))
    tab.press("developer")
    assert shown_state(tab) == SHOWN[COLOSSAL]
    tab.press(DEEP_SEA)
    assert shown_state(tab) == SHOWN[DEEP_SEA]
    assert (tab["bot-p1"].is_checked(), tab.text("pause")) == (True, "Resume bots")

    tab.press("new-game")
    assert (tab["names"].input_value(), tab["/rules/keep_stacks=true"].is_checked()) == ("Ann\nボブ\nCy\nDee", True)
    tab.press("cancel", "earlier", "bring-back-0")
    tab.reload()
    assert shown_state(tab) == SHOWN["earlier"]
    tab.press("earlier", "bring-back-0")
    assert shown_state(tab) == SHOWN[DEEP_SEA]
    assert tab.page.evaluate("localStorage['divemaster.playground.1']") == sample("storage")["divemaster.playground.1"]


def test_the_second_storage_opens_with_its_games_forms_and_draft(visit):
    shown = sample("2/shown")
    tab = visit(stored=sample("2/storage"))
    assert shown_state(tab) == shown[COLOSSAL]
    tab.press("restore-draft")
    assert tab["state-text"].input_value() == '{"my": "draft"}'
    tab.press("new-game", "start")
    (rin,) = shown["party"]["hunters"]
    assert shown_state(tab) == shown["party"] | {"hunters": [rin | {"ap_per_round": rin["ap"]}]}

    tab.press(DEEP_SEA)
    assert shown_state(tab) == shown[DEEP_SEA]
    assert (tab["bot-p3"].is_checked(), tab.text("pause")) == (True, "Resume bots")
    tab.press("redo")
    assert shown_state(tab) == shown["redone"]
    tab.bring_back()
    assert shown_state(tab) == shown["earlier"]
    tab.press("new-game")
    tab.fill({"names": "Eve\nAnn\nボブ\nCy\nDee"})
    tab.press("start")
    assert (tab.log["bots"], tab.state["rules"]["keep_stacks"]) == (["p4"], True)


@pytest.mark.parametrize("release", ["1.2", "1.3"])
def test_later_releases_storage_opens_with_its_presses_bots_and_sheet(visit, release):
    shown = sample(f"{release}/shown")
    tab = visit(stored=sample(f"{release}/storage"))
    assert (tab.state, tab.saved()) == (shown[COLOSSAL], sample(f"{release}/{COLOSSAL}"))
    tab.press("undo")
    assert tab.actions == []
    tab.press("new-game", "start")
    assert [option["id"] for option in tab.state["hunters"][0]["options"]] == ["Jab"]
    tab.press(DEEP_SEA)
    assert (tab.state, tab["bot-p3"].is_checked()) == (shown[DEEP_SEA], True)
    tab.press("redo")
    assert tab.state == shown["redone"]

    other = visit()
    other.open(sample(f"{release}/{COLOSSAL}"))
    assert other.state == shown[COLOSSAL]


def test_stored_entries_open_in_their_fields(visit):
    tab = visit(stored=sample("1.3/storage"))
    assert tab.text("#entered div") == "For Mio's next attack: Your own dice 4 5 6, Bonus +2"
    tab.press("redo", "aim")
    assert tab.text("#entered div") == "For Mio's next attack: Your own dice 123"
    assert (tab["attack/loss"].input_value(), tab["command"].input_value()) == ("5", "surface")
    tab.press("undo")
    tab.press("edit-part-Fin", "apply")
    assert (tab.state["parts"][1]["hp"], tab["script/text"].input_value()) == (9, "dive")
    tab.press(DEEP_SEA)
    assert (tab["real-dice"].is_checked(), tab["dice"].input_value()) == (True, "1 2")


@pytest.mark.parametrize("folder", [".", "2", "1.3"])
@pytest.mark.parametrize("game", [DEEP_SEA, COLOSSAL])
def test_saved_files_open_and_are_saved_the_same(visit, folder, game):
    tab = visit()
    tab.open((SAMPLES / folder / f"{game}.json").read_text("utf-8"))
    assert (tab.state, tab.saved()) == (sample(f"{folder}/shown")[game], sample(f"{folder}/{game}"))


def test_a_game_that_the_first_release_damaged_opens_as_far_as_it_is_sound(visit):
    tab = visit(stored=sample("storage-after-offline-undo"))
    assert "Action 2 of the stored game is illegal" in tab.text("#notice")
    tab.press("pick_up", "earlier")
    assert tab.actions == ["roll", "pick_up"]
    assert "Actions: 2" in tab.text("#dialog li")
