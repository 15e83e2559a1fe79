"""What a player, or the table, can propose."""

from dataclasses import dataclass
from typing import ClassVar

from service.deep_sea.rules.state import State
from service.referee.verdict import Outcome


@dataclass(frozen=True)
class TurnBack:
    """Head for the submarine. Comes before the roll (D4)."""

    type: ClassVar[str] = "turn_back"
    player: str


@dataclass(frozen=True)
class Roll:
    """Roll the dice and move (D5)."""

    type: ClassVar[str] = "roll"
    player: str
    dice: tuple[int, ...] | None = None
    to: int | None = None


@dataclass(frozen=True)
class Pass:
    """End the turn and leave the space as it is (D2)."""

    type: ClassVar[str] = "pass"
    player: str


@dataclass(frozen=True)
class PickUp:
    """Take the chip or stack on the diver's space (D6)."""

    type: ClassVar[str] = "pick_up"
    player: str


@dataclass(frozen=True)
class Drop:
    """Put one chip or stack on the blank under the diver (D7)."""

    type: ClassVar[str] = "drop"
    player: str
    chip: int | None = None


@dataclass(frozen=True)
class Reveal:
    """The values that one diver's chips show when turned over (D11)."""

    player: str
    values: tuple[int, ...]


@dataclass(frozen=True)
class Sink:
    """The order in which one drowned diver's chips sink (D12)."""

    player: str
    order: tuple[int, ...]


@dataclass(frozen=True)
class EndRound:
    """Bank the treasure, sink the lost chips, and start the next round or end the game (D9)."""

    type: ClassVar[str] = "end_round"
    reveals: tuple[Reveal, ...] | None = None
    sinks: tuple[Sink, ...] | None = None


@dataclass(frozen=True)
class Leave:
    """Quit the game, in or out of turn (D14)."""

    type: ClassVar[str] = "leave"
    player: str


TurnAction = TurnBack | Roll | Pass | PickUp | Drop
Action = TurnAction | EndRound | Leave

# What every handler answers. Each takes the state, its action and a `Chance`.
Played = Outcome[State, Action]
