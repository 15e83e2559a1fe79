"""The one encoder: dataclasses to JSON, with events and violations worded and every `None` left out."""

from functools import cache
from typing import Any, ClassVar, get_args, get_origin, get_type_hints

import orjson

from service.referee.verdict import Violation
from service.wire.phrasebook import Narrator
from service.wire.replies import Narrated, WordedViolation


def encode(reply: object, narrator: Narrator | None = None) -> bytes:
    def plain(value: Any) -> Any:
        constants, optional, is_envelope = _layout(value.__class__)
        fields = constants | value.__dict__
        for name in optional:
            if fields[name] is None:
                del fields[name]
        return unwrapped(value, fields) if is_envelope else fields

    def unwrapped(value: Any, fields: dict[str, Any]) -> Any:
        if isinstance(value, Narrated):
            return orjson.Fragment(encode(value.reply, value.narrator))
        assert narrator is not None
        if isinstance(value, Violation):
            return WordedViolation(value.code, value.code.rule, narrator.violation(value), value.details)
        if events := fields.get("events"):
            fields["events"] = written = []
            for event in events:
                written.append(each := plain(event))
                each["text"] = narrator.event(event)
        outlook = fields.pop("outlook", None)
        return fields | plain(outlook) if outlook else fields

    return orjson.dumps(reply, plain, orjson.OPT_PASSTHROUGH_DATACLASS)


@cache
def _layout(kind: type) -> tuple[dict[str, Any], list[str], bool]:
    """A class's constants (an action's `type`, a state's `game`), its optional fields, and whether it needs more."""
    hints = get_type_hints(kind)
    constants = {name: getattr(kind, name) for name, hint in hints.items() if get_origin(hint) is ClassVar}
    optional = [name for name, hint in hints.items() if type(None) in get_args(hint)]
    return constants, optional, kind in (Narrated, Violation) or "outlook" in hints
