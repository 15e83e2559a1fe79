"""The Owlbear Rodeo extension opens the scenes of every release. The samples in `scenes/` are never edited."""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.integration.owlbear.tabs import TABLE


def replayed(tab, server, saved):
    url = f"{server.url}/v1/{saved['state']['game']}/replay"
    return tab.page.request.post(url, data=saved).json()["state"]


def restore(tab, name, version=1):
    """Fills the scene with a sample of one version of its data, and answers the game that it stores."""
    scene = json.loads(Path(__file__).with_name("scenes").joinpath(f"{version}-{name}.json").read_text("utf-8"))
    game = scene["metadata"][TABLE]["game"]
    # Its questions have just been asked, whatever today's date is.
    for question in [*game["offers"], *game["asks"]] if version > 1 else []:
        question["since"] = time.time() * 1000
    tab.arrange(scene=scene)
    return game, scene["items"]


@pytest.mark.parametrize(("name", "piece"), [("fight", "Kai"), ("dive", "Ana")])
def test_a_game_that_the_first_release_left_opens_whole(ana, join, server, name, piece):
    old, items = restore(ana, name)
    expect(ana.log.locator("li")).to_have_text([line["en"] for line in old["log"]])
    expect(ana.seat(piece).locator(".tag")).to_have_text("You")
    expect(ana.offer).to_have_count(len(old["offers"]))

    gm = join("Gwen", "GM")
    saved = json.loads(gm.save().read_text())
    assert saved == {"state": old["base"], "actions": [action for turn in old["turns"] for action in turn["actions"]]}
    assert replayed(gm, server, saved) == old["state"]
    gm.press("Undo")
    gm.until("table.version === 3 && table.game.state.step < argument", old["state"]["step"])
    assert gm.state["step"] == old["state"]["step"] - len(old["turns"][-1]["actions"])
    assert (gm.pages("log")[:-1], gm.table["game"]["seats"]) == (old["log"], old["seats"])
    assert gm.item(piece)["id"] == next(item["id"] for item in items if item["name"] == piece)


def test_the_moves_that_waited_in_a_fight_of_the_first_release_are_played_once_or_refused(ana, join):
    old, _ = restore(ana, "fight-waiting")
    expect(ana.notification).to_contain_text("Kai → 1-2 was not sent. The GM is away")
    ana.sees("Kai", 1, 3)
    gm = join("Gwen", "GM")
    gm.sees("Mio", 2, 3)
    gm.enter()
    gm.press(re.compile("Clearing"))
    gm.until("table.game.state.round === 2")
    assert gm.state["step"] == old["state"]["step"] + 2


def test_the_move_that_waited_in_a_dive_of_the_first_release_is_played(ana, join):
    old, _ = restore(ana, "dive-waiting")
    gm = join("Gwen", "GM")
    gm.reaches_step(old["state"]["step"] + 1)
    assert [(action["type"], action["player"]) for action in gm.pages("turns")[-1]["actions"]] == [("roll", "Ana")]


def test_a_fight_of_the_second_version_opens_with_its_log_and_its_waiting_moves(ana, join):
    restore(ana, "fight-waiting", version=2)
    expect(ana.log.locator("li")).to_have_count(4)
    expect(ana.seat("Kai").locator(".tag")).to_have_text("You")
    gm = join("Gwen", "GM")
    gm.reaches_step(4)
    saved = json.loads(gm.save().read_text())
    assert saved["state"]["step"] == 0
    assert [action.get("hunter") or action["part"] for action in saved["actions"]] == ["Kai", "Jaw", "Mio", "Kai"]
    assert gm.piece("Jaw")["hp"] == 27
    gm.sees("Kai", 1, 1)


def played(tab):
    return [action for turn in tab.pages("turns") for action in turn["actions"]]


def test_the_queue_of_an_outage_in_the_second_version_is_played_in_order_or_refused(ana, join):
    """Ben asked for a bonus and made three moves. Ana dragged Kai and attacked, and then the GM attacked."""
    restore(ana, "fight-outage", version=2)
    gm = join("Gwen", "GM")
    expect(gm.alert).to_contain_text("attack 1-1 :AP-1: A move just before it was not played")
    assert [(action["hunter"], action.get("to") or action["at"]) for action in played(gm)] == [
        ("Mio", {"column": column, "altitude": 2}) for column in (3, 2, 2)
    ]
    expect(ana.alert).to_have_text(re.compile("^Stab.*: Your drag still waits for its choice"))
    ana.press(re.compile("Sink"))
    gm.sees("Kai", 1, 1)
    gm.sees("Mio", 2, 2)
    gm.press("Agree")
    expect(ana.log).to_contain_text("Mio uses Stab")
    assert gm.state["step"] == 5


@pytest.mark.parametrize(("version", "waiting"), [(2, ["roll", "pick_up"]), (3, ["roll"])])
def test_the_moves_that_waited_in_a_dive_are_played_in_order(ana, join, version, waiting):
    restore(ana, "dive-waiting", version)
    expect(ana.seat("Ben")).to_contain_text("Bot")
    gm = join("Gwen", "GM")
    gm.waits_with(0)
    gm.until("!table.game.botsDue")
    assert [action["type"] for action in played(gm) if action["player"] == "Ana"] == waiting
    assert (gm.state["turn"], gm.table["refusals"]) == ("Cho" if version == 2 else "Ana", [])


def test_a_fight_of_the_third_version_opens_with_its_secrets_questions_and_waiting_drag(ana, join):
    old, _ = restore(ana, "fight-waiting", version=3)
    expect(ana.seat("Tail")).to_contain_text("HP ? · Target ?")
    gm = join("Gwen", "GM")
    gm.sees("Mio", 3, 2)
    expect(gm.alert).to_contain_text("nonsense")
    expect(gm.seat("Tail")).to_contain_text("HP 12 (hidden)")
    ana.press(re.compile("Sink"))
    gm.sees("Kai", 1, 1)
    gm.press("Agree")
    expect(ana.log).to_contain_text("Mio uses Stab")
    gm.press(re.compile("Tidal wave"))
    gm.reaches_step(old["state"]["step"] + 4)
    assert json.loads(gm.save().read_text())["state"]["step"] == 0
