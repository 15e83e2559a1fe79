"""Correcting a piece in the middle of a fight changes what the GM edited, and nothing else."""

import pytest

from tests.support.colossal import costs, counters, fight

IN_USE = "This name is already in use."


def kai(tab):
    return tab.state["hunters"][0]


def test_an_option_cannot_take_a_name_that_is_in_use(tab):
    tab.press("edit-hunter-Kai", "hunter/options/0", "hunter/options/_add")
    tab.fill({"hunter/options/0/name": "Plunge", "hunter/options/3/id": "regroup"})
    tab.press("apply")
    assert tab.problems == {"hunter/options/0/name": IN_USE, "hunter/options/3/id": IN_USE}
    assert tab.actions == []


def test_a_rename_only_renames_and_frees_the_old_name(tab):
    tab.type("Kai Swim 1-2")
    swim, *others = kai(tab)["options"]
    tab.press("edit-hunter-Kai", "hunter/options/0", "hunter/options/_add")
    tab.fill({"hunter/options/0/name": "Paddle", "hunter/options/3/id": "Swim"})
    tab.press("apply")
    *kept, added = kai(tab)["options"]
    assert (swim["used"], kept) == (1, [swim | {"name": "Paddle"}, *others])
    assert (added["name"], added["used"]) == ("Swim", 0)
    tab.type("Kai Paddle 1-3")
    assert kai(tab)["options"][0]["used"] == 2


def test_one_press_is_one_undo(tab):
    tab.press("dive")
    before = tab.state
    tab.press("edit-hunter-Kai", "hunter/options/0", "hunter/options/2", "hunter/options/2/_remove", "yes")
    assert tab.focused == "hunter/options/_add"
    tab.fill({"hunter/options/0/name": "Paddle", "hunter/humanity": 4})
    tab.press("apply")
    after = tab.state
    assert len(tab.actions) == 4
    tab.reload()
    for press, expected in (("undo", before), ("redo", after), ("undo", before)):
        tab.press(press)
        assert tab.state == expected
    tab.press("surface", "clearing", "undo")
    assert tab.actions == ["dive", "surface"]


@pytest.mark.parametrize(("typed", "expected"), [("+5", 29), ("－３０", 0), ("5", 5)])
def test_a_sign_makes_a_number_a_change(tab, typed, expected):
    tab.press("edit-hunter-Kai")
    tab.fill({"hunter/counters/0/value": typed, "hunter/ap": "-1"})
    tab.press("apply", "edit-part-Maw")
    tab.fill({"part/hp": "+5"})
    tab.press("apply")
    assert (kai(tab)["counters"], kai(tab)["ap"]) == (counters(HP=expected), 7)
    assert tab.state["parts"][0]["hp"] == 25


def test_what_cannot_be_changed_as_typed_is_refused_at_its_field(tab):
    tab.press("edit-part-Maw")
    tab.fill({"part/hp": "", "part/at/column": "+1", "part/name": "Fin"})
    tab.press("apply")
    assert tab.problems == {
        "part/name": IN_USE,
        "part/hp": "This cannot be left blank.",
        "part/at/column": "Type the number itself, without a sign.",
    }
    tab.press("cancel", "edit-hunter-Kai", "hunter/counters/_add")
    tab.fill({"hunter/counters/1/id": "SR", "hunter/counters/1/value": "x"})
    tab.press("apply")
    assert (list(tab.problems), tab.actions) == (["hunter/counters/1/value"], [])


def test_every_slip_in_a_hunters_set_up_can_be_mended(tab):
    tab.open(fight(option={"costs": costs(("ＨＰ", 1))}, kai={"counters": counters(**{"SR": 1, "ＨＰ": 9})}))
    tab.press("edit-hunter-kai", "hunter/crafter", "hunter/counters/0/_remove")
    tab.fill({"hunter/name": "Yu", "hunter/ap_per_round": 7, "hunter/counters/0/id": "HP"})
    tab.press("apply")
    yu = kai(tab)
    assert (yu["name"], yu["crafter"], yu["ap_per_round"], yu["counters"]) == ("Yu", True, 7, counters(HP=9))
    assert yu["options"][0]["costs"] == costs(("HP", 1))


def test_a_counter_typed_through_an_ime_is_the_same_as_the_others(tab):
    tab.press("add-hunter", "hunter/counters/_add")
    tab.compose("hunter/id", "りん", "凛")
    tab.fill({"hunter/ap": 5, "hunter/humanity": 9, "hunter/counters/0/value": 20})
    tab.compose("hunter/counters/0/id", "ｈｐ", "ＨＰ")
    tab.hit("Enter")
    tab.press("aim", "area-1-1")
    tab.compose("attack/loss", "５", "５")
    tab.hit("Enter")
    hurt = {hunter["id"]: hunter["counters"] for hunter in tab.state["hunters"]}
    assert hurt == {"Kai": counters(HP=19), "Mio": counters(HP=24), "凛": counters(HP=15)}


def test_a_sheet_replaces_an_option_only_when_it_is_read(tab):
    tab.type("Kai Swim 1-2")
    tab.press("edit-hunter-Kai")
    tab.fill({"hunter/_sheet": "[Swim] AP: 2 move: adjacent"})
    tab.press("apply")
    assert (list(tab.problems), tab.actions) == (["hunter/_sheet"], ["use_option"])
    tab.press("hunter/_read", "apply")
    swim = kai(tab)["options"][0]
    assert (tab.actions, swim["ap"], swim["used"]) == (["use_option", "set_option"], 2, 1)


def test_a_whole_sheet_replaces_a_hunter_who_keeps_their_place_and_uses(tab):
    tab.type("Kai Swim 1-2")
    tab.press("edit-hunter-Kai")
    tab.fill({"hunter/_sheet": "hunter: Yu AP: 6 humanity: 7 SR: 1\n[Swim] AP: 2 move: adjacent"})
    tab.press("hunter/_read", "apply")
    yu = kai(tab)
    assert [yu[name] for name in ("id", "name", "ap", "materials", "counters")] == ["Kai", "Yu", 6, 0, counters(SR=1)]
    assert (yu["at"]["altitude"], [(option["ap"], option["used"]) for option in yu["options"]]) == (2, [(2, 1)])


def test_escape_keeps_a_forms_edits_and_cancel_throws_them_away(tab):
    def fields():
        return [tab[f"hunter/{name}"].input_value() for name in ("_sheet", "humanity", "ap")]

    tab.press("edit-hunter-Kai")
    tab.fill({"hunter/_sheet": "[Jab] AP: 1", "hunter/humanity": "-1"})
    tab.hit("Escape")
    tab.type("Kai Swim 1-2")
    tab.reload()
    tab.press("edit-hunter-Kai")
    assert (fields(), "still has your last edits" in tab.text("#dialog")) == (["[Jab] AP: 1", "-1", "7"], True)
    tab.press("hunter/_read", "apply", "edit-hunter-Kai")
    assert (fields(), kai(tab)["options"][-1]["id"]) == (["", "9", "7"], "Jab")
    tab.fill({"hunter/ap": 1})
    tab.press("cancel", "edit-hunter-Kai")
    assert fields() == ["", "9", "7"]


def test_a_form_belongs_to_the_fight_that_it_was_opened_in(tab, visit):
    tab.press("edit-hunter-Kai")
    tab.fill({"hunter/ap": 1})
    visit(beside=tab).press("advanced")
    tab.press("apply")
    assert "Another game is open" in tab.text("#dialog .complaint")
    assert tab.actions == []
