"""The GM's colossal: scripts, prepared attacks and hidden numbers."""

from tests.support import api
from tests.support.colossal import area


def hit_points(tab):
    return [hunter["counters"][0]["value"] for hunter in tab.state["hunters"]]


def press_labelled(tab, within, label):
    tab.press(tab[f"{within} button"].filter(has_text=label).get_attribute("data-key"))


def test_a_script_is_applied_whole_or_not_at_all(tab):
    script = "\n# The tail\nadd part Tail 3-1 :target=10 :HP=12\nTail :HP-2\n"
    tab.press("script")
    tab.fill({"script/text": script + "put Tail 9-9"})
    tab.press("run-script")
    assert (tab.actions, tab.text("#gm .problem")[:28]) == ([], "Nothing was applied. Line 5:")
    tab.fill({"script/text": script})
    tab.hit("Control+Enter")
    assert (tab.state["parts"][2]["hp"], tab.text("#gm .complaint")) == (10, "")
    tab.press("undo")
    tab.reload()
    assert (tab.actions, tab["script/text"].input_value()) == ([], script)


def test_the_services_example_script_gives_buttons_for_its_attacks(tab):
    tab.press("script", "script-example", "run-script")
    press_labelled(tab, "#gm", "Tidal wave")
    assert hit_points(tab) == [18, 18]


def test_the_advanced_samples_attacks_are_buttons(tab):
    tab.press("advanced", "area-1-3")
    press_labelled(tab, "#offer", "Bite")
    assert hit_points(tab) == [16, 24]
    tab.press("aim", "area-1-3", "area-3-3")
    tab.choose("attack/prepared", "Bite")
    tab.press("strike")
    assert hit_points(tab) == [8, 16]
    press_labelled(tab, "#gm", "Tidal wave")
    assert (hit_points(tab), "The colossal dives" in tab.story) == ([4, 12], True)
    tab.press("remove-prepared-Bite", "yes")
    assert [attack["id"] for attack in tab.state["prepared"]] == ["Tidal wave"]


def test_the_attack_form_changes_a_prepared_attack_and_keeps_its_areas(tab):
    tab.press("advanced", "aim")
    tab.choose("attack/prepared", "Bite")
    tab.press("strike")
    assert (tab.actions, bool(tab.text("#notice"))) == ([], True)
    tab.choose("attack/prepared", "Tidal wave")
    tab.fill({"attack/loss": 9})
    tab.press("strike")
    assert hit_points(tab) == [15, 15]


def test_hidden_numbers_are_shown_and_marked(tab):
    tab.press("advanced")
    assert all(text in tab.text("#roster") for text in ("(11)", "(20)", "hidden from players"))
    tab.type("Maw :HP-5")
    told = api.COLOSSAL.play(tab.log["state"], *tab.log["actions"], show_hidden=True)["events"][-1]["text"]
    tab.reload()
    assert (tab.events[-1], "15" in told) == (told, True)


def test_forms_keep_what_is_hidden_and_prepared(tab):
    tab.press("advanced", "edit-part-Maw")
    prepared = tab.state["prepared"]
    tab.fill({"part/hp": 30})
    tab.press("apply", "edit-part-Fin")
    tab.choose("part/hidden", "hp")
    tab.press("apply", "new-game", "copy-fight", "start")
    assert ([part["hidden"] for part in tab.state["parts"]], tab.state["prepared"]) == (["both", "hp"], prepared)
    tab.press("edit-part-Maw")
    tab.choose("part/hidden", "")
    tab.press("apply")
    assert tab.state["parts"][0] == {"id": "Maw", "at": area(2, 4), "target_number": 11, "hp": 30}


def test_a_copied_attack_that_the_new_field_cannot_hold_can_be_removed(tab):
    tab.type("prepare Sweep column 3 :HP-1")
    tab.press("remove-hunter-Mio", "yes", "new-game", "copy-fight")
    tab.fill({"party/field/columns": 2})
    tab.press("start")
    assert tab["#dialog li:has(.problem)"].text_content().startswith("Sweep")
    tab.press("party/prepared/0/_remove", "start")
    assert (tab.actions, "prepared" in tab.state) == ([], False)
