"""What the service answers. The spec's reply schemas come from these type hints and docstrings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from service.referee.catalogue import Source
from service.referee.verdict import ActionT, Event, StateT, Violation
from service.wire.phrasebook import Narrator

# A game's own additions to a reply, such as `legal_actions`.
OutlookT = TypeVar("OutlookT")
ReplyT = TypeVar("ReplyT")
DetailsT = TypeVar("DetailsT")


class Inline:
    """In `Annotated`, marks a field whose own fields are written in its place."""


class Shared:
    """The base of replies that hold nothing of any one game. The spec names them without a game's prefix."""


@dataclass(frozen=True)
class Narrated(Generic[ReplyT]):
    """A reply, and who words its events and violations."""

    reply: ReplyT
    narrator: Narrator


@dataclass(frozen=True)
class Problem(Shared):
    """One thing that is wrong with a request."""

    pointer: Annotated[str, "A JSON Pointer into the request. A missing field points at itself."]
    code: Annotated[str, "Later releases may add codes."]
    text: str


@dataclass(frozen=True)
class Error(Shared):
    """Why a request got no ruling."""

    code: Annotated[str, "For example `invalid_json`, `invalid_request` or `impossible_state`."]
    text: str
    problems: Annotated[Sequence[Problem], "At most 50, or 10 for a batch item. Empty when no one place is at fault."]


@dataclass(frozen=True)
class ErrorReply(Shared):
    """The body of every error."""

    error: Error


@dataclass(frozen=True)
class Start(Generic[StateT, OutlookT]):
    """The first state of a game."""

    state: StateT
    events: Sequence[Event]
    outlook: Annotated[OutlookT, Inline]


@dataclass(frozen=True)
class Verdict(Generic[StateT, ActionT, OutlookT]):
    """A ruling. A legal one has `action`, `state` and `events`; an illegal one has `violation`."""

    legal: bool
    action: Annotated[ActionT | None, "As resolved: with all that was drawn or could be left out."] = None
    state: StateT | None = None
    events: Sequence[Event] | None = None
    violation: Violation | None = None
    outlook: Annotated[OutlookT | None, Inline] = None
    meant: Annotated[
        ActionT | None, "From `command`: a refused line's action. One that may hold a secret needs `show_hidden`."
    ] = None


@dataclass(frozen=True)
class BatchResult(Verdict[StateT, ActionT, OutlookT]):
    """A verdict, or `legal: false` with an `error` when the item's state is impossible."""

    error: Error | None = None


@dataclass(frozen=True)
class Batch(Generic[StateT, ActionT, OutlookT]):
    """One result for each item, in order."""

    results: Sequence[Narrated[BatchResult[StateT, ActionT, OutlookT]]]


@dataclass(frozen=True)
class SequenceVerdict(Generic[StateT, ActionT, OutlookT]):
    """What every route that plays several actions answers."""

    legal: bool
    applied: Annotated[int, "How many actions were legal, which is also the index of the one that was not."]
    state: StateT
    actions: Sequence[ActionT]
    events: Sequence[Narrated[Event] | Event]
    violation: Violation | None
    outlook: Annotated[OutlookT, Inline]


@dataclass(frozen=True)
class Replay(SequenceVerdict[StateT, ActionT, OutlookT]):
    """One verdict for a sequence. `state`, `actions` and `events` cover the actions that were legal."""

    audited: Annotated[int | None, "With `audit_seed`: how many of the legal actions had their outcomes checked."]


@dataclass(frozen=True)
class Script(SequenceVerdict[StateT, ActionT, OutlookT]):
    """One verdict for a script. `state`, `actions` and `events` cover the lines that were legal."""

    line: Annotated[int | None, "With a `violation`: the number of the refused line in the text, from 1."]


@dataclass(frozen=True)
class RuleEntry(Shared):
    """A rule in the project's own words. Sentences marked as rulings fill gaps in the rule text."""

    id: str
    text: str
    source: Source
    heading: Annotated[str | None, "Where the Japanese rule text treats it."]


@dataclass(frozen=True)
class CodeEntry(Shared):
    """A code, and the id of the rule that it enforces."""

    code: str
    rule: str


@dataclass(frozen=True)
class Catalogue(Shared):
    """A game's rules and codes."""

    rules: Sequence[RuleEntry]
    violations: Sequence[CodeEntry]
    faults: Sequence[CodeEntry]


@dataclass(frozen=True)
class Health(Shared):
    """The service is up."""

    status: str
    version: str


@dataclass(frozen=True)
class WordedViolation(Generic[DetailsT]):
    """The rule that an action breaks."""

    code: Annotated[str, "Listed by the game's `rules` route. Later releases may add codes."]
    rule: Annotated[str, "The id of the rule that the code enforces."]
    text: Annotated[str, "For the players: it can be posted to the table as it is."]
    details: DetailsT
    hint: Annotated[str | None, "For the programmer: the field, id or setting in question."] = None
