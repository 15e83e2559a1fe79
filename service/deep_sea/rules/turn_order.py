"""Who plays next, and when the round stops (D2, D3, D9, D10)."""

from service.deep_sea.rules.events import RoundEnded, RoundStarted, TurnStarted
from service.deep_sea.rules.state import FULL_TANK, Diver, State
from service.deep_sea.rules.swimming import air_after
from service.referee.values import replace
from service.referee.verdict import Event


def start_round(state: State, number: int, closed: tuple[int, ...] | None = None) -> tuple[State, list[Event]]:
    state, started = start_turn(replace(state, round=number, air=FULL_TANK), state.divers[state.seat(state.turn)])
    return state, [RoundStarted(number, state.turn, closed), started]


def start_turn(state: State, diver: Diver) -> tuple[State, Event]:
    """The diver breathes before anything else (D3)."""
    load = diver.load
    air = air_after(state.air, load)
    return replace(state, phase="move", turn=diver.id, air=air), TurnStarted(diver.id, load, air)


def after_breathing(state: State) -> State:
    """The `move` state that a `breathe` state stands for (D3). If no turn can begin, it is left for `faults`."""
    diver = state.diver(state.turn)
    return start_turn(state, diver)[0] if diver and state.air > 0 else state


def end_turn(state: State) -> tuple[State, Event]:
    """Hand on clockwise (D2), unless the air is gone or nobody is left to play (D9)."""
    if state.air > 0:
        for diver in state.clockwise_from(state.turn):
            if diver.takes_turns:
                return start_turn(state, diver)
    return replace(state, phase="round_end", turn=next_starter(state)), RoundEnded(state.round, state.air)


def next_starter(state: State) -> str:
    """The deepest diver, or else the one whose turn ended the round (D10)."""
    deepest = max(state.divers, key=lambda diver: diver.position)
    return deepest.id if deepest.is_in_water else still_playing(state, state.turn)


def still_playing(state: State, player: str) -> str:
    """The player, or if they have left, the next one clockwise who has not (D14)."""
    *others, diver = state.clockwise_from(player)
    return next(candidate.id for candidate in (diver, *others) if not candidate.has_left)
