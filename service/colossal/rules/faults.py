"""Every way in which a well-formed state can contradict the rules."""

from collections.abc import Iterator, Sequence
from itertools import chain

from service.colossal.rules.areas import Area
from service.colossal.rules.bubbles import BUBBLES_PER_ROUND
from service.colossal.rules.codes import Code, FaultCode, Refuse, fault
from service.colossal.rules.field import is_on_field, zone
from service.colossal.rules.pieces import beyond_the_field
from service.colossal.rules.state import (
    BASIC_ALTITUDES,
    HUNTER_NUMBERS,
    MOST_TEXT,
    Field,
    Hunter,
    Option,
    Part,
    PreparedAttack,
    State,
)
from service.referee.verdict import Fault, repeats


def faults(state: State) -> Iterator[Fault]:
    yield from field_faults(state.field)
    yield from duplicate_ids(state.hunters, "hunters")
    for index, hunter in enumerate(state.hunters):
        yield from hunter_faults(state.field, hunter, "hunters", index)
    yield from duplicate_ids(state.parts, "parts")
    for index, part in enumerate(state.parts):
        if not is_on_field(state.field, part.at):
            yield off_field(state.field, part.at, "parts", index, "at")
    yield from bubble_faults(state)
    if state.prepared:
        yield from prepared_faults(state.field, state.prepared)
    yield from text_faults(state)


def field_faults(field: Field) -> Iterator[Fault]:
    if field.ground_marker is None:
        if field.altitudes != BASIC_ALTITUDES:
            yield fault(FaultCode.ALTITUDES_NEED_MARKER, ("field", "altitudes"), altitudes=field.altitudes)
    elif field.ground_marker > field.altitudes:
        yield fault(
            FaultCode.OFF_FIELD,
            ("field", "ground_marker"),
            ground_marker=field.ground_marker,
            altitudes=field.altitudes,
        )


def hunter_faults(field: Field, hunter: Hunter, *place: str | int) -> Iterator[Fault]:
    if not is_on_field(field, hunter.at):
        yield off_field(field, hunter.at, *place, "at")
    if hunter.bubbles_placed > BUBBLES_PER_ROUND:
        yield fault(
            FaultCode.OVER_LIMIT,
            (*place, "bubbles_placed"),
            hunter=hunter.id,
            count=hunter.bubbles_placed,
            limit=BUBBLES_PER_ROUND,
        )
    if hunter.counters:
        ids = [*HUNTER_NUMBERS, *[counter.id for counter in hunter.counters]]
        for index in repeats(ids):
            yield fault(FaultCode.DUPLICATE_ID, (*place, "counters", index - len(HUNTER_NUMBERS), "id"), id=ids[index])
    yield from duplicate_ids(hunter.options, *place, "options")
    for index, option in enumerate(hunter.options):
        if option.per_round is not None and option.used > option.per_round:
            yield fault(
                FaultCode.OVER_LIMIT,
                (*place, "options", index, "used"),
                hunter=hunter.id,
                option=option.id,
                count=option.used,
                limit=option.per_round,
            )
        if option.per_fight is not None and (used := option.used_in_fight or 0) > option.per_fight:
            yield fault(
                FaultCode.OVER_LIMIT,
                (*place, "options", index, "used_in_fight"),
                hunter=hunter.id,
                option=option.id,
                count=used,
                limit=option.per_fight,
                per_fight=True,
            )


def prepared_faults(field: Field, attacks: Sequence[PreparedAttack]) -> Iterator[Fault]:
    """A prepared attack is secret, so these faults give its place in the state and none of its values."""
    for index in repeats([attack.id for attack in attacks]):
        yield fault(FaultCode.DUPLICATE_ID, ("prepared", index, "id"))
    for index, attack in enumerate(attacks):
        for place, _ in beyond_the_field(field, attack):
            yield fault(
                FaultCode.OFF_FIELD, ("prepared", index, *place), columns=field.columns, altitudes=field.altitudes
            )


def text_faults(state: State) -> Iterator[Fault]:
    count = sum(
        [hunter.text_length for hunter in state.hunters] + [len(part.meta) for part in state.parts if part.meta]
    )
    for attack in state.prepared or ():
        count += attack.text_length
    if count > MOST_TEXT:
        yield fault(FaultCode.TOO_MUCH_TEXT, (), count=count, limit=MOST_TEXT)


def check_possible(state: State, hunter: Hunter | None, refuse: Refuse) -> None:
    """Refuse an action whose new text, or whose change to this hunter, has made the state impossible."""
    for found in chain(hunter_faults(state.field, hunter) if hunter else (), text_faults(state)):
        raise refuse(Code.IMPOSSIBLE_PIECE, fault=found.code)


def bubble_faults(state: State) -> Iterator[Fault]:
    for index, bubble in enumerate(state.bubbles):
        if not is_on_field(state.field, bubble):
            yield off_field(state.field, bubble, "bubbles", index)
        elif (its_zone := zone(state.field, bubble)) != "water":
            yield fault(FaultCode.BUBBLE_NEEDS_WATER, ("bubbles", index), at=bubble, zone=its_zone)
    for index in repeats(state.bubbles):
        yield fault(FaultCode.DUPLICATE_BUBBLE, ("bubbles", index), at=state.bubbles[index])


def duplicate_ids(pieces: Sequence[Hunter | Option | Part], *place: str | int) -> Iterator[Fault]:
    for index in repeats([piece.id for piece in pieces]):
        yield fault(FaultCode.DUPLICATE_ID, (*place, index, "id"), id=pieces[index].id)


def off_field(field: Field, area: Area, *place: str | int) -> Fault:
    return fault(FaultCode.OFF_FIELD, place, at=area, columns=field.columns, altitudes=field.altitudes)
