"""What a Colossal Hunter client may send as an action."""

from typing import get_args

from service.colossal.routes.schemas import (
    ALTITUDES,
    AREA,
    COLUMNS,
    DISTANCE,
    EVERYWHERE,
    HARM,
    MAX_AREAS,
    NAME,
    SHIFT,
    AreaSchema,
    ChangeSchema,
    CounterSchema,
    PartSchema,
    PreparedAttackSchema,
    SetupAttackSchema,
    SetupHunterSchema,
    SetupOptionSchema,
    count,
)
from service.colossal.rules import actions
from service.colossal.rules.areas import MAX_ALTITUDES
from service.colossal.rules.attack import DIE_SIDES
from service.colossal.rules.state import (
    LARGEST_BONUS,
    LARGEST_COUNT,
    MAX_COUNTERS,
    MAX_DICE,
    MAX_HUNTERS,
    Hidden,
    LimitBreakState,
)
from service.wire.containers import List, Nested, Tagged
from service.wire.scalars import Boolean, Choice, Id, Integer
from service.wire.shape import Shape, tag

LONGEST_LOG = 500

HUNTER = Id("The id of a hunter.")
PART = Id("The id of a part.")
OPTION = Id("The id of one of the hunter's options.")
PAY = Choice(actions.PAYMENTS, "2 AP (a crafter 1), or 1 material.")


class SupportSchema(Shape):
    model = actions.Support

    hunter = HUNTER
    at = AREA
    pay = PAY


class AttackChangeSchema(SetupAttackSchema):
    """Replaces the fields that it gives in the option's attack, for this use only, as buffs do."""

    model = actions.AttackChange


class ModifierSchema(Shape):
    model = actions.Modifier

    bonus = Integer(-LARGEST_BONUS, LARGEST_BONUS)
    dice_count = Integer(1 - MAX_DICE, MAX_DICE - 1)
    damage = Integer(
        -LARGEST_COUNT, LARGEST_COUNT, "Added to `damage` and `critical_damage`, where the attack has them."
    )


CHANGES = List(Nested(ChangeSchema), 0, actions.MAX_CHANGES, "Applied in order, after the values that are set.")


class UseOptionSchema(Shape):
    model = actions.UseOption

    type = tag(model.type)
    hunter = HUNTER
    option = OPTION
    to = Nested(AreaSchema, "May be left out when the move has exactly one destination.")
    part = Id("The id of the part to attack.")
    dice = List(Integer(1, DIE_SIDES), 1, MAX_DICE, "The table's own roll. Left out, the service rolls.")
    support = List(Nested(SupportSchema), 0, actions.MAX_SUPPORTS)
    attack = Nested(AttackChangeSchema)
    as_ground = Boolean("For the penalty across the surface, treat bubbles, or a limit break's water, as ground (C8).")
    modifier = Nested(ModifierSchema)
    pay = Choice(actions.PAYMENTS, "Only for an option with `pay_either`: which cost to pay. `ap` unless given.")


class PlaceBubbleSchema(Shape):
    model = actions.PlaceBubble

    type = tag(model.type)
    hunter = HUNTER
    at = AREA
    pay = PAY


class LimitBreakSchema(Shape):
    model = actions.LimitBreak

    type = tag(model.type)
    hunter = HUNTER


class ColossalAttackSchema(Shape):
    model = actions.ColossalAttack

    type = tag(model.type)
    areas = List(AREA, 0, MAX_AREAS)
    name = Id("What the attack is called, for the event's text.")
    changes = HARM
    shift = SHIFT
    everywhere = EVERYWHERE
    altitudes = ALTITUDES
    columns = COLUMNS
    misses = List(HUNTER, 0, MAX_HUNTERS, "Hunters who take no `changes`. They still shift, and their bubbles burst.")
    distance = DISTANCE
    prepared = Id(
        "The id of a prepared attack. An attack takes its fields, but for those that it gives itself: "
        "the four that say where are replaced together, and so are `shift` and `distance`."
    )


