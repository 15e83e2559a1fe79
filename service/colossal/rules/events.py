"""What the rules report. The wording is in `texts/`."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from service.colossal.rules.areas import Area
from service.colossal.rules.state import Cost, Hidden, LimitBreakState
from service.referee.verdict import Event

AttackOutcome = Literal["fumble", "failure", "success", "critical"]
Direction = Literal["dive", "surface"]


class FightEvent(Event):
    """The base of this game's events. They are not frozen, which would make each three times as slow to build."""


@dataclass
class RoundStarted(FightEvent):
    """A round begins."""

    type: ClassVar[str] = "round_started"
    round: int


@dataclass
class UnreadableMove(FightEvent):
    """A warning: this new option's `move` cannot be read."""

    type: ClassVar[str] = "unreadable_move"
    hunter: str
    option: str


@dataclass
class MissingCounter(FightEvent):
    """A warning: this new option costs a counter that its hunter lacks."""

    type: ClassVar[str] = "missing_counter"
    hunter: str
    option: str
    counter: str


@dataclass
class SpentUses(FightEvent):
    """A warning: a new hunter brings spent uses of this option, or without `option` of Follow Bubble."""

    type: ClassVar[str] = "spent_uses"
    hunter: str
    option: str | None
    used: int | None
    used_in_fight: int | None


@dataclass
class BubblePlaced(FightEvent):
    """`ap` and `materials` are as paid."""

    type: ClassVar[str] = "bubble_placed"
    hunter: str
    at: Area
    ap: int
    materials: int


@dataclass
class OptionUsed(FightEvent):
    """`ap`, `materials` and any `costs` are as paid."""

    type: ClassVar[str] = "option_used"
    hunter: str
    option: str
    ap: int
    materials: int
    costs: tuple[Cost, ...] | None = None


@dataclass
class Moved(FightEvent):
    """An option's move, also when it ends where it began."""

    type: ClassVar[str] = "moved"
    hunter: str
    start: Area
    at: Area


@dataclass
class Attacked(FightEvent):
    """`total` includes the bonus, and `target_number`, unless hidden, the `penalty`. `notation` is for BCDice."""

    type: ClassVar[str] = "attacked"
    hunter: str
    part: str
    dice: tuple[int, ...]
    total: int
    target_number: int | None
    penalty: int
    outcome: AttackOutcome
    notation: str


@dataclass
class Damaged(FightEvent):
    """`amount` is the whole damage, even if less `hp` was left. A hidden `hp` is absent."""

    type: ClassVar[str] = "damaged"
    part: str
    amount: int
    hp: int | None


@dataclass
class PartDestroyed(FightEvent):
    """The part's last `hp` is gone."""

    type: ClassVar[str] = "part_destroyed"
    part: str


@dataclass
class LimitBreakDeclared(FightEvent):
    """A hunter declares a limit break."""

    type: ClassVar[str] = "limit_break_declared"
    hunter: str


@dataclass
class LimitBreakEnded(FightEvent):
    """A clearing ends a limit break that lasts one round."""

    type: ClassVar[str] = "limit_break_ended"
    hunter: str


@dataclass
class ColossalAttacked(FightEvent):
    """Where it hits is as given. `hunters` are those there, and `misses` those of them who take no `changes`."""

    type: ClassVar[str] = "colossal_attacked"
    areas: tuple[Area, ...]
    hunters: tuple[str, ...]
    name: str | None = None
    everywhere: bool | None = None
    altitudes: tuple[int, ...] | None = None
    columns: tuple[int, ...] | None = None
    misses: tuple[str, ...] | None = None


@dataclass
class BubblesDestroyed(FightEvent):
    """At least one bubble burst."""

    type: ClassVar[str] = "bubbles_destroyed"
    areas: tuple[Area, ...]


@dataclass
class Shifted(FightEvent):
    """A dive or a surfacing. `distance` is as moved, and `areas` are the `hunters`' new places in order."""

    type: ClassVar[str] = "shifted"
    direction: Direction
    rapid: bool
    distance: int
    stopped_at_edge: bool
    ground_marker: int | None
    hunters: tuple[str, ...]
    areas: tuple[Area, ...]


@dataclass
class Landed(FightEvent):
    """At clearing, a hunter in the air comes down to the ground."""

    type: ClassVar[str] = "landed"
    hunter: str
    start: Area
    at: Area


@dataclass
class Spared(FightEvent):
    """A fresh limit break saves a hunter who cannot breathe from losing humanity."""

    type: ClassVar[str] = "spared"
    hunter: str


@dataclass
class HumanityLost(FightEvent):
    """`amount` is what was really taken, and `humanity` what remains."""

    type: ClassVar[str] = "humanity_lost"
    hunter: str
    amount: int
    humanity: int


@dataclass
class HumanityExhausted(FightEvent):
    """A hunter's last humanity is gone."""

    type: ClassVar[str] = "humanity_exhausted"
    hunter: str


@dataclass
class Changed:
    """One of a piece's numbers. `before` is absent when it is new."""

    of: str
    before: int | None
    after: int


@dataclass
class Adjusted(FightEvent):
    """The GM or an attack set values of a `hunter` or a `part`. `start` and `at` come with a move.

    The fields from `name` on come only when they changed.
    """

    type: ClassVar[str] = "adjusted"
    hunter: str | None = None
    part: str | None = None
    changes: tuple[Changed, ...] = ()
    start: Area | None = None
    at: Area | None = None
    limit_break: LimitBreakState | None = None
    name: str | None = None
    former_name: str | None = None
    ap_per_round: int | None = None
    crafter: bool | None = None
    removed_counters: tuple[str, ...] | None = None
    hidden: Literal[Hidden, "none"] | None = None


@dataclass
class HunterAdded(FightEvent):
    """A hunter joins the fight."""

    type: ClassVar[str] = "hunter_added"
    hunter: str
    at: Area


@dataclass
class PartAdded(FightEvent):
    """A part appears."""

    type: ClassVar[str] = "part_added"
    part: str
    at: Area


@dataclass
class HunterRemoved(FightEvent):
    """A hunter leaves the fight."""

    type: ClassVar[str] = "hunter_removed"
    hunter: str


@dataclass
class PartRemoved(FightEvent):
    """A part leaves the fight."""

    type: ClassVar[str] = "part_removed"
    part: str


@dataclass
class OptionSet(FightEvent):
    """An option is added or replaced."""

    type: ClassVar[str] = "option_set"
    hunter: str
    option: str


@dataclass
class OptionRemoved(FightEvent):
    """A hunter loses an option."""

    type: ClassVar[str] = "option_removed"
    hunter: str
    option: str


@dataclass
class MarkerSet(FightEvent):
    """The GM moves the ground marker."""

    type: ClassVar[str] = "marker_set"
    ground_marker: int


@dataclass
class PreparedSet(FightEvent):
    """A prepared attack is added or replaced. Its fields come only with `show_hidden`."""

    type: ClassVar[str] = "prepared_set"
    prepared: str | None
    prepared_name: str | None


@dataclass
class PreparedRemoved(FightEvent):
    """A prepared attack is removed. Its fields come only with `show_hidden`."""

    type: ClassVar[str] = "prepared_removed"
    prepared: str | None
    prepared_name: str | None


ALL = tuple(FightEvent.__subclasses__())
