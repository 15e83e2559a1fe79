"""What Colossal Hunter adds to a reply."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.colossal.rules.inspection import HunterView, view_hunter
from service.colossal.rules.state import State


@dataclass(frozen=True)
class Outlook:
    """Empty: a fight has no turn order, so `inspect` lists the choices."""


@dataclass(frozen=True)
class Inspection:
    """A state, and what each hunter can do in it."""

    state: State
    hunters: Sequence[HunterView]


def outlook(state: State) -> Outlook:
    return Outlook()


def inspect(state: State) -> Inspection:
    return Inspection(state, [view_hunter(state, hunter) for hunter in state.hunters])
