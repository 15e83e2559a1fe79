"""What the Owlbear Rodeo extension gives the GM alone: scripts, prepared attacks and hidden numbers."""

import json
import re

from playwright.sync_api import expect

from tests.integration.owlbear.fights import STAB, hunter, start_fight


def run_script(gm, text):
    gm.script.fill(text)
    gm.press("Run the script")


def test_a_script_is_played_whole_or_not_at_all_and_undone_at_once(gm, ana):
    start_fight(gm, ana)
    start = gm.state
    gm.panel.get_by_text("Script", exact=True).click()
    expect(gm.script).to_have_attribute("placeholder", re.compile("add part"))
    wrong = "# The Dagon\nadd part Tail 3-1 :target=10\n\nadd part Fin 9-1 :target=8"
    run_script(gm, wrong)
    expect(gm.alert).to_contain_text("Script: Line 4: ")
    gm.toggle_panel()
    gm.toggle_panel()
    gm.panel.get_by_text("Script", exact=True).click()
    expect(gm.script).to_have_value(wrong)
    assert gm.state == start

    run_script(gm, wrong.replace("9-1", "1-1"))
    ana.shows("part", 3)
    expect(gm.script).to_have_value("")
    gm.press("Undo")
    ana.shows("part", 1)

    expect(ana.panel.get_by_text("Script")).to_have_count(0)
    ana.request(type="script", text="Kai :AP+5")
    expect(ana.alert).to_contain_text("Only the GM")
    assert gm.state == start


def test_prepared_attacks_are_the_gms_buttons_and_nobody_elses(gm, ana):
    start_fight(gm, ana)
    gm.request(type="script", text='prepare "Tidal wave" altitude 3 :AP-1\nprepare Bite :AP-2')
    expect(ana.log).to_contain_text("prepares an attack")
    assert not re.search("Tidal|Bite", ana.everything_shown)

    gm.press(re.compile("Tidal wave"))
    expect(ana.log).to_contain_text("Tidal wave")
    gm.panel.get_by_label("Area").select_option("3-3")
    gm.press(re.compile("Bite"))
    gm.reaches_step(4)
    assert (gm.piece("Kai")["ap"], gm.piece("Mio")["ap"]) == (7, 5)


def test_hidden_numbers_show_in_the_gms_panel_alone(gm, ana):
    start_fight(gm, ana, hunters=[hunter("Kai", 1, [STAB])])
    gm.request(type="command", text="remove Jaw")
    gm.panel.get_by_text("Add hunters or parts").click()
    gm.press("Add a part")
    gm.fill("Parts", Name="Fin", Column=1, Altitude=2, Target=17, HP=4321)
    gm.card("Parts").get_by_label("Hide its numbers").check()
    gm.press("Add to the fight")
    gm.type("Kai Stab Fin dice 6 6 5")
    expect(gm.seat("Fin")).to_contain_text("HP 4316 (hidden) · Target 17 (hidden)")
    gm.press("Kai")
    expect(gm.button(re.compile("Stab"))).to_contain_text("target number 19 (with +2 across the surface)")
    gm.type("Fin :HP=4300")
    gm.reaches_step(4)
    gm.press("Undo")
    expect(ana.log).to_contain_text("takes back")
    expect(ana.seat("Fin")).to_contain_text("HP ? · Target ?")
    expect(ana.button(re.compile("Stab"))).to_be_enabled()
    expect(gm.caption("part Fin", row=1)).to_have_text("HP ?")
    public = ana.everything_shown + json.dumps(gm.pages("log"), ensure_ascii=False)
    assert not re.search(r"43\d\d|(arget|number|against|目標値|>=) ?1[79]", public)

    gm.type("show Fin")
    expect(ana.caption("part Fin", row=1)).to_have_text("HP 4316")
    gm.type("hide Fin target")
    expect(ana.seat("Fin")).to_contain_text("HP 4316 · Target ?")
