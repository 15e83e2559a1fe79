"""Counters, limits, modifiers and the GM's actions."""

import pytest

from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.cases import check_state, each_case
from tests.support.colossal import (
    CLEARING,
    LIMIT_BREAK,
    adjust,
    area,
    changes,
    costs,
    counters,
    equip,
    fight,
    full_of_text,
    gm,
    hunter,
    recruit,
    spawn,
    strike,
    use,
)

KAI, LEAP, HP = "hunters/0/", "hunters/0/options/0/", "parts/0/hp"
SWORD = {"attack": {"damage": 5, "critical_damage": 9}}
HARDY = {"counters": counters(HP=10, SR=3)}

RULES = {
    "costs are paid, and add up": (
        fight(option={"costs": costs(("SR", 1), ("SR", 2))}, kai=HARDY),
        use(),
        {KAI + "counters": counters(HP=10, SR=0)},
    ),
    "a clearing keeps a fight's uses": (
        fight(option={"per_fight": 2}),
        [use(), CLEARING],
        {LEAP + "used": 0, LEAP + "used_in_fight": 1},
    ),
    "they are written under a limit": (fight(option={"per_fight": 2}), CLEARING, {LEAP + "used_in_fight": 0}),
    "and only there": (fight(option={"used_in_fight": 2}), use(), {LEAP + "used_in_fight": None}),
    "meta and notes are carried": (
        fight(option={"meta": "a", "note": "b"}, kai={"meta": ""}, part={"meta": "\n"}),
        [use(), gm("dive"), CLEARING],
        {LEAP + "meta": "a", LEAP + "note": "b", KAI + "meta": "", "parts/0/meta": "\n"},
    ),
    "a modifier adds to the bonus and damage": (
        fight(option=SWORD),
        strike(3, 3, 3, modifier={"bonus": 1, "damage": 2}),
        {HP: 13},
    ),
    "and to a critical's": (fight(option=SWORD), strike(6, 6, 6, modifier={"damage": 2}), {HP: 9}),
    "after the replaced fields": (
        fight(option=SWORD),
        strike(4, 4, 4, attack={"damage": 1}, modifier={"damage": 2}),
        {HP: 17},
    ),
    "it gives no damage to an attack without": (
        fight(option={"attack": {}}),
        strike(4, 4, 4, modifier={"damage": 2}),
        {HP: 20},
    ),
    "and never heals": (fight(option=SWORD), strike(4, 4, 4, modifier={"damage": -9}), {HP: 20}),
    "dice stop at one": (fight(option=SWORD), strike(6, modifier={"dice_count": -19, "bonus": 4}), {HP: 15}),
    "and at twenty": (fight(option=SWORD), strike(*[1] * 20, modifier={"dice_count": 19}), {HP: 11}),
    "changes follow what is set, in order, within the bounds": (
        fight(kai=HARDY),
        adjust(counters=counters(HP=2, MP=1), changes=changes(HP=-5, MP=9999) + changes(HP=3, materials=2)),
        {KAI + "counters": counters(HP=3, SR=3, MP=9999), KAI + "materials": 3},
    ),
    "a change gives no hunter a list of counters": (fight(), adjust(changes=changes(ap=-1)), {KAI + "counters": None}),
    "a part's numbers change": (
        fight(),
        gm("adjust_part", part="head", changes=changes(hp=-4, target_number=2)),
        {HP: 16, "parts/0/target_number": 12},
    ),
    "an attack hurts only those in its areas, then shifts all": (
        fight(kai=HARDY, others=[hunter("mio", 3, 3)]),
        gm("colossal_attack", areas=[area(1, 2)], changes=changes(HP=-3, humanity=-1), shift="surface"),
        {
            KAI + "counters/0/value": 7,
            KAI + "humanity": 9,
            "hunters/1/humanity": 10,
            "hunters/1/at": area(3, 2),
            "step": 1,
        },
    ),
    "a hunter joins anywhere": (fight(marker=3), recruit(at=area(2, 1)), {"hunters/1/at": area(2, 1)}),
    "a replaced option keeps its place and uses": (
        fight(kai={"options": [{"id": "leap", "per_fight": 3, "ap": 1}, {"id": "b"}]}),
        [use(), equip(per_fight=2)],
        {LEAP + "used": 1, LEAP + "used_in_fight": 1, LEAP + "ap": 0, KAI + "options/1/id": "b"},
    ),
    "a refund gives them": (
        fight(option={"per_fight": 1}),
        [use(), equip(per_fight=1, used=0, used_in_fight=0)],
        {LEAP + "used": 0, LEAP + "used_in_fight": 0},
    ),
    "new gear comes last": (fight(), equip(id="net"), {KAI + "options/1/id": "net"}),
    "pieces go": (
        fight(others=[hunter("mio", 1, 1)]),
        [gm("remove_hunter", hunter="kai"), gm("remove_part", part="head")],
        {KAI + "id": "mio", "parts": []},
    ),
    "one bubble bursts": (
        fight(bubbles=[(1, 1), (2, 1)]),
        gm("remove_bubble", at=area(1, 1)),
        {"bubbles": [area(2, 1)]},
    ),
    "a lowered marker bursts dry bubbles and moves nobody": (
        fight((1, 4), marker=4, bubbles=[(1, 1), (1, 2), (1, 3)]),
        gm("set_marker", altitude=2),
        {"bubbles": [area(1, 1)], KAI + "at": area(1, 4), "field/ground_marker": 2},
    ),
    "a state full of text can still be played": (full_of_text(), [spawn(), equip(ap=1)], {"step": 2}),
}


