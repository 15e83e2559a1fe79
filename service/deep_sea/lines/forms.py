"""Every kind of line in a dive. To add one, write its form here and list it in `GRAMMAR`."""

from collections.abc import Iterator

from service.deep_sea.lines.context import DiveContext
from service.deep_sea.lines.vocabulary import (
    BACK,
    CHIP,
    DIVER,
    DROP,
    LEAVE,
    LEAVE_GAME,
    LEVEL,
    PASS,
    ROLL,
    SETTLE,
    TAKE,
    WHO,
    WHOEVER,
    ChipValues,
)
from service.deep_sea.rules.actions import Drop, EndRound, Leave, Pass, PickUp, Reveal, Roll, TurnBack
from service.deep_sea.rules.chips import unseen_values
from service.deep_sea.rules.players import find_diver
from service.deep_sea.rules.round_end import who_reveals
from service.deep_sea.rules.state import CHIPS, DICE, DIE_SIDES, LEVELS, MAX_DIVERS, State
from service.referee.lines import Said
from service.referee.lines.forms import Form, Grammar, Senseless
from service.referee.lines.pen import Unsayable
from service.referee.lines.slots import Keyword, NamedNumber, Number, NumberRow
from service.referee.lines.syntax import Group, LineFields, Maybe, Seq, Several
from service.referee.verdict import ActionT

SOME_DICE = (2, 3)

A_NUMBER = Number("number", 1, CHIPS, "2", "chip")
A_LEVEL = Number("level", LEVELS[0], LEVELS[-1], "2", "level")
VALUES = ChipValues()

DiveForm = Form[DiveContext, ActionT]


class Everyday(DiveForm[ActionT]):
    is_everyday = True


class Rolling(Everyday[Roll]):
    kind = Roll
    meaning = Said("Roll and move", "ダイスを振って進む")
    syntax = Seq(
        WHO,
        ROLL,
        Maybe(Keyword("2d3", "2D3"), is_shown=False),
        Maybe(NumberRow("dice", 1, DIE_SIDES, "2 3", "die", range(DICE, DICE + 1))),
    )

    def examples(self, context: DiveContext) -> Iterator[tuple[Said, Roll]]:
        yield Said("Move by dice that you rolled yourself", "自分で振った出目で進む"), Roll(context.speaker, SOME_DICE)


class TurningBack(Everyday[TurnBack]):
    kind = TurnBack
    meaning = Said("Head for the submarine", "潜水艦へ引き返す")
    syntax = Seq(WHO, BACK)


class Taking(Everyday[PickUp]):
    kind = PickUp
    meaning = Said("Take the chip underfoot", "足元のチップを拾う")
    syntax = Seq(WHO, TAKE)


class Passing(Everyday[Pass]):
    kind = Pass
    meaning = Said("Leave the space as it is", "なにもせず手番を終える")
    syntax = Seq(WHO, PASS)


class Dropping(Everyday[Drop]):
    kind = Drop
    meaning = Said("Drop the only chip that you carry", "1枚だけ持っているチップを置く")
    syntax = Seq(WHO, DROP)


class DroppingByPlace(DiveForm[Drop]):
    kind = Drop
    meaning = Said("Drop a chip or stack by its place among those carried", "持っているチップを、何枚目かで選んで置く")
    syntax = Seq(WHO, DROP, NamedNumber("number", CHIP, "{}枚目", CHIPS, "chip"))

    def make(self, context: DiveContext, /, player: str, number: int) -> Drop:
        """People count from 1, and an action counts from 0."""
        return Drop(player, number - 1)

    def fields(self, context: DiveContext, action: Drop) -> LineFields:
        if action.chip is None:
            raise Unsayable
        return {"player": action.player, "number": action.chip + 1}

    def example(self, context: DiveContext) -> Drop:
        return Drop(context.speaker, max(find_diver(context.state, context.speaker).load - 1, 0))


class DroppingByLevel(DiveForm[Drop]):
    kind = Drop
    meaning = Said("Drop the first single chip of a level", "持っているチップを、レベルで選んで置く")
    syntax = Seq(WHO, DROP, LEVEL, A_LEVEL)

    def make(self, context: DiveContext, /, player: str, level: int) -> Drop:
        chip = first_single(context.state, player, level)
        # For a diver with no chips at all, the rules have the better answer.
        if chip is None and find_diver(context.state, player).carrying:
            raise Senseless("level_not_carried", str(level))
        return Drop(player, chip)

    def fields(self, context: DiveContext, action: Drop) -> LineFields:
        if action.chip is None and find_diver(context.state, action.player).carrying:
            raise Unsayable
        for level in LEVELS:
            if first_single(context.state, action.player, level) == action.chip:
                return {"player": action.player, "level": level}
        raise Unsayable

    def example(self, context: DiveContext) -> Drop:
        singles = (first_single(context.state, context.speaker, level) for level in LEVELS)
        return Drop(context.speaker, next((chip for chip in singles if chip is not None), None))


