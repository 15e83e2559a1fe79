"""What the players may not know: a part's hidden numbers, and the colossal's prepared attacks (C18).

This module alone keeps them. Lines, menus and pictures are made from a masked state, and events keep only the fields
that are listed here. So a new label has no secret to tell, and a new field of an event is withheld until it is listed.
"""

from collections.abc import Sequence
from typing import Any

from service.colossal.rules.actions import Action, LimitBreak, PlaceBubble, UseOption
from service.colossal.rules.state import Part, State
from service.referee.sender import Sender
from service.referee.values import replace
from service.referee.verdict import Event


class _Untold(int):
    def __repr__(self) -> str:
        return "?"


# This stands in for a hidden number, and prints as "?". The rules take it as 1, so a living part stays alive.
UNTOLD = _Untold(1)

HIDEABLE = frozenset({"hp", "target_number"})

PUBLIC_FIELDS = frozenset(
    {"hunter", "hunters", "misses", "part", "option", "counter", "name", "former_name", "round", "hidden"}
    | {"at", "start", "areas", "everywhere", "altitudes", "columns", "ground_marker"}
    | {"direction", "rapid", "distance", "stopped_at_edge"}
    | {"dice", "total", "penalty", "outcome", "notation", "amount", "changes"}
    | {"ap", "ap_per_round", "materials", "costs", "humanity", "limit_break", "crafter", "removed_counters"}
    | {"used", "used_in_fight"}
)


def has_secrets(state: State) -> bool:
    for part in state.parts:
        if part.hidden:
            return True
    return state.prepared is not None


def masked(state: State, sender: Sender) -> State:
    """The state as this sender may know it. Only the GM has the prepared attacks, for a menu and for lines."""
    if not has_secrets(state):
        return state
    parts = state.parts if sender.show_hidden else tuple(map(_masked_part, state.parts))
    return replace(state, parts=parts, prepared=state.prepared if sender.actor is None else None)


def _masked_part(part: Part) -> Part:
    """That a part is destroyed, or has no `hp` at all, is no secret."""
    return replace(
        part,
        target_number=UNTOLD if part.hides("target_number") else part.target_number,
        hp=UNTOLD if part.hides("hp") and part.hp else part.hp,
    )


def is_public(action: Action) -> bool:
    """Any action but a hunter's own may give a secret, as `add_part` does."""
    return isinstance(action, UseOption | PlaceBubble | LimitBreak)


def told(before: State, after: State, events: Sequence[Event]) -> Sequence[Event]:
    """One action's events, without what was secret before it or is secret after it."""
    if not (has_secrets(before) or has_secrets(after)):
        return events
    parts = before.parts + after.parts
    return [_told(event, parts) for event in events]


def _told(event: Any, parts: Sequence[Part]) -> Event:
    fields = vars(event)
    withheld: dict[str, object] = dict.fromkeys(fields.keys() - PUBLIC_FIELDS)
    if its_part := fields.get("part"):
        hidden = {number for part in parts if part.id == its_part for number in HIDEABLE if part.hides(number)}
        for number in HIDEABLE - hidden:
            withheld.pop(number, None)
        if "changes" in fields:
            withheld["changes"] = tuple([change for change in event.changes if change.of not in hidden])
        if "notation" in fields and "target_number" in hidden:
            withheld["notation"] = event.notation.partition(">=")[0]
    changed: Event = replace(event, **withheld) if withheld else event
    return changed
