"""The lines in which the GM corrects a piece."""

from collections.abc import Hashable, Sequence
from typing import Any

from service.colossal.lines.context import FightContext, FightForm
from service.colossal.lines.numbers import (
    HUNTERS_NUMBERS,
    PARTS_NUMBERS,
    Adjustment,
    AdjustmentSlot,
    as_adjustments,
    numbers_called,
    settings,
)
from service.colossal.lines.vocabulary import (
    AT,
    COUNTER,
    EITHER_HUNTER,
    EITHER_PART,
    HUNTER,
    PART,
    REMOVE,
    WHO,
    Belonging,
    NewName,
)
from service.colossal.rules.actions import MAX_CHANGES, AdjustHunter, AdjustPart
from service.colossal.rules.pieces import find_part
from service.colossal.rules.state import LARGEST_COUNT, MAX_COUNTERS, Change, Counter, Hidden
from service.colossal.sheets.characters import counter_name
from service.referee.ids import is_id
from service.referee.lines import Said
from service.referee.lines.forms import Senseless
from service.referee.lines.pen import Unsayable
from service.referee.lines.slots import Keyword, Number, OneOf, Subject
from service.referee.lines.syntax import Found, Line, LineFields, Maybe, Seq, Several

PUT = Keyword("put", "配置")
OWN_COUNTER = Belonging("counter", "counter", NewName.sample, reason="own_counter", sets_scope=True)

HUNTERS_ADJUSTMENTS = AdjustmentSlot(Said(":AP-2", ":AP-2"), HUNTERS_NUMBERS, has_counters=True)
PARTS_ADJUSTMENTS = AdjustmentSlot(Said(":HP=10", ":HP=10"), PARTS_NUMBERS)


class CounterName(NewName):
    """A counter that the hunter has is no new name, so a loose line needs no quotes for it."""

    is_scoped = True

    def values(self, line: Line, at: int, scope: Hashable) -> Found[str]:
        return [*super().values(line, at, scope), *(OWN_COUNTER.values(line, at, scope) if line.is_loose else ())]


class AdjustingAHunter(FightForm[AdjustHunter]):
    kind = AdjustHunter
    meaning = Said(
        "Change a hunter's numbers with + or -, or set them with =", "ハンターの数値を + や - で増減する（= で設定）"
    )
    syntax = Seq(Subject(EITHER_HUNTER, is_shown=True), Several(HUNTERS_ADJUSTMENTS, MAX_CHANGES))

    def make(self, context: FightContext, /, hunter: str, adjustments: Sequence[Adjustment]) -> AdjustHunter:
        counters = context.counters(hunter).shown
        values, changes = _applied(adjustments, [*HUNTERS_NUMBERS, *counters])
        counted = tuple(Counter(name, values.pop(name)) for name in list(values) if name in counters)
        return AdjustHunter(hunter, counters=counted or None, changes=changes, **values)

    def fields(self, context: FightContext, action: AdjustHunter) -> LineFields:
        values = [(name, getattr(action, name)) for name in HUNTERS_NUMBERS]
        values += [(counter.id, counter.value) for counter in action.counters or ()]
        changes = as_adjustments(context, action.changes, HUNTERS_NUMBERS, context.counters(action.hunter))
        return self.checked(context, action, {"hunter": action.hunter, "adjustments": settings(values) + changes})

    def example(self, context: FightContext) -> AdjustHunter:
        hunter = context.party[0].id
        return AdjustHunter(hunter, changes=(Change(next(iter(context.counters(hunter).shown), "ap"), -2),))


class AdjustingAPart(FightForm[AdjustPart]):
    kind = AdjustPart
    meaning = Said("Change a part's HP or target number, or set it with =", "部位の HP や目標値を増減する（= で設定）")
    syntax = Seq(EITHER_PART, Several(PARTS_ADJUSTMENTS, MAX_CHANGES))

    def make(self, context: FightContext, /, part: str, adjustments: Sequence[Adjustment]) -> AdjustPart:
        values, changes = _applied(adjustments, list(PARTS_NUMBERS))
        return AdjustPart(part, changes=changes, **values)

    def fields(self, context: FightContext, action: AdjustPart) -> LineFields:
        values = settings([("target_number", action.target_number), ("hp", action.hp)])
        changes = as_adjustments(context, action.changes, PARTS_NUMBERS)
        return self.checked(context, action, {"part": action.part, "adjustments": values + changes})

    def example(self, context: FightContext) -> AdjustPart | None:
        for part in context.state.parts[:1]:
            return AdjustPart(part.id, hp=10) if part.hp is None else AdjustPart(part.id, changes=(Change("hp", -5),))
        return None


class Counting(FightForm[AdjustHunter]):
    kind = AdjustHunter
    meaning = Said("Set a hunter's counter, and add it if it is new", "ハンターの数値を設定する（なければ追加）")
    syntax = Seq(
        WHO,
        COUNTER,
        CounterName(),
        Maybe(Keyword("=", ":"), is_shown=False),
        Number("value", 0, LARGEST_COUNT, "2", "amount"),
    )

    def make(self, context: FightContext, /, hunter: str, name: str, value: int) -> AdjustHunter:
        """A counter that one of the hunter's options costs gets that very name, so that the option can be paid."""
        own = numbers_called(context, name, HUNTERS_NUMBERS, context.counters(hunter))
        costs = context.names("cost", hunter)
        meant = [name] if name in costs.shown else own or costs.loosely_called(name)[:1]
        counter, *others = meant or [counter_name(name)]
        if others or not is_id(counter):
            raise Senseless("counter" if others else "name", name)
        if counter in HUNTERS_NUMBERS:
            return AdjustHunter(hunter, **_applied([Adjustment(counter, True, value)], [counter])[0])
        return AdjustHunter(hunter, counters=(Counter(counter, value),))

    def fields(self, context: FightContext, action: AdjustHunter) -> LineFields:
        if not action.counters:
            raise Unsayable
        counter = action.counters[0]
        return self.checked(context, action, {"hunter": action.hunter, "name": counter.id, "value": counter.value})

    def example(self, context: FightContext) -> AdjustHunter:
        hunter = context.party[0].id
        counters = list(context.counters(hunter).shown)
        new = (name for name in ("HP", "SR") if not context.counters(None).called(name, name))
        name = counters[0] if len(counters) == MAX_COUNTERS else next(new, counters[0] if counters else "HP")
        return AdjustHunter(hunter, counters=(Counter(name, 20 if name == "HP" else 2),))


