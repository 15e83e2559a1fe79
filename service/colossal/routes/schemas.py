"""What a Colossal Hunter client may send as a state or a set-up."""

from collections.abc import Mapping
from typing import Any, ClassVar, get_args

from service.colossal.rules.actions import MAX_ATTACK_CHANGES, SHORTEST_RAPID_SHIFT
from service.colossal.rules.areas import MAX_ALTITUDES, MAX_COLUMNS, Area
from service.colossal.rules.newcomers import NewHunter, NewOption, StartingPlace
from service.colossal.rules.notation import POSITIONS_JA
from service.colossal.rules.setup import Setup
from service.colossal.rules.state import (
    LARGEST_BONUS,
    LARGEST_COUNT,
    LONGEST_MOVE_TEXT,
    LONGEST_NOTE,
    MAX_COSTS,
    MAX_COUNTERS,
    MAX_DICE,
    MAX_HUNTERS,
    MAX_OPTIONS,
    MAX_PARTS,
    MAX_PREPARED,
    MAX_PREPARED_AREAS,
    Attack,
    Change,
    Cost,
    Counter,
    Field,
    Hidden,
    Hunter,
    LimitBreakLength,
    LimitBreakState,
    Option,
    Part,
    Position,
    PreparedAttack,
    Rules,
    ShiftKind,
    State,
    uses_in_fight,
)
from service.wire.containers import List, Nested
from service.wire.requests import LANG, META, NOTHING_TO_SHOW, STEP, version_field
from service.wire.scalars import Boolean, Choice, Id, Integer, Text
from service.wire.shape import Shape, tag

MAX_AREAS = MAX_COLUMNS * MAX_ALTITUDES

NAME = Id("Used in place of the id in texts and pictures.")


def count(description: str = "") -> Integer:
    return Integer(0, LARGEST_COUNT, description)


class AreaSchema(Shape):
    """One square of the field. Both numbers start at 1."""

    model: ClassVar[type] = Area

    column = Integer(1, MAX_COLUMNS)
    altitude = Integer(1, MAX_ALTITUDES)


AREA = Nested(AreaSchema)


class RulesSchema(Shape):
    """Which advanced rules are in play. Unless given, all are, and a limit break lasts the combat."""

    model = Rules
    in_state = True

    surface_penalty = Boolean("The target number is 2 higher across the surface (C8).")
    marker_follows = Boolean("The ground marker moves with a dive or a surfacing (C11).")
    rapid_shifts = Boolean("Rapid dives and rapid surfacing are allowed (C12).")
    start_on_ground = Boolean("Hunters must start at the marker's altitude (C13).")
    limit_break_lasts = Choice(get_args(LimitBreakLength), "With `round`, every clearing ends it (C9).")


class FieldSchema(Shape):
    """The battlefield. Unless given, 3 columns and 4 altitudes of water."""

    model = Field
    in_state = True

    columns = Integer(1, MAX_COLUMNS)
    altitudes = Integer(1, MAX_ALTITUDES, "4 without a marker. With one, 20 unless given.", fixed_default=False)
    diagonals = Boolean("Whether areas that touch at a corner are one step apart.")
    ground_marker = Integer(1, MAX_ALTITUDES, "The ground's altitude. Without it the fight uses the basic rules.")

    def derive(self, values: dict[str, Any], given: Mapping[str, object]) -> None:
        if values["ground_marker"] and given.get("altitudes") is None:
            values["altitudes"] = MAX_ALTITUDES


class AttackSchema(Shape):
    """An option's attack (C7). Unless given, 3 dice and no bonus."""

    model: ClassVar[type] = Attack
    in_state = True

    dice_count = Integer(1, MAX_DICE)
    bonus = Integer(-LARGEST_BONUS, LARGEST_BONUS)
    range = count("The most steps from hunter to part. Absent, any distance will do.")
    damage = count("What a hit takes from the part's `hp`.")
    critical_damage = count("Replaces `damage` on a critical.")
    before_move = Boolean("Attack first, then move.")


class CounterSchema(Shape):
    """Anything else that a sheet tracks, such as HP or SR materials."""

    model = Counter

    id = Id("Not `ap`, `materials` or `humanity`.")
    value = count()


class CostSchema(Shape):
    """What an option takes from one of the hunter's counters."""

    model = Cost

    counter = Id()
    amount = count()


class ChangeSchema(Shape):
    model = Change

    of = Id("For a hunter `ap`, `materials`, `humanity` or a counter's id. For a part `hp` or `target_number`.")
    by = Integer(-LARGEST_COUNT, LARGEST_COUNT)


class OptionSchema(Shape):
    """Something that a hunter can do, typed in from their sheet."""

    model: ClassVar[type] = Option
    in_state = True

    id = Id()
    name = NAME
    position = Choice(get_args(Position), "Where it can be used (C2).", mistaken=POSITIONS_JA)
    ap = count("Its cost in AP.")
    materials = count("Its cost in R materials.")
    move = Text(
        0, LONGEST_MOVE_TEXT, "As the book writes it, or in English: `下2まで+隣接`, `down 2 or less + adjacent`."
    )
    per_round = count("How often a round it can be used. Absent, there is no limit.")
    used = count("How often it has been used this round.")
    attack = Nested(AttackSchema)
    costs = List(Nested(CostSchema), 0, MAX_COSTS, "Paid with its AP. Two on one counter add up.")
    per_fight = count("How often it can be used in the whole fight. Absent, there is no limit.")
    used_in_fight = count("Counted, and written, only with `per_fight`.")
    note = Text(0, LONGEST_NOTE, "Its kind and effect in the sheet's words. For showing, never read.")
    meta = META
    pay_either = Boolean("A use pays either `ap`, or `materials` and `costs`, as its `pay` says.")

    def derive(self, values: dict[str, Any], given: Mapping[str, object]) -> None:
        if "per_fight" in given or "used_in_fight" in given:
            values["used_in_fight"] = uses_in_fight(values["per_fight"], values["used_in_fight"])


