"""A table that plays with the physical game's dice and chips."""

import pytest
from playwright.sync_api import expect

from tests.support.deep_sea import back, diving, out_of_air
from tests.support.playground import COLOSSAL, DEEP_SEA


def enter(tab, player, *values):
    for index, value in enumerate(values):
        tab.choose(f"value-{player}-{index}", str(value))


def roll(tab, dice, *then):
    tab.fill({"dice": dice})
    tab.press("roll", *then)


def test_a_whole_game_with_real_dice_and_chips(visit):
    tab = visit()
    tab.press("new-game", "/rules/two_divers=true")
    tab.fill({"names": "Ana, Ben"})
    tab.press("start")
    for anas, bens in (3, 0), (2, 2), (0, 1):
        for _ in "Ana", "Ben":
            roll(tab, "11", "pick_up")
        for _ in "Ana", "Ben":
            tab.press("turn_back")
            roll(tab, "33")
        assert "drawn at random for Ana, Ben" in tab.text("#drawn")
        enter(tab, "p1", anas)
        enter(tab, "p2", bens)
        assert "No value will be drawn" in tab.text("#drawn")
        tab.press("end_round")

    treasures = [[chip["value"] for chip in diver["treasure"]] for diver in tab.state["divers"]]
    assert treasures == [[3, 2, 0], [0, 2, 1]]
    assert [action["dice"] for action in tab.log["actions"] if "dice" in action] == ([[1, 1]] * 2 + [[3, 3]] * 2) * 3
    assert tab.text("#result h2") == "Ana wins"


def test_the_values_and_the_order_of_sinking_are_the_tables(visit):
    tab = visit()
    tab.open(out_of_air(back([1], [1], [1]), diving(4, [2], [3], [4]), back([3])))
    enter(tab, "ana", 3, 0)
    tab.press("end_round")
    assert (tab.actions, bool(tab.text("#notice"))) == ([], True)
    enter(tab, "ana", 3, 0, 2)
    tab.choose("sink-ben-0", "2")
    assert "drawn at random for cho." in tab.text("#drawn")
    tab.press("end_round")
    assert [chip["value"] for chip in tab.state["divers"][0]["treasure"]] == [3, 0, 2]
    assert tab.state["path"][-1] == [4, 3, 2]


def test_a_line_settles_with_the_values_that_were_entered(visit):
    tab = visit()
    tab.open(out_of_air(back([1], [4]), diving(4)))
    enter(tab, "ana", 3, 13)
    tab.type("settle")
    assert tab.log["actions"] == [{"type": "end_round", "reveals": [{"player": "ana", "values": [3, 13]}]}]


def test_dice_go_with_the_roll_that_they_were_typed_for(visit):
    tab = visit()
    tab.fill({"dice": "1 3"})
    tab.type("roll", "pass")
    assert tab["dice"].input_value() == ""
    tab.fill({"dice": "1 1"})
    tab.type("roll 3 3", "pass")
    assert tab["dice"].input_value() == ""
    tab.press("roll", "pass")
    tab.fill({"dice": "2 1"})
    tab.press("turn_back", "roll")
    rolls = [action["dice"] for action in tab.log["actions"] if "dice" in action]
    assert (rolls[0], rolls[1], rolls[3]) == ([1, 3], [3, 3], [2, 1])


def reveals(tab):
    return {each["player"]: each["values"] for each in tab.log["actions"][-1]["reveals"]}


@pytest.mark.parametrize("switches", [[], ["real-dice"]])
def test_a_line_and_the_lists_are_merged_by_player(visit, switches):
    tab = visit()
    tab.open(out_of_air(back([1]), back([1]), diving(4, [2], [3]), round=3))
    tab.press(*switches)
    enter(tab, "ana", 0)
    enter(tab, "ben", 2)
    tab.choose("sink-cho-0", "1")
    tab.type("settle ana 3")
    assert (reveals(tab), tab.text("#result h2")) == ({"ana": [3], "ben": [2]}, "ana wins")
    assert tab.log["actions"][0]["sinks"] == [{"player": "cho", "order": [1, 0]}]


@pytest.mark.parametrize("switches", [[], ["real-dice"]])
def test_a_line_and_the_modifiers_are_merged_by_field(tab, switches):
    tab.press("advanced", *switches, "hunter-Mio", "option-Harpoon", "modifiers")
    tab.fill({"modifier/bonus": 5, "modifier/damage": "+2", "modifier/dice_count": 1})
    tab.type("Mio Harpoon Fin +1 dice 6 5 4 3")
    attack = tab.log["actions"][-1]
    assert (attack["dice"], attack["modifier"]) == ([6, 5, 4, 3], {"bonus": 1, "damage": 2, "dice_count": 1})


