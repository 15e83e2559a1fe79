"""Air, turning back and movement, on plain numbers so that the bot's playouts share them."""

from collections.abc import Container

from service.deep_sea.rules.state import SUBMARINE


def air_after(air: int, load: int) -> int:
    """The air once a diver has breathed (D3)."""
    return air - load if air > load else 0


def steps_for(rolled: int, load: int) -> int:
    """How far the dice's sum carries a loaded diver (D5)."""
    return rolled - load if rolled > load else 0


def route(position: int, returning: bool, steps: int, occupied: Container[int], deepest: int) -> list[int]:
    """The positions that a move counts (D5). Occupied spaces do not count, and steps beyond either end are lost."""
    ahead = range(position - 1, SUBMARINE, -1) if returning else range(position + 1, deepest + 1)
    counted: list[int] = []
    for space in ahead:
        if len(counted) == steps:
            break
        if space not in occupied:
            counted.append(space)
    return [*counted, SUBMARINE] if returning and len(counted) < steps else counted


def landing(position: int, returning: bool, steps: int, occupied: Container[int], deepest: int) -> int:
    counted = route(position, returning, steps, occupied, deepest)
    return counted[-1] if counted else position


def can_go_deeper(position: int, occupied: Container[int], deepest: int) -> bool:
    return bool(route(position, False, 1, occupied, deepest))


def is_held_down(turn_back_needs_chip: bool, load: int, deeper_is_free: bool) -> bool:
    """Whether the setting keeps an empty-handed diver from turning back (D4)."""
    return turn_back_needs_chip and load == 0 and deeper_is_free
