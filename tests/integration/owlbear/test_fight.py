"""Colossal Hunter in the Owlbear Rodeo extension, by real drags."""

import json
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.integration.owlbear.fights import SWIM, hunter, start_fight
from tests.integration.owlbear.tabs import AREA_HEIGHT, TABLE

KAI = "[Swim] AP: 1 move: adjacent\n[Plunge] AP: 3 move: down 2 roll: 9CH+2 range: 1 damage: 8"
MIO = "《泳ぐ》 AP：1 移動：隣接\n《銛》 AP：3（クラフターは2） 判定：9CH 射程：4 ダメージ：8"
MARKUP = """<img src=x onerror=alert(1)>"&amp;"""


def test_a_whole_fight(gm, ana, ben):
    gm.add_token("Kai", x=0)
    gm.press("Colossal Hunter")
    gm.panel.get_by_label("ground marker").select_option("Ground marker at altitude 3")
    gm.token("Kai").click()
    gm.button("Add selected tokens").first.click()
    gm.fill("Hunters", AP=8, Humanity=10, Sheet=KAI)
    gm.press("Add a counter, such as HP")
    gm.fill("Hunters", Counter="HP", Value=20)
    gm.press("Add a hunter")
    gm.fill("Hunters", Name="ミオ", AP=8, Humanity=10, Column=3, Sheet=MIO)
    gm.card("Hunters").get_by_label("Crafter").check()
    expect(gm.card("Hunters")).to_contain_text(re.compile("泳ぐ: 1 AP.*銛: 2 AP"))
    gm.press("Add a part")
    gm.fill("Parts", Name="Jaw", Column=2, Altitude=1, Target=10, HP=16)
    gm.press("Start")
    ana.claim("Kai")
    ben.claim("ミオ")
    ana.owns("Kai")
    ben.owns("ミオ")
    assert (gm.piece("Kai")["meta"], gm.item("Kai")["type"]) == ("own-Kai", "IMAGE")

    # Nine dice cannot fumble, and with +2 cannot miss 10.
    ana.drag("Kai", 1, 1)
    ana.press(re.compile("Plunge"))
    ben.sees("Kai", 1, 1)
    expect(ana.log).to_contain_text("Kai uses Plunge")
    expect(ben.log).to_contain_text(re.compile("Kai.*Plunge.*使"))
    assert (gm.piece("Kai")["ap"], gm.piece("Jaw")["hp"]) == (5, 8)
    expect(ben.caption("part Jaw", row=1)).to_have_text("HP 8")

    ana.press("Bubble at 1-1 (2 AP)")
    ben.shows("bubble", 1)
    ben.drag("ミオ", 3, 2)
    ana.sees("ミオ", 3, 2)
    gm.press("Dive")
    ana.sees("Kai", 1, 2)
    ana.sees("ミオ", 3, 3)
    ana.shows("bubble", 0)
    assert ana.figures("marker")["marker"]["y"] == -3.5 * AREA_HEIGHT

    gm.type("Kai :HP-3")
    expect(ana.seat("Kai")).to_contain_text("HP 17")
    gm.press(re.compile("Clearing"))
    expect(ben.seat("ミオ")).to_contain_text("AP 8 · 人間性 8")
    ben.type("銛 Jaw")
    expect(gm.log).to_contain_text("Jaw is destroyed")
    assert gm.piece("ミオ")["ap"] == 6
    assert gm.room["writers"][TABLE] == [gm.page.evaluate("host.me.connectionId")]

    gm.press("Remove Jaw (destroyed)")
    ana.shows("part", 0)

    gm.panel.get_by_text("End the game…").click()
    gm.press("Remove the board and forget this game")
    gm.shows("", 0)
    assert [(item["id"], item["metadata"]) for item in gm.room["scene"]["items"]] == [
        ("own-Kai", {"com.example.other/hp": 7})
    ]


def test_several_ways_are_offered_with_costs_and_odds(gm, ana):
    start_fight(gm, ana)
    ana.toggle_panel()
    ana.drag("Kai", 1, 1)
    ways = ["Plunge.*3 AP.*84% to hit", "Sink.*2 AP"]
    expect(ana.offer.locator(".choice")).to_have_text([re.compile(way) for way in ways])
    gm.shows("offer", 1)
    ana.sees("Kai", 1, 3)
    ana.press("Withdraw")
    gm.shows("offer", 0)
    assert gm.state["step"] == 0

    ana.drag("Kai", 1, 1)
    expect(ana.offer).to_be_visible()
    ana.enter()
    ana.press(re.compile("Sink"))
    gm.sees("Kai", 1, 1)
    expect(ana.offer).to_have_count(0)
    assert gm.piece("Kai")["ap"] == 6


