"""The GM's corrections, which bring base rules into a log that still replays."""

from collections.abc import Sequence
from typing import TypeVar

from service.colossal.rules.actions import AdjustHunter, AdjustPart, Played
from service.colossal.rules.codes import Code, FaultCode, Refuse, concerning
from service.colossal.rules.counters import Numbers, counters_of, differences, new_numbers, with_changes
from service.colossal.rules.events import Adjusted, HumanityExhausted, PartDestroyed
from service.colossal.rules.faults import check_possible
from service.colossal.rules.pieces import check_on_field, find_hunter, find_part
from service.colossal.rules.state import HUNTER_NUMBERS, MAX_COUNTERS, Counter, Hunter, Part, State
from service.referee.chance import Chance
from service.referee.values import replace
from service.referee.verdict import Event, Outcome

ValueT = TypeVar("ValueT")


def adjust_hunter(state: State, action: AdjustHunter, chance: Chance) -> Played:
    before = find_hunter(state, action.hunter)
    refuse = concerning(hunter=before.id)
    check_on_field(state.field, action.at or before.at, refuse)
    hunter = without_counters(before, action.remove_counters or (), refuse)
    given = present(ap=action.ap, materials=action.materials, humanity=action.humanity)
    given |= checked_counters(hunter, action.counters or (), refuse)
    hunter, changes = with_changes(hunter, action.changes or (), given)
    hunter = replace(
        hunter,
        at=action.at or hunter.at,
        limit_break=action.limit_break or hunter.limit_break,
        name=action.name or hunter.name,
        ap_per_round=hunter.ap_per_round if action.ap_per_round is None else action.ap_per_round,
        crafter=hunter.crafter if action.crafter is None else action.crafter,
    )
    state = state.with_hunter(hunter)
    if any(change.before is None for change in changes):
        check_possible(state, hunter, refuse)
    name, former_name = renaming(before, hunter)
    adjusted = Adjusted(
        hunter=hunter.id,
        changes=changes,
        start=action.at and before.at,
        at=action.at,
        limit_break=action.limit_break,
        name=name,
        former_name=former_name,
        ap_per_round=if_changed(before.ap_per_round, hunter.ap_per_round),
        crafter=if_changed(before.crafter, hunter.crafter),
        removed_counters=tuple(dict.fromkeys(action.remove_counters or ())) or None,
    )
    return Outcome(action, state, [adjusted, *exhaustion(before, hunter)])


def without_counters(hunter: Hunter, removed: Sequence[str], refuse: Refuse) -> Hunter:
    if not removed:
        return hunter
    known = tuple(counters_of(hunter))
    for counter in removed:
        if counter not in known:
            raise refuse(Code.UNKNOWN_COUNTER, counter=counter, known=known)
    return replace(hunter, counters=tuple([each for each in hunter.counters or () if each.id not in removed]) or None)


def checked_counters(hunter: Hunter, counters: Sequence[Counter], refuse: Refuse) -> Numbers:
    given = {counter.id: counter.value for counter in counters}
    if not given.keys().isdisjoint(HUNTER_NUMBERS):
        raise refuse(Code.IMPOSSIBLE_PIECE, fault=FaultCode.DUPLICATE_ID)
    if len(counters_of(hunter) | given) > MAX_COUNTERS:
        raise refuse(Code.TOO_MANY_PIECES, counter=counters[-1].id, limit=MAX_COUNTERS)
    return given


def exhaustion(before: Hunter, after: Hunter) -> list[Event]:
    return [HumanityExhausted(after.id)] if before.humanity and not after.humanity else []


def adjust_part(state: State, action: AdjustPart, chance: Chance) -> Played:
    part = find_part(state, action.part)
    refuse = concerning(part=part.id)
    check_on_field(state.field, action.at or part.at, refuse)
    before = present(target_number=part.target_number, hp=part.hp)
    after = new_numbers(before, present(target_number=action.target_number, hp=action.hp), action.changes or (), refuse)

    numbers = before | after
    changed = replace(
        part,
        name=action.name or part.name,
        at=action.at or part.at,
        target_number=numbers["target_number"],
        hp=numbers.get("hp"),
        hidden=None if action.hidden == "none" else action.hidden or part.hidden,
    )
    name, former_name = renaming(part, changed)
    adjusted = Adjusted(
        part=part.id,
        changes=differences(before, after),
        start=action.at and part.at,
        at=action.at,
        name=name,
        former_name=former_name,
        hidden=None if changed.hidden == part.hidden else action.hidden,
    )
    destroyed = [PartDestroyed(part.id)] if changed.is_destroyed and not part.is_destroyed else []
    return Outcome(action, state.with_part(changed), [adjusted, *destroyed])


def present(**numbers: int | None) -> Numbers:
    return {name: number for name, number in numbers.items() if number is not None}


def renaming(before: Hunter | Part, after: Hunter | Part) -> tuple[str, str] | tuple[None, None]:
    """What the piece is called now and what it was called, if they differ."""
    name, former_name = after.name or after.id, before.name or before.id
    return (None, None) if name == former_name else (name, former_name)


def if_changed(before: ValueT, after: ValueT) -> ValueT | None:
    return None if before == after else after
