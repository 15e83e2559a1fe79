"""Setting up a fight, and changing its pieces, with no JSON."""

from tests.support.api import COLOSSAL
from tests.support.colossal import area

SHEET = """《銛打ち》 種別：攻撃 MR：1R AP：3（クラフターは2） 位置：空中
移動：下2まで 判定：3CH+2 射程：1 ダメージ：8"""


def fill(tab, at, **fields):
    tab.fill({f"{at}/{name}": value for name, value in fields.items()})


def test_a_party_and_a_colossal_from_forms_and_a_sheet(tab):
    tab.press("new-game", "party/hunters/0/crafter", "party/hunters/0/counters/_add", "party/hunters/_add")
    fill(tab, "party/hunters/0", id=" リン ", ap="８", humanity=9, _sheet=SHEET)
    fill(tab, "party/hunters/0/counters/0", id="HP", value=30)
    fill(tab, "party/hunters/1", id="Sol", ap=6, humanity=7)
    tab.press("party/hunters/1/options/_add", "party/hunters/1/options/0/attack")
    fill(tab, "party/hunters/1/options/0", **{"id": "Jab", "ap": 1, "attack/bonus": -1})
    fill(tab, "party/parts/0", **{"id": "Horn", "target_number": 10, "at/column": 2, "at/altitude": 4})
    tab.reload()
    tab.slow_replies()
    tab.press("new-game", "party/hunters/0/_read")
    fill(tab, "party/field", ground_marker=3)
    tab.hit("Enter")

    rin, sol = tab.state["hunters"]
    assert (rin["id"], rin["ap"], rin["at"], rin["counters"]) == ("リン", 8, area(1, 3), [{"id": "HP", "value": 30}])
    assert [(option["id"], option["ap"], option["attack"]["damage"]) for option in rin["options"]] == [("銛打ち", 2, 8)]
    assert sol["options"][0]["attack"]["bonus"] == -1
    assert tab.state["parts"] == [{"id": "Horn", "at": area(2, 4), "target_number": 10}]


def test_each_problem_is_shown_at_its_field(tab):
    tab.press("new-game", "copy-fight", "party/hunters/1")
    fill(tab, "party/hunters/1", ap="lots")
    tab.press("party/hunters/1", "start")
    assert tab.focused == "party/hunters/1/ap"
    assert tab["#dialog label:has(.problem)"].all_text_contents() == ["APThis must be a whole number, not text."]
    fill(tab, "party/hunters/1", ap=3, id="Kai")
    tab.press("start")
    assert tab["#dialog label:has(.problem)"].all_text_contents() == ["NameThis name is already in use."]


def test_what_a_sheet_was_read_as_is_shown_with_its_notes_before_it_is_used(tab):
    sheet = "hunter: Rin AP: 5 humanity: 9\n[Jab] AP: 1\n[Hop] AP: many"
    tab.press("add-hunter")
    fill(tab, "hunter", _sheet=sheet)
    tab.press("apply")
    assert (tab.actions, tab[".notes .why"].first.text_content()[:7]) == ([], "Line 3:")
    assert tab[".read-as li"].all_text_contents() == COLOSSAL.post("sheet", text=sheet)["read_as"]
    tab.press("apply")
    assert [option["id"] for option in tab.state["hunters"][2]["options"]] == ["Jab", "Hop"]


def test_pieces_come_and_go_in_one_log(tab):
    first = tab.log["state"]
    tab.press("dive", "add-part")
    fill(tab, "part", **{"id": "Tail", "target_number": 8, "at/column": 9, "at/altitude": 1})
    tab.hit("Enter")
    assert "column 9" in tab.text("#dialog .problem").lower()
    tab.hit("Escape")
    tab.press("add-part")
    fill(tab, "part/at", column=3)
    tab.press("apply", "remove-part-Fin", "yes", "remove-hunter-Mio", "yes", "edit-part-Tail")
    fill(tab, "part", hp=4)
    tab.press("apply", "edit-hunter-Kai", "hunter/options/0", "hunter/options/2", "hunter/options/2/_remove", "yes")
    fill(tab, "hunter", **{"counters/0/value": 11, "options/0/ap": -1})
    tab.press("apply")
    assert tab.focused == "hunter/options/0/ap"
    fill(tab, "hunter/options/0", ap=2)
    tab.press("apply")

    assert " ".join(tab.actions) == (
        "dive add_part remove_part remove_hunter adjust_part adjust_hunter remove_option set_option"
    )
    (kai,), parts = tab.state["hunters"], tab.state["parts"]
    assert [(option["id"], option["ap"]) for option in kai["options"]] == [("Swim", 2), ("Plunge", 3)]
    assert (kai["counters"][0]["value"], [(part["id"], part["hp"]) for part in parts]) == (
        11,
        [("Maw", 20), ("Tail", 4)],
    )
    assert tab.log["state"] == first


