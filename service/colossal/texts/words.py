"""Pieces of sentences that events, violations and faults share."""

from collections.abc import Sequence
from functools import lru_cache

from service.colossal.rules.actions import ColossalAttack
from service.colossal.rules.areas import Area, short_area
from service.colossal.rules.codes import Details
from service.colossal.rules.events import ColossalAttacked
from service.colossal.rules.state import Cost
from service.colossal.texts.cast import Cast
from service.wire.texts.grammar import counted, listed, listed_ja

MOVE_FORMS = (
    "The forms that are read are up 2, down 2, up 2 or less, down 2 or less, altitude 1, ground, adjacent and anywhere "
    "(上2, 下2, 上2まで, 下2まで, 高度1, 地上, 隣接, 任意), and up to four of them joined by +."
)
MOVE_FORMS_JA = (
    "読める書き方は、上2、下2、上2まで、下2まで、高度1、地上、隣接、任意（英語も可）と、"
    "これらを + で4つまでつないだものです。"
)


def area(at: Area) -> str:
    return f"column {at.column}, altitude {at.altitude}"


def area_ja(at: Area) -> str:
    return f"列{at.column}・高度{at.altitude}"


def areas(ats: Sequence[Area], joint: str = "and") -> str:
    """Several areas are written as a typed line has them, which is shorter and can be typed back."""
    return area(ats[0]) if len(ats) == 1 else listed(ats, joint, short_area)


def areas_ja(ats: Sequence[Area]) -> str:
    return area_ja(ats[0]) if len(ats) == 1 else listed_ja(ats, short_area)


def reach(attack: ColossalAttack | ColossalAttacked) -> str:
    """Where the colossal's attack hits, with each area written as 2-3."""
    if attack.everywhere:
        return "all areas"
    said = [f"altitude {each}" for each in attack.altitudes or ()] + [f"column {each}" for each in attack.columns or ()]
    return listed([*said, *map(short_area, attack.areas or ())])


def reach_ja(attack: ColossalAttack | ColossalAttacked) -> str:
    if attack.everywhere:
        return "全てのエリア"
    said = [f"高度{each}" for each in attack.altitudes or ()] + [f"列{each}" for each in attack.columns or ()]
    return listed_ja([*said, *map(short_area, attack.areas or ())])


ZONES = {"water": "in the water", "ground": "on the ground", "air": "in the air"}
ZONES_JA = {"water": "水中", "ground": "地上", "air": "空中"}


# These are the words for a piece's own numbers. A counter is called by its id.
NUMBERS = {"ap": "AP", "materials": "materials", "humanity": "humanity", "hp": "HP", "target_number": "target number"}
NUMBERS_JA = {"ap": "AP", "materials": "Rマテリアル", "humanity": "人間性", "hp": "HP", "target_number": "目標値"}


def price(ap: int, materials: int, costs: Sequence[Cost] | None = None) -> list[str]:
    own = [f"{ap} AP"] * bool(ap) + [counted(materials, "material")] * bool(materials)
    return own + [f"{cost.amount} {cost.counter}" for cost in costs or ()]


def price_ja(ap: int, materials: int, costs: Sequence[Cost] | None = None) -> list[str]:
    own = [f"{ap}AP"] * bool(ap) + [f"Rマテリアル{materials}個"] * bool(materials)
    return own + [f"{cost.counter} {cost.amount}" for cost in costs or ()]


# Every choice of one option has the same cost, so these two caches save a twentieth of a menu's time.
@lru_cache(maxsize=64)
def cost(ap: int, materials: int, costs: Sequence[Cost] | None = None) -> str:
    return ", ".join(price(ap, materials, costs)) or "free"


@lru_cache(maxsize=64)
def cost_ja(ap: int, materials: int, costs: Sequence[Cost] | None = None) -> str:
    return "、".join(price_ja(ap, materials, costs)) or "コストなし"


def limit(d: Details) -> str:
    return f"{counted(d['limit'], 'time')} a {'fight' if 'per_fight' in d else 'round'}"


def limit_ja(d: Details) -> str:
    return f"{'戦闘' if 'per_fight' in d else 'ラウンド'}{d['limit']}回"


def whose_option(d: Details, n: Cast) -> str:
    """The option in question, or the bubble when there is none."""
    return f"{n.hunter[d['hunter']]}'s {n.option(d['hunter'], d['option']) if 'option' in d else 'bubble'}"


def whose_option_ja(d: Details, n: Cast) -> str:
    """The option in question, or Follow Bubble when there is none."""
    return f"{n.hunter[d['hunter']]}の《{n.option(d['hunter'], d['option']) if 'option' in d else 'フォローバブル'}》"


def _off_the_field(d: Details) -> tuple[str, str]:
    if "at" in d:
        return area(d["at"]), area_ja(d["at"])
    if "altitude" in d:
        return f"altitude {d['altitude']}", f"高度{d['altitude']}"
    if "column" in d:
        return f"column {d['column']}", f"列{d['column']}"
    return "some of a prepared attack's range", "登録された攻撃の範囲の一部"


def off_field(d: Details, n: Cast) -> str:
    size = f"{counted(d['columns'], 'column')} and {counted(d['altitudes'], 'altitude')}"
    return f"{_off_the_field(d)[0].capitalize()} is off the field, which has {size}."


def off_field_ja(d: Details, n: Cast) -> str:
    return f"{_off_the_field(d)[1]}は戦場の外です。戦場は列{d['columns']}、高度{d['altitudes']}までです。"


def bubble_needs_water(d: Details, n: Cast) -> str:
    return f"A bubble needs water, and {area(d['at'])} is {ZONES[d['zone']]}."


def bubble_needs_water_ja(d: Details, n: Cast) -> str:
    return f"気泡を設置できるのは水中だけですが、{area_ja(d['at'])}は{ZONES_JA[d['zone']]}です。"
