"""Colossal Hunter states and actions that say only what matters to a test."""


def area(column, altitude):
    return {"column": column, "altitude": altitude}


def hunter(name, column, altitude, **fields):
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
