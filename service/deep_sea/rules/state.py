"""A game as it stands. A face-down chip is only its level, so a state holds no secret."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from service.referee.values import replace

FULL_TANK = 25
ROUNDS = 3
SUBMARINE = 0
DICE = 2
DIE_SIDES = 3
LEVELS = (1, 2, 3, 4)
CHIPS_PER_LEVEL = 8
CHIPS = CHIPS_PER_LEVEL * len(LEVELS)
MAX_DIVERS = 6

Status = Literal["ready", "diving", "returning", "back", "left"]
# Only a client's own state is in `breathe`. It becomes `move` as it is read.
Phase = Literal["move", "search", "round_end", "over", "breathe"]

# The levels of a space's chips from the bottom up. A single chip is a stack of one (D8).
Stack = tuple[int, ...]
BLANK: Stack = ()


@dataclass(frozen=True)
class Rules:
    two_divers: bool = False
    turn_back_needs_chip: bool = False
    keep_stacks: bool = False
    free_setup: bool = False


STANDARD_RULES = Rules()


@dataclass(frozen=True)
class Treasure:
    level: int
    value: int


@dataclass(frozen=True, kw_only=True)
class Diver:
    id: str
    name: str | None = None
    status: Status
    position: int
    carrying: tuple[Stack, ...]
    treasure: tuple[Treasure, ...]
    meta: str | None = None

    @property
    def load(self) -> int:
        """What costs air and steps: a stack counts once (D8)."""
        return len(self.carrying)

    @property
    def levels(self) -> tuple[int, ...]:
        """Every chip carried, with the stacks flattened."""
        return tuple(level for stack in self.carrying for level in stack)

    @property
    def is_in_water(self) -> bool:
        return self.status in ("diving", "returning")

    @property
    def is_aboard(self) -> bool:
        return self.status in ("ready", "back")

    @property
    def has_left(self) -> bool:
        return self.status == "left"

    @property
    def takes_turns(self) -> bool:
        return self.status not in ("back", "left")


@dataclass(frozen=True, kw_only=True)
class State:
    game: ClassVar[str] = "deep-sea-adventure"
    version: ClassVar[int] = 1

    step: int
    round: int
    air: int
    phase: Phase
    turn: str
    rules: Rules = STANDARD_RULES
    path: tuple[Stack, ...]
    divers: tuple[Diver, ...]

    @property
    def deepest(self) -> int:
        return len(self.path)

    @property
    def occupied(self) -> list[int]:
        return [diver.position for diver in self.divers]

    def diver(self, player: str) -> Diver | None:
        for diver in self.divers:
            if diver.id == player:
                return diver
        return None

    def seat(self, player: str) -> int:
        for seat, diver in enumerate(self.divers):
            if diver.id == player:
                return seat
        raise LookupError(player)

    def clockwise_from(self, player: str) -> tuple[Diver, ...]:
        """The divers from the player's left-hand neighbour round to the player."""
        neighbour = self.seat(player) + 1
        return self.divers[neighbour:] + self.divers[:neighbour]

    def space(self, position: int) -> Stack:
        return self.path[position - 1]

    def with_space(self, position: int, stack: Stack) -> "State":
        return replace(self, path=(*self.path[: position - 1], stack, *self.path[position:]))

    def with_diver(self, changed: Diver, phase: Phase | None = None) -> "State":
        divers = list(self.divers)
        divers[self.seat(changed.id)] = changed
        return replace(self, divers=tuple(divers), phase=phase or self.phase)
