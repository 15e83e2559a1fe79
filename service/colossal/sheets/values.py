"""Reading one key's value into the fields of an option. Each reader answers None for what it does not understand."""

import re
from collections.abc import Callable
from typing import Any, get_args

from service.colossal.rules.notation import POSITIONS_JA
from service.colossal.rules.state import LARGEST_BONUS, MAX_COSTS, MAX_DICE, Cost, Position
from service.colossal.sheets.characters import single_spaced
from service.colossal.sheets.layout import Key
from service.referee.spelling import DASH, says_none, visible

Fields = dict[str, Any]

SEPARATORS = " ,、/|;。"
EITHER = r"どちらか|いずれか|何れか|(?<![a-z])either"
# A dice bot's command ends in the number to reach.
TARGET = re.compile(r"(?:>=?|=>|[≧≥])(?:[0-9]{1,4}|\?|目標値|target|tn)$")

# No count has more than four digits.
_COUNT = "([0-9]{1,4})"
_CRAFTERS = re.compile(r"([^()]+)\((?:クラフターは?|crafters?):?([^()]+)\)")
_AP = re.compile(f"{_COUNT}(?:ap|点)?")
_PLAIN_COUNT = re.compile(f"{_COUNT}点?")
# The supplement also writes 1RM for 1R.
_MATERIALS = re.compile(f"{_COUNT}(?!ap)([a-z]{{0,3}}?)m?")
_ROLL = re.compile(f"([0-9]{{0,2}})(?:ch|d6)(?:(?:\\+|({DASH}))([0-9]{{1,3}}))?")
_PERIOD = "(ラウンド|シナリオ|戦闘|round|scenario|fight|combat)"
_LIMITS = (
    re.compile(f"(?:1|各)?(?P<period>{_PERIOD})(?:中|に|中に)?(?P<count>{_COUNT})回?(?:まで)?"),
    re.compile(f"(?P<count>{_COUNT}|once|twice)(?:回|times?)?(?:/|per|a)(?P<period>{_PERIOD})"),
)
_COUNT_WORDS = {"once": "1", "twice": "2"}
_POSITIONS = POSITIONS_JA | {position: position for position in get_args(Position)}
_PAY_EITHER = re.compile(f"(?:{EITHER})(?:一方|one)?")
# A spreadsheet may show 3 as 3.00.
_ZERO_FRACTION = re.compile(r"(?<=[0-9])\.0{1,2}(?=/|$)")
# A space between two digits stays, so that "8 2" is never read as 82.
_SPACE = re.compile("(?<![0-9]) | (?![0-9])")
_LIST = re.compile("[+,、・]")


def compact(value: str) -> str:
    """A value as the readers take it."""
    return _ZERO_FRACTION.sub("", _SPACE.sub("", single_spaced(visible(value)).rstrip(SEPARATORS)).lower())


def is_none(value: str) -> bool:
    return says_none(compact(value))


def says_no_effect(text: str) -> bool:
    """Whether the effect says "none". A blank one does not, since its text may begin on the next line."""
    return bool(compact(text)) and is_none(text)


def _ap(value: str) -> Fields | None:
    found = _AP.fullmatch(value)
    return found and {"ap": int(found[1])}


def _materials(value: str) -> Fields | None:
    amounts: dict[str, int] = {}
    for found in map(_MATERIALS.fullmatch, _LIST.split(value)):
        if found is None or (grade := found[2].upper() or "R") in amounts:
            return None
        amounts[grade] = int(found[1])
    materials = amounts.pop("R", 0)
    costs = tuple(Cost(grade, amount) for grade, amount in amounts.items())
    return {"materials": materials, "costs": costs or None} if len(costs) <= MAX_COSTS else None


def _pay(value: str) -> Fields | None:
    if _PAY_EITHER.fullmatch(value):
        return {"pay_either": True}
    return {} if value in ("both", "両方") else None


def _limit(value: str) -> Fields | None:
    fields: Fields = {}
    for limit in _LIST.split(value):
        found = _LIMITS[0].fullmatch(limit) or _LIMITS[1].fullmatch(limit)
        if (
            found is None
            or (field := "per_round" if found["period"] in ("ラウンド", "round") else "per_fight") in fields
        ):
            return None
        fields[field] = int(_COUNT_WORDS.get(found["count"], found["count"]))
    return fields


def _position(value: str) -> Fields | None:
    return {"position": _POSITIONS[value]} if value in _POSITIONS else None


def _roll(value: str) -> Fields | None:
    """A roll is read as BCDice reads it, where CH alone is the usual number of dice."""
    found = _ROLL.fullmatch(TARGET.sub("", value))
    if found is None or not 1 <= int(found[1] or 1) <= MAX_DICE or (bonus := int(found[3] or 0)) > LARGEST_BONUS:
        return None
    return {"bonus": -bonus if found[2] else bonus} | ({"dice_count": int(found[1])} if found[1] else {})


def _count(field: str) -> Callable[[str], Fields | None]:
    def read(value: str) -> Fields | None:
        found = _PLAIN_COUNT.fullmatch(value)
        return found and {field: int(found[1])}

    return read


READERS: dict[Key, Callable[[str], Fields | None]] = {
    "ap": _ap,
    "materials": _materials,
    "pay": _pay,
    "limit": _limit,
    "position": _position,
    "roll": _roll,
    "range": _count("range"),
    "damage": _count("damage"),
}


def figures(key: Key, value: str) -> tuple[str, str]:
    """Everyone's figure and a crafter's, which a cost may give in brackets."""
    found = _CRAFTERS.fullmatch(value) if key in ("ap", "materials") else None
    return (found[1], found[2]) if found else (value, value)
