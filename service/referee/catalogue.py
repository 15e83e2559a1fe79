"""The shapes in which a game lists its rules and codes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Self

Source = Literal["rulebook", "ruling", "components"]


@dataclass(frozen=True)
class Rule:
    id: str
    source: Source
    heading: str | None = None


class RuleCode(StrEnum):
    """A violation's or a fault's code, paired with the id of the rule that it enforces."""

    rule: str

    def __new__(cls, code: str, rule: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_ = code
        member.rule = rule
        return member
