"""Signs that play from the standard set-up cannot have led to a state. They refuse nothing."""

from collections.abc import Iterator

from service.deep_sea.rules.codes import DoubtCode, doubt
from service.deep_sea.rules.state import FULL_TANK, State
from service.deep_sea.rules.swimming import air_after
from service.deep_sea.rules.turn_order import next_starter
from service.referee.verdict import Doubt


def doubts(state: State) -> Iterator[Doubt]:
    if state.rules.free_setup:
        return
    if state.round == 1 and state.phase != "over":
        yield from early_treasure(state)
        yield from early_stacks(state)
    yield from air_mismatch(state)
    yield from wrong_starter(state)
    yield from carried_after_end(state)


def early_treasure(state: State) -> Iterator[Doubt]:
    for seat, diver in enumerate(state.divers):
        if diver.treasure:
            yield doubt(DoubtCode.EARLY_TREASURE, ("divers", seat, "treasure"), player=diver.id)


def early_stacks(state: State) -> Iterator[Doubt]:
    for index, stack in enumerate(state.path):
        if len(stack) > 1:
            yield doubt(DoubtCode.EARLY_STACK, ("path", index))
    for seat, diver in enumerate(state.divers):
        for index, stack in enumerate(diver.carrying):
            if len(stack) > 1:
                yield doubt(DoubtCode.EARLY_STACK, ("divers", seat, "carrying", index))


def air_mismatch(state: State) -> Iterator[Doubt]:
    """The tank must be full only if every diver is `ready`, since one who has quit may have used air first."""
    diver = state.divers[state.seat(state.turn)]
    if state.air < FULL_TANK and all(each.status == "ready" for each in state.divers):
        yield doubt(DoubtCode.AIR_MISMATCH, ("air",), air=state.air)
    elif state.phase in ("move", "search") and state.air > air_after(FULL_TANK, diver.load):
        yield doubt(DoubtCode.AIR_MISMATCH, ("air",), air=state.air, player=diver.id, load=diver.load)


def wrong_starter(state: State) -> Iterator[Doubt]:
    """This cannot be checked once a player has quit, since they may have been the deepest when the round ended."""
    if state.phase == "round_end" and not any(diver.has_left for diver in state.divers):
        deepest = next_starter(state)
        if deepest != state.turn:
            yield doubt(DoubtCode.WRONG_STARTER, ("turn",), player=deepest, turn=state.turn)


def carried_after_end(state: State) -> Iterator[Doubt]:
    for seat, diver in enumerate(state.divers):
        if state.phase == "over" and diver.carrying:
            yield doubt(DoubtCode.CARRIED_AFTER_END, ("divers", seat, "carrying"), player=diver.id)
