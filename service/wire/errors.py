"""Why a request gets no ruling, and the limits that it can exceed."""

from collections.abc import Iterable, Sequence
from itertools import islice

from service.referee.verdict import Fault, Place
from service.wire.flaws import Flaw
from service.wire.phrasebook import Lang, Narrator
from service.wire.replies import Error, Problem
from service.wire.texts import en, ja

STATUSES = {
    "invalid_json": 400,
    "invalid_request": 400,
    "invalid_header": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "impossible_state": 409,
    "too_large": 413,
    "internal_error": 500,
}

_ERROR_TEXTS = {"en": en.ERRORS, "ja": ja.ERRORS}
_FLAW_TEXTS = {"en": en.FLAWS, "ja": ja.FLAWS}


class Refusal(Exception):
    def __init__(self, code: str, problems: Sequence[Problem] = (), **details: object) -> None:
        self.code, self.problems, self.details = code, problems, details

    @property
    def status(self) -> int:
        return STATUSES[self.code]

    def worded(self, lang: Lang) -> Error:
        return Error(self.code, _ERROR_TEXTS[lang][self.code](self.details), self.problems)


def invalid_request(flaws: Iterable[Flaw], lang: Lang) -> Refusal:
    problems = [Problem(pointer(flaw.place), flaw.code, _FLAW_TEXTS[lang][flaw.code](flaw.details)) for flaw in flaws]
    return Refusal("invalid_request", problems)


def check_possible(faults: Iterable[Fault], narrator: Narrator, place: Place, most: int) -> None:
    if found := list(islice(faults, most)):
        problems = [Problem(pointer(place + fault.place), fault.code, narrator.fault(fault)) for fault in found]
        raise Refusal("impossible_state", problems)


def pointer(place: Place) -> str:
    """RFC 6901."""
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in place)
