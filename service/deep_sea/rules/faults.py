"""Every way in which a well-formed state can contradict the rules."""

from collections.abc import Iterator, Sequence
from itertools import chain

from service.deep_sea.rules.chips import full_box
from service.deep_sea.rules.codes import FaultCode, fault
from service.deep_sea.rules.scoring import is_last_round
from service.deep_sea.rules.state import BLANK, CHIPS_PER_LEVEL, LEVELS, SUBMARINE, Rules, State
from service.referee.verdict import Fault, repeats

FEWEST_DIVERS = 3


def faults(state: State) -> Iterator[Fault]:
    ids = [diver.id for diver in state.divers]
    yield from crew_faults(ids, state.rules, "divers", "id")
    if state.turn not in ids:
        yield unknown_player(state.turn, ids, "turn")
    yield from position_faults(state)
    yield from phase_faults(state)
    yield from chip_faults(state)
    yield from treasure_faults(state)


def crew_faults(ids: Sequence[str], rules: Rules, crew: str, *id_field: str) -> Iterator[Fault]:
    for seat in repeats(ids):
        yield fault(FaultCode.DUPLICATE_ID, (crew, seat, *id_field), id=ids[seat])
    if len(ids) < FEWEST_DIVERS and not rules.two_divers:
        yield fault(FaultCode.TOO_FEW_DIVERS, (crew,), needed=FEWEST_DIVERS)


def unknown_player(player: str, ids: Sequence[str], field: str) -> Fault:
    return fault(FaultCode.UNKNOWN_PLAYER, (field,), player=player, players=tuple(ids))


def position_faults(state: State) -> Iterator[Fault]:
    standing: dict[int, str] = {}
    deepest = state.deepest
    for seat, diver in enumerate(state.divers):
        position, place = diver.position, ("divers", seat, "position")
        if position > deepest:
            yield fault(FaultCode.OFF_PATH, place, player=diver.id, position=position, deepest=deepest)
        if position != SUBMARINE and position in standing:
            yield fault(FaultCode.SPACE_SHARED, place, player=diver.id, position=position, other=standing[position])
        standing.setdefault(position, diver.id)
        if diver.is_in_water == (position == SUBMARINE) or (diver.status == "ready" and diver.carrying):
            yield fault(
                FaultCode.STATUS_MISMATCH,
                ("divers", seat, "status"),
                player=diver.id,
                position=position,
                status=diver.status,
            )


def phase_faults(state: State) -> Iterator[Fault]:
    def mismatch(field: str, reason: str, player: str = state.turn) -> Fault:
        return fault(FaultCode.PHASE_MISMATCH, (field,), reason=reason, player=player)

    diver = state.diver(state.turn)
    status = diver.status if diver else None
    if status == "left":
        yield mismatch("turn", "has_left")
    if state.phase in ("move", "search"):
        if not state.path:
            yield mismatch("phase", "no_path")
        if status == "back":
            yield mismatch("turn", "is_back")
        if status == "ready" and state.phase == "search":
            yield mismatch("phase", "searches_aboard")
    elif state.phase == "breathe":
        if state.air == 0:
            yield mismatch("phase", "no_air")
    elif state.phase == "round_end":
        if state.air > 0 and (waiting := [diver.id for diver in state.divers if diver.takes_turns]):
            yield mismatch("phase", "round_goes_on", waiting[0])
    else:
        if swimming := [diver.id for diver in state.divers if diver.is_in_water]:
            yield mismatch("phase", "still_in_water", swimming[0])
        if not is_last_round(state):
            yield mismatch("phase", "game_goes_on")


def chip_faults(state: State) -> Iterator[Fault]:
    carried = [stack for diver in state.divers for stack in diver.carrying]
    banked = [chip.level for diver in state.divers for chip in diver.treasure]
    chips = bytes(chain(*state.path, *carried, banked))
    for level in LEVELS:
        count = chips.count(level)
        if count > CHIPS_PER_LEVEL or (count < CHIPS_PER_LEVEL and not state.rules.free_setup):
            yield fault(FaultCode.CHIP_COUNT, ("path",), level=level, count=count, needed=CHIPS_PER_LEVEL)
    blanks = state.path.count(BLANK)
    if blanks != len(carried) and not state.rules.free_setup:
        yield fault(FaultCode.BLANK_COUNT, ("path",), count=blanks, needed=len(carried))


def treasure_faults(state: State) -> Iterator[Fault]:
    unseen = full_box()
    for seat, diver in enumerate(state.divers):
        for index, chip in enumerate(diver.treasure):
            if chip.value in unseen[chip.level]:
                unseen[chip.level].remove(chip.value)
            else:
                yield fault(
                    FaultCode.IMPOSSIBLE_VALUE,
                    ("divers", seat, "treasure", index, "value"),
                    player=diver.id,
                    level=chip.level,
                    value=chip.value,
                )
