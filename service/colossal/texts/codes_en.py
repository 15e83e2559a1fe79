"""Violations and faults in English."""

from typing import Any

from service.colossal.rules.codes import Code, FaultCode
from service.colossal.rules.state import BASIC_ALTITUDES
from service.colossal.texts.cast import Cast
from service.colossal.texts.en import MOVE_FORMS, area, areas
from service.wire.flaws import echoed
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import counted, listed

_ZONES = {"water": "in the water", "ground": "on the ground", "air": "in the air"}


def _option(d: Any, n: Cast) -> str:
    """The option in question, or the bubble when there is none."""
    return f"{n.hunter[d['hunter']]}'s {n.option(d['hunter'], d['option']) if 'option' in d else 'bubble'}"


def _known(d: Any) -> str:
    return f"The ids are {listed(d['known'])}." if d["known"] else "There are none."


def _off_field(d: Any, n: Cast) -> str:
    if "ground_marker" in d:
        return f"The ground marker is at altitude {d['ground_marker']}, but the field ends at {d['altitudes']}."
    size = f"{counted(d['columns'], 'column')} and {counted(d['altitudes'], 'altitude')}"
    return f"{area(d['at']).capitalize()} is off the field, which has {size}."


def _bubble_needs_water(d: Any, n: Cast) -> str:
    return f"A bubble needs water, and {area(d['at'])} is {_ZONES[d['zone']]}."


def _wrong_position(d: Any, n: Cast) -> str:
    where = f"{n.hunter[d['hunter']]} is {_ZONES[d['zone']]}"
    if d["position"] == "air":
        return f"{_option(d, n)} works in the air or in the water, but {where}."
    remedy = " A bubble there, or a limit break, would count as ground." if d["zone"] == "water" else ""
    return f"{_option(d, n)} works on the ground, but {where}.{remedy}"


def _out_of_range(d: Any, n: Cast) -> str:
    if "part" in d:
        return (
            f"{n.part[d['part']]} is {counted(d['distance'], 'step')} from {area(d['at'])}, "
            f"but {_option(d, n)} has range {d['range']}."
        )
    return f"{_option(d, n)} has no part left to hit" + (f" within its range of {d['range']}." if "range" in d else ".")


def _part_required(d: Any, n: Cast) -> str:
    choice = f'Name one in "part": {listed(d["known"], "or")}.' if d["known"] else "None is left."
    return f"{_option(d, n)} must attack a part. {choice}"


VIOLATIONS: dict[str, Phrase] = {
    Code.UNKNOWN_HUNTER: lambda d, n: f'No hunter has the id "{d["hunter"]}". {_known(d)}',
    Code.UNKNOWN_OPTION: lambda d, n: f'{n.hunter[d["hunter"]]} has no option with the id "{d["option"]}". {_known(d)}',
    Code.UNKNOWN_MOVE: lambda d, n: f"The move {echoed(d['move'])} of {_option(d, n)} cannot be read. {MOVE_FORMS}",
    Code.SUPPORT_NEEDS_MOVE: lambda d, n: (
        f"A bubble supports a move, and {_option(d, n)} has none. Use place_bubble to place one on its own."
    ),
    Code.OFF_FIELD: _off_field,
    Code.BUBBLE_NEEDS_WATER: _bubble_needs_water,
    Code.BUBBLE_ALREADY_THERE: lambda d, n: f"There is already a bubble at {area(d['at'])}.",
    Code.BUBBLE_LIMIT_REACHED: lambda d, n: (
        f"{n.hunter[d['hunter']]} has placed {d['limit']} bubbles this round, which is the limit for one hunter."
    ),
    Code.WRONG_POSITION: _wrong_position,
    Code.OPTION_LIMIT_REACHED: lambda d, n: (
        f"{_option(d, n)} can be used {counted(d['limit'], 'time')} a round, and has no use left in this one."
    ),
    Code.NOT_ENOUGH_AP: lambda d, n: f"{_option(d, n)} costs {d['needed']} AP, but they have {d['available']}.",
    Code.NOT_ENOUGH_MATERIALS: lambda d, n: (
        f"{_option(d, n)} costs {counted(d['needed'], 'material')}, but they have {d['available']}."
    ),
    Code.OPTION_HAS_NO_MOVE: lambda d, n: f'{_option(d, n)} has no move, so leave out "to".',
    Code.NO_GROUND_TO_REACH: lambda d, n: (
        f"{_option(d, n)} moves to the ground, and there is none. A bubble, or a limit break, would make it possible."
    ),
    Code.NO_DESTINATION: lambda d, n: f"From {area(d['at'])}, {_option(d, n)} reaches no area of the field.",
    Code.DESTINATION_REQUIRED: lambda d, n: (
        f'{_option(d, n)} can end in several areas. Choose one in "to": {areas(d["destinations"], "or")}.'
    ),
    Code.UNREACHABLE_DESTINATION: lambda d, n: (
        f"{_option(d, n)} does not reach {area(d['at'])}. It reaches {areas(d['destinations'])}."
    ),
    Code.OPTION_HAS_NO_ATTACK: lambda d, n: f'{_option(d, n)} has no attack, so leave out "part", "dice" and "attack".',
    Code.PART_REQUIRED: _part_required,
    Code.UNKNOWN_PART: lambda d, n: f'No part has the id "{d["part"]}". {_known(d)}',
    Code.PART_DESTROYED: lambda d, n: f"{n.part[d['part']]} is already destroyed and cannot be attacked.",
    Code.OUT_OF_RANGE: _out_of_range,
    Code.WRONG_DICE_COUNT: lambda d, n: (
        f"{_option(d, n)} rolls {counted(d['needed'], 'die', 'dice')}, not {d['given']}."
    ),
    Code.OUTCOME_REQUIRED: lambda d, n: (
        f'Drawing is off, so give the {counted(d["needed"], "die", "dice")} of {_option(d, n)} in "dice".'
    ),
    Code.ALREADY_IN_LIMIT_BREAK: lambda d, n: f"{n.hunter[d['hunter']]} is already in a limit break.",
    Code.RAPID_SHIFT_NOT_IN_PLAY: lambda d, n: (
        "A rapid dive or surfacing needs "
        + ("a ground marker" if d["setting"] == "ground_marker" else "rules.rapid_shifts to be on")
        + ". An ordinary dive or surface is allowed."
    ),
}


def _over_limit(d: Any, n: Cast) -> str:
    if "option" in d:
        return f"{_option(d, n)} has been used {counted(d['count'], 'time')}, but its limit is {d['limit']} a round."
    return f"{n.hunter[d['hunter']]} has placed {d['count']} bubbles, but the limit is {d['limit']} a round."


FAULTS: dict[str, Phrase] = {
    FaultCode.DUPLICATE_ID: lambda d, n: f'The id "{d["id"]}" appears twice in this list.',
    FaultCode.OFF_FIELD: _off_field,
    FaultCode.BUBBLE_NEEDS_WATER: _bubble_needs_water,
    FaultCode.DUPLICATE_BUBBLE: lambda d, n: f"There are two bubbles at {area(d['at'])}.",
    FaultCode.ALTITUDES_NEED_MARKER: lambda d, n: (
        f"The basic rules have {BASIC_ALTITUDES} altitudes. For {d['altitudes']}, give the field a ground_marker."
    ),
    FaultCode.OVER_LIMIT: _over_limit,
    FaultCode.MUST_START_ON_GROUND: lambda d, n: (
        f"{n.hunter[d['hunter']]} must start at the ground marker's altitude, {d['ground_marker']}, "
        f"not at {d['altitude']}. To allow that, set rules.start_on_ground to false."
    ),
}
