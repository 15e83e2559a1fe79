"""The one encoder: dataclasses to JSON, with events and violations worded and every `None` left out."""

from typing import Any, ClassVar, get_args, get_origin, get_type_hints

import orjson

from service.referee.verdict import Event, Violation
from service.wire.phrasebook import Narrator
from service.wire.replies import Narrated, WordedViolation


def encode(reply: object, narrator: Narrator | None = None) -> bytes:
    def plain(value: Any) -> Any:
        layout = _LAYOUTS[type(value)]
        if layout is None:
            return value.__dict__
        constants, optional, special = layout
        fields = constants | value.__dict__
        for name in optional:
            if fields[name] is None:
                del fields[name]
        if not special:
            return fields
        if isinstance(value, Narrated):
            return orjson.Fragment(encode(value.reply, value.narrator))
        if narrator and isinstance(value, Event):
            fields["text"] = narrator.event(value)
        elif narrator and isinstance(value, Violation):
            return WordedViolation(value.code, value.code.rule, narrator.violation(value), value.details)
        elif outlook := fields.pop("outlook", None):
            fields |= plain(outlook)
        return fields

    return orjson.dumps(reply, plain, orjson.OPT_PASSTHROUGH_DATACLASS)


def constants_of(kind: type) -> dict[str, Any]:
    """The class variables, such as an action's `type` or a state's `game`. They are written first."""
    return {name: getattr(kind, name) for name, hint in get_type_hints(kind).items() if get_origin(hint) is ClassVar}


class _Layouts(dict[type, tuple[dict[str, Any], list[str], bool] | None]):
    """For each class: its constants, its optional fields, and whether it needs more. None if it needs nothing."""

    def __missing__(self, kind: type) -> Any:
        hints = get_type_hints(kind)
        optional = [name for name, hint in hints.items() if type(None) in get_args(hint)]
        layout = (constants_of(kind), optional, issubclass(kind, Narrated | Event | Violation) or "outlook" in hints)
        self[kind] = layout if any(layout) else None
        return self[kind]


_LAYOUTS = _Layouts()