def test_with_real_dice_nothing_is_drawn_but_for_a_bot(visit):
    tab = visit()
    tab.press("real-dice")
    sent = []
    tab.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    tab.reload()
    tab.press("roll")
    assert "Ana's 2 dice" in tab.text("#notice")
    tab.type("roll")
    tab.press("developer", "hint", ".space[data-position='4']")
    tab.fill({"action-text": '{"type": "roll", "player": "p1"}'})
    tab.press("send-action")
    assert tab.actions == []

    tab.fill({"dice": "12"})
    tab.press("send-command", "pass", "undo", "redo")
    tab.click("bot-p2")
    expect(tab["#turn h2"]).to_have_text("C Cho's turn")
    assert (tab.log["actions"][0]["dice"], "Ben rolls" in tab.story) == ([1, 2], True)
    draws = {(request.url.rpartition("/")[2], request.post_data_json.get("draw")) for request in sent}
    assert draws == {(route, False) for route in ("adjudicate", "replay", "command", "choices")} | {
        (route, None) for route in ("new", "render", "inspect", "advise", "autoplay")
    }


def test_with_real_chips_a_missing_value_is_a_question(visit):
    tab = visit()
    tab.press("real-dice")
    tab.open(out_of_air(back([1]), back([1]), diving(4)))
    enter(tab, "ana", 3)
    assert tab.text("#drawn") == "Pick the values that the chips show for ben."
    tab.press("end_round")
    assert (tab.actions, "ben" in tab.text("#notice"), tab["value-ana-0"].input_value()) == ([], True, "3")


def test_the_switch_is_kept_with_its_game_and_passed_on_to_the_next(visit):
    tab = visit()
    tab.press("roll", "real-dice", COLOSSAL)
    assert not tab["real-dice"].is_checked()
    tab.press("real-dice", "advanced", "hunter-Mio", "option-Harpoon", "offer-use_option")
    assert (tab.actions, "3 dice" in tab.text("#notice")) == ([], True)
    tab.press(DEEP_SEA, "new-game", "start")
    assert tab["real-dice"].is_checked()
    tab.press("real-dice")
    tab.bring_back()
    assert tab["real-dice"].is_checked()


def test_picked_values_outlast_a_leaver_a_reload_and_an_undo(visit):
    tab = visit()
    tab.open(out_of_air(back([1], [2]), back([1]), back([1]), rules={"two_divers": True}))
    enter(tab, "ana", 3, 5)
    enter(tab, "cho", 1)
    tab.press("leave-cho", "yes")
    tab.reload()
    tab.type("settle ben 2")
    assert reveals(tab) == {"ana": [3, 5], "ben": [2]}
    tab.press("undo", "redo")
    assert tab.log["entered"] == {}
    tab.press("undo")
    assert [tab[f"value-{chip}"].input_value() for chip in ("ana-0", "ana-1", "ben-0")] == ["3", "5", "2"]
    tab.press("end_round")
    assert reveals(tab) == {"ana": [3, 5], "ben": [2]}


def test_undo_gives_back_the_dice_that_were_typed_and_none_that_were_drawn(visit):
    tab = visit()
    tab.type("roll 3 1", "pass", "roll")
    tab.press("undo")
    assert tab["dice"].input_value() == ""
    tab.press("undo", "undo")
    assert tab["dice"].input_value() == "3 1"


def test_dice_and_modifiers_wait_in_sight_for_their_hunters_attack(tab):
    def typed():
        return tab["dice"].input_value(), tab["modifier/bonus"].input_value()

    tab.press("advanced", "hunter-Mio", ".token[data-part='1']", "modifiers")
    tab.fill({"dice": "666", "modifier/bonus": 9})
    tab.press("option-Harpoon")
    assert typed() == ("666", "9")
    tab.press("hunter-Kai", "option-Plunge")
    assert (typed(), tab.text("#entered div")) == (("", ""), "For Mio's next attack: Your own dice 666, Bonus +9")
    tab.press(DEEP_SEA, COLOSSAL, "hunter-Mio")
    assert (typed(), tab["target"].input_value()) == (("666", "9"), "Fin")

    tab.press("close-offer", "clearing")
    tab.reload()
    tab.type("Mio Harpoon Fin")
    attack = tab.log["actions"][-1]
    assert (attack["dice"], attack["modifier"], tab.text("#entered")) == ([6, 6, 6], {"bonus": 9}, "")
    tab.press("undo", "clear-Mio")
    tab.type("Mio Harpoon Fin")
    assert "modifier" not in tab.log["actions"][-1]


def test_dice_typed_while_an_attack_is_on_its_way_are_for_the_next(tab):
    tab.press("advanced", "hunter-Mio", "option-Harpoon")
    tab.fill({"dice": "111"})
    tab.hold("adjudicate")
    tab.click("offer-use_option")
    tab["dice"].fill("222")
    tab.release("adjudicate")
    tab.settle()
    tab.type("Mio Harpoon Fin")
    assert [action["dice"] for action in tab.log["actions"]] == [[1, 1, 1], [2, 2, 2]]


@pytest.mark.parametrize("again", ["redo", "offer-use_option"])
def test_dice_that_an_undo_displaces_come_back_for_their_own_attack(tab, again):
    tab.press("advanced")
    tab.type("Mio Harpoon Maw dice 1 1 1")
    tab.press("hunter-Mio", "option-Harpoon")
    tab.fill({"dice": "122"})
    tab.press("undo")
    assert tab["dice"].input_value() == "1 1 1"
    tab.press(again)
    tab.type("Mio Harpoon Maw")
    assert [action["dice"] for action in tab.log["actions"]] == [[1, 1, 1], [1, 2, 2]]
