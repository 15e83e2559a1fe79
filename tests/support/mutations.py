"""Real requests of every route, and ways to change one of their values."""

import json

from service.app import GAMES
from tests.support import colossal, deep_sea
from tests.support.colossal import area, gm

REMOVED = object()
ANY_TYPE = [REMOVED, None, True, 0, 1, 1.0, 1.5, "", "1", [], {}]
BOUNDS = [
    -10000,
    -9999,
    -20,
    -19,
    -100,
    -99,
    -1,
    2,
    3,
    4,
    5,
    6,
    7,
    12,
    13,
    15,
    16,
    19,
    20,
    21,
    25,
    26,
    31,
    32,
    64,
    65,
    99,
    100,
    9999,
    10000,
    2**31 - 1,
    2**31,
    1e300,
]
TEXTS = [
    "ana\n",
    "a\x7f",
    "a\x85",
    "a\u2028",
    "ja",
    "dive",
    *("🐙" * length for length in (64, 65, 100, 101, 256, 257, 300, 301, 500, 501)),
]
LENGTHS = [1, 2, 3, 4, 5, 6, 7, 12, 13, 16, 17, 20, 21, 32, 33, 40, 41, 64, 65]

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
    "costs": colossal.costs(("SR", 1)),
    "pay_either": True,
    "per_fight": 2,
    "used_in_fight": 1,
    "note": "Pulls.",
    "meta": "item-2",
}
SHEET = {"name": "Kai", "crafter": True, "ap_per_round": 6, "limit_break": "none", "bubbles_placed": 0}
SHEET |= {"counters": colossal.counters(SR=2), "meta": "token-7"}
REACH = {"areas": [area(1, 1)], "everywhere": True, "altitudes": [1], "columns": [1]}
HARM = {"name": "Tail", "changes": colossal.changes(ap=-1), "shift": "rapid_dive", "distance": 2}
PREPARED = {"id": "tail", **REACH, **HARM, "note": "Sweeps.", "meta": "card-3"}
FIGHT = colossal.fight(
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
DIVE = deep_sea.table_of(
    deep_sea.diving(1, [2], treasure=[3]) | {"name": "Ana", "meta": "pawn"},
    cho=None,
    path=[[], [1, 2]],
    rules={"two_divers": True},
)
ENVELOPE = {
    "show_hidden": True,
    "seed": "s",
    "draw": True,
    "actor": "kai",
    "agreed": ["mio"],
    "own_dice": True,
    "lang": "en",
}

DEEP_SEA_ACTIONS = [
    deep_sea.roll(1, 2) | {"to": 2},
    deep_sea.do("drop", chip=0),
    deep_sea.end_round({"ana": [1]}, {"ben": [0]}),
    *map(deep_sea.do, ("turn_back", "pass", "pick_up", "leave")),
]
COLOSSAL_ACTIONS = [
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
    colossal.adjust(counters=colossal.counters(HP=1), changes=colossal.changes(HP=1)),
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


def requests():
    """(path, body, the part of it to change). A state is changed once, not again under every route."""
    yield (
        "deep-sea-adventure/new",
        {
            "players": ["ana", {"id": "ben", "name": "Ben", "meta": "pawn"}],
            "starter": "ana",
            "rules": DIVE["rules"],
            "lang": "ja",
        },
        "all",
    )
    yield "colossal-hunter/new", {key: FIGHT[key] for key in ("hunters", "field", "rules", "parts", "prepared")}, "all"
    yield "deep-sea-adventure/inspect", {"state": DIVE | {"phase": "breathe"}}, "all"
    yield "deep-sea-adventure/advise", {"state": DIVE, "seed": "s", "lang": "en"}, "envelope"
    yield "deep-sea-adventure/autoplay", {"state": DIVE, "bots": ["ana"], "seed": "s", "lang": "en"}, "envelope"
    sender = {"actor": "kai", "agreed": ["mio"], "draw": False, "own_dice": False, "everything": True, "lang": "en"}
    yield "deep-sea-adventure/choices", {"state": DIVE, "player": "ana", "to": 1, **sender}, "envelope"
    wish = {"hunter": "kai", "to": area(1, 4), "option": "leap", "part": "head", "modifier": {"bonus": 1}}
    yield "colossal-hunter/choices", {"state": FIGHT, **wish, **sender}, "envelope"
    yield "colossal-hunter/sheet", {"text": "[Leap] AP: 1", "crafter": True, "lang": "en"}, "all"
    for game, state, actions in zip(GAMES, (DIVE, FIGHT), (DEEP_SEA_ACTIONS, COLOSSAL_ACTIONS), strict=True):
        yield f"{game.id}/inspect", {"state": state, "lang": "en"}, "all"
        yield f"{game.id}/command", {"state": state, "text": "roll", **ENVELOPE}, "envelope"
        yield f"{game.id}/script", {"state": state, "text": "roll", "own_dice": False, "lang": "en"}, "envelope"
        yield f"{game.id}/render", {"state": state, "format": "text", "lang": "en"}, "envelope"
        yield f"{game.id}/replay", {"state": state, "actions": actions[3:4], "audit_seed": "s", **ENVELOPE}, "envelope"
        yield (
            f"{game.id}/batch",
            {"items": [{"state": state, "action": actions[-1], "seed": "s", "draw": False}]},
            "envelope",
        )
        for index, action in enumerate(actions):
            yield f"{game.id}/adjudicate", {"state": state, "action": action} | ({} if index else ENVELOPE), "envelope"


def replacements(value):
    if isinstance(value, dict):
        return [*ANY_TYPE, value | {"extra": 1}]
    if isinstance(value, list):
        return ANY_TYPE + [value[:1] * length for length in LENGTHS]
    return ANY_TYPE + (TEXTS if isinstance(value, str) else BOUNDS if type(value) is int else [])


def mutated(body, place, replacement):
    holder = [json.loads(json.dumps(body))]
    *parents, last = (0, *place)
    parent = holder
    for key in parents:
        parent = parent[key]
    if replacement is REMOVED:
        del parent[last]
    else:
        parent[last] = replacement
    return holder[0] if holder else {}
