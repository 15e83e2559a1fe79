"""The Owlbear Rodeo extension queues nothing: a move that cannot be judged now is refused, with the reason."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.owlbear.fights import STAB, SWIM, hunter, start_fight
from tests.integration.owlbear.tabs import TABLE
from tools.processes import DIVEMASTER, divemaster, running


@pytest.mark.usefixtures("served")
def test_with_the_service_down_each_move_is_refused_and_a_panel_still_opens(join, complaints):
    with divemaster() as service:
        extension = f"{service.url}/owlbear"
        gm, ana = join("Gwen", "GM", extension=extension), join("Ana", extension=extension)
        start_fight(gm, ana, hunters=[hunter("Kai", 1, [SWIM, STAB])])
        expect(ana.button(re.compile("Stab"))).to_be_enabled()
    ana.drag("Kai", 1, 2)
    expect(ana.notification).to_have_text("Kai → 1-2: The service does not answer.")
    ana.sees("Kai", 1, 3)
    ana.press(re.compile("Stab"))
    expect(ana.alert).to_have_text(re.compile("^Stab.*: The service does not answer."))
    ana.toggle_panel()
    ana.toggle_panel()
    ana.type("Swim 1-2")
    expect(ana.alert).to_have_text("Swim 1-2: The service does not answer.")

    with running([DIVEMASTER, "serve", "--bind", f"127.0.0.1:{service.port}"], service.port):
        expect(ana.button(re.compile("Stab"))).to_be_enabled()
        assert ana.state["step"] == 0
        ana.press("Send")
        ana.sees("Kai", 1, 2)
        assert (ana.state["step"], ana.piece("Kai")["ap"]) == (1, 7)
        gm.leave()
        ana.leave()
    complaints[:] = [each for each in complaints if "net::ERR_" not in each]


def test_with_the_gm_away_each_move_is_refused(gm, ana, ben):
    start_fight(gm, ana, ben)
    gm.leave()
    expect(ana.status).to_contain_text("The GM is away")
    ana.toggle_panel()
    ana.drag("Kai", 1, 2)
    expect(ana.notification).to_contain_text("Kai → 1-2 was not sent. The GM is away")
    ana.sees("Kai", 1, 3)
    ben.press("リミットブレイクを宣言")
    expect(ben.notification).to_contain_text(re.compile("リミットブレイク.*GMが不在"))
    ben.type("Swim 2-3")
    expect(ben.notification).to_contain_text(re.compile("Swim 2-3.*GMが不在"))

    gm.enter()
    expect(ben.status).to_have_count(0)
    ben.press("送信")
    ben.sees("Mio", 2, 3)
    assert (ben.state["step"], ben.piece("Mio")["limit_break"]) == (1, "none")


def test_a_person_has_one_move_on_its_way_and_nobody_moves_behind_a_late_one(gm, ana, ben):
    start_fight(gm, ana, ben)
    with gm.slow("replay"):
        ana.drag("Kai", 1, 2)
        ana.command_line.fill("bubble 1-2")
        ana.command_line.press("Enter")
        expect(ana.notification).to_contain_text("bubble 1-2 was not sent.")
        expect(ana.status).to_contain_text(re.compile("can take a minute to wake.*On its way: Kai → 1-2"))
        ana.drag("Kai", 2, 2)
        expect(ana.notification).to_contain_text("Kai → 2-2 was not sent. A move still waits")
        ana.sees("Kai", 1, 3)
        # A tab that has just opened has not seen how long the move has waited.
        ben.enter()
        ben.drag("Mio", 3, 2)
        expect(ben.notification).to_contain_text("送信されませんでした")
        ben.sees("Mio", 3, 3)
    ana.sees("Kai", 1, 2)
    expect(ana.status).to_have_count(0)
    expect(ana.command_line).to_have_value("bubble 1-2")
    assert [turn["actions"][0]["option"] for turn in gm.pages("turns")] == ["Swim"]


def test_a_second_move_is_refused_before_the_first_is_late(gm, ana):
    start_fight(gm, ana)
    ana.stop_counting()
    with gm.slow("command"):
        ana.type("Swim 1-2")
        ana.waits_with(1)
        ana.command_line.press_sequentially("Swim 1-1\n")
        expect(ana.notification).to_have_text("Swim 1-1 was not sent. Your last move is still on its way.")
        ana.drag("Kai", 2, 3)
        expect(ana.notification).to_have_text("Kai → 2-3 was not sent. Your last move is still on its way.")
    ana.sees("Kai", 1, 2)
    expect(ana.command_line).to_have_value("Swim 1-1")
    assert ana.state["step"] == 1


def test_moves_made_at_once_are_played_in_order_and_an_overtaken_undo_is_refused(gm, ana, ben):
    start_fight(gm, ana, ben)
    gm.type("Jaw :HP-10")
    gm.reaches_step(1)
    for tab in (gm, ben):
        tab.stop_counting()
    with gm.slow("replay"):
        ana.drag("Kai", 2, 3)
        ben.waits_with(1)
        ben.drag("Mio", 3, 2)
        gm.waits_with(2)
        gm.press("Undo")
        gm.waits_with(3)
    expect(gm.alert).to_contain_text("Nothing was undone")
    gm.sees("Kai", 2, 3)
    gm.sees("Mio", 3, 2)
    assert [turn["actions"][0].get("hunter") for turn in gm.pages("turns")] == [None, "Kai", "Mio"]


def test_an_attack_does_not_overtake_a_drag_that_turns_out_to_need_a_choice(gm, ana):
    start_fight(gm, ana)
    gm.stop_counting()
    with gm.slow("choices"):
        ana.drag("Kai", 1, 1)
        gm.waits_with(1)
        gm.type("attack 1-3 :AP-1")
        gm.waits_with(2)
    expect(ana.offer).to_be_visible()
    expect(gm.alert).to_contain_text("attack 1-3 :AP-1: A move just before it was not played")
    expect(gm.command_line).to_have_value("attack 1-3 :AP-1")
    assert gm.state["step"] == 0


def test_a_gm_who_reloads_in_the_middle_of_a_move_plays_it_once(gm, ana):
    start_fight(gm, ana)
    gm.page.route("**/command", lambda _: None)
    with gm.page.expect_request("**/command"):
        ana.type("Swim 1-2")
    gm.leave()
    gm.page.unroute_all(behavior="ignoreErrors")
    gm.enter()
    ana.sees("Kai", 1, 2)
    gm.enter()
    gm.press(re.compile("Clearing"))
    ana.until("table.game.state.round === 2")
    assert ana.state["step"] == 2


def test_a_gm_whose_background_page_did_not_load_is_told_to_reload(gm, ana):
    start_fight(gm, ana)
    gm.page.route("**/background.html?*", lambda call: call.fulfill(body=""))
    gm.enter(background=False)
    expect(gm.status).to_contain_text("Reload the room")
    expect(ana.status).to_contain_text("The GM must reload the room")
    ana.drag("Kai", 1, 2)
    expect(ana.notification).to_contain_text(re.compile("was not sent.*must reload"))
    ana.sees("Kai", 1, 3)
    gm.page.unroute_all()
    gm.enter()
    expect(ana.status).to_have_count(0)


def test_the_drag_of_a_player_whose_background_page_did_not_load_is_still_judged(gm, ana):
    start_fight(gm, ana)
    ana.page.route("**/background.html?*", lambda call: call.fulfill(body=""))
    ana.enter(background=False)
    expect(ana.status).to_contain_text("Reload the room")
    ana.press("Show the board")
    ana.drag("Kai", 1, 2)
    ana.sees("Kai", 1, 2)
    assert ana.state["step"] == 1


def test_a_player_whose_tab_stops_as_they_drop_a_token_holds_nobody_up(gm, ana):
    start_fight(gm, ana)
    ana.page.locator("#background").evaluate("(frame) => frame.remove()")
    ana.drag("Kai", 1, 2)
    gm.sees("Kai", 1, 2)
    assert gm.state["step"] == 1


def test_a_frozen_gm_tab_is_noticed_and_another_takes_over(join, ana):
    second, gm = join("Gus", "GM"), join("Gwen", "GM")
    start_fight(gm, ana)
    assert gm.room["writers"][TABLE] == [gm.page.evaluate("host.me.connectionId")]
    with gm.frozen():
        ana.drag("Kai", 1, 2)
        ana.sees("Kai", 1, 2)
        ana.drag("Kai", 2, 2)
        ana.sees("Kai", 2, 2)
    gm.press("Dive")
    ana.sees("Kai", 2, 3)
    assert (ana.state["step"], ana.piece("Kai")["ap"]) == (3, 6)

    second.leave()
    with gm.frozen():
        ana.drag("Kai", 1, 3)
        expect(ana.status).to_contain_text(re.compile("The GM's tab does not answer.*On its way: Kai → 1-3"))
        ana.type("Swim 3-3")
        expect(ana.notification).to_contain_text("Swim 3-3 was not sent. The GM's tab does not answer")
        ana.press("Withdraw")
        ana.sees("Kai", 2, 3)
        ana.waits_with(0)
        ana.type("Swim 3-3")
        ana.waits_with(1)
    ana.sees("Kai", 3, 3)
    assert ana.state["step"] == 4


def test_a_slow_service_is_not_taken_for_a_frozen_gm(join, ana):
    join("Gus", "GM")
    gm = join("Gwen", "GM")
    start_fight(gm, ana)
    with gm.slow("command"):
        ana.type("Swim 1-2")
        expect(ana.status).to_contain_text(re.compile("can take a minute to wake.*On its way: Swim 1-2"))
        # A keeper that had sent no beat would by now have been replaced.
        gm.page.wait_for_timeout(8000)
    ana.sees("Kai", 1, 2)
    assert gm.room["writers"][TABLE] == [gm.page.evaluate("host.me.connectionId")]
