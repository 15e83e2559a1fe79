"""A table that plays with the physical game's dice and chips."""

from tests.support.deep_sea import back, diving, out_of_air


def enter(tab, player, *values):
    for index, value in enumerate(values):
        tab.choose(f"value-{player}-{index}", str(value))


def roll(tab, dice, *then):
    tab.fill({"dice": dice})
    tab.press("roll", *then)


def test_a_whole_game_with_real_dice_and_chips(visit):
    tab = visit()
    tab.press("new-game", "two_divers")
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


def test_dice_and_a_bonus_go_with_the_attack_that_they_were_typed_for(tab):
    def type_them():
        tab.fill({"dice": "666", "modifier/bonus": 9})

    def typed():
        return tab["dice"].input_value() + tab["modifier/bonus"].input_value()

    tab.press("advanced", "hunter-Mio", "option-Harpoon", "modifiers")
    for way_out in (["close-offer"], ["hunter-Kai", "option-Plunge", "hunter-Mio"]):
        type_them()
        tab.press(*way_out, "option-Harpoon")
        assert typed() == ""
    type_them()
    tab.press("hunter-Kai", "option-Plunge")
    assert typed() == ""

    tab.press("hunter-Mio", "option-Harpoon")
    type_them()
    tab.type("Mio Harpoon Fin")
    attack = tab.log["actions"][-1]
    assert (attack["dice"], attack["modifier"], typed()) == ([6, 6, 6], {"bonus": 9}, "")
