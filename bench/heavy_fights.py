"""The costliest uses of the GM's bookkeeping that we could build."""

from collections.abc import Iterator

import orjson

from bench.heaviest import SLOWEST_MOVE, Heavy
from bench.workloads import Json
from tools.clients import COLOSSAL
from tools.large_fights import AREAS, FILLER, fight, long_id, options, prepared_attacks


def heavy(name: str, route: str, **body: object) -> Heavy:
    return Heavy(name, COLOSSAL + route, orjson.dumps(body))


def with_hunters(state: Json, **fields: object) -> Json:
    return state | {"hunters": [hunter | fields for hunter in state["hunters"]]}


def crowd_and_harm() -> tuple[Json, list[Json]]:
    """Twelve hunters in one area, and the changes to four counters of each."""
    counters = [{"id": long_id(index), "value": 9999} for index in range(12)]
    crowd = with_hunters(fight([], parts=0, bubbles=[]), at=AREAS[0], counters=counters, name=long_id(0))
    crowd["hunters"] = [hunter | {"id": long_id(index)} for index, hunter in enumerate(crowd["hunters"])]
    return crowd, [{"of": each["id"], "by": -1} for each in counters[:4]]


def colossal_attacks() -> Iterator[Heavy]:
    crowd, changes = crowd_and_harm()
    attack = {"type": "colossal_attack", "areas": AREAS[:1], "changes": changes, "name": long_id(0)}
    yield heavy("500 attacks that change 48 counters", "replay", state=crowd, actions=[attack] * 500)

    # A dive carries the hunters one altitude up, and a surfacing carries them back.
    shifting = [attack | {"shift": "surface", "areas": AREAS[12:13]}, attack | {"shift": "dive"}]
    crowd = with_hunters(crowd, at=AREAS[12])
    yield heavy("500 attacks that change 48 counters and shift", "replay", state=crowd, actions=shifting * 250)


def uses_of_prepared_attacks() -> Iterator[Heavy]:
    """A short action brings a whole attack, and each event is searched for the secrets of 40 parts."""
    crowd, changes = crowd_and_harm()
    state = with_hunters(crowd, at=AREAS[12]) | {"parts": [part | {"hidden": "both"} for part in fight([])["parts"]]}
    for name, (down, up) in {"shift": ("surface", "dive"), "shift rapidly": ("rapid_surface", "rapid_dive")}.items():
        attacks = prepared_attacks(changes=changes, shift=up)
        attacks[-2]["shift"] = down
        uses = [{"type": "colossal_attack", "prepared": attack["id"]} for attack in attacks[-2:]]
        prepared = state | {"prepared": attacks}
        yield heavy(f"500 prepared attacks on all areas that {name}", "replay", state=prepared, actions=uses * 250)


def bookkeeping() -> Iterator[Heavy]:
    costs = [{"counter": str(index), "amount": 0} for index in range(4)]
    costly = fight(options(40, costs=costs, note="x", meta="x", per_fight=9))
    buff = {"type": "set_option", "hunter": "h11", "new_option": {"id": "39", "name": "x", "move": SLOWEST_MOVE}}
    yield heavy("500 options set in the largest fight", "replay", state=costly, actions=[buff] * 500)

    fewer = costly | {"hunters": costly["hunters"][1:]}
    for name, sheet in {
        "who come and go": _readable_moves,
        "with unreadable moves": _unreadable_moves,
        "with two warnings on each option": _unreadable_moves_with_costs,
    }.items():
        visits: list[Json] = []
        for visit in range(250):
            numbered = [option | {"id": str(index)} for index, option in enumerate(sheet(visit))]
            newcomer = {"id": "new", "name": long_id(0), "ap": 0, "humanity": 0, "options": numbered}
            visits += {"type": "add_hunter", "new_hunter": newcomer}, {"type": "remove_hunter", "hunter": "new"}
        yield heavy(f"250 hunters {name}", "replay", state=fewer, actions=visits)


def _readable_moves(visit: int) -> list[Json]:
    """No move comes twice, so the cache of moves never helps. The plus signs are full-width."""
    return [{"move": f"上{visit}まで＋下{index}まで＋高度{visit}＋上{index}"} for index in range(40)]


def _unreadable_moves(visit: int) -> list[Json]:
    return [{"move": f"{FILLER * 15}{visit * 40 + index}"} for index in range(40)]


def _unreadable_moves_with_costs(visit: int) -> list[Json]:
    costs = [{"counter": "x", "amount": 0}]
    return [{"move": f"{FILLER * 24}{visit * 40 + index}", "costs": costs} for index in range(21)]


def unknown_ids() -> Iterator[Heavy]:
    """Each refusal looks for a known id that only looks like the wanted one. No two items share an id."""
    items = []
    for item in range(80):
        sheet = [{"id": f"{FILLER * 60}{item * 40 + index}"} for index in range(40)]
        action = {"type": "use_option", "hunter": "h0", "option": long_id(item)}
        items.append({"state": fight(sheet, 1, 0, []), "action": action})
    yield heavy("a batch of unknown options", "batch", items=items)


def every_case() -> Iterator[Heavy]:
    yield from colossal_attacks()
    yield from uses_of_prepared_attacks()
    yield from bookkeeping()
    yield from unknown_ids()
