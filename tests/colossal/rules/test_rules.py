"""The cases of each rule: a state, what is done in it, and what must hold afterwards."""

import pytest

from tests.support.api import COLOSSAL
from tests.support.cases import check_state, each_case
from tests.support.colossal import CLEARING, LIMIT_BREAK, area, bubble, fight, gm, hunter, strike, support, use

MIO = hunter("mio", 3, 1)
SWORD = {"attack": {"damage": 5, "critical_damage": 9}}
BREAKING = {"limit_break": "active"}
KAI, HP = "hunters/0/", "parts/0/hp"
HIT, MISS = {HP: 15}, {HP: 20}

RULES = {
    "C2 air in the water": (fight(option={"position": "air"}), use(), {KAI + "options/0/used": 1}),
    "C2 air in a bubble": (fight(option={"position": "air"}, bubbles=[(1, 2)]), use(), {"step": 1}),
    "C2 air in the air": (fight((1, 4), {"position": "air"}, 3), use(), {"step": 1}),
    "C2 ground on the ground": (fight((1, 3), {"position": "ground"}, 3), use(), {"step": 1}),
    "C2 ground in a bubble": (fight(option={"position": "ground"}, bubbles=[(1, 2)]), use(), {"step": 1}),
    "C2 ground in a limit break": (fight(option={"position": "ground"}), [LIMIT_BREAK, use()], {"step": 2}),
    "C5 costs": (
        fight(option={"ap": 2, "materials": 1, "per_round": 1}),
        use(),
        {KAI + "ap": 4, KAI + "materials": 0, KAI + "options/0/used": 1},
    ),
    "C7 a critical damage of 0 replaces the damage": (
        fight(option={"attack": {"damage": 5, "critical_damage": 0}}),
        strike(6, 6, 6),
        MISS,
    ),
    "C7 a range of 0 reaches the hunter's own area": (
        fight((2, 4), {"attack": {"damage": 5, "range": 0}}),
        strike(4, 4, 4),
        HIT,
    ),
    "C7 a change to 0 replaces the option's number": (
        fight(option={"attack": {"damage": 5, "bonus": 9}}),
        strike(2, 2, 2, attack={"bonus": 0}),
        MISS,
    ),
    "C16 an ap_per_round of 0 empties the AP": (fight(kai={"ap_per_round": 0}), CLEARING, {KAI + "ap": 0}),
    "C8 the basic rules have no surface, from a bubble": (
        fight(option=SWORD, bubbles=[(1, 2)]),
        strike(4, 3, 3, as_ground=True),
        HIT,
    ),
    "C8 nor at a part in a bubble": (fight(option=SWORD, bubbles=[(2, 4)]), strike(4, 3, 3, as_ground=True), HIT),
    "C5 one destination needs no to": (fight(option={"move": "上2"}), use(), {KAI + "at": area(1, 4)}),
    "C5 a counter stops at its bound": (
        fight(option={"used": 9999}, round=9999),
        [use(), CLEARING, use()],
        {"round": 9999, KAI + "options/0/used": 1},
    ),
    "C5 and so does used": (fight(option={"used": 9999}), use(), {KAI + "options/0/used": 9999}),
    "C6 2 AP": (fight(), bubble(3, 4), {KAI + "ap": 4, KAI + "bubbles_placed": 1, "bubbles": [area(3, 4)]}),
    "C6 a crafter pays 1": (fight(kai={"crafter": True}), bubble(1, 1), {KAI + "ap": 5}),
    "C6 or a material": (fight(), bubble(1, 1, "material"), {KAI + "ap": 6, KAI + "materials": 0}),
    "C6 the limit is for each hunter": (
        fight(kai={"bubbles_placed": 3}, others=[MIO]),
        bubble(1, 1, by="mio"),
        {"hunters/1/ap": 4},
    ),
    "C6 support makes a destination": (
        fight(option={"move": "地上"}, others=[MIO]),
        use(support=[support(3, 3, by="mio")]),
        {KAI + "at": area(3, 3), "hunters/1/ap": 4},
    ),
    "C6 and a position, at the mover's own cost": (
        fight(option={"move": "上2", "position": "ground", "ap": 1}),
        use(support=[support(1, 2)]),
        {KAI + "at": area(1, 4), KAI + "ap": 3},
    ),
    "C7 the target number hits": (fight(option=SWORD), strike(3, 3, 4), HIT),
    "C7 one less misses": (fight(option=SWORD), strike(3, 3, 3), MISS),
    "C7 a natural 5 fumbles": (fight(option=SWORD), strike(1, 2, 2, attack={"bonus": 20}), MISS),
    "C7 a natural 6 does not": (fight(option=SWORD), strike(2, 2, 2, attack={"bonus": 4}), HIT),
    "C7 15 is no critical": (fight(option=SWORD), strike(5, 5, 5), HIT),
    "C7 16 is, whatever the target": (
        fight(option=SWORD, part={"target_number": 30}),
        strike(5, 5, 5, attack={"bonus": 1}),
        {HP: 11, KAI + "options/0/attack/bonus": 0},
    ),
    "C7 a critical falls back on damage": (fight(option={"attack": {"damage": 5}}), strike(6, 6, 6), HIT),
    "C7 hp stops at 0": (fight(option=SWORD, part={"hp": 2}), strike(3, 3, 4), {HP: 0}),
    "C7 no hp, no damage": (fight(option=SWORD, part={"hp": None}), strike(3, 3, 4), {HP: None}),
    "C7 range counts steps": (fight(option=SWORD), strike(3, 3, 4, attack={"range": 3}), HIT),
    "C7 fewer with diagonals": (
        fight(option=SWORD, field={"diagonals": True}),
        strike(3, 3, 4, attack={"range": 2}),
        HIT,
    ),
    "C8 out of the water, 11 misses": (fight(option=SWORD, marker=3), strike(3, 4, 4), MISS),
    "C8 and 12 hits": (fight(option=SWORD, marker=3), strike(4, 4, 4), HIT),
    "C8 into the water": (fight((1, 5), SWORD, 5), strike(3, 4, 4), MISS),
    "C8 not from ground to air": (fight((1, 3), SWORD, 3), strike(3, 3, 4), HIT),
    "C8 switched off": (fight(option=SWORD, marker=3, rules={"surface_penalty": False}), strike(3, 3, 4), HIT),
    "C8 judged after the move": (fight(option=SWORD | {"move": "上2"}, marker=3), strike(3, 3, 4), HIT),
    "C8 or before it": (
        fight(option=SWORD | {"move": "上2"}, marker=3),
        strike(3, 3, 4, attack={"before_move": True}),
        MISS | {KAI + "at": area(1, 4)},
    ),
    "C8 a bubble changes nothing": (fight(option=SWORD, marker=3, bubbles=[(1, 2)]), strike(3, 3, 4), MISS),
    "C8 unless as_ground": (fight(option=SWORD, marker=3, bubbles=[(1, 2)]), strike(3, 3, 4, as_ground=True), HIT),
    "C8 which open water is not": (fight(option=SWORD, marker=3), strike(3, 3, 4, as_ground=True), MISS),
    "C8 a limit break dries the part's area too": (
        fight((1, 5), SWORD, 5, BREAKING),
        strike(3, 3, 4, as_ground=True),
        HIT,
    ),
    "C9 declared, then active": (
        fight(),
        [LIMIT_BREAK, CLEARING, CLEARING],
        {KAI + "limit_break": "active", KAI + "humanity": 8},
    ),
    "C9 for one round": (
        fight(rules={"limit_break_lasts": "round"}),
        [LIMIT_BREAK, CLEARING],
        {KAI + "limit_break": "none", KAI + "humanity": 10},
    ),
    "C10 only attacked bubbles burst": (
        fight(bubbles=[(1, 1), (2, 2)]),
        gm("colossal_attack", areas=[area(2, 2)]),
        {"bubbles": [area(1, 1)]},
    ),
    "C11 basic dive": (
        fight((1, 4), others=[MIO], bubbles=[(1, 1)]),
        gm("dive"),
        {KAI + "at": area(1, 4), "hunters/1/at": area(3, 2), "bubbles": [], "parts/0/at": area(2, 4)},
    ),
    "C11 basic surfacing": (fight(others=[MIO]), gm("surface"), {KAI + "at": area(1, 1), "hunters/1/at": area(3, 1)}),
    "C11 a marker at the edge holds the hunters": (
        fight(marker=5, field={"altitudes": 5}),
        gm("dive"),
        {"field/ground_marker": 5, KAI + "at": area(1, 2)},
    ),
    "C11 marker_follows off": (
        fight(marker=3, rules={"marker_follows": False}),
        gm("dive"),
        {"field/ground_marker": 3, KAI + "at": area(1, 3)},
    ),
    "C12 rapid dive": (
        fight((1, 4), marker=3, others=[MIO], bubbles=[(1, 1)]),
        gm("rapid_dive"),
        {"field/ground_marker": 5, KAI + "at": area(1, 6), "hunters/1/at": area(3, 5), "bubbles": []},
    ),
    "C12 rapid surfacing to the edge": (
        fight((1, 5), marker=3, others=[MIO]),
        gm("rapid_surface", distance=4),
        {"field/ground_marker": 1, KAI + "at": area(1, 3), "hunters/1/at": area(3, 1)},
    ),
    "C12 onto a marker that stays": (
        fight(marker=3, rules={"marker_follows": False}),
        gm("rapid_dive", distance=5),
        {KAI + "at": area(1, 3)},
    ),
    "C14 stay in the water, land from the air": (
        fight((2, 7), marker=3, others=[MIO]),
        CLEARING,
        {KAI + "at": area(2, 3), "hunters/1/at": area(3, 1)},
    ),
    "C14 stay_aloft": (fight((2, 7), marker=3), gm("clearing", stay_aloft=["kai"]), {KAI + "at": area(2, 7)}),
    "C15 only open water costs humanity": (
        fight(others=[MIO], bubbles=[(1, 2)]),
        CLEARING,
        {KAI + "humanity": 10, "hunters/1/humanity": 8, "bubbles": [area(1, 2)]},
    ),
    "C15 down to 0": (fight(kai={"humanity": 1}), CLEARING, {KAI + "humanity": 0}),
    "C16 a new round": (
        fight(option={"used": 2}, kai={"ap_per_round": 9, "bubbles_placed": 3}, others=[MIO]),
        CLEARING,
        {"round": 2, KAI + "ap": 9, KAI + "bubbles_placed": 0, KAI + "options/0/used": 0, "hunters/1/ap": 6},
    ),
    "the GM adjusts a hunter": (
        fight(),
        gm("adjust_hunter", hunter="kai", at=area(3, 3), ap=0, limit_break="active"),
        {KAI + "at": area(3, 3), KAI + "ap": 0, KAI + "limit_break": "active", KAI + "humanity": 10},
    ),
    "and a part": (
        fight(),
        gm("adjust_part", part="head", hp=0, target_number=7),
        {HP: 0, "parts/0/target_number": 7, "parts/0/at": area(2, 4)},
    ),
}


