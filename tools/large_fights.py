"""Colossal Hunter states at the limits of the spec."""

from typing import Any

Json = dict[str, Any]

AREAS = [{"column": column, "altitude": altitude} for altitude in range(1, 21) for column in range(1, 13)]
WATER = AREAS[:-12]
# This fills long texts at four bytes a character. The benchmark also swaps it for other costly alphabets.
FILLER = "🐙"


def long_id(index: int) -> str:
    return FILLER * 62 + f"{index:02}"


def fight(options: list[Json], hunters: int = 12, parts: int = 40, bubbles: list[Json] = WATER) -> Json:
    hunter = {"ap": 9999, "ap_per_round": 9999, "humanity": 9999, "options": options}
    return {
        "game": "colossal-hunter",
        "version": 1,
        "step": 0,
        "field": {"columns": 12, "ground_marker": 20},
        "hunters": [hunter | {"id": f"h{index}", "at": WATER[-1 - index]} for index in range(hunters)],
        "parts": [
            {"id": f"p{index}", "at": AREAS[index * 6], "target_number": 3, "hp": 9999} for index in range(parts)
        ],
        "bubbles": bubbles,
    }


def options(count: int, **fields: Any) -> list[Json]:
    return [{"id": str(index), **fields} for index in range(count)]


def prepared_attacks(**fields: Any) -> list[Json]:
    """As many as a state holds, each with a long name and every way of saying where."""
    where = {"areas": AREAS[-24:], "everywhere": True, "altitudes": [20] * 20, "columns": [12] * 12}
    return [{"id": long_id(index), "name": long_id(99)} | where | fields for index in range(20)]


def largest_fight() -> Json:
    """The state with the most bytes. Every list is full, and every field is at its longest."""

    # JSON writes a control character in six bytes.
    text = "\x01"

    def named(index: int, **fields: Any) -> Json:
        return {"id": FILLER * 63 + chr(ord(FILLER) + index), "name": FILLER * 64, "meta": text, **fields}

    # All counters' names, notes and metas share one limit, so many short ones take more bytes than a few long ones.
    counters = [chr(ord(FILLER) + index) for index in range(12)]
    attack = dict.fromkeys(["range", "damage", "critical_damage"], 9999) | {"dice_count": 20, "bonus": -99}
    option = dict.fromkeys(["ap", "materials", "per_round", "used", "per_fight", "used_in_fight"], 9999) | {
        "position": "ground",
        "move": FILLER * 100,
        "attack": attack,
        "costs": [{"counter": counter, "amount": 9999} for counter in counters[:4]],
        "pay_either": False,
        "note": text * 98,
    }
    state = fight([named(index, **option) for index in range(40)])
    values = [{"id": counter, "value": 9999} for counter in counters]
    hunter = {"materials": 9999, "limit_break": "declared", "bubbles_placed": 3, "counters": values}
    changes = [{"of": counter, "by": -9999} for counter in counters[:4]]
    attacks = prepared_attacks(changes=changes, shift="rapid_surface", distance=19, note=text * 12)
    return state | {
        "hunters": [each | named(index, **hunter) for index, each in enumerate(state["hunters"])],
        "parts": [
            each | named(index, target_number=9999, hidden="target_number") for index, each in enumerate(state["parts"])
        ],
        "prepared": [each | named(index) for index, each in enumerate(attacks)],
    }
