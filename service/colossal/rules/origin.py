"""Working back from a first state to its set-up, so that an audit can lay the fight out again (C18)."""

from dataclasses import fields

from service.colossal.rules.newcomers import NewHunter, NewOption, StartingPlace
from service.colossal.rules.setup import Setup
from service.colossal.rules.state import Hunter, State
from service.referee.values import converted


def setup_of(state: State) -> Setup:
    """The set-up that starts with this state, if any does. A state has every field of a set-up, under its name."""
    given = {field.name: getattr(state, field.name) for field in fields(Setup)}
    given["hunters"] = tuple(map(_as_given, state.hunters))
    return Setup(**given)


def _as_given(hunter: Hunter) -> NewHunter:
    options = tuple(converted(option, NewOption) for option in hunter.options)
    return converted(hunter, NewHunter, at=StartingPlace(hunter.at.column, hunter.at.altitude), options=options)
