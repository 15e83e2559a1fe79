"""The colossal dives or surfaces (C11), perhaps rapidly (C12), or the GM moves the marker."""

from service.colossal.rules.actions import SHORTEST_RAPID_SHIFT, Played, RapidDive, RapidSurface, SetMarker, Shift
from service.colossal.rules.areas import Area
from service.colossal.rules.bubbles import burst_bubbles
from service.colossal.rules.codes import Code, violation
from service.colossal.rules.events import Direction, MarkerSet, Shifted
from service.colossal.rules.field import water, whole, zone
from service.colossal.rules.state import Field, Hunter, State, within
from service.referee.chance import Chance
from service.referee.values import replace
from service.referee.verdict import Event, Outcome

RAPID = ("rapid_dive", "rapid_surface")


def shift(state: State, action: Shift, chance: Chance) -> Played:
    distance = action.distance if isinstance(action, (RapidDive, RapidSurface)) else None
    check_shift(state, action.type, distance)
    return Outcome(action, *carry_along(state, action.type, distance))


def carry_along(state: State, kind: str, distance: int | None) -> tuple[State, list[Event]]:
    """Altitudes are measured on the colossal, so when it dives everything else goes up."""
    direction: Direction = "dive" if kind in ("dive", "rapid_dive") else "surface"
    rapid = kind in RAPID
    distance = distance or (SHORTEST_RAPID_SHIFT if rapid else 1)
    field, rise = moved_marker(state, distance if direction == "dive" else -distance)

    def carried(hunter: Hunter) -> Area:
        if rapid and field.ground_marker and zone(state.field, hunter.at) == "water":
            return Area(hunter.at.column, field.ground_marker)
        return Area(hunter.at.column, within(1, hunter.at.altitude + rise, field.altitudes))

    hunters = tuple([replace(hunter, at=carried(hunter)) for hunter in state.hunters])
    shifted = Shifted(
        direction=direction,
        rapid=rapid,
        distance=abs(rise),
        stopped_at_edge=abs(rise) < distance,
        ground_marker=field.ground_marker,
        hunters=tuple([hunter.id for hunter in hunters]),
        areas=tuple([hunter.at for hunter in hunters]),
    )
    after, burst = burst_bubbles(replace(state, field=field, hunters=hunters), whole(field))
    return after, [shifted, *burst]


def check_shift(state: State, kind: str | None, distance: int | None) -> None:
    """Only a rapid shift has a distance, and it must be in play (C12)."""
    if kind not in RAPID:
        if distance:
            raise violation(Code.NO_RAPID_SHIFT, distance=distance)
    elif state.field.ground_marker is None:
        raise violation(Code.RAPID_SHIFT_NOT_IN_PLAY, setting="ground_marker")
    elif not state.rules.rapid_shifts:
        raise violation(Code.RAPID_SHIFT_NOT_IN_PLAY, setting="rapid_shifts")


def moved_marker(state: State, rise: int) -> tuple[Field, int]:
    """The field after a shift, and how far the hunters go. If the marker stops at the edge, so do they."""
    field = state.field
    if field.ground_marker is None or not state.rules.marker_follows:
        return field, rise
    marker = within(1, field.ground_marker + rise, field.altitudes)
    return replace(field, ground_marker=marker), marker - field.ground_marker


def set_marker(state: State, action: SetMarker, chance: Chance) -> Played:
    field = state.field
    if field.ground_marker is None:
        raise violation(Code.NO_MARKER, setting="ground_marker")
    if action.altitude > field.altitudes:
        raise violation(Code.OFF_FIELD, altitude=action.altitude, columns=field.columns, altitudes=field.altitudes)
    field = replace(field, ground_marker=action.altitude)
    state, burst = burst_bubbles(replace(state, field=field), whole(field) - water(field))
    return Outcome(action, state, [MarkerSet(action.altitude), *burst])
