"""Finding what an action names (C17), and paying for it (C5)."""

from collections.abc import Iterator

from service.colossal.rules.actions import ColossalAttack
from service.colossal.rules.areas import Area
from service.colossal.rules.codes import Code, Details, Refuse, violation
from service.colossal.rules.field import is_on_field
from service.colossal.rules.state import Field, Hunter, Option, Part, PreparedAttack, State
from service.referee.values import replace
from service.referee.verdict import Place


def find_hunter(state: State, wanted: str) -> Hunter:
    for hunter in state.hunters:
        if hunter.id == wanted:
            return hunter
    raise violation(Code.UNKNOWN_HUNTER, hunter=wanted, known=tuple(hunter.id for hunter in state.hunters))


def find_option(hunter: Hunter, wanted: str) -> Option:
    for option in hunter.options:
        if option.id == wanted:
            return option
    known = tuple(option.id for option in hunter.options)
    raise violation(Code.UNKNOWN_OPTION, hunter=hunter.id, option=wanted, known=known)


def find_part(state: State, wanted: str) -> Part:
    for part in state.parts:
        if part.id == wanted:
            return part
    raise violation(Code.UNKNOWN_PART, part=wanted, known=tuple(part.id for part in state.parts))


def find_prepared(state: State, wanted: str) -> PreparedAttack:
    for prepared in state.prepared or ():
        if prepared.id == wanted:
            return prepared
    # The other ids are not listed, since they are secret.
    raise violation(Code.UNKNOWN_PREPARED, prepared=wanted)


def check_on_field(field: Field, area: Area, refuse: Refuse = violation) -> None:
    if not is_on_field(field, area):
        raise refuse(Code.OFF_FIELD, at=area, columns=field.columns, altitudes=field.altitudes)


def beyond_the_field(field: Field, attack: ColossalAttack | PreparedAttack) -> Iterator[tuple[Place, Details]]:
    """Each area, altitude and column of the colossal's attack that is off the field, and its place in the attack."""
    for index, area in enumerate(attack.areas or ()):
        if not is_on_field(field, area):
            yield ("areas", index), Details(at=area)
    for index, altitude in enumerate(attack.altitudes or ()):
        if altitude > field.altitudes:
            yield ("altitudes", index), Details(altitude=altitude)
    for index, column in enumerate(attack.columns or ()):
        if column > field.columns:
            yield ("columns", index), Details(column=column)


def check_within_field(field: Field, attack: ColossalAttack | PreparedAttack) -> None:
    for _, where in beyond_the_field(field, attack):
        raise violation(Code.OFF_FIELD, **where | Details(columns=field.columns, altitudes=field.altitudes))


def check_can_pay(hunter: Hunter, ap: int, materials: int, refuse: Refuse) -> None:
    if hunter.ap < ap:
        raise refuse(Code.NOT_ENOUGH_AP, needed=ap, available=hunter.ap)
    if hunter.materials < materials:
        raise refuse(Code.NOT_ENOUGH_MATERIALS, needed=materials, available=hunter.materials)


def charged(hunter: Hunter, ap: int, materials: int) -> Hunter:
    return replace(hunter, ap=hunter.ap - ap, materials=hunter.materials - materials)
