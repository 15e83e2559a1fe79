"""Two seeded random fights that differ only in their secrets, and in which the same things happen."""

import random
from typing import NamedTuple

from tests.support.api import COLOSSAL
from tests.support.colossal import area, changes, counters, gm, hunter, onslaught, prepare, use
from tests.support.random_fights import every_area

PARTS = ("head", "jaw", "fin")
NUMBERS = ("hp", "target_number")
HIDES = {None: set(), "none": set(), "hp": {"hp"}, "target_number": {"target_number"}, "both": set(NUMBERS)}
OPTIONS = [{"id": "leap", "attack": {"damage": 4}}, {"id": "dart", "move": "隣接", "attack": {"damage": 9, "range": 1}}]
# Both fights have these two attacks, and may use them.
WAVE = {"id": "wave", "altitudes": [1, 3], "changes": changes(HP=-1)}
BITE = {"id": "bite", "changes": changes(HP=-2)}


class Twins(NamedTuple):
    """A value in the first fight, and in the second."""

    first: object
    second: object


def side(value, index):
    """The JSON with each of its `Twins` as that fight has it."""
    if isinstance(value, Twins):
        return value[index]
    if isinstance(value, dict):
        return {key: side(each, index) for key, each in value.items()}
    return [side(each, index) for each in value] if isinstance(value, list) else value


# Each fight has an attack of its own, which it never uses.
UNUSED = {
    "id": Twins("maul", "gore"),
    "name": Twins("Maul", None),
    "columns": Twins([1], [2]),
    "note": Twins("a", "bc"),
}


def numbers(chance, names, hidden):
    values = {"hp": range(3, 30), "target_number": range(7, 14)}
    return {
        name: Twins(*chance.sample(values[name], 2)) if name in HIDES[hidden] else chance.choice(values[name])
        for name in names
    }


def new_part(chance, name):
    hidden = chance.choice(["both", "both", "hp", "target_number", None])
    at = area(chance.randint(1, 2), chance.randint(2, 4))
    return {"id": name, "at": at, "hidden": hidden, **numbers(chance, NUMBERS, hidden)}


def next_action(chance, state):
    name, somewhere = chance.choice(PARTS), chance.choice(every_area(state))
    now = next((part.get("hidden") for part in state["parts"] if part["id"] == name), None)
    then = chance.choice(["both", "both", "hp", "target_number", "none", "none"])
    is_prepared = any(each["id"] in UNUSED["id"] for each in state.get("prepared", ()))
    dice = [chance.randint(1, 6) for _ in range(3)]
    return chance.choice(
        [
            *[use(part=name, dice=dice)] * 4,
            use(option="dart", part=name, dice=dice) | {"to": somewhere},
            *[gm("add_part", new_part=new_part(chance, name))] * 3,
            gm("remove_part", part=name),
            gm("adjust_part", part=name, **numbers(chance, chance.sample(NUMBERS, chance.randint(1, 2)), now)),
            gm("adjust_part", part=name, changes=changes(**{chance.choice(NUMBERS): chance.choice([-99, -2, 1])})),
            gm("adjust_part", part=name, at=somewhere),
            *[gm("adjust_part", part=name, hidden=then)] * 2,
            gm("adjust_part", part=name, hidden=then, **numbers(chance, NUMBERS, then)),
            gm("place_bubble", hunter="kai", at=somewhere, pay="ap"),
            gm("remove_prepared", prepared=UNUSED["id"]) if is_prepared else prepare(**UNUSED),
            chance.choice([onslaught(prepared="wave"), onslaught(prepared="bite", areas=[somewhere])]),
            chance.choice([onslaught(prepared="claw"), gm("dive"), gm("surface"), gm("clearing")]),
        ]
    )


def in_the_open(verdict):
    """What happened, and the numbers that everyone may know afterwards."""
    if not verdict["legal"]:
        return verdict["violation"]["code"]
    parts = verdict["state"]["parts"]
    public = [
        (part["id"], name, part[name]) for part in parts for name in NUMBERS if name not in HIDES[part.get("hidden")]
    ]
    return [(event["type"], event.get("outcome")) for event in verdict["events"]], public


class Step(NamedTuple):
    # Each holds `Twins`.
    state: Twins
    action: dict
    legal: bool


def twin_fights(seed, length):
    """The set-up of both fights, and their steps. Some steps are refused, in both."""
    chance = random.Random(seed)
    sheet = {"at": None, "counters": counters(HP=50), "options": OPTIONS}
    setup = {
        "hunters": [hunter(name, 1, 1, **sheet) for name in ("kai", "mio")],
        "field": {"columns": 2, "altitudes": 5, "ground_marker": 3},
        "parts": [new_part(chance, name) for name in PARTS[: chance.randint(0, 2)]],
        "prepared": chance.choice([None, [WAVE, BITE], [WAVE, UNUSED, BITE]]),
    }
    state, steps = Twins(*(COLOSSAL.post("new", **side(setup, index))["state"] for index in (0, 1))), []
    while len(steps) < length:
        action = next_action(chance, state.first)
        first, second = (COLOSSAL.rule(state[index], side(action, index), show_hidden=True) for index in (0, 1))
        if in_the_open(first) == in_the_open(second):
            steps.append(Step(state, action, first["legal"]))
            state = Twins(first["state"], second["state"]) if first["legal"] else state
    return setup, steps