class DroppingByNumber(DroppingByPlace):
    """`drop 2` is the second chip."""

    syntax = Seq(WHO, DROP, A_NUMBER)
    short_for = DroppingByPlace


class DroppingByNumberAsLevel(DiveForm[Drop]):
    """For a diver who carries a level 2 chip and then a level 1, `drop 2` could also mean the first."""

    kind = Drop
    syntax = Seq(WHO, DROP, A_NUMBER)
    short_for = DroppingByLevel

    def make(self, context: DiveContext, /, player: str, number: int) -> Drop | None:
        chip = first_single(context.state, player, number)
        is_the_same = find_diver(context.state, player).carrying[number - 1 : number] == ((number,),)
        return None if chip is None or is_the_same else Drop(player, chip)


class DroppingAsLabelled(DroppingByLevel):
    """A choice's button says `Drop the level 2 chip`."""

    syntax = Seq(WHO, DROP, LEVEL, A_LEVEL, CHIP)
    short_for = DroppingByLevel


class DroppingAsLabelledInJapanese(DroppingAsLabelled):
    syntax = Seq(WHO, LEVEL, A_LEVEL, Keyword("を置く", "のチップを置く", "の遺跡チップを置く"))


class Settling(Everyday[EndRound]):
    kind = EndRound
    meaning = Said("Settle the round", "ラウンドを精算する")
    syntax = Seq(WHOEVER, SETTLE)


class SettlingByName(DiveForm[EndRound]):
    kind = EndRound
    meaning = Said("Settle with the values on some divers' chips", "プレイヤーごとにチップの点数を伝えて精算する")
    syntax = Seq(WHOEVER, SETTLE, Several(Group("reveals", DIVER, VALUES, make=Reveal, split=vars), MAX_DIVERS))

    def example(self, context: DiveContext) -> EndRound:
        reveals = possible_reveals(context.state)
        own = tuple(reveal for reveal in reveals if context.sender.actor in (None, reveal.player))
        return EndRound(own or (Reveal(context.speaker, (0,)),))


class SettlingWithValues(DiveForm[EndRound]):
    kind = EndRound
    meaning = Said("Settle with the value of every chip, in seat order", "すべてのチップの点数を席順に伝えて精算する")
    syntax = Seq(WHOEVER, SETTLE, VALUES)

    def make(self, context: DiveContext, /, values: tuple[int, ...]) -> EndRound:
        """Each diver takes as many values as they have chips. If the count is wrong, the rules then say whose is."""
        reveals = []
        *others, last = who_reveals(context.state) or [find_diver(context.state, context.speaker)]
        for diver in others:
            reveals.append(Reveal(diver.id, values[: len(diver.levels)]))
            values = values[len(diver.levels) :]
        return EndRound((*reveals, Reveal(last.id, values)))

    def fields(self, context: DiveContext, action: EndRound) -> LineFields:
        values = tuple(value for reveal in action.reveals or () for value in reveal.values)
        return self.checked(context, action, {"values": values})

    def example(self, context: DiveContext) -> EndRound:
        return EndRound(possible_reveals(context.state) or (Reveal(context.speaker, (0,)),))


class Leaving(DiveForm[Leave]):
    kind = Leave
    meaning = Said("Quit the game for good", "ゲームから退出する（戻れません）")
    syntax = Seq(WHO, LEAVE_GAME)
    is_drastic = True
    # Someone who typed `leave it` must not be led out of the game.
    is_in_usage = False

    def example(self, context: DiveContext) -> Leave:
        return Leave(context.speaker)


class LeavingTheChip(DiveForm[Pass]):
    """A bare `leave` may be about the chip underfoot, if the diver could pass now."""

    kind = Pass
    syntax = Seq(WHO, LEAVE)
    short_for = Passing

    def make(self, context: DiveContext, /, player: str) -> Pass | None:
        return passing if context.is_legal(passing := Pass(player)) else None


class LeavingTheGame(DiveForm[Leave]):
    kind = Leave
    syntax = Seq(WHO, LEAVE)
    short_for = Leaving


def first_single(state: State, player: str, level: int) -> int | None:
    """The index of the first chip of this level that the diver carries outside a stack."""
    carrying = find_diver(state, player).carrying
    return carrying.index((level,)) if (level,) in carrying else None


def possible_reveals(state: State) -> tuple[Reveal, ...]:
    """Values that the chips which were brought home could all show together."""
    if not (divers := who_reveals(state)):
        return ()
    unseen = unseen_values(state)
    return tuple(Reveal(each.id, tuple(unseen[level].pop() for level in each.levels)) for each in divers)


GRAMMAR = Grammar(
    Rolling(),
    TurningBack(),
    Taking(),
    Dropping(),
    DroppingByPlace(),
    DroppingByLevel(),
    DroppingByNumber(),
    DroppingByNumberAsLevel(),
    DroppingAsLabelled(),
    DroppingAsLabelledInJapanese(),
    Passing(),
    Settling(),
    SettlingWithValues(),
    SettlingByName(),
    LeavingTheChip(),
    LeavingTheGame(),
    Leaving(),
)
