"""Deep Sea Adventure in the Owlbear Rodeo extension."""

import re

from playwright.sync_api import expect

# A careful diver's wishes, best first.
PREFERENCES = ("Settle", "Turn back|引き返", "Take|拾", "Roll|振", "Pass|なにもしない")


def start_dive(gm, players, bots=()):
    gm.request(type="start", setup={"game": "deep-sea-adventure", "body": {"players": players}}, bots=list(bots))


def choose(tab):
    expect(tab.choices.first).to_be_visible()
    labels = tab.choices.all_text_contents()
    best = next(label for wish in PREFERENCES for label in labels if re.search(wish, label))
    tab.choices.nth(labels.index(best)).click()


def check_board(tab):
    """Waits for a chip for each one on the path or carried, for the air, and for each diver's heading."""
    state = tab.state
    carried = [stack for diver in state["divers"] for stack in diver["carrying"]]
    tab.shows("chip", sum(map(len, state["path"] + carried)))
    tab.shows("air ", state["air"])
    for diver in state["divers"]:
        heading = {"diving": "▼ ", "returning": "▲ "}.get(diver["status"], "")
        expect(tab.caption(f"diver {diver['id']}")).to_have_text(heading + diver["id"])


def test_a_whole_game_by_buttons_with_a_bot(ana, ben, gm):
    expect(gm.panel.get_by_label("Name")).to_have_count(3)
    gm.card("Divers", 0).get_by_label("Bot").check()
    gm.press("Start")
    ana.claim("Ana")
    ben.claim("Ben")
    expect(ana.seat("Gwen")).to_contain_text("Bot")

    tabs = {"Ana": ana, "Ben": ben}
    for _ in range(200):
        gm.until("!table.game.botsDue")
        state = gm.state
        if state["phase"] == "over":
            break
        check_board(gm)
        tab = ana if state["phase"] == "round_end" else tabs[state["turn"]]
        expect(tab.log.locator("li").last).to_have_attribute("value", str(gm.pages("log")[-1]["id"]))
        choose(tab)
        gm.until("table.game.state.step > argument", state["step"])

    expect(ana.panel.locator("h2").first).to_have_text(re.compile("wins|A draw"))
    expect(ben.panel.locator("h2").first).to_have_text(re.compile("の勝利|引き分け"))
    for diver in gm.state["divers"]:
        expect(ana.seat(diver["id"])).to_contain_text(f"{sum(chip['value'] for chip in diver['treasure'])} pt")


def test_pawns_and_chips_move_and_a_closed_panel_still_hears_of_it(gm, ana, ben):
    start_dive(gm, ["Ana", "Ben", "Cho"])
    ana.claim("Ana")
    ben.toggle_panel()
    gm.type("roll 1 2")
    expect(ben.notification).to_contain_text(re.compile("Ana.*3.*マス"))
    ana.press(re.compile("Take"))
    ben.shows("chip 0 load 0", 1)
    assert ben.figures("chip 0 space 3").keys() == {f"chip 0 space {n}" for n in (30, 31, 32)}
    pawn, space = ben.item("Ana")["position"], ben.figures("space 3")["space 3"]
    assert (pawn["x"] - space["x"], pawn["y"] - space["y"]) == (90, 10)

    gm.drag("Ana", 3, -3)
    expect(gm.alert).to_contain_text("buttons")
    gm.until("host.room.scene.items.find(({ name }) => name === 'Ana').position.x === argument", pawn["x"])

    ana.press("日本語")
    expect(ana.log).to_contain_text("第1ラウンド")


def test_a_bot_takes_over_a_seat_and_undo_takes_its_turn_back_too(gm, ana):
    start_dive(gm, ["Ana", "Ben", "Cho"], bots=["Cho"])
    ana.claim("Ana")
    gm.seat("Ben").get_by_role("button", name="Bot").click()
    ana.press(re.compile("Roll"))
    ana.reaches_step(1)
    rolled = ana.state
    ana.press(re.compile("Pass"))
    gm.until("table.game.state.step > 2 && table.game.state.turn === 'Ana'")
    assert all(diver["position"] > 0 for diver in gm.state["divers"])
    gm.press("Undo")
    gm.reaches_step(1)
    assert gm.state == rolled


def test_a_diver_who_left_is_shown_so(gm, ana):
    start_dive(gm, ["Ana", "Ben", "Cho"])
    gm.type("Ben leave")
    expect(ana.caption("diver Ben", row=1)).to_have_text("Left the game")
    expect(ana.seat("Ben").locator(".tag")).to_have_text("Left the game")
    expect(ana.seat("Ben").get_by_role("button")).to_have_count(0)


def test_the_bots_resume_after_the_service_fails(gm, complaints):
    failure = {"error": {"code": "internal_error", "text": "The service failed.", "problems": []}}
    gm.page.route("**/autoplay", lambda call: call.fulfill(status=500, json=failure))
    start_dive(gm, ["Ana", "Ben", "Cho"], bots=["Ana"])
    expect(gm.status).to_contain_text("failed to play the bots")
    gm.claim("Ben")
    gm.page.unroute_all()
    gm.until("table.game.state.turn === 'Ben'")
    expect(gm.status).to_have_count(0)
    expect(gm.button("Undo")).to_be_disabled()
    assert [action["type"] for action in gm.pages("turns")[0]["actions"]][:1] == ["roll"]
    complaints[:] = [each for each in complaints if "500" not in each]
