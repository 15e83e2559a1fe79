"""Colossal Hunter, for the tests that generate requests."""

from itertools import product

from tests.support import colossal
from tests.support.colossal import area, costs, counters, fight, gm, hunter
from tests.support.samples import Samples

ATTACK = {"dice_count": 3, "bonus": 1, "range": 2, "damage": 3, "critical_damage": 4, "before_move": True}
OPTION = {
    "name": "Leap",
    "position": "air",
    "ap": 1,
    "materials": 0,
    "move": "上1",
    "per_round": 2,
    "used": 0,
    "attack": ATTACK,
    "costs": costs(("SR", 1)),
    "pay_either": True,
    "per_fight": 2,
    "used_in_fight": 1,
    "note": "Pulls.",
    "meta": "item-2",
}
SHEET = {"name": "Kai", "crafter": True, "ap_per_round": 6, "limit_break": "none", "bubbles_placed": 0}
SHEET |= {"counters": counters(SR=2), "meta": "token-7"}
REACH = {"areas": [area(1, 1)], "everywhere": True, "altitudes": [1], "columns": [1]}
HARM = {"name": "Tail", "changes": colossal.changes(ap=-1), "shift": "rapid_dive", "distance": 2}
PREPARED = {"id": "tail", **REACH, **HARM, "note": "Sweeps.", "meta": "card-3"}
FIGHT = fight(
    (1, 3),
    OPTION,
    3,
    SHEET,
    part={"name": "Head", "meta": "", "hidden": "hp"},
    prepared=[PREPARED],
    bubbles=[(1, 1)],
    round=2,
    field={"columns": 3, "altitudes": 6, "diagonals": True},
    rules={"marker_follows": True, "limit_break_lasts": "round"},
)
ACTIONS = [
    colossal.strike(1, 2, 3, to=(1, 4), support=[colossal.support(2, 1)], attack=ATTACK, as_ground=True),
    colossal.strike(modifier={"bonus": 1, "dice_count": 1, "damage": 1}, pay="material"),
    colossal.bubble(2, 1),
    colossal.LIMIT_BREAK,
    gm("colossal_attack", **REACH, **HARM, misses=["kai"], prepared="tail"),
    gm("dive"),
    gm("surface"),
    gm("rapid_dive", distance=2),
    gm("rapid_surface", distance=2),
    gm("clearing", stay_aloft=["kai"]),
    gm("adjust_hunter", hunter="kai", at=area(1, 1), ap=1, materials=1, humanity=1, limit_break="none"),
    gm("adjust_part", part="head", name="Jaw", at=area(1, 1), target_number=1, hp=1, changes=colossal.changes(hp=1)),
    colossal.adjust(counters=counters(HP=1), changes=colossal.changes(HP=1)),
    colossal.adjust(name="Kai", ap_per_round=1, crafter=False, remove_counters=["SR"]),
    colossal.recruit(at={"column": 1}),
    colossal.spawn(),
    colossal.equip(used=0, per_fight=1, used_in_fight=0),
    gm("remove_hunter", hunter="kai"),
    gm("remove_part", part="head"),
    gm("remove_option", hunter="kai", option="leap"),
    gm("remove_bubble", at=area(1, 1)),
    gm("adjust_part", part="head", hidden="none"),
    colossal.prepare(altitudes=[1]),
    gm("remove_prepared", prepared="tail"),
    gm("set_marker", altitude=2),
]


def states_for(kind):
    option = {"move": "上2まで+隣接", "ap": 1}
    mio = hunter("mio", 3, 3, options=[{"id": "leap", "attack": {"damage": 9}}], limit_break="active")
    return [
        fight(others=[mio], marker=19, field={"columns": 11}),
        fight(option=option, others=[mio], bubbles=[(1, 1)]),
        fight(option=option | {"attack": {}}, marker=3, others=[mio]),
        fight(option={"per_fight": 1, "costs": costs(("SR", 1))}, kai={"counters": counters(SR=1), "meta": "token"}),
        fight(option={"ap": 1, "materials": 1, "pay_either": True}, others=[mio], part={"hp": 0}),
        fight(part={"hidden": "both"}, prepared=[{"id": "tail", "altitudes": [2]}, {"id": "bite"}]),
        fight(marker=20, field={"columns": 12}, bubbles=product(range(1, 13), range(1, 10))),
    ]


SAMPLES = Samples(
    setup={key: FIGHT[key] for key in ("hunters", "field", "rules", "parts", "prepared")},
    state=FIGHT,
    actions=ACTIONS,
    filters={"hunter": "kai", "to": area(1, 4), "option": "leap", "part": "head", "modifier": {"bonus": 1}},
    other_requests=[("sheet", {"text": "[Leap] AP: 1", "crafter": True, "lang": "en"})],
    states_for=states_for,
    always_legal={"dive", "surface"},
    ids={
        "hunter": ["kai", "mio", "zed"],
        "option": ["leap"],
        "part": ["head", "tail"],
        "dropped_part": ["head"],
        "prepared": ["tail", "bite"],
    },
)
