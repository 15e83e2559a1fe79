"""Running a fight: by drag, tap, keyboard and line."""

from itertools import product

from tests.support import api
from tests.support.colossal import area, fight
from tests.support.playground import COLOSSAL, DEEP_SEA, PHONE

KAI, MAW = ".token[data-hunter='0']", ".token[data-part='0']"


def marked(tab):
    return set(tab[".marked"].evaluate_all("areas => areas.map(area => area.dataset.key)"))


def offered(tab):
    return tab[".choice"].all_text_contents()


def test_the_marked_areas_are_exactly_the_legal_ones(tab):
    options = [
        {"id": "lunge", "move": "adjacent + adjacent", "attack": {"range": 1}},
        {"id": "shoot", "attack": {"range": 2}},
        {"id": "drift", "move": "up 2 or less"},
        {"id": "costly", "ap": 99, "move": "anywhere"},
    ]
    state = fight(kai={"options": options}, at=(1, 1), part={"at": area(2, 3)})
    state["parts"].append({"id": "tail", "at": area(3, 1), "target_number": 8})
    tab.open(state)
    seen = set()
    for option in options:
        tab.press(f"option-{option['id']}")
        for part in ["", "head", "tail"] if "attack" in option else [""]:
            if "attack" in option:
                tab.choose("target", part)
            filters = {"hunter": "kai", "option": option["id"], "part": part or None}
            uses = [choice["actions"][-1] for choice in api.COLOSSAL.post("choices", state=state, **filters)["choices"]]
            legal = {"area-{column}-{altitude}".format(**use.get("to", area(1, 1))) for use in uses}
            assert marked(tab) == legal
            seen.add(frozenset(legal))
    assert len(seen) >= 5


def test_the_marks_are_whole_where_the_list_of_choices_is_cut(tab):
    tab.open(fight(at=(1, 20), marker=20, option={"move": "anywhere", "attack": {}}, field={"columns": 12}))
    tab.press("option-leap")
    tab.choose("target", "head")
    assert marked(tab) == {f"area-{column}-{altitude}" for column, altitude in product(range(1, 13), range(1, 21))}


def test_a_drop_offers_the_choices_with_costs_odds_and_bubbles(tab):
    tab.drag(KAI, "area-1-2")
    swim, *supported = offered(tab)
    assert "Swim" in swim
    assert "1 AP" in swim
    assert any("Regroup" in choice and "bubble" in choice for choice in supported)
    assert tab.actions == []
    tab.press("offer-use_option")
    assert tab.events[-1] == "Kai moves to column 1, altitude 2."

    tab.open(fight(at=(2, 2), option={"move": "up 1", "attack": {"range": 1}}))
    tab.drag(KAI, "area-2-3")
    (choice,) = api.COLOSSAL.post("choices", state=tab.state, hunter="kai", to=area(2, 3))["choices"]
    assert offered(tab)[0] == choice["text"] + choice["detail"]


