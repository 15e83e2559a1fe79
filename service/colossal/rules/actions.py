"""What a hunter, the colossal or the GM can propose."""

from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

from service.colossal.rules.areas import Area
from service.colossal.rules.newcomers import NewHunter, NewOption
from service.colossal.rules.state import (
    Change,
    Counter,
    Hidden,
    LimitBreakState,
    Part,
    PreparedAttack,
    ShiftKind,
    State,
)
from service.referee.verdict import Outcome

SHORTEST_RAPID_SHIFT = 2
MAX_SUPPORTS = 12
MAX_CHANGES = 16
MAX_ATTACK_CHANGES = 4

Payment = Literal["ap", "material"]
PAYMENTS: tuple[Payment, ...] = get_args(Payment)


@dataclass(frozen=True)
class Support:
    """A bubble placed just before the move that it supports (C6)."""

    hunter: str
    at: Area
    pay: Payment


@dataclass(frozen=True)
class AttackChange:
    """Replaces the fields that it gives in the option's attack, for this use only (C7)."""

    dice_count: int | None = None
    bonus: int | None = None
    range: int | None = None
    damage: int | None = None
    critical_damage: int | None = None
    before_move: bool | None = None


@dataclass(frozen=True)
class Modifier:
    """Added to the attack for this use only, after `attack`. Each number stops at its bound (C7)."""

    bonus: int | None = None
    dice_count: int | None = None
    damage: int | None = None


@dataclass(frozen=True)
class UseOption:
    """Pay for an option, then make its move and its attack (C5)."""

    type: ClassVar[str] = "use_option"
    hunter: str
    option: str
    to: Area | None = None
    part: str | None = None
    dice: tuple[int, ...] | None = None
    support: tuple[Support, ...] | None = None
    attack: AttackChange | None = None
    as_ground: bool | None = None
    modifier: Modifier | None = None
    pay: Payment | None = None


@dataclass(frozen=True)
class PlaceBubble:
    """Use Follow Bubble on its own (C6)."""

    type: ClassVar[str] = "place_bubble"
    hunter: str
    at: Area
    pay: Payment


@dataclass(frozen=True)
class LimitBreak:
    """Declare a limit break (C9)."""

    type: ClassVar[str] = "limit_break"
    hunter: str


@dataclass(frozen=True)
class ColossalAttack:
    """The colossal attacks every area that `areas`, `everywhere`, `altitudes` or `columns` names (C10)."""

    type: ClassVar[str] = "colossal_attack"
    areas: tuple[Area, ...] | None = None
    name: str | None = None
    changes: tuple[Change, ...] | None = None
    shift: ShiftKind | None = None
    everywhere: bool | None = None
    altitudes: tuple[int, ...] | None = None
    columns: tuple[int, ...] | None = None
    misses: tuple[str, ...] | None = None
    distance: int | None = None
    prepared: str | None = None


@dataclass(frozen=True)
class Dive:
    """The colossal dives: the hunters go up one altitude (C11)."""

    type: ClassVar[str] = "dive"


@dataclass(frozen=True)
class Surface:
    """The colossal surfaces: the hunters go down one altitude (C11)."""

    type: ClassVar[str] = "surface"


@dataclass(frozen=True)
class RapidDive:
    """A longer dive, which throws hunters in the water onto the ground (C12)."""

    type: ClassVar[str] = "rapid_dive"
    distance: int = SHORTEST_RAPID_SHIFT


@dataclass(frozen=True)
class RapidSurface:
    """A longer surfacing, which throws hunters in the water onto the ground (C12)."""

    type: ClassVar[str] = "rapid_surface"
    distance: int = SHORTEST_RAPID_SHIFT


@dataclass(frozen=True)
class Clearing:
    """End the round: landing, breathing, then a new round (C14 to C16)."""

    type: ClassVar[str] = "clearing"
    stay_aloft: tuple[str, ...] | None = None


@dataclass(frozen=True)
class AdjustHunter:
    """The GM sets or changes a hunter's values, to apply a base rule."""

    type: ClassVar[str] = "adjust_hunter"
    hunter: str
    at: Area | None = None
    ap: int | None = None
    materials: int | None = None
    humanity: int | None = None
    limit_break: LimitBreakState | None = None
    counters: tuple[Counter, ...] | None = None
    changes: tuple[Change, ...] | None = None
    name: str | None = None
    ap_per_round: int | None = None
    crafter: bool | None = None
    remove_counters: tuple[str, ...] | None = None


@dataclass(frozen=True)
class AdjustPart:
    """The GM sets or changes a part's values, to apply a base rule."""

    type: ClassVar[str] = "adjust_part"
    part: str
    at: Area | None = None
    target_number: int | None = None
    hp: int | None = None
    changes: tuple[Change, ...] | None = None
    name: str | None = None
    hidden: Literal[Hidden, "none"] | None = None


@dataclass(frozen=True)
class AddHunter:
    """A hunter joins the fight, in any area (C17)."""

    type: ClassVar[str] = "add_hunter"
    new_hunter: NewHunter


@dataclass(frozen=True)
class AddPart:
    """A part or another enemy appears (C17)."""

    type: ClassVar[str] = "add_part"
    new_part: Part


@dataclass(frozen=True)
class RemoveHunter:
    """A hunter leaves the fight (C17)."""

    type: ClassVar[str] = "remove_hunter"
    hunter: str


@dataclass(frozen=True)
class RemovePart:
    """A part leaves the fight (C17)."""

    type: ClassVar[str] = "remove_part"
    part: str


@dataclass(frozen=True)
class SetOption:
    """Replace the option that has this id, or add it: a lasting buff, a refund or new gear (C17)."""

    type: ClassVar[str] = "set_option"
    hunter: str
    new_option: NewOption


@dataclass(frozen=True)
class RemoveOption:
    """A hunter loses an option (C17)."""

    type: ClassVar[str] = "remove_option"
    hunter: str
    option: str


@dataclass(frozen=True)
class RemoveBubble:
    """The GM bursts one bubble (C17)."""

    type: ClassVar[str] = "remove_bubble"
    at: Area


@dataclass(frozen=True)
class SetMarker:
    """The GM moves the ground marker. Nobody moves, and bubbles that are left dry burst (C17)."""

    type: ClassVar[str] = "set_marker"
    altitude: int


@dataclass(frozen=True)
class SetPrepared:
    """Replace the colossal's prepared attack that has this id, or add it (C17)."""

    type: ClassVar[str] = "set_prepared"
    new_prepared: PreparedAttack


@dataclass(frozen=True)
class RemovePrepared:
    """The colossal loses a prepared attack (C17)."""

    type: ClassVar[str] = "remove_prepared"
    prepared: str


Shift = Dive | Surface | RapidDive | RapidSurface
Bookkeeping = (
    AdjustHunter
    | AdjustPart
    | AddHunter
    | AddPart
    | RemoveHunter
    | RemovePart
    | SetOption
    | RemoveOption
    | RemoveBubble
    | SetMarker
    | SetPrepared
    | RemovePrepared
)
Action = UseOption | PlaceBubble | LimitBreak | ColossalAttack | Shift | Clearing | Bookkeeping

# What every handler answers. Each takes the state, its action and a `Chance`.
Played = Outcome[State, Action]
