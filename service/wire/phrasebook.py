"""How a game's events, codes and rules are put into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from service.referee.verdict import Event, Fault, Violation

Lang = Literal["en", "ja"]
LANGUAGES: tuple[Lang, ...] = get_args(Lang)

# Takes an event or a code's details, and the names of the state's pieces.
Phrase = Callable[[Any, Any], str]


@dataclass(frozen=True)
class Phrasebook:
    """One game in one language."""

    events: Mapping[type[Event], Phrase]
    violations: Mapping[str, Phrase]
    faults: Mapping[str, Phrase]
    rules: Mapping[str, str]


class Names(dict[Any, str]):
    """What to call each piece. An id that the state does not know stands for itself."""

    def __missing__(self, piece: str) -> str:
        return piece


class Narrator:
    """A phrasebook, with the names of one state's pieces."""

    def __init__(self, phrasebook: Phrasebook, names: object) -> None:
        self._phrasebook = phrasebook
        self._names = names

    def event(self, event: Event) -> str:
        return self._phrasebook.events[type(event)](event, self._names)

    def violation(self, violation: Violation) -> str:
        return self._phrasebook.violations[violation.code](violation.details, self._names)

    def fault(self, fault: Fault) -> str:
        return self._phrasebook.faults[fault.code](fault.details, self._names)
