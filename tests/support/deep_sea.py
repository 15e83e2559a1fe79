"""Deep Sea Adventure states and actions that say only what matters to a test."""

import random

from hypothesis import strategies as st

from tests.support.api import DEEP_SEA

NAMES = ("ana", "ben", "cho", "dev", "eli", "fay")
SETTINGS = ("two_divers", "turn_back_needs_chip", "keep_stacks", "free_setup")
TEN_SPACES = [[1]] * 5 + [[2]] * 5

setups = st.builds(
    lambda count, starter, rules: {
        "players": NAMES[:count],
        "starter": NAMES[starter % count],
        "rules": rules | ({"two_divers": True} if count == 2 else {}),
    },
    st.integers(2, 6),
    st.integers(0, 5),
    st.fixed_dictionaries({setting: st.booleans() for setting in SETTINGS}),
)


def diver(status, position, *carrying, treasure=()):
    chips = [{"level": value // 4 + 1, "value": value} for value in treasure]
    return {"status": status, "position": position, "carrying": list(carrying), "treasure": chips}


def diving(position, *carrying, **more):
    return diver("diving", position, *carrying, **more)


def returning(position, *carrying, **more):
    return diver("returning", position, *carrying, **more)


def back(*carrying, **more):
    return diver("back", 0, *carrying, **more)


def left(*carrying, **more):
    return diver("left", 0, *carrying, **more)


READY = diver("ready", 0)


def table_of(ana=READY, ben=READY, cho=READY, rules=None, **fields):
    """A free set-up on ten spaces, with ana to move."""
    state = {"game": "deep-sea-adventure", "version": 1, "step": 0, "round": 1, "air": 20, "phase": "move"}
    divers = [{"id": name, **each} for name, each in zip(NAMES, (ana, ben, cho), strict=False) if each]
    return (
        state
        | {"turn": "ana", "rules": {"free_setup": True, **(rules or {})}, "path": TEN_SPACES, "divers": divers}
        | fields
    )


def searching(*divers, **fields):
    return table_of(*divers, phase="search", **fields)


def out_of_air(*divers, **fields):
    return table_of(*divers, **{"phase": "round_end", "air": 0} | fields)


def do(kind, player="ana", **fields):
    return {"type": kind, "player": player, **fields}


def roll(first, second, player="ana"):
    return do("roll", player, dice=[first, second])


def end_round(reveals=None, sinks=None):
    return {
        "type": "end_round",
        "reveals": [{"player": player, "values": values} for player, values in (reveals or {}).items()],
        "sinks": [{"player": player, "order": order} for player, order in (sinks or {}).items()],
    }


def random_game(setup, seed, leaving=0.004):
    """Each reply of a whole game of random legal actions, the first being `new`'s."""
    chance = random.Random(seed)
    reply = DEEP_SEA.post("new", **setup)
    yield reply
    while reply["legal_actions"]:
        staying = [diver["id"] for diver in reply["state"]["divers"] if diver["status"] != "left"]
        leaves = len(staying) > 1 and chance.random() < leaving
        actions = reply["legal_actions"]
        weights = [0.4 if action["type"] == "turn_back" else 1 for action in actions]
        action = do("leave", chance.choice(staying)) if leaves else chance.choices(actions, weights)[0]
        reply = DEEP_SEA.rule(reply["state"], action, seed=str(seed))
        yield reply


# The same three divers before a roll, after it, and at the round's end.
TABLES = [
    build(diving(1, [1], [2]), diving(2), diving(3) | {"name": "Cho Li"}, path=[[], [1], [2]])
    for build in (table_of, searching, out_of_air)
]