def test_an_illegal_drop_snaps_back_with_the_reason(gm, ana, ben, server):
    start_fight(gm, ana, ben)
    ben.drag("Mio", 1, 1)
    ask = {"state": gm.state, "hunter": "Mio", "to": {"column": 1, "altitude": 1}, "lang": "ja"}
    reason = ben.page.request.post(f"{server.url}/v1/colossal-hunter/choices", data=ask).json()["violation"]["text"]
    expect(ben.notification).to_have_text(f"Mio → 1-1：{reason}")
    expect(ben.alert).to_have_text(f"Mio → 1-1：{reason}")
    ben.sees("Mio", 3, 3)

    ana.drag("Kai", 0.3, 3)
    expect(ana.alert).to_have_text("Kai → ?: That is off the field.")
    ana.sees("Kai", 1, 3)
    ana.drag("Kai", 1.3, 3)
    ana.sees("Kai", 1, 3)
    assert gm.state["step"] == 0


def test_a_player_acts_only_for_their_own_hunter(gm, ana, ben):
    start_fight(gm, ana)
    gm.arrange(permissions=["CHARACTER_UPDATE"])
    ben.drag("Mio", 3, 2)
    expect(ben.alert).to_contain_text("担当するコマ")
    ben.request(type="seat", piece="Kai", taker="me")
    expect(ben.alert).to_contain_text("他の人が担当")
    ben.request(type="undo")
    expect(ben.alert).to_have_text("undo：GMだけができる操作です。")

    ana.sees("Mio", 3, 3)
    ana.drag("Mio", 3, 2)
    expect(ana.alert).to_contain_text("Mio")
    ana.sees("Mio", 3, 3)
    ana.drag("Jaw", 2, 2)
    expect(ana.alert).to_contain_text("GM")
    ana.sees("Jaw", 2, 1)
    ana.type("Kai Swim 1-2 dice 6 6 6")
    expect(ana.alert).to_contain_text("dice")
    expect(ana.command_line).to_have_value("Kai Swim 1-2 dice 6 6 6")
    assert gm.state["step"] == 0

    ana.type("swim 1-2")
    gm.sees("Kai", 1, 2)
    expect(ana.command_line).to_have_value("")


def test_the_gm_places_adds_and_undoes(gm, ana):
    start_fight(gm, ana)
    start = gm.state
    gm.drag("Jaw", 3, 4)
    ana.sees("Jaw", 3, 4)
    gm.drag("Kai", 3, 1)
    gm.press("Put Kai at 3-1")
    ana.sees("Kai", 3, 1)
    assert gm.piece("Kai")["ap"] == 8
    gm.panel.get_by_text("Add hunters or parts").click()
    gm.press("Add a part")
    gm.fill("Parts", Name="Tail", Column=1, Altitude=2, Target=9)
    gm.press("Add to the fight")
    ana.sees("Tail", 1, 2)

    gm.enter()
    for step in (2, 1, 0):
        gm.press("Undo")
        gm.reaches_step(step)
    ana.sees("Jaw", 2, 1)
    ana.sees("Kai", 1, 3)
    ana.shows("part", 1)
    expect(ana.log).to_contain_text("The GM takes back")
    expect(gm.button("Undo")).to_be_disabled()
    assert gm.state == start


def test_undo_names_every_event_of_the_move(gm):
    start_fight(gm)
    gm.type("Kai Plunge 1-1 Jaw dice 4 4 4")
    gm.reaches_step(1)
    events = [line["en"] for line in gm.pages("log")[1:]]
    assert len(events) > 2
    expect(gm.button("Undo")).to_have_attribute("title", " ".join(events))
    gm.press("Undo")
    expect(gm.log.locator("li").last).to_have_text(f"The GM takes back: {' '.join(events)}")


def test_a_removed_parts_own_token_leaves_the_field_and_an_undo_brings_it_back(gm):
    gm.add_token("Fin", x=0)
    start_fight(gm)
    fin = {"id": "Fin", "at": {"column": 1, "altitude": 2}, "target_number": 8, "meta": "own-Fin"}
    gm.request(type="play", actions=[{"type": "add_part", "new_part": fin}])
    gm.sees("Fin", 1, 2)
    gm.type("remove Fin")
    gm.shows("part", 1)
    assert gm.item("Fin")["position"]["y"] >= AREA_HEIGHT
    gm.press("Undo")
    gm.sees("Fin", 1, 2)
    gm.request(type="end")
    gm.shows("", 0)
    assert gm.item("Fin")["position"]["y"] < -AREA_HEIGHT


def test_a_sheet_says_what_it_could_not_read_and_outlasts_the_popover(gm):
    gm.press("Colossal Hunter")
    gm.press("Add a hunter")
    gm.fill("Hunters", Name="Kai", AP=8, Humanity=10, Column=9, Sheet="[Swim] AP: 1\nAP: plenty")
    gm.toggle_panel()
    gm.toggle_panel()
    expect(gm.card("Hunters")).to_contain_text(re.compile("Swim: 1 AP.*Line 2: .*plenty"))


def test_an_impossible_set_up_is_explained(gm, complaints):
    start_fight(gm, hunters=[hunter("Kai", 1, []), hunter("Kai", 2, [])])
    expect(gm.alert).to_contain_text("Kai")
    assert "game" not in gm.table
    complaints[:] = [each for each in complaints if "409" not in each]