@each_case(RULES)
def test_rule(case):
    check_state(COLOSSAL, *case)


@pytest.mark.parametrize(
    ("setup", "at", "expected"),
    [
        ({}, None, area(1, 1)),
        ({}, {"altitude": 3}, area(1, 3)),
        ({"field": {"ground_marker": 2}}, {"column": 3}, area(3, 2)),
        ({"field": {"ground_marker": 2}, "rules": {"start_on_ground": False}}, area(2, 9), area(2, 9)),
    ],
)
def test_c13_starting_places(setup, at, expected):
    state = COLOSSAL.post("new", hunters=[hunter("kai", 1, 1) | {"at": at}], **setup)["state"]
    assert state["hunters"][0]["at"] == expected


def test_a_reply_has_every_default_written_out():
    state = COLOSSAL.post(
        "new", hunters=[{"id": "kai", "ap": 1, "humanity": 2, "options": [{"id": "o", "attack": {}}]}]
    )["state"]
    attack = {"dice_count": 3, "bonus": 0, "before_move": False}
    option = {"id": "o", "position": "any", "ap": 0, "materials": 0, "used": 0, "attack": attack}
    sheet = {"crafter": False, "materials": 0, "limit_break": "none", "bubbles_placed": 0, "options": [option]}
    advanced = dict.fromkeys(("surface_penalty", "marker_follows", "rapid_shifts", "start_on_ground"), True)
    assert state == {
        "game": "colossal-hunter",
        "version": 1,
        "step": 0,
        "round": 1,
        "parts": [],
        "bubbles": [],
        "rules": advanced | {"limit_break_lasts": "combat"},
        "field": {"columns": 3, "altitudes": 4, "diagonals": False},
        "hunters": [{"id": "kai", "ap": 1, "humanity": 2, "at": area(1, 1), **sheet}],
    }


def test_the_resolved_action_has_its_destination_and_dice_but_no_empty_change():
    action = COLOSSAL.rule(fight(option=SWORD | {"move": "上2"}), strike(attack={}), seed="reef")["action"]
    assert action == strike(to=(1, 4)) | {"dice": action["dice"]}
    assert len(action["dice"]) == 3


def test_a_hunter_in_a_bubble_uses_an_air_option_and_escapes_the_penalty_in_one_attack():
    state = fight(option={"position": "air", "attack": {}}, marker=3, bubbles=[(1, 2)])
    attacks = [COLOSSAL.play(state, strike(4, 4, 4, as_ground=each))["events"][1] for each in (False, True)]
    assert [attack["penalty"] for attack in attacks] == [2, 0]
