"""What a fight adds to the `choices` route."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, cast

from orjson import Fragment

from service.colossal import texts
from service.colossal.routes.action_schemas import ModifierSchema
from service.colossal.routes.schemas import AreaSchema
from service.colossal.rules.actions import Action, Modifier
from service.colossal.rules.areas import NOWHERE, Area, Areas, short_area
from service.colossal.rules.choices import Wish, legal_uses
from service.colossal.rules.field import whole
from service.colossal.rules.menu import Menu, dropped_part_menu, gms_menu, hunters_menu
from service.colossal.rules.odds import Odds
from service.colossal.rules.senders import supporters
from service.colossal.rules.state import Field, State
from service.colossal.texts import labels
from service.wire.choices import MOST_CHOICES, Actors, Found, Menus, Offer, actors
from service.wire.containers import Nested
from service.wire.encoder import encode
from service.wire.phrasebook import Lang
from service.wire.requests import ChoicesRequest
from service.wire.scalars import Id


@dataclass(frozen=True)
class Request(ChoicesRequest[State]):
    """A state, whose choices to list, and what they must fit."""

    hunter: str | None = None
    to: Area | None = None
    option: str | None = None
    part: str | None = None
    modifier: Modifier | None = None
    dropped_part: str | None = None

    @property
    def is_for_a_menu(self) -> bool:
        return self.everything or self.hunter is None

    @property
    def focus(self) -> str | None:
        return self.hunter


@dataclass
class ChoiceFields:
    odds: Annotated[Odds | None, "If it attacks a part whose target number is not hidden."]
    detail: Annotated[str | None, "With `odds`: the odds and the target number in words, for a second line."]
    needs: Annotated[Sequence[str] | None, "Whose players must consent first. Then send the ids as `agreed`."]
    only_ap: Annotated[
        bool | None, "True if it makes no attack and spends only AP, so a drag can play it without asking. Else absent."
    ]


@dataclass(frozen=True)
class NamedArea:
    """An area of the field. Ask again with its `to` for what can be done there."""

    text: str
    to: Area


@dataclass(frozen=True)
class MenuFields:
    areas: Annotated[Sequence[Area] | None, "Where the uses without a support end, to mark a board. Never cut."]
    places: Annotated[Sequence[NamedArea] | None, "With `everything`: every area, for a client that has no board."]
    actors: Actors


@dataclass(frozen=True)
class FoundInFight(Found[Action]):
    ends: Areas = NOWHERE


def find(request: Request, lang: Lang) -> FoundInFight:
    state, sender, menu = request.state, request.sender, _menu(request)
    say = texts.narrator(state, lang).say
    offers: list[Offer[Action]] = []
    for legal in menu.found.uses:
        fields = ChoiceFields(
            odds=legal.odds,
            detail=say(labels.ODDS, legal.odds) if legal.odds else None,
            needs=sender.needs(supporters(legal.action)) or None,
            only_ap=legal.spends_only_ap or None,
        )
        offers.append(Offer([legal.action], say(labels.USE, legal), fields))
    offers += [Offer([action], say(labels.OTHER, (state, action))) for action in menu.others]
    return FoundInFight(offers, menu.found.more, menu.found.ends)


def _menu(request: Request) -> Menu:
    if request.dropped_part:
        return dropped_part_menu(request.state, request.dropped_part, request.to, request.sender)
    hunter = request.hunter or request.actor
    if hunter is None:
        return gms_menu(request.state, request.to, is_filtered=bool(request.option or request.part))
    wish = Wish(
        state=request.state,
        hunter=hunter,
        sender=request.sender,
        to=request.to,
        option=request.option,
        part=request.part,
        modifier=request.modifier,
    )
    return hunters_menu(wish, MOST_CHOICES) if request.is_for_a_menu else Menu(legal_uses(wish, MOST_CHOICES), [])


def menu_fields(request: Request, found: FoundInFight | None) -> MenuFields:
    state = request.state
    return MenuFields(
        areas=tuple(found.ends) if found and found.ends else None,
        places=_places(state.field) if request.is_for_a_menu else None,
        actors=actors(state.hunters) if request.is_for_a_menu else None,
    )


# The areas are kept as JSON, since naming and writing them anew would take over a tenth of a menu's time.
@lru_cache(maxsize=16)
def _places(field: Field) -> Sequence[NamedArea]:
    return cast("Sequence[NamedArea]", Fragment(encode([NamedArea(short_area(area), area) for area in whole(field)])))


MENUS = Menus(
    request=Request,
    filters={
        "hunter": Id("The id of a hunter. Without it the menu is the `actor`'s, or else the GM's."),
        "to": Nested(AreaSchema, "Where the token was dropped. Uses that need a bubble are then listed too."),
        "option": Id("Only uses of this option."),
        "part": Id("Only attacks on this part."),
        "modifier": Nested(ModifierSchema, "Goes into each attack."),
    },
    later_filters={
        "dropped_part": Id("The id of a part that the GM dropped on `to`. The one choice is to put it there.")
    },
    find=find,
    choice_fields=ChoiceFields,
    menu_fields=menu_fields,
)
