"""What each game gives the tests that generate requests. They know no game by name."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True, kw_only=True)
class Samples:
    # Each field of these is changed in turn, so they should have every optional one. The actions need not be legal.
    setup: dict
    state: dict
    actions: list[dict]
    # The game's own fields of `choices`.
    filters: dict
    # A route and a body, for each of the game's own routes.
    other_requests: Collection[tuple[str, dict]] = ()

    # For a type of action, some states in which it can be legal, and some in which it is not.
    states_for: Callable[[str], list[dict]]
    # The types that no state makes illegal.
    always_legal: Collection[str] = ()
    # For each field that names a piece, some ids to try in those states. The first field names the players' pieces.
    ids: dict[str, list[str]]


def samples_of(game):
    return import_module(f"tests.support.{game.id.replace('-', '_')}_samples").SAMPLES
