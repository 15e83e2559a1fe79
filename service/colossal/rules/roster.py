"""Hunters, parts, options and prepared attacks that come and go during a fight (C17)."""

from collections.abc import Sequence
from typing import TypeVar

from service.colossal.rules import events
from service.colossal.rules.actions import (
    AddHunter,
    AddPart,
    Played,
    RemoveHunter,
    RemoveOption,
    RemovePart,
    RemovePrepared,
    SetOption,
    SetPrepared,
)
from service.colossal.rules.codes import Code, Refuse, concerning, violation
from service.colossal.rules.faults import check_possible
from service.colossal.rules.newcomers import NewOption, StartingPlace, equipped, placed
from service.colossal.rules.pieces import (
    check_on_field,
    check_within_field,
    find_hunter,
    find_option,
    find_part,
    find_prepared,
)
from service.colossal.rules.state import (
    MAX_HUNTERS,
    MAX_OPTIONS,
    MAX_PARTS,
    MAX_PREPARED,
    Hunter,
    Option,
    Part,
    PreparedAttack,
    State,
)
from service.colossal.rules.warnings import hunter_warnings, option_warnings
from service.referee.chance import Chance
from service.referee.values import converted, replace
from service.referee.verdict import Outcome

PieceT = TypeVar("PieceT", bound=Hunter | Part | Option | PreparedAttack)


def add_hunter(state: State, action: AddHunter, chance: Chance) -> Played:
    hunter = placed(action.new_hunter, state.field)
    refuse = concerning(hunter=hunter.id)
    state = replace(state, hunters=joined(state.hunters, hunter, MAX_HUNTERS, refuse))
    check_on_field(state.field, hunter.at, refuse)
    check_possible(state, hunter, refuse)

    at, options = StartingPlace(hunter.at.column, hunter.at.altitude), tuple(map(written_out, hunter.options))
    told = [events.HunterAdded(hunter.id, hunter.at), *hunter_warnings(hunter)]
    return Outcome(AddHunter(replace(action.new_hunter, at=at, options=options)), state, told)


def add_part(state: State, action: AddPart, chance: Chance) -> Played:
    part = action.new_part
    refuse = concerning(part=part.id)
    state = replace(state, parts=joined(state.parts, part, MAX_PARTS, refuse))
    check_on_field(state.field, part.at, refuse)
    check_possible(state, None, refuse)
    return Outcome(action, state, [events.PartAdded(part.id, part.at)])


def set_option(state: State, action: SetOption, chance: Chance) -> Played:
    hunter = find_hunter(state, action.hunter)
    refuse = concerning(hunter=hunter.id, option=action.new_option.id)
    replaced = next((option for option in hunter.options if option.id == action.new_option.id), None)
    option = equipped(action.new_option, replaced)
    hunter = replace(hunter, options=put(hunter.options, option, MAX_OPTIONS, refuse))
    state = state.with_hunter(hunter)
    check_possible(state, hunter, refuse)
    told = [events.OptionSet(hunter.id, option.id), *option_warnings(hunter, [option])]
    return Outcome(SetOption(hunter.id, written_out(option)), state, told)


def set_prepared(state: State, action: SetPrepared, chance: Chance) -> Played:
    attack = action.new_prepared
    refuse = concerning(prepared=attack.id)
    check_within_field(state.field, attack)
    state = replace(state, prepared=put(state.prepared or (), attack, MAX_PREPARED, refuse))
    check_possible(state, None, refuse)
    return Outcome(action, state, [events.PreparedSet(attack.id, attack.name)])


def remove_hunter(state: State, action: RemoveHunter, chance: Chance) -> Played:
    hunter = find_hunter(state, action.hunter)
    if len(state.hunters) == 1:
        raise violation(Code.LAST_HUNTER, hunter=hunter.id)
    return Outcome(action, replace(state, hunters=without(state.hunters, hunter)), [events.HunterRemoved(hunter.id)])


def remove_part(state: State, action: RemovePart, chance: Chance) -> Played:
    part = find_part(state, action.part)
    return Outcome(action, replace(state, parts=without(state.parts, part)), [events.PartRemoved(part.id)])


def remove_option(state: State, action: RemoveOption, chance: Chance) -> Played:
    hunter = find_hunter(state, action.hunter)
    option = find_option(hunter, action.option)
    state = state.with_hunter(replace(hunter, options=without(hunter.options, option)))
    return Outcome(action, state, [events.OptionRemoved(hunter.id, option.id)])


def remove_prepared(state: State, action: RemovePrepared, chance: Chance) -> Played:
    attack = find_prepared(state, action.prepared)
    state = replace(state, prepared=without(state.prepared or (), attack) or None)
    return Outcome(action, state, [events.PreparedRemoved(attack.id, attack.name)])


def put(pieces: Sequence[PieceT], new: PieceT, most: int, refuse: Refuse) -> tuple[PieceT, ...]:
    """The pieces with `new` in place of the one that has its id, or else added last."""
    for index, piece in enumerate(pieces):
        if piece.id == new.id:
            return (*pieces[:index], new, *pieces[index + 1 :])
    return joined(pieces, new, most, refuse)


def joined(pieces: Sequence[PieceT], newcomer: PieceT, most: int, refuse: Refuse) -> tuple[PieceT, ...]:
    if any(piece.id == newcomer.id for piece in pieces):
        raise refuse(Code.ID_TAKEN)
    if len(pieces) >= most:
        raise refuse(Code.TOO_MANY_PIECES, limit=most)
    return (*pieces, newcomer)


def without(pieces: Sequence[PieceT], leaver: PieceT) -> tuple[PieceT, ...]:
    return tuple([piece for piece in pieces if piece is not leaver])


def written_out(option: Option) -> NewOption:
    """The option with its counts of uses filled in, as a resolved action gives it."""
    return converted(option, NewOption)
