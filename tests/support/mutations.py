"""Real requests of every route, and ways to change one of their values."""

import json

from service.app import GAMES
from tests.support.samples import samples_of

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

ENVELOPE = {
    "show_hidden": True,
    "seed": "s",
    "draw": True,
    "actor": "kai",
    "agreed": ["mio"],
    "own_dice": True,
    "lang": "en",
}
SENDER = {"actor": "kai", "agreed": ["mio"], "draw": False, "own_dice": False, "everything": True, "lang": "en"}


def requests():
    """(path, body, the part of it to change). A state is changed once, not again under every route."""
    for game in GAMES:
        samples = samples_of(game)
        state, last = samples.state, samples.actions[-1]
        bodies = [
            ("new", samples.setup),
            ("inspect", {"state": state, "lang": "en"}),
            ("choices", {"state": state, **samples.filters, **SENDER}),
            ("command", {"state": state, "text": "roll", **ENVELOPE}),
            ("script", {"state": state, "text": "roll", "own_dice": False, "lang": "en"}),
            ("render", {"state": state, "format": "text", "lang": "en"}),
            ("replay", {"state": state, "actions": [last], "audit_seed": "s", **ENVELOPE}),
            ("batch", {"items": [{"state": state, "action": last, "seed": "s", "draw": False}]}),
            *samples.other_requests,
        ]
        for index, action in enumerate(samples.actions):
            bodies.append(("adjudicate", {"state": state, "action": action} | ({} if index else ENVELOPE)))
        for route, body in bodies:
            yield f"{game.id}/{route}", body, "all" if route == "inspect" else "envelope"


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
