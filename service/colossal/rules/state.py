"""A fight as it stands. The numbers on its pieces are the caller's data."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from service.colossal.rules.areas import Area
from service.referee.values import replace

BASIC_ALTITUDES = 4
LARGEST_COUNT = 9_999
LARGEST_BONUS = 99
MAX_DICE = 20
MAX_HUNTERS = 12
MAX_OPTIONS = 40
MAX_PARTS = 40
MAX_COUNTERS = 12
MAX_COSTS = 4
MAX_PREPARED = 20
MAX_PREPARED_AREAS = 24
LONGEST_MOVE_TEXT = 100
LONGEST_NOTE = 500
# This bounds all notes, metas and counters' names together, so that a state written in UTF-8 fits in a request.
MOST_TEXT = 50_000
# A hunter's own numbers, which no counter may be named after.
HUNTER_NUMBERS = ("ap", "materials", "humanity")

Zone = Literal["water", "ground", "air"]
Position = Literal["any", "ground", "air"]
LimitBreakState = Literal["none", "declared", "active"]
LimitBreakLength = Literal["combat", "round"]
Hidden = Literal["hp", "target_number", "both"]
ShiftKind = Literal["dive", "surface", "rapid_dive", "rapid_surface"]


@dataclass(frozen=True)
class Rules:
    surface_penalty: bool = True
    marker_follows: bool = True
    rapid_shifts: bool = True
    start_on_ground: bool = True
    limit_break_lasts: LimitBreakLength = "combat"


@dataclass(frozen=True)
class Field:
    columns: int = 3
    altitudes: int = BASIC_ALTITUDES
    diagonals: bool = False
    ground_marker: int | None = None


STANDARD_RULES = Rules()
BASIC_FIELD = Field()


@dataclass(frozen=True)
class Attack:
    dice_count: int = 3
    bonus: int = 0
    range: int | None = None
    damage: int | None = None
    critical_damage: int | None = None
    before_move: bool = False


@dataclass(frozen=True)
class Counter:
    id: str
    value: int


@dataclass(frozen=True)
class Cost:
    counter: str
    amount: int


@dataclass(frozen=True)
class Change:
    """Added to one of a piece's numbers, which stops at 0 and at 9,999."""

    of: str
    by: int


@dataclass(frozen=True)
class Option:
    id: str
    name: str | None = None
    position: Position = "any"
    ap: int = 0
    materials: int = 0
    move: str | None = None
    per_round: int | None = None
    used: int = 0
    attack: Attack | None = None
    costs: tuple[Cost, ...] | None = None
    pay_either: bool | None = None
    per_fight: int | None = None
    used_in_fight: int | None = None
    note: str | None = None
    meta: str | None = None


@dataclass(frozen=True, kw_only=True)
class HunterSheet:
    """All of a hunter but their place, which a set-up may leave open."""

    id: str
    name: str | None = None
    crafter: bool = False
    ap: int
    ap_per_round: int | None = None
    materials: int = 0
    humanity: int
    limit_break: LimitBreakState = "none"
    bubbles_placed: int = 0
    options: tuple[Option, ...] = ()
    counters: tuple[Counter, ...] | None = None
    meta: str | None = None


@dataclass(frozen=True, kw_only=True)
class Hunter(HunterSheet):
    at: Area

    # The cached length is a slot and not a field, so no reply shows it and a changed hunter starts without it.
    __slots__ = ("_text_length",)

    @property
    def text_length(self) -> int:
        """The text that counts towards MOST_TEXT. It is cached, since each of the GM's additions sums the party's."""
        if (length := getattr(self, "_text_length", None)) is None:
            texts = [self.meta, *[counter.id for counter in self.counters or ()]]
            for option in self.options:
                if option.note or option.meta or option.costs:
                    texts += option.note, option.meta, *[cost.counter for cost in option.costs or ()]
            object.__setattr__(self, "_text_length", length := len("".join(filter(None, texts))))
        return length

    @property
    def in_limit_break(self) -> bool:
        """A limit break is in force from its declaration until it ends (C9)."""
        return self.limit_break != "none"


@dataclass(frozen=True, kw_only=True)
class Part:
    id: str
    name: str | None = None
    at: Area
    target_number: int
    hp: int | None = None
    meta: str | None = None
    hidden: Hidden | None = None

    @property
    def is_destroyed(self) -> bool:
        return self.hp == 0

    def hides(self, number: str) -> bool:
        """Whether the players may not know its `hp` or its `target_number`."""
        return self.hidden in (number, "both")


@dataclass(frozen=True)
class PreparedAttack:
    """One of the colossal's attacks, kept for the GM to use by its id (C10)."""

    id: str
    name: str | None = None
    areas: tuple[Area, ...] | None = None
    everywhere: bool | None = None
    altitudes: tuple[int, ...] | None = None
    columns: tuple[int, ...] | None = None
    changes: tuple[Change, ...] | None = None
    shift: ShiftKind | None = None
    distance: int | None = None
    note: str | None = None
    meta: str | None = None

    @property
    def text_length(self) -> int:
        """The text that counts towards MOST_TEXT."""
        return len(self.note or "") + len(self.meta or "") + sum([len(change.of) for change in self.changes or ()])


@dataclass(frozen=True, kw_only=True)
class State:
    game: ClassVar[str] = "colossal-hunter"
    version: ClassVar[int] = 1

    step: int
    round: int = 1
    rules: Rules = STANDARD_RULES
    field: Field = BASIC_FIELD
    hunters: tuple[Hunter, ...]
    parts: tuple[Part, ...] = ()
    bubbles: tuple[Area, ...] = ()
    prepared: tuple[PreparedAttack, ...] | None = None

    def has_bubble(self, area: Area) -> bool:
        # This is several times faster than `in`, which calls the dataclass's `__eq__` for each bubble.
        column, altitude = area.column, area.altitude
        return any(bubble.column == column for bubble in self.bubbles if bubble.altitude == altitude)

    def with_hunter(self, changed: Hunter) -> "State":
        return replace(self, hunters=tuple([changed if each.id == changed.id else each for each in self.hunters]))

    def with_part(self, changed: Part) -> "State":
        return replace(self, parts=tuple([changed if each.id == changed.id else each for each in self.parts]))


def uses_in_fight(per_fight: int | None, used_in_fight: int | None) -> int | None:
    """An option's uses in the fight are counted, and written, only if it has a limit for the fight."""
    return None if per_fight is None else used_in_fight or 0


def within(least: int, number: int, most: int) -> int:
    return least if number < least else most if number > most else number


def one_more(count: int) -> int:
    """A counter stops at its bound, so that a reply's state is always a valid request."""
    return min(count + 1, LARGEST_COUNT)
