"""The largest state that the service can write still fits in a request."""

import orjson

from service.colossal.rules import state as most
from tests.support.api import CLIENT
from tests.support.colossal import area, onslaught

FAR = area(12, 19)


def wide(index, length=64):
    """A text of its own for each index, at four bytes a character."""
    return chr(0x1F400 + index) * length


def named(count, fields):
    return [{"id": wide(index), "name": wide(index), "meta": "", **fields} for index in range(count)]


def largest_state():
    counts = dict.fromkeys(["ap", "materials", "per_round", "used", "per_fight", "used_in_fight"], 9999)
    attack = {"dice_count": 20, "bonus": -99} | dict.fromkeys(["range", "damage", "critical_damage"], 9999)
    costs = [{"counter": wide(0, 1), "amount": 9999}] * most.MAX_COSTS
    option = {**counts, "position": "ground", "move": wide(0, most.LONGEST_MOVE_TEXT), "attack": attack, "costs": costs}
    counters = [{"id": wide(index, 1), "value": 9999} for index in range(most.MAX_COUNTERS)]
    hunter = dict.fromkeys(["ap", "ap_per_round", "materials", "humanity"], 9999)
    hunters = named(most.MAX_HUNTERS, {**hunter, "at": FAR, "limit_break": "declared", "counters": counters})
    where = {"areas": [FAR] * most.MAX_PREPARED_AREAS, "everywhere": True, "altitudes": [20] * 20, "columns": [12] * 12}
    harm = {"changes": [{"of": wide(0, 1), "by": -9999}] * 4, "shift": "rapid_surface", "distance": 19, "note": ""}
    prepared = named(most.MAX_PREPARED, where | harm)

    # Notes take the rest of the text, in a character that JSON writes in six bytes.
    left = most.MOST_TEXT - len(hunters) * (len(counters) + most.MAX_OPTIONS * len(costs)) - len(prepared) * 4
    for each in hunters:
        each["options"] = named(most.MAX_OPTIONS, option | {"pay_either": False})
        for noted in each["options"]:
            noted["note"] = "\x01" * min(left, most.LONGEST_NOTE)
            left -= len(noted["note"])
    return {
        "game": "colossal-hunter",
        "version": 1,
        "step": 2**31 - 1,
        "field": {"columns": 12, "ground_marker": 20},
        "hunters": hunters,
        "parts": named(most.MAX_PARTS, {"at": FAR, "target_number": 9999, "hp": 9999, "hidden": "target_number"}),
        "bubbles": [area(column + 1, altitude + 1) for column in range(12) for altitude in range(19)],
        "prepared": prepared,
    }


def post(route, **body):
    return CLIENT.post(f"/v1/colossal-hunter/{route}", data=orjson.dumps(body))


def test_the_largest_state_comes_back_with_an_action():
    written = post("inspect", state=largest_state()).json["state"]
    assert post("adjudicate", state=written, action=onslaught(prepared=wide(19))).json["legal"]

    written["prepared"][0]["note"] = "x"
    assert post("inspect", state=written).json["error"]["problems"][0]["code"] == "too_much_text"
