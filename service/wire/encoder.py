"""The one encoder: dataclasses to JSON, with events and violations worded and every `None` left out."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, get_args, get_origin, get_type_hints

import orjson

from service.referee.verdict import Doubt, Event, Violation
from service.wire.phrasebook import Narrator
from service.wire.problems import pointer
from service.wire.replies import Inline, Narrated, Problem, WordedViolation

# Of one dataclass: its constants, the names of its optional fields and of its inline ones, and whether it is an event.
Layout = tuple[dict[str, object], list[str], list[str], bool]


def encode(reply: object, narrator: Narrator | None = None) -> bytes:
    return orjson.dumps(reply, partial(_written, narrator), orjson.OPT_PASSTHROUGH_DATACLASS)


def inline_fields(kind: type) -> list[str]:
    hints = get_type_hints(kind, include_extras=True)
    return [name for name, hint in hints.items() if Inline in getattr(hint, "__metadata__", ())]


def _written(narrator: Any, value: Any) -> Any:
    """What orjson writes for the value. It runs for every object of a reply, so the usual ones take no further call."""
    try:
        layout = _LAYOUTS[type(value)]
    except KeyError:
        layout = _LAYOUTS[type(value)] = _layout(type(value))
    if layout is None:
        return value.__dict__
    if not isinstance(layout, tuple):
        return layout(value, narrator)
    constants, optional, inline, is_event = layout
    fields = constants | value.__dict__
    for name in optional:
        if fields[name] is None:
            del fields[name]
    if is_event:
        fields["text"] = narrator.event(value)
    for name in inline:
        if part := fields.pop(name, None):
            fields |= _written(narrator, part)
    return fields


def _narrated(value: Narrated[object], outer: object) -> object:
    if isinstance(value.reply, Event):  # Nothing inside an event is worded, so it needs no encoding of its own.
        return _written(value.narrator, value.reply)
    return orjson.Fragment(encode(value.reply, value.narrator))


def _violation(violation: Violation, narrator: Narrator) -> object:
    code, text, hint = violation.code, narrator.violation(violation), narrator.hint(violation)
    return WordedViolation(code, code.rule, text, violation.details, hint)


def _doubt(doubt: Doubt, narrator: Narrator) -> object:
    return Problem(pointer(("state", *doubt.place)), doubt.code, narrator.fault(doubt))


def _layout(kind: type) -> Layout | None:
    """None means that the dataclass is written just as it is."""
    hints = get_type_hints(kind)
    # The constants are an action's `type`, or a state's `game` and `version`.
    constants = {name: getattr(kind, name) for name, hint in hints.items() if get_origin(hint) is ClassVar}
    optional = [name for name, hint in hints.items() if type(None) in get_args(hint)]
    inline = inline_fields(kind)
    return (constants, optional, inline, issubclass(kind, Event)) if constants or optional or inline else None


# These three are written by a function of their own. The others are added when they first come.
_LAYOUTS: dict[type, Layout | Callable[[Any, Any], object] | None] = {
    Narrated: _narrated,
    Violation: _violation,
    Doubt: _doubt,
}
