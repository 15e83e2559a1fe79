"""What a Colossal Hunter client may send as an action."""

from typing import get_args

from service.colossal.rules import actions
from service.colossal.rules.areas import MAX_ALTITUDES
from service.colossal.rules.attack import DIE_SIDES
from service.colossal.rules.state import LimitBreakState
from service.colossal.schemas import AREA, MAX_AREAS, MAX_DICE, MAX_HUNTERS, AreaSchema, SetupAttackSchema, count
from service.wire.containers import List, Nested, Tagged
from service.wire.scalars import Boolean, Choice, Id, Integer
from service.wire.shape import Shape, tag

LONGEST_LOG = 500
MAX_SUPPORTS = 12

HUNTER = Id("The id of a hunter.")
PAY = Choice(get_args(actions.Payment), "2 AP (a crafter 1), or 1 material.")
DISTANCE = Integer(actions.SHORTEST_RAPID_SHIFT, MAX_ALTITUDES - 1, "In altitudes; 2 unless given.")


class SupportSchema(Shape):
    model = actions.Support

    hunter = HUNTER
    at = AREA
    pay = PAY


class AttackChangeSchema(SetupAttackSchema):
    """Replaces the fields that it gives in the option's attack, for this use only, as buffs do."""

    model = actions.AttackChange


class UseOptionSchema(Shape):
    model = actions.UseOption

    type = tag(model.type)
    hunter = HUNTER
    option = Id("The id of one of the hunter's options.")
    to = Nested(AreaSchema, "May be left out when the move has exactly one destination.")
    part = Id("The id of the part to attack.")
    dice = List(Integer(1, DIE_SIDES), 1, MAX_DICE, "The table's own roll. Left out, the service rolls.")
    support = List(Nested(SupportSchema), 0, MAX_SUPPORTS)
    attack = Nested(AttackChangeSchema)
    as_ground = Boolean("For the penalty across the surface, treat bubbles, or a limit break's water, as ground (C8).")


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


class AdjustPartSchema(Shape):
    model = actions.AdjustPart

    type = tag(model.type)
    part = Id("The id of a part.")
    at = AREA
    target_number = count()
    hp = count()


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
    ],
)