def test_the_fight_has_what_the_form_showed(tab):
    kai = "party/hunters/0"
    tab.press("new-game")
    fill(tab, kai, id="Kai", ap=8, humanity=9, _sheet=f"{SHEET}\n《泳ぐ》 AP：1 移動：隣接")
    tab.press(f"{kai}/_read", f"{kai}/options/1", f"{kai}/options/1/_remove", "yes", f"{kai}/options/0")
    fill(tab, f"{kai}/options/0", ap=5)
    tab.press(f"{kai}/crafter", "party/parts/0/_remove")
    assert "Crafter has changed" in tab.text(".notes")
    tab.press("start")
    assert [(option["id"], option["ap"]) for option in tab.state["hunters"][0]["options"]] == [("銛打ち", 5)]

    tab.press("new-game")
    fill(tab, kai, _sheet=f"{SHEET} ")
    tab.press("start")
    assert (list(tab.problems), tab[f"{kai}/options/0/ap"].input_value()) == ([f"{kai}/_sheet"], "5")


def test_a_sheet_fills_in_a_whole_hunter(tab):
    tab.press("add-hunter")
    fill(tab, "hunter", humanity=3, _sheet=f"名前：リン AP：10 人間性：12 マテリアル：2 HP：20 クラフター\n{SHEET}")
    tab.press("apply")
    assert (list(tab.problems), tab["hunter/humanity"].input_value()) == (["hunter/_sheet"], "3")
    tab.press("hunter/_read", "apply")
    rin = tab.state["hunters"][2]
    assert [rin[name] for name in ("id", "ap_per_round", "humanity", "materials")] == ["リン", 10, 12, 2]
    assert (rin["crafter"], rin["counters"], rin["options"][0]["ap"]) == (True, [{"id": "HP", "value": 20}], 2)


def test_a_sheet_leaves_nothing_of_the_hunter_that_it_replaces(tab):
    sheet = f"名前：リン AP：10 人間性：12 マテリアル：0\n{SHEET}"
    tab.press("new-game", "copy-fight", "party/hunters/1")
    fill(tab, "party/hunters/1", _sheet=sheet)
    tab.press("party/hunters/1/_read", "start")
    alone = COLOSSAL.post("new", hunters=[COLOSSAL.post("sheet", text=sheet)["hunter"]])["state"]["hunters"][0]
    assert tab.state["hunters"][1] == alone | {"at": area(3, 1)}


def test_a_hunter_entered_by_hand_gets_their_ap_back(tab):
    tab.press("new-game", "party/parts/0/_remove")
    fill(tab, "party/hunters/0", id="Rin", ap=5, humanity=9)
    tab.press("start", "add-hunter")
    fill(tab, "hunter", id="Sol", ap=6, humanity=9)
    tab.press("apply")
    tab.type("Rin :AP=0", "Sol :AP=0", "clearing")
    assert [hunter["ap"] for hunter in tab.state["hunters"]] == [5, 6]


def test_a_copied_basic_fight_takes_a_marker_as_a_fresh_one_does(tab):
    tab.press("new-game", "copy-fight")
    fill(tab, "party/field", ground_marker=6)
    tab.press("start")
    state = tab.state
    assert (state["field"]["altitudes"], state["rules"]["start_on_ground"]) == (20, True)
    assert [hunter["at"] for hunter in state["hunters"]] == [area(1, 6), area(3, 6)]


def test_an_option_can_cost_either_ap_or_materials(tab):
    tab.press("edit-hunter-Kai", "hunter/options/0", "hunter/options/0/pay_either")
    fill(tab, "hunter/options/0", materials=1)
    tab.press("apply", "option-Swim", "area-1-2", "offer-use_option-2")
    kai = tab.state["hunters"][0]
    assert (kai["ap"], kai["materials"], tab.log["actions"][-1]["pay"]) == (8, 0, "material")


def test_the_form_is_filled_in_from_the_fight_as_it_stands(tab):
    tab.press("advanced", "add-hunter")
    fill(tab, "hunter", id="Rin", ap=5, humanity=9)
    tab.press("apply")
    tab.type("Kai Swim 1-2", "Maw :HP-5")
    before = tab.state
    tab.press("new-game", "copy-fight", "start")
    before["hunters"][0]["options"][0]["used"] = 0
    assert (tab.actions, tab.state["hunters"], tab.state["parts"]) == ([], before["hunters"], before["parts"])
