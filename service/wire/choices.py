"""The one envelope of `choices`. A game adds its filters to the request, and its fields to the reply."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from service.referee.ids import Named
from service.referee.verdict import ActionT, Violation
from service.wire.phrasebook import Lang, Names
from service.wire.replies import Inline, OutlookT, Shared
from service.wire.requests import ChoicesRequest
from service.wire.scalars import WireField

MOST_CHOICES = 200

# A game's own fields, in each choice and beside the choices.
ChoiceFieldsT = TypeVar("ChoiceFieldsT")
MenuFieldsT = TypeVar("MenuFieldsT")
RequestT = TypeVar("RequestT", bound=ChoicesRequest[Any])
FoundT = TypeVar("FoundT", bound="Found[Any]")


class Offer(NamedTuple, Generic[ActionT]):
    """A choice as a game finds it. The route adds its line."""

    actions: Sequence[ActionT]
    text: str
    fields: object = None


@dataclass(frozen=True)
class Found(Generic[ActionT]):
    offers: Sequence[Offer[ActionT]]
    more: bool = False


@dataclass(frozen=True, kw_only=True)
class Menus(Generic[RequestT, FoundT]):
    """What a game adds to `choices`."""

    # A `ChoicesRequest` with the game's filters, and their schema's fields.
    request: type[RequestT]
    filters: Mapping[str, WireField]
    # These follow `agreed`, since generated clients take a request's fields by position.
    later_filters: Mapping[str, WireField] = field(default_factory=dict)

    # It finds at least one choice, or raises the reason why there is none.
    find: Callable[[RequestT, Lang], FoundT]
    choice_fields: type
    # It gives the game's fields beside the choices, even when none was found. Its return annotation is their schema.
    menu_fields: Callable[[RequestT, FoundT | None], object]


# Like a choice, it is not frozen: a menu builds dozens, and frozen ones take three times as long.
@dataclass
class ExampleLine(Shared):
    """A kind of line that the sender may type: for a client's help, and to put in its command box for editing."""

    text: Annotated[str, "What such a line does."]
    command: Annotated[str, "One such line, in the request's language and with this state's names."]


@dataclass(frozen=True)
class Actor(Shared):
    """A piece that a player can send for."""

    id: Annotated[str, "Send it as `actor`."]
    text: Annotated[str, "The name that people see."]


Actors = Annotated[Sequence[Actor] | None, "With `everything`: the pieces that can be played, in the state's order."]


def actors(pieces: Iterable[Named]) -> list[Actor]:
    return [Actor(piece, name) for piece, name in Names.of(pieces).items()]


@dataclass
class Choice(Generic[ActionT, ChoiceFieldsT]):
    """One thing that the sender can do."""

    actions: Annotated[
        Sequence[ActionT], "Legal in this order. Post them to `replay`, or a single one to `adjudicate`."
    ]
    text: Annotated[str, "A short label for a button, with what it costs."]
    command: Annotated[
        str | None,
        "A line that says just this action, if one can. It is in English, or in a menu in the request's language.",
    ]
    fields: Annotated[ChoiceFieldsT | None, Inline]


@dataclass(frozen=True)
class Choices(Generic[ActionT, ChoiceFieldsT, MenuFieldsT, OutlookT]):
    """What the sender can do. `violation` comes exactly when there is no choice."""

    choices: Sequence[Choice[ActionT, ChoiceFieldsT]]
    more: Annotated[bool, f"The uses were cut at {MOST_CHOICES}, each option getting its share. Narrow the request."]
    violation: Violation | None
    examples: Annotated[Sequence[ExampleLine] | None, "With `everything`: what can be typed beside the choices."]
    fields: Annotated[MenuFieldsT, Inline]
    outlook: Annotated[OutlookT, Inline]