class HunterSchema(Shape):
    """A player character."""

    model: ClassVar[type] = Hunter
    in_state = True

    id = Id()
    name = NAME
    crafter = Boolean("A crafter pays 1 AP for a bubble.")
    at = AREA
    ap = count()
    ap_per_round = count("What a clearing sets `ap` to. Absent, a clearing leaves it alone.")
    materials = count("R materials.")
    humanity = count()
    limit_break = Choice(get_args(LimitBreakState), "`declared` until the next clearing, then `active` (C9).")
    bubbles_placed = count("This round.")
    options = List(Nested(OptionSchema), 0, MAX_OPTIONS)
    counters = List(Nested(CounterSchema), 0, MAX_COUNTERS)
    meta = META


class PartSchema(Shape):
    """A part of the colossal."""

    model = Part
    in_state = True

    id = Id()
    name = NAME
    at = AREA
    target_number = count()
    hp = count("At 0 the part is destroyed. Absent, damage to it is not tracked.")
    meta = META
    hidden = Choice(get_args(Hidden), "Which numbers no event, text, choice or picture tells without `show_hidden`.")


PARTS = List(Nested(PartSchema), 0, MAX_PARTS)

# The fields that the colossal's attack has both as an action and when it is prepared.
EVERYWHERE = Boolean("It hits all areas.")
ALTITUDES = List(Integer(1, MAX_ALTITUDES), 0, MAX_ALTITUDES, "It hits every area at these altitudes.")
COLUMNS = List(Integer(1, MAX_COLUMNS), 0, MAX_COLUMNS, "It hits every area in these columns.")
HARM = List(Nested(ChangeSchema), 0, MAX_ATTACK_CHANGES, "For every hunter whom it hits.")
SHIFT = Choice(get_args(ShiftKind), "The colossal dives or surfaces after the attack (C11, C12).")
DISTANCE = Integer(SHORTEST_RAPID_SHIFT, MAX_ALTITUDES - 1, "Of a rapid shift, in altitudes; 2 unless given.")


class PreparedAttackSchema(Shape):
    """One of the colossal's attacks, secret until it is used. An empty list, or `everywhere: false`, is absent."""

    model = PreparedAttack

    id = Id()
    name = NAME
    areas = List(AREA, 0, MAX_PREPARED_AREAS)
    everywhere = EVERYWHERE
    altitudes = ALTITUDES
    columns = COLUMNS
    changes = HARM
    shift = SHIFT
    distance = DISTANCE
    note = Text(0, LONGEST_NOTE, "The GM's own words for it. Carried along, never read or shown.")
    meta = META

    def derive(self, values: dict[str, Any], given: Mapping[str, object]) -> None:
        for name in ("areas", "everywhere", "altitudes", "columns", "changes"):
            values[name] = values[name] or None


PREPARED = List(Nested(PreparedAttackSchema), 0, MAX_PREPARED, "The colossal's attacks, for `colossal_attack` to use.")


class StateSchema(Shape):
    """A whole underwater fight of Colossal Hunter."""

    model = State
    in_state = True

    game = tag(State.game)
    version = version_field(State.version)
    step = STEP
    round = Integer(1, LARGEST_COUNT)
    rules = Nested(RulesSchema)
    field = Nested(FieldSchema)
    hunters = List(Nested(HunterSchema), 1, MAX_HUNTERS)
    parts = PARTS
    bubbles = List(AREA, 0, MAX_AREAS)
    prepared = PREPARED

    def derive(self, values: dict[str, Any], given: Mapping[str, object]) -> None:
        values["prepared"] = values["prepared"] or None


# A set-up has the same fields as a state, but the spec gives them no defaults: generators would require them.


class SetupRulesSchema(RulesSchema):
    in_state = False


class SetupFieldSchema(FieldSchema):
    in_state = False


class SetupAttackSchema(AttackSchema):
    in_state = False


class SetupOptionSchema(OptionSchema):
    model = NewOption
    in_state = False

    attack = Nested(SetupAttackSchema)

    def derive(self, values: dict[str, Any], given: Mapping[str, object]) -> None:
        """Its uses stay open until it is equipped."""


class StartingPlaceSchema(AreaSchema):
    """Column 1 unless given, and the marker's altitude or else altitude 1 (C13)."""

    model = StartingPlace


class SetupHunterSchema(HunterSchema):
    model = NewHunter
    in_state = False

    at = Nested(StartingPlaceSchema)
    options = List(Nested(SetupOptionSchema), 0, MAX_OPTIONS)


class SetupSchema(Shape):
    """The hunters, and optionally the field, the advanced rules and the colossal's parts and attacks."""

    model = Setup

    hunters = List(Nested(SetupHunterSchema), 1, MAX_HUNTERS)
    field = Nested(SetupFieldSchema)
    rules = Nested(SetupRulesSchema)
    parts = PARTS
    lang = LANG
    prepared = PREPARED
    show_hidden = NOTHING_TO_SHOW
