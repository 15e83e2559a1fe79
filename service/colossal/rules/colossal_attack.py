"""The colossal's attack (C10). What it does to hunters is a base rule, which the GM gives as `changes`."""

from collections.abc import Container, Sequence

from service.colossal.rules.actions import ColossalAttack, Played
from service.colossal.rules.adjustments import exhaustion
from service.colossal.rules.areas import Areas
from service.colossal.rules.bubbles import burst_bubbles
from service.colossal.rules.codes import Code, violation
from service.colossal.rules.counters import with_changes
from service.colossal.rules.events import Adjusted, ColossalAttacked
from service.colossal.rules.field import at_altitude, in_column, whole
from service.colossal.rules.pieces import check_within_field, find_hunter, find_prepared
from service.colossal.rules.shifts import carry_along, check_shift
from service.colossal.rules.state import Change, Field, PreparedAttack, State
from service.referee.chance import Chance
from service.referee.values import replace
from service.referee.verdict import Event, Outcome


def colossal_attack(state: State, action: ColossalAttack, chance: Chance) -> Played:
    attack = filled_in(action, find_prepared(state, action.prepared)) if action.prepared else action
    if not says_where(attack):
        raise violation(Code.AREAS_REQUIRED, action_type=action.type)
    check_within_field(state.field, attack)
    missed = [find_hunter(state, hunter).id for hunter in attack.misses or ()]
    check_shift(state, attack.shift, attack.distance)

    attacked = attacked_areas(state.field, attack)
    there = tuple([hunter.id for hunter in state.hunters if hunter.at in attacked])
    misses = tuple([hunter for hunter in there if hunter in missed]) if missed else ()
    told = ColossalAttacked(
        attack.areas or (), there, attack.name, attack.everywhere, attack.altitudes, attack.columns, misses or None
    )
    state, hurt = hurt_hunters(state, {*there} - {*misses}, attack.changes) if attack.changes else (state, [])
    state, burst = burst_bubbles(state, attacked)
    state, shifted = carry_along(state, attack.shift, attack.distance) if attack.shift else (state, [])
    return Outcome(action, state, [told, *hurt, *burst, *shifted])


def says_where(attack: ColossalAttack | PreparedAttack) -> bool:
    return (attack.areas, attack.everywhere, attack.altitudes, attack.columns) != (None, None, None, None)


def filled_in(action: ColossalAttack, prepared: PreparedAttack) -> ColossalAttack:
    """The action with the prepared attack's fields. Where it hits is replaced as a whole, and so is its shift."""
    where = action if says_where(action) else prepared
    shifting = action if action.shift or action.distance else prepared
    return replace(
        action,
        name=action.name or prepared.name or prepared.id,
        areas=where.areas,
        everywhere=where.everywhere,
        altitudes=where.altitudes,
        columns=where.columns,
        changes=prepared.changes if action.changes is None else action.changes,
        shift=shifting.shift,
        distance=shifting.distance,
    )


def attacked_areas(field: Field, attack: ColossalAttack) -> Areas:
    if attack.everywhere:
        return whole(field)
    areas = Areas.of(attack.areas or ())
    for altitude in attack.altitudes or ():
        areas |= at_altitude(field, altitude)
    for column in attack.columns or ():
        areas |= in_column(field, column)
    return areas


def hurt_hunters(state: State, struck: Container[str], changes: Sequence[Change]) -> tuple[State, list[Event]]:
    hunters = list(state.hunters)
    events: list[Event] = []
    for index, hunter in enumerate(hunters):
        if hunter.id in struck:
            hunters[index], changed = with_changes(hunter, changes)
            events += Adjusted(hunter.id, changes=changed), *exhaustion(hunter, hunters[index])
    return replace(state, hunters=tuple(hunters)), events
