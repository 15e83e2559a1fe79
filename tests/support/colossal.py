"""Colossal Hunter states and actions that say only what matters to a test."""


def area(column, altitude):
    return {"column": column, "altitude": altitude}


def hunter(name, column, altitude, /, **fields):
    return {"id": name, "at": area(column, altitude), "ap": 6, "materials": 1, "humanity": 10, **fields}


def fight(at=(1, 2), option=None, marker=None, kai=None, others=(), part=None, bubbles=(), field=None, **fields):
    """kai, with one option called `leap`, against a head at column 2, altitude 4."""
    return {
        "game": "colossal-hunter",
        "version": 1,
        "step": 0,
        "field": {"ground_marker": marker, **(field or {})},
        "hunters": [hunter("kai", *at, options=[{"id": "leap", **(option or {})}]) | (kai or {}), *others],
        "parts": [{"id": "head", "at": area(2, 4), "target_number": 10, "hp": 20, **(part or {})}],
        "bubbles": [area(*bubble) for bubble in bubbles],
        **fields,
    }


def use(to=None, **fields):
    return {"type": "use_option", "hunter": "kai", "option": "leap", "to": to and area(*to), **fields}


def strike(*dice, **fields):
    return use(part="head", dice=dice or None, **fields)


def support(column, altitude, pay="ap", by="kai"):
    return {"hunter": by, "at": area(column, altitude), "pay": pay}


def bubble(*args, **kwargs):
    return {"type": "place_bubble", **support(*args, **kwargs)}


def gm(kind, **fields):
    return {"type": kind, **fields}


LIMIT_BREAK = {"type": "limit_break", "hunter": "kai"}
CLEARING = gm("clearing")


def counters(**values):
    return [{"id": name, "value": value} for name, value in values.items()]


def changes(**amounts):
    return [{"of": name, "by": by} for name, by in amounts.items()]


def costs(*pairs):
    return [{"counter": counter, "amount": amount} for counter, amount in pairs]


def adjust(**fields):
    return gm("adjust_hunter", hunter="kai", **fields)


def spawn(**fields):
    return gm("add_part", new_part={"id": "spawn", "at": area(1, 1), "target_number": 8, **fields})


def recruit(**fields):
    return gm("add_hunter", new_hunter={"id": "mio", "ap": 6, "humanity": 10, **fields})


def equip(**fields):
    return gm("set_option", hunter="kai", new_option={"id": "leap", **fields})


def onslaught(**fields):
    """The colossal's attack."""
    return gm("colossal_attack", **fields)


def prepare(name="wave", /, **fields):
    return gm("set_prepared", new_prepared={"id": name, **fields})


def full_of_text(**fields):
    """Notes of exactly the 50,000 characters that a state may hold."""
    options = [{"id": str(index), "note": "x" * 500} for index in range(25)]
    return fight(others=[hunter(name, 1, 1, options=options) for name in "abcd"], **fields)
