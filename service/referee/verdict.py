"""What a rule can answer: an outcome, a violation, or a fault of the state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, ParamSpec, Protocol, TypeVar

from service.referee.catalogue import RuleCode


class Counted(Protocol):
    """All that the referee knows of a game's state: a dataclass that counts its legal actions."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def step(self) -> int: ...


SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT", bound=Counted)
ActionT = TypeVar("ActionT")
Arguments = ParamSpec("Arguments")

Place = tuple[str | int, ...]


class Event:
    """Something that happened. Each game's events are dataclasses under this one."""

    type: ClassVar[str]


@dataclass(slots=True)
class Outcome(Generic[StateT, ActionT]):
    """A legal action as resolved, the state that it leads to, and what happened on the way."""

    action: ActionT
    state: StateT
    events: Sequence[Event]


class Violation(Exception):
    """The rule that an action breaks."""

    def __init__(self, code: RuleCode, details: Mapping[str, object]) -> None:
        self.code = code
        self.details = details

    def adding(self, **details: object) -> "Violation":
        """The same violation with more details. Those that are None are left out."""
        return Violation(
            self.code, {**self.details, **{key: each for key, each in details.items() if each is not None}}
        )


@dataclass(frozen=True)
class Fault:
    """One way in which a state or set-up contradicts the rules. `place` leads to the part at fault."""

    code: RuleCode
    place: Place
    details: Mapping[str, object]


class Doubt(Fault):
    """A sign that play cannot have led to a state. Unlike other faults, it refuses nothing."""


def passes(check: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs) -> bool:
    """Whether the check finds no violation. Lists of what is allowed ask the verdict's own checks this way."""
    try:
        check(*args, **kwargs)
    except Violation:
        return False
    return True


def repeats(items: Sequence[object]) -> list[int]:
    """The index of every item that equals an earlier one."""
    if len(set(items)) == len(items):
        return []
    first: dict[object, int] = {}
    return [index for index, item in enumerate(items) if first.setdefault(item, index) != index]