class RemovingACounter(FightForm[AdjustHunter]):
    kind = AdjustHunter
    meaning = Said("Take a counter from a hunter", "ハンターの数値を取り除く")
    syntax = Seq(REMOVE, HUNTER, COUNTER, OWN_COUNTER)
    is_drastic = True

    def make(self, context: FightContext, /, hunter: str, counter: str) -> AdjustHunter:
        return AdjustHunter(hunter, remove_counters=(counter,))

    def fields(self, context: FightContext, action: AdjustHunter) -> LineFields:
        counter = next(iter(action.remove_counters or ()), None)
        return self.checked(context, action, {"hunter": action.hunter, "counter": counter})

    def example(self, context: FightContext) -> AdjustHunter | None:
        kept = (hunter for hunter in context.party if hunter.counters)
        return next((self.make(context, each.id, list(context.counters(each.id).shown)[-1]) for each in kept), None)


class Hiding(FightForm[AdjustPart]):
    kind = AdjustPart
    meaning = Said(
        "Hide a part's numbers, by default both",
        "部位の HP や目標値をプレイヤーに伏せる（省くと両方）",
    )
    syntax = Seq(Keyword("hide", "非公開"), PART, Maybe(Several(OneOf("numbers", PARTS_NUMBERS), len(PARTS_NUMBERS))))

    def make(self, context: FightContext, /, part: str, numbers: Sequence[Hidden] = ("both",)) -> AdjustPart:
        """The line adds to what is hidden, and the action says all of it."""
        hidden, *others = {*numbers, find_part(context.state, part).hidden or numbers[0]}
        return AdjustPart(part, hidden="both" if others else hidden)

    def fields(self, context: FightContext, action: AdjustPart) -> LineFields:
        if action.hidden is None or action.part not in context.names("part").shown:
            raise Unsayable
        numbers = () if action.hidden == "both" else (action.hidden,)
        return self.checked(context, action, {"part": action.part, "numbers": numbers})

    def example(self, context: FightContext) -> AdjustPart | None:
        parts = sorted(context.state.parts, key=lambda part: part.hidden is not None)
        return self.make(context, parts[0].id) if parts else None


class Showing(FightForm[AdjustPart]):
    kind = AdjustPart
    meaning = Said("Show a part's numbers again", "部位の HP と目標値を公開する")
    syntax = Seq(Keyword("show", "公開"), PART)

    def make(self, context: FightContext, /, part: str) -> AdjustPart:
        return AdjustPart(part, hidden="none")

    def fields(self, context: FightContext, action: AdjustPart) -> LineFields:
        return self.checked(context, action, {"part": action.part})

    def example(self, context: FightContext) -> AdjustPart | None:
        return next((self.make(context, part.id) for part in context.state.parts if part.hidden), None)


class PuttingAHunter(FightForm[AdjustHunter]):
    kind = AdjustHunter
    meaning = Said("Put a hunter in an area", "ハンターをエリアに置く")
    syntax = Seq(PUT, EITHER_HUNTER, AT)

    def example(self, context: FightContext) -> AdjustHunter:
        return AdjustHunter(context.party[0].id, at=context.party[0].at)


class PuttingAPart(FightForm[AdjustPart]):
    kind = AdjustPart
    meaning = Said("Put a part in an area", "部位をエリアに置く")
    syntax = Seq(PUT, EITHER_PART, AT)

    def example(self, context: FightContext) -> AdjustPart | None:
        return next((AdjustPart(part.id, at=part.at) for part in context.state.parts), None)


class EndingALimitBreak(FightForm[AdjustHunter]):
    kind = AdjustHunter
    meaning = Said("End a hunter's limit break", "リミットブレイクを終了する")
    syntax = Seq(WHO, OneOf("limit_break", {"none": Keyword("end limit break", "リミットブレイク終了")}))

    def example(self, context: FightContext) -> AdjustHunter:
        return AdjustHunter(max(context.party, key=lambda hunter: hunter.in_limit_break).id, limit_break="none")


def _applied(
    adjustments: Sequence[Adjustment], known: Sequence[str]
) -> tuple[dict[str, Any], tuple[Change, ...] | None]:
    """The values that the adjustments set, and their changes."""
    values: dict[str, Any] = {}
    changes: list[Change] = []
    for adjustment in adjustments:
        # Even `=` on an unknown name becomes a change, which adds no counter and gets `unknown_counter`.
        if not adjustment.is_set or adjustment.of not in known:
            changes.append(Change(adjustment.of, adjustment.amount))
        # An action sets before it changes, so it cannot set a number that the line has already touched.
        elif adjustment.of in values or any(change.of == adjustment.of for change in changes):
            raise Senseless("set_too_late", str(adjustment))
        else:
            values[adjustment.of] = adjustment.amount
    return values, tuple(changes) or None