@each_case(RULES)
def test_rule(case):
    check_state(COLOSSAL, *case)


def test_a_resolved_action_writes_out_a_newcomer():
    sheet = COLOSSAL.rule(fight(marker=3), recruit(options=[{"id": "o", "per_fight": 1}]))
    assert sheet["action"]["new_hunter"] == sheet["state"]["hunters"][1]
    option = COLOSSAL.rule(fight(option={"used": 2}), equip(attack={}))
    assert option["action"]["new_option"] == option["state"]["hunters"][0]["options"][0]


def test_a_resolved_action_has_no_empty_modifier():
    assert "modifier" not in COLOSSAL.rule(fight(option=SWORD), strike(modifier={}))["action"]


def test_a_replay_calls_each_piece_by_the_name_that_it_had_then():
    gone = gm("remove_part", part="spawn")
    log = [spawn(name="First"), gone, spawn(name="Second", hp=0), strike() | {"part": "spawn"}]
    reply = COLOSSAL.post("replay", state=fight(option=SWORD), actions=log)
    assert [event["text"].split()[0] for event in reply["events"]] == ["First", "First", "Second"]
    assert reply["violation"]["text"].startswith("Second is already destroyed")


def test_a_divers_meta_is_carried():
    state = DEEP_SEA.post("new", players=[{"id": "ana", "meta": "pawn-1"}, "ben", "cho"])["state"]
    state = DEEP_SEA.rule(state, {"type": "roll", "player": "ana"})["state"]
    assert [diver.get("meta") for diver in state["divers"]] == ["pawn-1", None, None]


@pytest.mark.parametrize("picture", ["svg", "text"])
def test_meta_is_never_shown(picture):
    assert "secret" not in COLOSSAL.render(fight(kai={"meta": "secret"}, part={"meta": "secret"}), format=picture)


def test_the_set_up_is_mended_in_the_log_and_later_texts_use_the_new_names():
    mend = adjust(name="Kai", ap_per_round=9, crafter=True, remove_counters=["Hp"], counters=counters(HP=4))
    log = [LIMIT_BREAK, mend, gm("adjust_part", part="head", name="Jaw"), strike(6, 6, 6), CLEARING]
    reply = COLOSSAL.play(fight(option={"attack": {}}, kai={"counters": counters(Hp=4)}), *log)
    (kai,) = reply["state"]["hunters"]
    assert (kai["name"], kai["ap"], kai["crafter"], kai["counters"]) == ("Kai", 9, True, counters(HP=4))
    beginnings = ["kai declares", "kai: HP 4; now called Kai", "head: now called Jaw", "Kai uses", "Kai attacks Jaw"]
    assert [
        event["text"][: len(start)] for event, start in zip(reply["events"], beginnings, strict=False)
    ] == beginnings


def test_only_a_counter_that_is_there_can_be_removed():
    state = fight(kai={"counters": counters(HP=4)})
    assert "counters" not in COLOSSAL.play(state, adjust(remove_counters=["HP"]))["state"]["hunters"][0]
    for name in ("SR", "ap"):
        assert COLOSSAL.rule(state, adjust(remove_counters=[name]))["violation"]["code"] == "unknown_counter"


def test_swapping_a_counter_for_a_longer_name_cannot_pass_the_limit_on_text():
    state = full_of_text(kai={"counters": counters(H=1)})
    state["hunters"][1]["options"] = [{"id": "0", "note": "x" * 499}, *state["hunters"][1]["options"][1:]]
    assert COLOSSAL.rule(state, adjust(remove_counters=["H"], counters=counters(P=1)))["legal"]
    longer = COLOSSAL.rule(state, adjust(remove_counters=["H"], counters=counters(HP=1)))
    assert longer["violation"]["details"]["fault"] == "too_much_text"


def test_an_option_that_costs_a_missing_counter_is_warned_of_however_it_comes_in():
    options = [{"id": "leap", "costs": costs(("SR", 1))}, {"id": "rest", "costs": costs(("HP", 1))}]
    sheet = {"options": options, "counters": counters(HP=1)}
    for reply in (
        COLOSSAL.post("new", hunters=[{"id": "mio", "ap": 1, "humanity": 1, **sheet}]),
        COLOSSAL.play(fight(), recruit(**sheet)),
        COLOSSAL.play(fight(), equip(**options[0])),
    ):
        assert [(event["type"], event["option"]) for event in reply["events"][1:]] == [("missing_counter", "leap")]
