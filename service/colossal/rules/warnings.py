"""What is wrong with a new hunter or option, but does not keep it out of the fight."""

from collections.abc import Iterable, Iterator

from service.colossal.rules.counters import counters_of, lacking_counter
from service.colossal.rules.events import MissingCounter, SpentUses, UnreadableMove
from service.colossal.rules.notation import read_move
from service.colossal.rules.state import Hunter, Option
from service.referee.verdict import Event


def hunter_warnings(hunter: Hunter) -> Iterator[Event]:
    """A hunter from an earlier fight keeps their spent uses, as a limit for a whole scenario needs."""
    yield from option_warnings(hunter, hunter.options)
    for option in hunter.options:
        used = option.used if option.per_round is not None else 0
        if used or option.used_in_fight:
            yield SpentUses(hunter.id, option.id, used or None, option.used_in_fight or None)
    if hunter.bubbles_placed:
        yield SpentUses(hunter.id, None, hunter.bubbles_placed, None)


def option_warnings(hunter: Hunter, options: Iterable[Option]) -> Iterator[Event]:
    """What would keep each of the hunter's new options from being used."""
    available = counters_of(hunter)
    for option in options:
        if read_move(option.move) is None:
            yield UnreadableMove(hunter.id, option.id)
        if option.costs and (lacking := lacking_counter(available, option.costs)):
            yield MissingCounter(hunter.id, option.id, lacking)
