"""Deep Sea Adventure, for the tests that generate requests."""

from functools import cache

from tests.support.deep_sea import diving, do, end_round, random_game, roll, table_of
from tests.support.samples import Samples

DIVE = table_of(
    diving(1, [2], treasure=[3]) | {"name": "Ana", "meta": "pawn"},
    cho=None,
    path=[[], [1, 2]],
    rules={"two_divers": True},
)
ACTIONS = [
    roll(1, 2) | {"to": 2},
    do("drop", chip=0),
    end_round({"ana": [1]}, {"ben": [0]}),
    *map(do, ("turn_back", "pass", "pick_up", "leave")),
]


@cache
def real_games():
    return [list(random_game({"players": ["ana", "ben", "cho"]}, seed, leaving=0)) for seed in range(6)]


def states_for(kind):
    """From real games: some states in which ana can take this action, and some others."""
    games = real_games()
    replies = [reply for game in games for reply in game]
    offered = [
        r["state"]
        for r in replies
        if any((a["type"], a.get("player", "ana")) == (kind, "ana") for a in r["legal_actions"])
    ]
    return offered[-6:] + [reply["state"] for reply in games[0][::-40]]


SAMPLES = Samples(
    setup={
        "players": ["ana", {"id": "ben", "name": "Ben", "meta": "pawn"}],
        "starter": "ana",
        "rules": DIVE["rules"],
        "lang": "ja",
    },
    state=DIVE,
    actions=ACTIONS,
    filters={"player": "ana", "to": 1},
    other_requests=[
        ("inspect", {"state": DIVE | {"phase": "breathe"}}),
        ("advise", {"state": DIVE, "seed": "s", "lang": "en"}),
        ("autoplay", {"state": DIVE, "bots": ["ana"], "seed": "s", "lang": "en"}),
    ],
    states_for=states_for,
    ids={"player": ["ana", "ben"]},
)
