"""Why a request does not fit the spec. A flaw travels through marshmallow as an error's message."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import cast

import orjson
from marshmallow import ValidationError

from service.referee.verdict import Place

MAX_PROBLEMS = 50
LONGEST_ECHO = 64


class FlawCode(StrEnum):
    MISSING_FIELD = auto()
    UNKNOWN_FIELD = auto()
    WRONG_TYPE = auto()
    OUT_OF_BOUNDS = auto()
    WRONG_LENGTH = auto()
    NOT_A_CHOICE = auto()
    CONTROL_CHARACTER = auto()
    TOO_DEEP = auto()


@dataclass(frozen=True)
class Flaw:
    code: FlawCode
    details: Mapping[str, object]
    place: Place = ()


def flawed(code: FlawCode, *place: str, **details: object) -> ValidationError:
    return rejection([Flaw(code, details, place)])


def rejection(flaws: list[Flaw]) -> ValidationError:
    return ValidationError(flaws[:MAX_PROBLEMS])


def flaws_in(error: ValidationError) -> list[Flaw]:
    """A field's flaws as they are, or a schema's, each placed under its field."""
    if isinstance(error.messages, dict):
        return [flaw for field, flaws in error.messages.items() for flaw in under(field, flaws)]
    return cast(list[Flaw], error.messages)


def under(key: str | int, flaws: Iterable[Flaw]) -> list[Flaw]:
    return [Flaw(flaw.code, flaw.details, (key, *flaw.place)) for flaw in flaws]


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_ECHO else text[:LONGEST_ECHO] + "…"


def echoed(value: object) -> str:
    """A client's value as short JSON, for quoting in a text."""
    if isinstance(value, list):
        return "[…]" if value else "[]"
    if isinstance(value, dict):
        return "{…}" if value else "{}"
    return orjson.dumps(shortened(value) if isinstance(value, str) else value).decode()
