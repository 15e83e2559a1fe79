"""Starting a fight (C13)."""

from collections.abc import Iterator
from dataclasses import dataclass

from service.colossal.rules.codes import FaultCode, fault
from service.colossal.rules.events import RoundStarted
from service.colossal.rules.faults import faults
from service.colossal.rules.newcomers import NewHunter, placed
from service.colossal.rules.state import BASIC_FIELD, STANDARD_RULES, Field, Part, PreparedAttack, Rules, State
from service.colossal.rules.warnings import hunter_warnings
from service.referee.verdict import Event, Fault


@dataclass(frozen=True)
class Setup:
    hunters: tuple[NewHunter, ...]
    field: Field = BASIC_FIELD
    rules: Rules = STANDARD_RULES
    parts: tuple[Part, ...] = ()
    prepared: tuple[PreparedAttack, ...] | None = None


def setup_faults(setup: Setup) -> Iterator[Fault]:
    yield from faults(_laid_out(setup))
    marker = setup.field.ground_marker
    if marker is not None and setup.rules.start_on_ground:
        for index, hunter in enumerate(setup.hunters):
            if hunter.at.altitude not in (None, marker):
                yield fault(
                    FaultCode.MUST_START_ON_GROUND,
                    ("hunters", index, "at", "altitude"),
                    hunter=hunter.id,
                    altitude=hunter.at.altitude,
                    ground_marker=marker,
                )


def start(setup: Setup) -> tuple[State, list[Event]]:
    state = _laid_out(setup)
    warned = [warning for hunter in state.hunters for warning in hunter_warnings(hunter)]
    return state, [RoundStarted(state.round), *warned]


def _laid_out(setup: Setup) -> State:
    hunters = tuple(placed(hunter, setup.field) for hunter in setup.hunters)
    prepared = setup.prepared or None
    return State(step=0, rules=setup.rules, field=setup.field, hunters=hunters, parts=setup.parts, prepared=prepared)
