"""Why a passage gets a note."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from service.colossal.sheets.layout import ALL_KEYS, HunterKey, Passage


class Reason(Enum):
    """Why a passage was left out."""

    STRAY = auto()
    JSON = auto()
    XML = auto()
    NO_TABS = auto()
    NO_OPTION = auto()
    BAD_NAME = auto()
    REPEATED_NAME = auto()
    TOO_MANY = auto()
    TOO_LONG = auto()
    REPEATED_KEY = auto()
    BAD_VALUE = auto()
    BAD_MOVE = auto()
    LONG_NOTE = auto()
    NO_ROLL = auto()
    TARGET = auto()
    BUILT_IN = auto()
    PART_OF_A_HUNTER = auto()
    LATE_HUNTER = auto()
    BAD_HUNTER_VALUE = auto()
    REPEATED_HUNTER_KEY = auto()
    TOO_MANY_COUNTERS = auto()


class Guess(Enum):
    """How a passage was read that could be read another way."""

    KEY_IN_SENTENCE = auto()
    NAME_IN_SENTENCE = auto()
    NAME_AS_PROSE = auto()
    KEY_AS_PROSE = auto()
    LINE_AS_PROSE = auto()
    KEY_AFTER_STRAY = auto()
    NO_KEYS = auto()
    ODD_CHARACTER = auto()
    EITHER = auto()
    EITHER_WITHOUT_COSTS = auto()
    FREE_WAY_TO_PAY = auto()
    NAME_COLUMN = auto()
    ROW = auto()
    OPEN_QUOTE = auto()
    NAME_AS_HUNTER = auto()
    HUNTER_AS_OPTION = auto()
    FIRST_OF_TWO = auto()
    CRAFTER = auto()


class Assumption(Enum):
    """How a passage was read that the service can hold in only one way."""

    SCENARIO_LIMIT = auto()
    NO_ATTACK = auto()
    USUAL_ROLL = auto()
    COUNTER = auto()


Cause = Reason | Guess | Assumption


class Remark(NamedTuple):
    """`about` names the option or counter that the note bears on, and `missing` is what an incomplete hunter lacks."""

    passage: Passage
    reason: Cause
    about: str = ""
    missing: Sequence[HunterKey] = ()


Found = Iterator[Passage | Remark]


def left_out(passage: Passage) -> Remark:
    """The remark on a passage that stands under no option."""
    if passage.key:
        return Remark(passage, Reason.NO_OPTION)
    # A PDF copies cells with spaces between them and nothing for an empty one, so their columns are lost.
    # The first row of CSV or of Markdown's cells gets the same advice.
    is_header = len(ALL_KEYS.keys() & re.split(r'[\s,;"|]+', passage.text.lower())) >= 3
    return Remark(passage, Reason.NO_TABS if is_header else Reason.STRAY)
