"""The lines of a hunter's own actions."""

import re
from collections.abc import Hashable, Iterator
from typing import Any, ClassVar

from service.colossal.lines.context import FightContext, FightForm
from service.colossal.lines.sample_uses import some_dice, some_use, supported_use
from service.colossal.lines.vocabulary import AT, BUBBLE, MATERIAL, OPTION, PART, WHO, AreaSlot, Figure
from service.colossal.rules.actions import (
    MAX_SUPPORTS,
    PAYMENTS,
    LimitBreak,
    Modifier,
    Payment,
    PlaceBubble,
    Support,
    UseOption,
)
from service.colossal.rules.areas import Area
from service.colossal.rules.attack import DIE_SIDES
from service.colossal.rules.bubbles import check_can_craft
from service.colossal.rules.state import LARGEST_BONUS, MAX_DICE
from service.referee.lines import Said
from service.referee.lines.forms import given
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.slots import Keyword, NumberRow, OneOf
from service.referee.lines.syntax import AnyOf, Found, Group, Line, LineFields, Maybe, Parse, Seq, Several, Slot
from service.referee.spelling import DASH
from service.referee.values import replace
from service.referee.verdict import passes

FOR_AP: LineFields = {"pay": "ap"}
WITH_MATERIAL = OneOf("pay", {"material": MATERIAL})

_BONUS = re.compile(f"(?:\\+|({DASH}))([0-9]+)")
# A dash between two digits belongs to an area, even to a mistyped one.
_LOOSE_BONUS = re.compile(f"(?:\\+ ?|(?<![0-9])({DASH}))([0-9]+)")


class Bonus(Slot[Modifier]):
    sample = Said("+2", "+2")
    reason = "bonus"
    looks_like = re.compile(f"(?:\\+|{DASH})[0-9]")

    def values(self, line: Line, at: int, scope: Hashable) -> Found[Modifier]:
        found = line.match(_LOOSE_BONUS if line.is_loose else _BONUS, at)
        if not found or (bonus := int(found[0][2])) > LARGEST_BONUS:
            return []
        return [(Modifier(bonus=-bonus if found[0][1] else bonus), found[1])]

    def text(self, pen: Pen, value: Modifier) -> str:
        if value.bonus is None or value.dice_count is not None or value.damage is not None:
            raise Unsayable
        return pen.fixed(f"{value.bonus:+}")


class OwnPayment(Seq):
    """`material` for the option itself. After a support it would be taken for the bubble's."""

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        return super().read(line, [parse for parse in parses if "support" not in parse.fields])


def _support(at: Area, hunter: str = "", pay: Payment = "ap") -> Support:
    """Without a hunter it is the mover's own, which `Using.make` fills in."""
    return Support(hunter, at, pay)


SUPPORT = Group(
    "support",
    BUBBLE,
    AT,
    Maybe(Figure("hunter", "hunter")),
    Maybe(WITH_MATERIAL),
    make=_support,
    split=lambda support: given(support, FOR_AP),
)


class Using(FightForm[UseOption]):
    kind = UseOption
    meaning = Said(
        "Use an option, with the area and the part that it needs", "オプションを使う（必要ならエリアと部位も）"
    )
    syntax = Seq(
        WHO,
        OPTION,
        Maybe(AreaSlot("to")),
        Maybe(PART),
        AnyOf(
            OwnPayment(WITH_MATERIAL),
            Bonus("modifier"),
            Seq(Keyword("dice", "出目"), NumberRow("dice", 1, DIE_SIDES, "3 4 5", "die", range(1, MAX_DICE + 1))),
            OneOf("as_ground", {True: Keyword("as ground", "地上扱い", loosely=["as from the ground", "地上扱いで"])}),
            Several(SUPPORT, MAX_SUPPORTS),
        ),
    )
    defaults: ClassVar[LineFields] = {**FOR_AP, "as_ground": False}
    is_everyday = True

    def make(
        self, context: FightContext, /, hunter: str, option: str, support: tuple[Support, ...] = (), **fields: Any
    ) -> UseOption:
        support = tuple([replace(each, hunter=each.hunter or hunter) for each in support])
        if context.option(hunter, option).pay_either:
            fields.setdefault("pay", "ap")
        return UseOption(hunter, option, support=support or None, **fields)

    def examples(self, context: FightContext) -> Iterator[tuple[Said, UseOption | None]]:
        strike, is_legal = some_use(context, attacks=True)
        other, other_is_legal = (strike, True) if is_legal else some_use(context, attacks=False)
        yield self.meaning, other if other_is_legal or not strike else strike
        # Two examples can use a supported attack. They share one search, which is the costly part of a menu.
        move, move_is_legal = supported_use(context, attacks=False)
        if strike and not (is_legal and move_is_legal):
            supported, works = supported_use(context, attacks=True)
            if works and not is_legal:
                strike = supported
            if not move or (works and not move_is_legal):
                move = supported
        if strike and (attack := context.option(strike.hunter, strike.option).attack):
            dice = replace(strike, dice=some_dice(attack.dice_count))
            yield Said("Attack with dice that you rolled yourself", "自分で振った出目で攻撃する"), dice
            yield Said("Attack with a bonus", "修正値を付けて攻撃する"), replace(strike, modifier=Modifier(bonus=2))
        meaning = Said(
            "Place a bubble just before a move, your own or a friend's", "移動の直前に、自分か仲間が気泡を置く"
        )
        yield meaning, move


class PlacingABubble(FightForm[PlaceBubble]):
    kind = PlaceBubble
    meaning = Said("Place a bubble, for AP or for a material", "気泡を設置する（APかマテリアルで）")
    syntax = Seq(WHO, BUBBLE, AT, Maybe(WITH_MATERIAL))
    defaults = FOR_AP
    is_everyday = True

    def example(self, context: FightContext) -> PlaceBubble:
        able = ((hunter, pay) for hunter in context.party for pay in PAYMENTS if passes(check_can_craft, hunter, pay))
        hunter, pay = next(able, (context.party[0], PAYMENTS[0]))
        return PlaceBubble(hunter.id, context.place_for_a_bubble(hunter.at) or hunter.at, pay)


class BreakingTheLimit(FightForm[LimitBreak]):
    kind = LimitBreak
    meaning = Said("Declare a limit break", "リミットブレイクを宣言する")
    syntax = Seq(WHO, Keyword("limit break", "リミットブレイク"))
    is_everyday = True
