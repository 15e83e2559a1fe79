"""How a game's events, codes and rules are put into words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar, get_args

from service.referee.ids import Named
from service.referee.lines import Lang as Lang
from service.referee.verdict import Event, Fault, Violation
from service.wire.texts.grammar import inert

LANGUAGES: tuple[Lang, ...] = get_args(Lang)

# A phrase's subject is an event, or the details of a code.
SubjectT = TypeVar("SubjectT")
EventT = TypeVar("EventT", bound=Event)


class Cast(Protocol):
    """What to call the pieces of one state."""

    def after(self, action: Any) -> Self:
        """Give the cast with any names that the action brings in. The names of pieces that leave are kept."""


CastT = TypeVar("CastT", bound=Cast)


@dataclass(frozen=True)
class Phrase(Generic[SubjectT, CastT]):
    """One sentence in every language."""

    en: Callable[[SubjectT, CastT], str]
    ja: Callable[[SubjectT, CastT], str]


def fixed(en: str, ja: str) -> Phrase[Any, Any]:
    return Phrase(lambda subject, cast: en, lambda subject, cast: ja)


def on(
    kind: type[EventT], en: Callable[[EventT, CastT], str], ja: Callable[[EventT, CastT], str]
) -> tuple[type[Event], Phrase[Any, CastT]]:
    """Make an entry of a phrasebook's `events`, in which the type checker knows the event's fields."""
    return kind, Phrase(en, ja)


@dataclass(frozen=True)
class Phrasebook(Generic[CastT]):
    """One game's sentences. The module that defines each mapping checks the types of its subjects."""

    events: Mapping[type[Event], Phrase[Any, CastT]]
    violations: Mapping[str, Phrase[Any, CastT]]
    hints: Mapping[str, Phrase[Any, CastT]]
    faults: Mapping[str, Phrase[Any, CastT]]


class Names(dict[str, str]):
    """What to call each piece. An id that the state does not know stands for itself.

    A name is made inert once, here, so that the thousands of sentences that may repeat it need no cleaning.
    """

    @classmethod
    def of(cls, pieces: Iterable[Named]) -> Self:
        return cls({piece.id: inert(piece.name or piece.id) for piece in pieces})

    def with_name(self, piece: str, name: str | None) -> "Names":
        return Names(self | {piece: inert(name or piece)})

    def __missing__(self, piece: str) -> str:
        return self.setdefault(piece, inert(piece))


class Narrator(Protocol):
    """A narrator words what happens in one game, in one language."""

    def event(self, event: Event) -> str: ...

    def violation(self, violation: Violation) -> str: ...

    def hint(self, violation: Violation) -> str | None: ...

    def fault(self, fault: Fault) -> str: ...

    def after(self, action: object) -> "Narrator": ...


@dataclass(slots=True)
class PhrasebookNarrator(Generic[CastT]):
    """A narrator who reads from a phrasebook."""

    phrasebook: Phrasebook[CastT]
    cast: CastT
    lang: Lang

    def event(self, event: Event) -> str:
        return self.say(self.phrasebook.events[type(event)], event)

    def violation(self, violation: Violation) -> str:
        return self.say(self.phrasebook.violations[violation.code], violation.details)

    def hint(self, violation: Violation) -> str | None:
        phrase = self.phrasebook.hints.get(violation.code)
        return (self.say(phrase, violation.details) or None) if phrase else None

    def after(self, action: object) -> "PhrasebookNarrator[CastT]":
        cast = self.cast.after(action)
        return self if cast is self.cast else PhrasebookNarrator(self.phrasebook, cast, self.lang)

    def fault(self, fault: Fault) -> str:
        return self.say(self.phrasebook.faults[fault.code], fault.details)

    def say(self, phrase: Phrase[SubjectT, CastT], subject: SubjectT) -> str:
        return inert((phrase.en if self.lang == "en" else phrase.ja)(subject, self.cast))
