"""The field's zones and distances (C1), and what counts as ground (C4)."""

from functools import lru_cache

from service.colossal.rules.areas import NOWHERE, Area, Areas
from service.colossal.rules.state import Field, Hunter, State, Zone


def whole(field: Field) -> Areas:
    return Areas.block(field.columns, field.altitudes)


def is_on_field(field: Field, area: Area) -> bool:
    return area.column <= field.columns and area.altitude <= field.altitudes


def at_altitude(field: Field, altitude: int) -> Areas:
    return Areas.block(field.columns, 1).raised(altitude - 1) & whole(field)


def in_column(field: Field, column: int) -> Areas:
    return Areas.block(column, field.altitudes) - Areas.block(column - 1, field.altitudes)


def zone(field: Field, area: Area) -> Zone:
    """Water lies below the ground marker and air above it. Without a marker, all is water (C1)."""
    if field.ground_marker is None or area.altitude < field.ground_marker:
        return "water"
    return "ground" if area.altitude == field.ground_marker else "air"


def water(field: Field) -> Areas:
    return whole(field) if field.ground_marker is None else Areas.block(field.columns, field.ground_marker - 1)


def footholds(state: State, hunter: Hunter) -> Areas:
    """What the hunter may treat as ground: the marker's altitude, bubbles, and in a limit break all water (C4)."""
    field = state.field
    ground = NOWHERE if field.ground_marker is None else at_altitude(field, field.ground_marker)
    return ground | (water(field) if hunter.in_limit_break else Areas.of(state.bubbles))


def adjacent(field: Field, areas: Areas) -> Areas:
    """The areas one step from any of these."""
    beside = areas.sideways()
    above_and_below = areas | beside if field.diagonals else areas
    return (beside | above_and_below.raised(1) | above_and_below.raised(-1)) & whole(field)


@lru_cache(maxsize=512)
def rings(field: Field, centre: Area) -> tuple[Areas, ...]:
    """Entry n is the areas at most n steps from the centre. The last entry is the whole field."""
    within = [Areas.of([centre])]
    while len(within[-1]) < field.columns * field.altitudes:
        within.append(within[-1] | adjacent(field, within[-1]))
    return tuple(within)