def test_a_finger_drags_a_hunter_without_scrolling_the_page(visit):
    tab = visit(PHONE, has_touch=True, is_mobile=True)
    tab.press(COLOSSAL)
    start, end = tab.centre(".token[data-hunter='1']"), tab.centre("area-3-2")
    screen = tab.page.context.new_cdp_session(tab.page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tab["offer-use_option"].tap()
    tab.settle()
    assert tab.events[-1] == "Mio moves to column 3, altitude 2."


def test_taps_choose_a_hunter_a_part_and_an_area(visit):
    tab = visit(PHONE, has_touch=True, is_mobile=True)
    tab.press(COLOSSAL, "advanced")
    for key in (".token[data-hunter='1']", ".token[data-part='1']", "offer-use_option"):
        tab[key].tap()
        tab.settle()
    assert "Mio attacks Fin" in tab.story
    for key in ("area-4-2", "offer-place_bubble-2"):
        tab[key].tap()
        tab.settle()
    assert tab.log["actions"][-1] == {"type": "place_bubble", "hunter": "Mio", "at": area(4, 2), "pay": "material"}


def test_by_keyboard_alone(tab):
    while tab.focused != "area-1-1":
        tab.hit("Tab")
    tab.hit("ArrowLeft", "ArrowDown", "ArrowUp", "Enter")
    assert tab.focused == "offer-use_option"
    tab.hit("Escape")
    assert (tab.focused, offered(tab)) == ("area-1-2", [])
    tab.hit("ArrowDown", "ArrowRight", " ", "Enter")
    assert tab.events[-1] == "Kai moves to column 2, altitude 1."
    assert tab.focused == "area-2-1"


def test_a_wrong_area_says_why(tab):
    tab.press("option-Swim", "area-3-4")
    why = api.COLOSSAL.post("choices", state=tab.state, hunter="Kai", option="Swim", to=area(3, 4))["violation"]
    assert tab.text("#choices") == why["text"]


def test_sky_that_the_picture_crops_can_be_reached_from_the_list(tab):
    tab.open(fight(at=(1, 3), marker=3, option={"move": "anywhere"}))
    tab.press("option-leap")
    tab.choose("destination", "2-17")
    tab.press("offer-use_option")
    assert tab.state["hunters"][0]["at"] == area(2, 17)


def test_an_attack_with_the_tables_dice_and_a_modifier(tab):
    tab.press("advanced", "hunter-Mio", "option-Harpoon")
    tab.choose("target", "Fin")
    tab.press("modifiers")
    tab.fill({"modifier/bonus": "x"})
    assert "whole number" in tab.text("#offer .problem")
    tab.fill({"modifier/bonus": "+3", "dice": "2 3 4"})
    tab.hit("Enter")
    assert "rolls 2+3+4 with a bonus of +4. That is 13 against target number 11" in tab.story
    tab.press("option-Harpoon")
    assert (tab["dice"].input_value(), tab["modifier/bonus"].input_value()) == ("", "")


def test_the_gms_actions(tab):
    tab.press("advanced", "dive", "surface", "rapid_dive")
    tab.type("marker 4")
    tab.drag(MAW, "area-4-1")
    tab.press("offer-adjust_part", "area-1-1", "offer-place_bubble", "area-1-1", "offer-remove_bubble")
    tab.press("aim", "area-1-5", "area-2-5", "area-2-5")
    tab.fill({"attack/loss": 5, "attack/name": "Tail sweep"})
    tab.hit("Enter")
    state = tab.state
    assert (state["field"]["ground_marker"], state["parts"][0]["at"], state["bubbles"]) == (4, area(4, 1), [])
    assert [hunter["counters"][0]["value"] for hunter in state["hunters"]] == [19, 24]
    assert (tab.log["actions"][-1]["areas"], "Tail sweep" in tab.story) == ([area(1, 5)], True)


def test_typed_lines(tab):
    tab.type("Kai Swim 1-2", "Maw :HP-5", "クリアリング")
    assert tab.actions == ["use_option", "adjust_part", "clearing"]
    assert tab["command"].input_value() == ""


def test_dropping_a_hunter_on_a_part_offers_the_attacks_on_it(tab):
    tab.press("advanced")
    tab.drag(KAI, ".token[data-part='1']")
    why = api.COLOSSAL.post("choices", state=tab.state, hunter="Kai", part="Fin")["violation"]
    assert tab.text("#choices .why") == why["text"]
    tab.drag(".token[data-hunter='1']", ".token[data-part='1']")
    tab.choose("target", "Fin")
    assert offered(tab)[0].startswith("Harpoon, attacking Fin")
    assert tab["#choices .why"].count() == 0
    tab.press("offer-use_option")
    assert "Mio attacks Fin" in tab.story


def test_the_buttons_are_the_services_menus(tab):
    tab.type("Fin :HP=0")
    for section, request in (("#gm", {}), ("#hunters", {"hunter": "Kai"})):
        choices = api.COLOSSAL.post("choices", state=tab.state, everything=True, **request)["choices"]
        labels = [choice["text"] for choice in choices if choice["actions"][0]["type"] != "use_option"]
        assert tab[f"{section} > .row"].last.locator("button").all_text_contents() == labels
    tab.press("remove_part")
    assert [part["id"] for part in tab.state["parts"]] == ["Maw"]


def test_each_colossal_attack_starts_with_a_fresh_form(tab):
    for before_the_next in ([], ["basic"]):
        tab.press("aim", "area-1-1", "area-1-2", "area-1-3")
        tab.fill({"attack/loss": 5, "attack/name": "Tail sweep"})
        tab.choose("attack/shift", "dive")
        tab.press("strike", *before_the_next, "aim", "area-2-2", "strike")
        assert tab.log["actions"][-1] == {"type": "colossal_attack", "areas": [area(2, 2)]}


def test_a_half_filled_colossal_attack_outlasts_other_tabs_and_a_reload(tab):
    tab.press("aim", "area-1-1")
    tab.fill({"attack/loss": 5})
    tab.press("hunter-Mio", DEEP_SEA, COLOSSAL, "area-3-1", "option-Swim")
    tab.reload()
    tab.press("aim", "strike")
    assert [hunter["counters"][0]["value"] for hunter in tab.state["hunters"]] == [19, 19]


def test_an_attack_needs_an_area_and_a_loss_without_a_sign(tab):
    tab.press("aim", "strike")
    assert tab.text("#aim .problem") == "No area is picked yet."
    tab.press("area-1-1")
    tab.fill({"attack/loss": "-5"})
    tab.press("strike")
    assert (list(tab.problems), tab.actions) == (["attack/loss"], [])


def test_an_example_goes_into_the_command_box_to_be_edited(tab):
    tab.press("advanced", "examples")
    examples = api.COLOSSAL.post("choices", state=tab.state)["examples"]
    assert tab[".example small"].all_text_contents() == [example["command"] for example in examples]
    index = next(index for index, example in enumerate(examples) if example["command"].startswith("rapid dive"))
    tab.press(f"example-{index}")
    assert (tab.focused, tab.actions) == ("command", [])
    tab.hit("Backspace", "4", "Enter")
    assert tab.log["actions"] == [{"type": "rapid_dive", "distance": 4}]