class DiveSchema(Shape):
    model = actions.Dive

    type = tag(model.type)


class SurfaceSchema(Shape):
    model = actions.Surface

    type = tag(model.type)


class RapidDiveSchema(Shape):
    model = actions.RapidDive

    type = tag(model.type)
    distance = DISTANCE


class RapidSurfaceSchema(Shape):
    model = actions.RapidSurface

    type = tag(model.type)
    distance = DISTANCE


class ClearingSchema(Shape):
    model = actions.Clearing

    type = tag(model.type)
    stay_aloft = List(HUNTER, 0, MAX_HUNTERS, "The ids of hunters who do not land.")


class AdjustHunterSchema(Shape):
    model = actions.AdjustHunter

    type = tag(model.type)
    hunter = HUNTER
    at = AREA
    ap = count()
    materials = count()
    humanity = count()
    limit_break = Choice(get_args(LimitBreakState))
    counters = List(Nested(CounterSchema), 0, MAX_COUNTERS, "Sets each, and adds those that are new.")
    changes = CHANGES
    name = NAME
    ap_per_round = count()
    crafter = Boolean()
    remove_counters = List(Id(), 0, MAX_COUNTERS, "The ids of counters to take away, before `counters` are set.")


class AdjustPartSchema(Shape):
    model = actions.AdjustPart

    type = tag(model.type)
    part = PART
    at = AREA
    target_number = count()
    hp = count()
    changes = CHANGES
    name = NAME
    hidden = Choice([*get_args(Hidden), "none"], "Which numbers the players may not know from now on.")


class AddHunterSchema(Shape):
    model = actions.AddHunter

    type = tag(model.type)
    new_hunter = Nested(SetupHunterSchema)


class AddPartSchema(Shape):
    model = actions.AddPart

    type = tag(model.type)
    new_part = Nested(PartSchema)


class RemoveHunterSchema(Shape):
    model = actions.RemoveHunter

    type = tag(model.type)
    hunter = HUNTER


class RemovePartSchema(Shape):
    model = actions.RemovePart

    type = tag(model.type)
    part = PART


class SetOptionSchema(Shape):
    model = actions.SetOption

    type = tag(model.type)
    hunter = HUNTER
    new_option = Nested(
        SetupOptionSchema, "Keeps the `used` and `used_in_fight` that it replaces, unless it gives them."
    )


class RemoveOptionSchema(Shape):
    model = actions.RemoveOption

    type = tag(model.type)
    hunter = HUNTER
    option = OPTION


class RemoveBubbleSchema(Shape):
    model = actions.RemoveBubble

    type = tag(model.type)
    at = AREA


class SetMarkerSchema(Shape):
    model = actions.SetMarker

    type = tag(model.type)
    altitude = Integer(1, MAX_ALTITUDES)


class SetPreparedSchema(Shape):
    model = actions.SetPrepared

    type = tag(model.type)
    new_prepared = Nested(PreparedAttackSchema)


class RemovePreparedSchema(Shape):
    model = actions.RemovePrepared

    type = tag(model.type)
    prepared = Id("The id of a prepared attack.")


ACTION = Tagged(
    "Action",
    [
        UseOptionSchema,
        PlaceBubbleSchema,
        LimitBreakSchema,
        ColossalAttackSchema,
        DiveSchema,
        SurfaceSchema,
        RapidDiveSchema,
        RapidSurfaceSchema,
        ClearingSchema,
        AdjustHunterSchema,
        AdjustPartSchema,
        AddHunterSchema,
        AddPartSchema,
        RemoveHunterSchema,
        RemovePartSchema,
        SetOptionSchema,
        RemoveOptionSchema,
        RemoveBubbleSchema,
        SetMarkerSchema,
        SetPreparedSchema,
        RemovePreparedSchema,
    ],
)
