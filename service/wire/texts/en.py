"""Errors and flaws in English."""

from collections.abc import Callable
from typing import Any

from service.wire.flaws import FlawCode, echoed
from service.wire.texts.grammar import counted, listed, nearest

_TYPES = {
    "integer": "a whole number",
    "boolean": "true or false",
    "string": "text",
    "array": "a list",
    "object": "an object",
    "string_or_object": "an id, or an object with an id",
}


def _invalid_json(d: Any) -> str:
    if "encoding" in d:
        cause = f"is not valid {d['encoding']} at byte {d['byte']}" if "byte" in d else f"seems to be {d['encoding']}"
        return f"The body's encoding {cause}. Send UTF-8, or UTF-16 with a byte-order mark."
    if "line" in d:
        return f"The body is not JSON: {d['cause']} at line {d['line']}, column {d['column']}."
    return "The body broke off before its end, or its chunks are malformed."


def _unknown_field(d: Any) -> str:
    hint = nearest(d["name"], d["known"])
    advice = f'Did you mean "{hint}"?' if hint else f"The fields here are {listed(d['known'])}."
    return f"There is no field {echoed(d['name'])}. {advice}"


def _wrong_type(d: Any) -> str:
    text = f"This must be {_TYPES[d['expected']]}" + (f", not {d['given']}." if "given" in d else ".")
    if d["expected"] == "array" and d["given"] == "{}":
        return f"{text} If your encoder writes an empty list as {{}}, add ?dialect=lua to the URL."
    return text


def _span(d: Any) -> str:
    return str(d["most"]) if d["least"] == d["most"] else f"from {d['least']} to {d['most']}"


ERRORS: dict[str, Callable[[Any], str]] = {
    "invalid_json": _invalid_json,
    "invalid_request": lambda d: "The request does not fit the API's schema.",
    "impossible_state": lambda d: "This state cannot occur in a game.",
    "invalid_header": lambda d: "The Host header is malformed, or the request asks for a WebSocket. Use plain HTTP.",
    "not_found": lambda d: "There is no such route. /docs lists them all.",
    "method_not_allowed": lambda d: f"This route takes only {listed(d['allowed'], 'or')}.",
    "request_timeout": lambda d: f"The body did not arrive within {counted(d['seconds'], 'second')}.",
    "too_large": lambda d: f"A body may hold at most {d['most']:,} {'bytes' if d['of'] == 'bytes' else 'JSON values'}.",
    "internal_error": lambda d: "The service failed. Its log has the cause, under this reply's X-Request-Id.",
}

FLAWS: dict[FlawCode, Callable[[Any], str]] = {
    FlawCode.MISSING_FIELD: lambda d: "This field is required.",
    FlawCode.UNKNOWN_FIELD: _unknown_field,
    FlawCode.WRONG_TYPE: _wrong_type,
    FlawCode.OUT_OF_BOUNDS: lambda d: f"This must be {_span(d)}, not {d['given']}.",
    FlawCode.WRONG_LENGTH: lambda d: (
        f"This must have {_span(d)} {'items' if d['of'] == 'array' else 'characters'}, but has {d['length']}."
    ),
    FlawCode.NOT_A_CHOICE: lambda d: f"This must be {listed(map(echoed, d['choices']), 'or')}, not {d['given']}.",
    FlawCode.CONTROL_CHARACTER: lambda d: (
        f"An id or name may not hold a control character, and this has {d['character']}."
    ),
    FlawCode.TOO_DEEP: lambda d: "The body is nested far deeper than any request can be.",
}
