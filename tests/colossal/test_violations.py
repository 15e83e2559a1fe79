"""Each violation: when it comes, its details and its text."""

import pytest

from service.colossal.texts.en import MOVE_FORMS
from tests.support.api import COLOSSAL
from tests.support.cases import check_violation, subject
from tests.support.colossal import LIMIT_BREAK, area, bubble, fight, gm, strike, support, use

KAI = {"hunter": "kai"}
LEAP = KAI | {"option": "leap"}
SWORD = {"attack": {}}
SIZE = {"columns": 3, "altitudes": 4}
OFF = "Column 4, altitude 1 is off the field, which has 3 columns and 4 altitudes."

VIOLATIONS = {
    "unknown_hunter": (
        fight(),
        use(hunter="zed"),
        {"hunter": "zed", "known": ["kai"]},
        'No hunter has the id "zed". The ids are kai.',
    ),
    "unknown_hunter, aloft": (
        fight(),
        gm("clearing", stay_aloft=["zed"]),
        {"hunter": "zed", "known": ["kai"]},
        'No hunter has the id "zed". The ids are kai.',
    ),
    "unknown_option": (
        fight(kai={"options": []}),
        use(),
        LEAP | {"known": []},
        'kai has no option with the id "leap". There are none.',
    ),
    "unknown_move, before the cost": (
        fight(option={"move": "左2", "ap": 9}),
        use(),
        LEAP | {"move": "左2"},
        f'The move "左2" of kai\'s leap cannot be read. {MOVE_FORMS}',
    ),
    "support_needs_move": (
        fight(),
        use(support=[support(9, 9)]),
        LEAP,
        "A bubble supports a move, and kai's leap has none. Use place_bubble to place one on its own.",
    ),
    "off_field": (fight(), bubble(4, 1), KAI | SIZE | {"at": area(4, 1)}, OFF),
    "off_field, attacked": (fight(), gm("colossal_attack", areas=[area(4, 1)]), SIZE | {"at": area(4, 1)}, OFF),
    "off_field, an adjusted hunter": (
        fight(),
        gm("adjust_hunter", hunter="kai", at=area(4, 1)),
        KAI | SIZE | {"at": area(4, 1)},
        OFF,
    ),
    "off_field, an adjusted part": (
        fight(),
        gm("adjust_part", part="head", at=area(4, 1)),
        SIZE | {"part": "head", "at": area(4, 1)},
        OFF,
    ),
    "bubble_needs_water": (
        fight(marker=3),
        bubble(1, 3),
        KAI | {"at": area(1, 3), "zone": "ground"},
        "A bubble needs water, and column 1, altitude 3 is on the ground.",
    ),
    "bubble_already_there, in a second support": (
        fight(option={"move": "地上"}),
        use(support=[support(1, 1)] * 2),
        KAI | {"at": area(1, 1), "support_index": 1},
        "There is already a bubble at column 1, altitude 1.",
    ),
    "bubble_limit_reached": (
        fight(kai={"bubbles_placed": 3, "ap": 0}),
        bubble(1, 1),
        KAI | {"limit": 3},
        "kai has placed 3 bubbles this round, which is the limit for one hunter.",
    ),
    "wrong_position, ground": (
        fight(option={"position": "ground", "name": "Leap"}),
        use(),
        LEAP | {"position": "ground", "zone": "water", "at": area(1, 2)},
        "kai's Leap works on the ground, but kai is in the water. "
        "A bubble there, or a limit break, would count as ground.",
    ),
    "wrong_position, a limit break in the air": (
        fight((1, 4), {"position": "ground"}, 3, {"limit_break": "active"}),
        use(),
        LEAP | {"position": "ground", "zone": "air", "at": area(1, 4)},
        "kai's leap works on the ground, but kai is in the air.",
    ),
    "wrong_position, air": (
        fight(option={"position": "air"}, marker=2),
        use(),
        LEAP | {"position": "air", "zone": "ground", "at": area(1, 2)},
        "kai's leap works in the air or in the water, but kai is on the ground.",
    ),
    "option_limit_reached": (
        fight(option={"per_round": 1, "used": 1, "ap": 9}),
        use(),
        LEAP | {"limit": 1},
        "kai's leap can be used 1 time a round, and has no use left in this one.",
    ),
    "not_enough_ap, after their own support": (
        fight(option={"ap": 5, "move": "地上"}),
        use(support=[support(1, 1)]),
        LEAP | {"needed": 5, "available": 4},
        "kai's leap costs 5 AP, but they have 4.",
    ),
    "not_enough_ap, for a bubble": (
        fight(kai={"ap": 1}),
        bubble(1, 1),
        KAI | {"needed": 2, "available": 1},
        "kai's bubble costs 2 AP, but they have 1.",
    ),
    "not_enough_materials": (
        fight(option={"materials": 2}),
        use(),
        LEAP | {"needed": 2, "available": 1},
        "kai's leap costs 2 materials, but they have 1.",
    ),
    "option_has_no_move": (fight(), use((1, 2)), LEAP, 'kai\'s leap has no move, so leave out "to".'),
    "no_ground_to_reach": (
        fight(option={"move": "隣接+地上"}),
        use(),
        LEAP,
        "kai's leap moves to the ground, and there is none. A bubble, or a limit break, would make it possible.",
    ),
    "no_destination": (
        fight(option={"move": "上3"}),
        use(),
        LEAP | {"at": area(1, 2)},
        "From column 1, altitude 2, kai's leap reaches no area of the field.",
    ),
    "destination_required": (
        fight(option={"move": "上1"}),
        use(),
        LEAP | {"destinations": [area(1, 1), area(1, 3)]},
        'kai\'s leap can end in several areas. Choose one in "to": (column 1, altitude 1) or (column 1, altitude 3).',
    ),
    "unreachable_destination, off the field": (
        fight(option={"move": "上2"} | SWORD),
        use((9, 9)),
        LEAP | {"at": area(9, 9), "destinations": [area(1, 4)]},
        "kai's leap does not reach column 9, altitude 9. It reaches (column 1, altitude 4).",
    ),
    "option_has_no_attack": (
        fight(),
        use(attack={}),
        LEAP,
        'kai\'s leap has no attack, so leave out "part", "dice" and "attack".',
    ),
    "part_required": (
        fight(option=SWORD),
        use(),
        LEAP | {"known": ["head"]},
        'kai\'s leap must attack a part. Name one in "part": head.',
    ),
    "unknown_part": (
        fight(option=SWORD),
        use(part="tail"),
        {"part": "tail", "known": ["head"]},
        'No part has the id "tail". The ids are head.',
    ),
    "part_destroyed": (
        fight(option=SWORD, part={"hp": 0}),
        strike(),
        LEAP | {"part": "head"},
        "head is already destroyed and cannot be attacked.",
    ),
    "out_of_range": (
        fight(option={"attack": {"range": 2}}),
        strike(1),
        LEAP | {"part": "head", "at": area(1, 2), "range": 2, "distance": 3},
        "head is 3 steps from column 1, altitude 2, but kai's leap has range 2.",
    ),
    "wrong_dice_count": (
        fight(option=SWORD),
        strike(6, 6),
        LEAP | {"needed": 3, "given": 2},
        "kai's leap rolls 3 dice, not 2.",
    ),
    "outcome_required": (
        fight(option=SWORD),
        strike(),
        LEAP | {"needed": 3},
        'Drawing is off, so give the 3 dice of kai\'s leap in "dice".',
    ),
    "already_in_limit_break": (
        fight(kai={"limit_break": "active"}),
        LIMIT_BREAK,
        KAI,
        "kai is already in a limit break.",
    ),
    "rapid_shift_not_in_play": (
        fight(),
        gm("rapid_dive"),
        {"setting": "ground_marker"},
        "A rapid dive or surfacing needs a ground marker. An ordinary dive or surface is allowed.",
    ),
    "rapid_shift_not_in_play, switched off": (
        fight(marker=3, rules={"rapid_shifts": False}),
        gm("rapid_surface"),
        {"setting": "rapid_shifts"},
        "A rapid dive or surfacing needs rules.rapid_shifts to be on. An ordinary dive or surface is allowed.",
    ),
}


@pytest.mark.parametrize("name", VIOLATIONS)
def test_violation(name):
    check_violation(COLOSSAL, subject(name), *VIOLATIONS[name])


def test_every_violation_has_a_case():
    assert set(map(subject, VIOLATIONS)) == {entry["code"] for entry in COLOSSAL.catalogue()["violations"]}


def test_an_illegal_action_leaves_no_support_bubble():
    state = COLOSSAL.inspect(fight(option={"move": "地上"}))["state"]
    reply = COLOSSAL.post("replay", state=state, actions=[use((3, 3), support=[support(1, 1)])])
    assert (reply["applied"], reply["events"], reply["state"]) == (0, [], state)


@pytest.mark.parametrize(
    ("lang", "text"),
    [("en", "kai's leap has no part left to hit."), ("ja", "kaiの《leap》で攻撃できる部位がありません。")],
)
def test_inspect_says_when_no_part_is_left(lang, text):
    (kai,) = COLOSSAL.post("inspect", state=fight(option=SWORD, part={"hp": 0}), lang=lang)["hunters"]
    violation = {"code": "out_of_range", "rule": "C7", "text": text, "details": LEAP}
    assert kai["options"] == [{"id": "leap", "usable": False, "violation": violation}]