def test_names_stay_text(gm, ana):
    start_fight(gm, ana, hunters=[hunter(MARKUP, 1, [SWIM]), hunter("__proto__", 2, [SWIM])])
    ana.drag(MARKUP, 1, 2)
    expect(gm.log).to_contain_text(f"{MARKUP} uses Swim")


def test_a_long_fight_of_a_usual_party_stays_small_and_holds_no_seed(gm):
    seeds = []
    gm.page.on("request", lambda request: seeds.extend(re.findall(r'"seed":"(.+?)"', request.post_data or "")))
    attack = {"bonus": 2, "range": 9, "damage": 0}
    options = [{"id": f"渾身の一撃{n}", "note": "効果" * 30, "attack": attack} for n in range(10)]
    start_fight(gm, hunters=[hunter(f"ハンター{n}", 1, options) for n in range(4)])
    states = []
    for turn in range(21):
        states.append(gm.state)
        gm.request(type="command", text=f"ハンター{turn % 4} 渾身の一撃1 Jaw")
    room = gm.room
    assert gm.state["step"] == 21
    assert len(json.dumps(room["metadata"])) < 100
    assert len(json.dumps(room["scene"]["metadata"], ensure_ascii=False, separators=",:").encode()) < 64_000
    assert len(set(seeds)) == 21
    assert [seed for seed in seeds if seed in json.dumps(room)] == []

    for state in states[::-1]:
        gm.request(type="undo", turn=gm.pages("turns")[-1]["id"])
        assert gm.state == state


def test_a_hunter_comes_whole_from_a_sheet_and_an_error_names_its_piece_and_field(gm, complaints):
    gm.press("Colossal Hunter")
    gm.press("Add a hunter")
    gm.fill("Hunters", Sheet=f"名前：ミオ AP：10 人間性：12 マテリアル：2 HP：20 クラフター\n{MIO}")
    expect(gm.card("Hunters").get_by_label("Name")).to_have_value("ミオ")
    expect(gm.card("Hunters").get_by_role("status")).to_contain_text(re.compile("ミオ: AP 10.*HP 20.*crafter.*泳ぐ"))
    gm.fill("Hunters", Materials=3, Column=5)
    gm.press("Add a part")
    gm.fill("Parts", Name="Jaw", Column=2, Altitude=1, Target=100_000)
    gm.toggle_panel()
    gm.toggle_panel()
    gm.press("Start")
    expect(gm.alert).to_contain_text("Jaw, Target: ")
    gm.fill("Parts", Target=10)
    gm.press("Start")
    expect(gm.alert).to_contain_text(re.compile("^Start: ミオ(, Column)?: "))
    gm.panel.get_by_text("More rules").click()
    gm.panel.get_by_label("Hunters start on the ground").select_option("Hunters may start at any altitude")
    gm.fill("Hunters", Column=2, Altitude=2)
    gm.press("Start")
    expect(gm.seat("ミオ")).to_contain_text("AP 10 · Humanity 12 · Materials 3 · HP 20")
    assert (gm.piece("ミオ")["crafter"], [option["ap"] for option in gm.piece("ミオ")["options"]]) == (True, [1, 2])
    gm.sees("ミオ", 2, 2)
    expect(gm.seat("Jaw")).to_contain_text("2-1 · Target 10")
    expect(gm.caption("part Jaw", row=1)).to_have_text("Target 10")
    complaints[:] = [each for each in complaints if not re.search("400|409", each)]


def test_the_gm_mends_a_fight_from_the_menu_and_its_examples(gm, ana):
    start_fight(gm, ana)
    ana.press("Declare a limit break")
    ana.panel.get_by_label("Area").select_option("2-2")
    ana.press("Bubble at 2-2 (2 AP)")
    gm.panel.get_by_label("Area").select_option("2-2")
    gm.press("Burst the bubble at 2-2")
    gm.reaches_step(3)

    gm.panel.get_by_text("What you can type").click()
    gm.panel.locator(".example", has_text="Kai end limit break").click()
    gm.press("Send")
    gm.reaches_step(4)
    for step, line in enumerate(["Kai counter SR 2", "Kai option [Swim] AP: 2 move: adjacent", "remove Jaw"], 5):
        gm.type(line)
        gm.reaches_step(step)
    kai = gm.piece("Kai")
    assert (kai["limit_break"], kai["counters"], kai["options"][0]["ap"]) == ("none", [{"id": "SR", "value": 2}], 2)
    assert (gm.state["parts"], gm.state["bubbles"]) == ([], [])


@pytest.mark.parametrize("count", [4, 12])
def test_the_names_in_a_crowded_area_do_not_overlap(gm, count):
    names = ["Wilhelmina Marrow", "アレクサンドラ・ミオ", "MAXIMUM WOMBAT", "Kai"]
    start_fight(gm, hunters=[hunter(f"{names[n % 4]}{n}", 1, []) for n in range(count)])
    gm.shows("caption", 2 * count + 3)
    boxes = [caption.bounding_box() for caption in gm.page.locator('svg [data-key^="caption 0"]').all()]

    def overlap(one, other):
        sides = [("x", "width"), ("y", "height")]
        return all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in sides)

    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
