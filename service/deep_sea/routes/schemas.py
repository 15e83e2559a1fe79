"""What a Deep Sea Adventure client may send."""

from collections.abc import Mapping
from typing import Any, get_args

from service.deep_sea.rules import actions
from service.deep_sea.rules.chips import HIGHEST_VALUE
from service.deep_sea.rules.setup import Player, Setup
from service.deep_sea.rules.state import (
    CHIPS,
    DICE,
    DIE_SIDES,
    FULL_TANK,
    LEVELS,
    MAX_DIVERS,
    ROUNDS,
    Diver,
    Phase,
    Rules,
    State,
    Status,
    Treasure,
)
from service.deep_sea.rules.turn_order import after_breathing
from service.wire.containers import IdOrObject, List, Nested, Tagged
from service.wire.requests import LANG, META, NOTHING_TO_SHOW, STEP, version_field
from service.wire.scalars import Boolean, Choice, Id, Integer
from service.wire.shape import Shape, tag

LONGEST_PATH = 64
LONGEST_LOG = 2000

LEVEL = Integer(LEVELS[0], LEVELS[-1])
VALUE = Integer(0, HIGHEST_VALUE)
NAME = Id("Used in place of the id in texts and pictures.")
PLAYER = Id("The id of a diver.")


class RulesSchema(Shape):
    """The optional settings. Each is off unless given."""

    model = Rules
    in_state = True

    two_divers = Boolean("Admits a game of two (D1).")
    turn_back_needs_chip = Boolean("An empty-handed diver may not turn back while a free space lies below (D4).")
    keep_stacks = Boolean("A carried stack sinks whole (D12).")
    free_setup = Boolean("Admits missing chips and any number of blanks (D1).")


class TreasureSchema(Shape):
    """A chip that lies face up."""

    model = Treasure
    in_state = True

    level = LEVEL
    value = VALUE


class DiverSchema(Shape):
    """One player."""

    model = Diver
    in_state = True

    id = Id()
    name = NAME
    status = Choice(get_args(Status), "`ready` has not left the submarine this round; `left` has quit the game.")
    position = Integer(0, LONGEST_PATH, "0 is the submarine, and n is `path[n - 1]`.")
    carrying = List(List(LEVEL, 1, CHIPS), 0, CHIPS, "The levels of each chip or stack, in the order picked up.")
    treasure = List(Nested(TreasureSchema), 0, CHIPS, "The chips brought home in earlier rounds.")
    meta = META


class StateSchema(Shape):
    """A whole game of Deep Sea Adventure. It holds no secret: a face-down chip is only its level."""

    model = State
    in_state = True

    game = tag(State.game)
    version = version_field(State.version)
    step = STEP
    round = Integer(1, ROUNDS)
    air = Integer(0, FULL_TANK, "In `move` and `search`, the current diver has already breathed.")
    phase = Choice(
        get_args(Phase),
        "Send `breathe` for a turn whose air is not yet paid. It is read as the `move` that paying gives (D3), "
        "so no reply has it.",
    )
    turn = Id("Whose turn it is; from `round_end` on, who would start the next round.")
    rules = Nested(RulesSchema)
    path = List(
        List(LEVEL, 0, CHIPS),
        0,
        LONGEST_PATH,
        "The spaces from the submarine down: `[]` is a blank, `[2]` a chip, `[3, 2, 2]` a stack from the bottom up.",
    )
    divers = List(Nested(DiverSchema), 2, MAX_DIVERS, "In clockwise order.")

    def derive(self, values: dict[str, Any], given: Mapping[str, object]) -> None:
        """Every route reads its state here, so none needs to know of `breathe`."""
        if values["phase"] == "breathe":
            values |= vars(after_breathing(State(**values)))


class PlayerSchema(Shape):
    """A player with a name to show."""

    model = Player

    id = Id()
    name = NAME
    meta = META


class SetupRulesSchema(RulesSchema):
    in_state = False


class SetupSchema(Shape):
    """Who plays, and with which settings."""

    model = Setup

    players = List(IdOrObject(PlayerSchema), 2, MAX_DIVERS, "In clockwise order. Two need `rules.two_divers`.")
    starter = Id("The first player unless given.")
    rules = Nested(SetupRulesSchema)
    lang = LANG
    show_hidden = NOTHING_TO_SHOW


class TurnBackSchema(Shape):
    model = actions.TurnBack

    type = tag(model.type)
    player = PLAYER


class RollSchema(Shape):
    model = actions.Roll

    type = tag(model.type)
    player = PLAYER
    dice = List(Integer(1, DIE_SIDES), DICE, DICE, "The table's own roll. Left out, the service rolls.")
    to = Integer(0, LONGEST_PATH, "Where you say that the diver lands, to have it checked. It needs `dice`.")


class PassSchema(Shape):
    model = actions.Pass

    type = tag(model.type)
    player = PLAYER


class PickUpSchema(Shape):
    model = actions.PickUp

    type = tag(model.type)
    player = PLAYER


class DropSchema(Shape):
    model = actions.Drop

    type = tag(model.type)
    player = PLAYER
    chip = Integer(0, CHIPS - 1, "An index into `carrying`. May be left out when it holds just one.")


class RevealSchema(Shape):
    model = actions.Reveal

    player = PLAYER
    values = List(VALUE, 0, CHIPS, "In the order of `carrying`, with stacks flattened.")


class SinkSchema(Shape):
    model = actions.Sink

    player = PLAYER
    order = List(Integer(0, CHIPS - 1), 0, CHIPS, "A permutation of the indexes of `carrying`.")


class EndRoundSchema(Shape):
    model = actions.EndRound

    type = tag(model.type)
    reveals = List(Nested(RevealSchema), 0, MAX_DIVERS, "The service draws the values of divers who are not listed.")
    sinks = List(Nested(SinkSchema), 0, MAX_DIVERS, "The chips of divers who are not listed sink in the order carried.")


class LeaveSchema(Shape):
    model = actions.Leave

    type = tag(model.type)
    player = PLAYER


ACTION = Tagged(
    "Action", [TurnBackSchema, RollSchema, PassSchema, PickUpSchema, DropSchema, EndRoundSchema, LeaveSchema]
)
