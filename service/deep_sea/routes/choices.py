"""What a dive adds to the `choices` route."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from service.deep_sea.routes.schemas import LONGEST_PATH
from service.deep_sea.rules.actions import Action, EndRound, Roll
from service.deep_sea.rules.choices import Haul, Landing, Loss, Way, awaited, choices, landings, to_reveal, to_sink
from service.deep_sea.rules.players import find_diver
from service.deep_sea.rules.state import State
from service.deep_sea.texts.labels import label
from service.wire.choices import Actors, Found, Menus, Offer, actors
from service.wire.phrasebook import Lang
from service.wire.requests import ChoicesRequest
from service.wire.scalars import Id, Integer


@dataclass(frozen=True)
class Request(ChoicesRequest[State]):
    """A state, and the diver to ask about."""

    player: str | None = None
    to: int | None = None


@dataclass(frozen=True)
class ChoiceFields:
    landings: Annotated[Sequence[Landing] | None, "For a roll without dice: where it can end, by rising position."]
    to_reveal: Annotated[Sequence[Haul] | None, "For `end_round`: the chips whose values `reveals` can give."] = None
    to_sink: Annotated[Sequence[Loss] | None, "For `end_round`: the drowned divers who can choose an order."] = None


@dataclass(frozen=True)
class MenuFields:
    awaited: Annotated[Sequence[str] | None, "With `everything`: the divers who can move the game on."]
    actors: Actors


def find(request: Request, lang: Lang) -> Found[Action]:
    state = request.state
    player = request.player or (request.actor if request.everything else None) or state.turn
    ways = choices(state, player, request.to, request.sender)
    diver = find_diver(state, player)
    return Found([Offer(way, label(state, diver, way, lang), _choice_fields(request, player, way)) for way in ways])


def _choice_fields(request: Request, player: str, way: Way) -> ChoiceFields | None:
    state = request.state
    if way == (EndRound(),):
        return ChoiceFields(None, to_reveal(state) if request.own_dice else None, to_sink(state))
    return ChoiceFields(landings(state, player)) if way == (Roll(player),) else None


def menu_fields(request: Request, found: Found[Action] | None) -> MenuFields:
    if not request.everything:
        return MenuFields(None, None)
    return MenuFields(awaited(request.state), actors(diver for diver in request.state.divers if not diver.has_left))


MENUS = Menus(
    request=Request,
    filters={
        "player": Id("The id of a diver. Unless given, the `actor` with `everything`, and else whose turn it is."),
        "to": Integer(0, LONGEST_PATH, "Where the pawn was dropped: list every way to get there this turn."),
    },
    find=find,
    choice_fields=ChoiceFields,
    menu_fields=menu_fields,
)
