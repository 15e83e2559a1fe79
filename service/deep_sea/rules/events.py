"""What the rules report. The wording is in `texts/`."""

from dataclasses import dataclass
from typing import ClassVar

from service.deep_sea.rules.scoring import Score
from service.referee.verdict import Event


class DiveEvent(Event):
    """The base of this game's events."""


@dataclass(frozen=True)
class RoundStarted(DiveEvent):
    """A round begins; `player` goes first. `closed` has the removed blanks' positions."""

    type: ClassVar[str] = "round_started"
    round: int
    player: str
    closed: tuple[int, ...] | None = None


@dataclass(frozen=True)
class TurnStarted(DiveEvent):
    """A turn begins. `amount` is the diver's load, even if less air was left."""

    type: ClassVar[str] = "turn_started"
    player: str
    amount: int
    air: int


@dataclass(frozen=True)
class TurnedBack(DiveEvent):
    """A diver heads for the submarine."""

    type: ClassVar[str] = "turned_back"
    player: str


@dataclass(frozen=True)
class Rolled(DiveEvent):
    """`steps` is the dice's sum less the load."""

    type: ClassVar[str] = "rolled"
    player: str
    dice: tuple[int, ...]
    steps: int


@dataclass(frozen=True)
class Moved(DiveEvent):
    """Follows every roll, even one that goes nowhere. `route` has each position counted; 0 is the submarine."""

    type: ClassVar[str] = "moved"
    player: str
    start: int
    position: int
    route: tuple[int, ...]


@dataclass(frozen=True)
class Boarded(DiveEvent):
    """A diver is back in the submarine."""

    type: ClassVar[str] = "boarded"
    player: str


@dataclass(frozen=True)
class Passed(DiveEvent):
    """A diver leaves the space as it is."""

    type: ClassVar[str] = "passed"
    player: str


@dataclass(frozen=True)
class PickedUp(DiveEvent):
    """A diver takes a chip or stack."""

    type: ClassVar[str] = "picked_up"
    player: str
    position: int
    levels: tuple[int, ...]


@dataclass(frozen=True)
class Dropped(DiveEvent):
    """A diver puts a chip or stack on a blank."""

    type: ClassVar[str] = "dropped"
    player: str
    position: int
    levels: tuple[int, ...]


@dataclass(frozen=True)
class Left(DiveEvent):
    """A player quits the game."""

    type: ClassVar[str] = "left"
    player: str


@dataclass(frozen=True)
class RoundEnded(DiveEvent):
    """The air is gone or everyone is back; `end_round` comes next."""

    type: ClassVar[str] = "round_ended"
    round: int
    air: int


@dataclass(frozen=True)
class Banked(DiveEvent):
    """A diver who brought chips home turns them over. `score` is the new total."""

    type: ClassVar[str] = "banked"
    player: str
    values: tuple[int, ...]
    score: int


@dataclass(frozen=True)
class Drowned(DiveEvent):
    """A diver was still in the water. They lose `levels`, which may be empty."""

    type: ClassVar[str] = "drowned"
    player: str
    position: int
    levels: tuple[int, ...]


@dataclass(frozen=True)
class ChipsSank(DiveEvent):
    """The lost chips form new spaces at the deep end. `owners` says who lost each chip of `stacks`, flattened."""

    type: ClassVar[str] = "chips_sank"
    stacks: tuple[tuple[int, ...], ...]
    owners: tuple[str, ...]


@dataclass(frozen=True)
class GameEnded(DiveEvent):
    """Several `winners` mean a draw. With `tie_break`, the chips' levels decided. Those who `left` cannot win."""

    type: ClassVar[str] = "game_ended"
    winners: tuple[str, ...]
    scores: tuple[Score, ...]
    tie_break: bool
    left: tuple[str, ...]


ALL = tuple(DiveEvent.__subclasses__())
