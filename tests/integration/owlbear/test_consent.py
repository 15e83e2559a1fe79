"""Moves in the Owlbear Rodeo extension that wait for a choice, a friend or the GM."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.owlbear.fights import PLUNGE, SINK, STAB, SWIM, hunter, start_fight

POUNCE = {"id": "Pounce", "ap": 3, "move": "ground"}


@pytest.mark.parametrize("option", [PLUNGE, SINK | {"per_fight": 1}, SINK | {"per_round": 1}])
def test_the_only_way_shows_its_cost_first_if_it_attacks_or_is_limited(gm, ana, option):
    start_fight(gm, ana, hunters=[hunter("Kai", 1, [option])])
    ana.drag("Kai", 1, 1)
    expect(ana.offer.locator(".choice").first).to_contain_text(f"{option['ap']} AP")
    assert gm.state["step"] == 0
    ana.offer.locator(".choice").first.click()
    gm.sees("Kai", 1, 1)


def test_a_move_that_needs_a_friends_bubble_asks_the_friend(gm, ana, ben):
    start_fight(gm, ana, ben, hunters=[hunter("Kai", 1, [POUNCE]) | {"ap": 3}, hunter("Mio", 3, [])])
    ben.toggle_panel()
    ana.drag("Kai", 2, 1)
    ana.press(re.compile("Pounce.*Mio's bubble.*Asks Mio first"))
    expect(ben.ask).to_contain_text(re.compile("KaiがMioに確認.*Mioが2-1に気泡（2"))
    ben.press("断る")
    expect(ana.alert).to_contain_text("Ben declined")
    assert gm.state["step"] == 0

    ana.type("Pounce 2-1 bubble 2-1 Mio")
    expect(ana.ask).to_contain_text("Kai asks Mio")
    ana.request(type="answer", ask=gm.table["game"]["asks"][0]["id"], yes=True)
    assert ana.state["step"] == 0
    with gm.page.expect_request("**/command") as sent:
        ben.press("同意する")
    gm.sees("Kai", 2, 1)
    assert (sent.value.post_data_json["actor"], sent.value.post_data_json["agreed"]) == ("Kai", ["Kai", "Mio"])
    assert (gm.piece("Kai")["ap"], gm.piece("Mio")["ap"]) == (0, 6)
    expect(ben.ask).to_have_count(0)


def test_the_gm_answers_for_a_hunter_with_no_player_and_the_move_is_judged_anew(gm, ana):
    start_fight(gm, ana, hunters=[hunter("Kai", 1, [POUNCE]), hunter("Mio", 3, [])])
    gm.toggle_panel()
    ana.type("Pounce 2-1 bubble 2-1 Mio")
    expect(gm.ask).to_contain_text("Kai asks Mio")
    gm.type("Mio :AP=0")
    gm.reaches_step(1)
    gm.press("Agree")
    expect(ana.alert).to_contain_text(re.compile("Pounce 2-1 bubble 2-1 Mio: .*Mio.*AP"))
    assert (ana.state["step"], ana.table["game"]["asks"]) == (1, [])


def test_a_typed_bonus_asks_the_gm_but_typed_dice_do_not(gm, ana):
    start_fight(gm, ana, hunters=[hunter("Kai", 1, [STAB])])
    ana.type("Stab Jaw +2 dice 6 6 6")
    expect(ana.alert).to_be_visible()
    assert ana.table["game"]["asks"] == []

    ana.type("Stab Jaw +2")
    expect(gm.ask).to_contain_text(re.compile(r"Kai asks the GM.*Kai Stab Jaw.*\+2"))
    gm.press("Agree")
    gm.reaches_step(1)
    assert gm.pages("turns")[0]["actions"][0]["modifier"]["bonus"] == 2


def test_a_line_with_a_friends_bubble_and_a_bonus_asks_the_friend_and_then_the_gm(gm, ana, ben):
    start_fight(gm, ana, ben, hunters=[hunter("Kai", 1, [POUNCE | {"attack": {}}]), hunter("Mio", 3, [])])
    ana.type("Pounce 2-1 Jaw +2 bubble 2-1 Mio")
    expect(ana.ask).to_contain_text("Kai asks Mio")
    ben.press("同意する")
    expect(gm.ask).to_contain_text(re.compile(r"Kai asks the GM.*\+2 bubble 2-1 Mio"))
    assert gm.state["step"] == 0
    gm.press("Agree")
    gm.sees("Kai", 2, 1)
    assert gm.pages("turns")[0]["actions"][0]["modifier"]["bonus"] == 2


def test_a_drag_that_waits_for_its_choice_holds_back_its_players_next_move_and_outlasts_the_gms(gm, ana):
    start_fight(gm, ana)
    ana.drag("Kai", 1, 1)
    expect(ana.offer).to_be_visible()
    ana.type("bubble 1-2")
    expect(ana.alert).to_contain_text("bubble 1-2: Your drag still waits for its choice")
    expect(ana.command_line).to_have_value("bubble 1-2")
    ana.sees("Kai", 1, 3)
    ana.drag("Kai", 2, 3)
    expect(ana.alert).to_contain_text("Kai → 2-3: Your drag still waits")
    ana.sees("Kai", 1, 3)

    gm.press("Kai")
    gm.type("Kai :AP+1")
    gm.reaches_step(1)
    ana.press(re.compile("Sink"))
    gm.sees("Kai", 1, 1)
    assert (gm.state["step"], gm.piece("Kai")["ap"], gm.table["game"]["offers"]) == (2, 7, [])


def test_an_ask_outlasts_other_moves_and_an_answer_in_an_outage(gm, ana):
    start_fight(gm, ana, hunters=[hunter("Kai", 1, [SWIM, STAB])])
    ana.type("Stab Jaw +2")
    expect(gm.ask).to_be_visible()
    ana.drag("Kai", 1, 2)
    gm.reaches_step(1)
    gm.press("Kai")
    gm.type("Kai :AP+1")
    gm.reaches_step(2)
    with gm.without_service():
        gm.press("Agree")
        expect(gm.alert).to_have_text("Agree: The service does not answer.")
    expect(ana.command_line).to_have_value("Stab Jaw +2")
    gm.press("Agree")
    expect(ana.log).to_contain_text("Kai uses Stab")
    expect(ana.command_line).to_have_value("")

    ana.type("Stab Jaw +1")
    ana.press("Withdraw")
    ana.until("table.game.asks.length === 0")
    expect(ana.alert).to_have_count(0)


def test_a_question_that_ends_unanswered_tells_its_asker_why(gm, ana):
    start_fight(gm, ana, hunters=[hunter("Kai", 1, [PLUNGE, STAB]), hunter("Mio", 3, [])])

    def closes(reason, label, **wish):
        gm.request(**wish)
        expect(ana.alert).to_have_text(re.compile(f"^{label}: The question was closed.*{reason}"))
        expect(ana.panel.locator(".offer, .ask")).to_have_count(0)

    def offer():
        ana.sees("Kai", 1, 3)
        ana.owns("Kai")
        ana.drag("Kai", 1, 1)
        expect(ana.offer).to_be_visible()

    def ask():
        ana.type("Stab Jaw +2")
        expect(ana.ask).to_be_visible()

    offer()
    closes("is there now", "Kai → 1-1", type="command", text="put Kai 1-1")
    gm.press("Undo")
    offer()
    closes("no longer play", "Kai → 1-1", type="seat", piece="Kai", taker="nobody")
    ana.claim("Kai")
    ask()
    closes("has gone", "Kai Stab.*", type="command", text="remove Kai")
    gm.press("Undo")
    ask()
    gm.skip(minutes=30)
    closes("30 minutes", "Kai Stab.*", type="command", text="Jaw :HP-1")
    ask()
    closes("ended the game", "Kai Stab.*", type="end")


def test_a_player_who_left_a_question_open_is_told_when_they_return(gm, ana):
    start_fight(gm, ana)
    ana.drag("Kai", 1, 1)
    gm.shows("offer", 1)
    ana.leave()
    gm.until("host.room.players.length === 1")
    gm.request(type="command", text="Jaw :HP-1")
    assert len(gm.table["game"]["offers"]) == 1
    gm.skip(minutes=2)
    gm.request(type="command", text="Jaw :HP-1")
    gm.shows("offer", 0)
    gm.skip(minutes=24 * 60)
    gm.request(type="command", text="Jaw :HP-1")
    ana.enter()
    expect(ana.notification).to_have_text(re.compile("Kai → 1-1: .*you had left"))
