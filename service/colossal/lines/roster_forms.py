"""The lines in which the GM adds and removes pieces, options and bubbles, and moves the ground marker."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from service.colossal.lines.context import FightContext, FightForm
from service.colossal.lines.numbers import (
    HUNTERS_NUMBERS,
    PARTS_NUMBERS,
    Adjustment,
    AdjustmentSlot,
    numbers_called,
    settings,
)
from service.colossal.lines.vocabulary import (
    AT,
    EITHER_HUNTER,
    EITHER_PART,
    HUNTER,
    OPTION,
    REMOVE,
    WHO,
    NewName,
    unused_name,
)
from service.colossal.rules.actions import (
    AddHunter,
    AddPart,
    RemoveBubble,
    RemoveHunter,
    RemoveOption,
    RemovePart,
    SetMarker,
    SetOption,
)
from service.colossal.rules.areas import MAX_ALTITUDES, Area
from service.colossal.rules.newcomers import DEFAULT_PLACE, NewHunter, NewOption, StartingPlace
from service.colossal.rules.pieces import find_hunter
from service.colossal.rules.state import MAX_COUNTERS, MAX_OPTIONS, Counter, Hidden, Part
from service.colossal.sheets.characters import counter_name
from service.colossal.sheets.one_line import read_option, write_option
from service.referee.ids import is_id
from service.referee.lines import Lang, Said
from service.referee.lines.forms import Senseless
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.slots import Keyword, Number, OneOf
from service.referee.lines.syntax import AnyOf, Found, Line, LineFields, Maybe, Seq, Several, Slot

_NEW_PARTS_NUMBERS = Several(
    AdjustmentSlot(Said(":target=8 [:HP=5]", ":目標値=8 [:HP=5]"), PARTS_NUMBERS), len(PARTS_NUMBERS)
)
_NEW_HUNTERS_NUMBERS = Several(
    AdjustmentSlot(
        Said(":AP=6 :humanity=10 [:HP=20]", ":AP=6 :人間性=10 [:HP=20]"), HUNTERS_NUMBERS, keeps_new_names=True
    ),
    len(HUNTERS_NUMBERS) + MAX_COUNTERS,
)
_HIDDEN = OneOf("hidden", {"both": Keyword("hidden", "非公開")})
_CRAFTER = OneOf("crafter", {True: Keyword("crafter", "クラフター")})


class AddingAPart(FightForm[AddPart]):
    kind = AddPart
    meaning = Said("Add a part or another enemy", "部位や別の敵を追加する")
    syntax = Seq(
        Keyword("add part", "部位追加"), NewName(), AT, AnyOf(_NEW_PARTS_NUMBERS, _HIDDEN, needed=_NEW_PARTS_NUMBERS)
    )

    def make(
        self,
        context: FightContext,
        /,
        name: str,
        at: Area,
        adjustments: Sequence[Adjustment] = (),
        hidden: Hidden | None = None,
    ) -> AddPart:
        values = _set_values(adjustments)
        if "target_number" not in values or values.keys() - PARTS_NUMBERS.keys():
            raise Senseless("parts_numbers")
        return AddPart(Part(id=name, at=at, target_number=values["target_number"], hp=values.get("hp"), hidden=hidden))

    def fields(self, context: FightContext, action: AddPart) -> LineFields:
        part = action.new_part
        adjustments = settings([("target_number", part.target_number), ("hp", part.hp)])
        fields = {"name": part.id, "at": part.at, "adjustments": adjustments, "hidden": part.hidden}
        return self.checked(context, action, fields)

    def example(self, context: FightContext) -> AddPart:
        name = unused_name(Said("Spawn", "落とし子").of(context.lang), context.names("part"))
        return AddPart(Part(id=name, at=Area(1, 1), target_number=8, hp=5))


class AddingAHunter(FightForm[AddHunter]):
    kind = AddHunter
    meaning = Said(
        "Add a hunter. Any number but AP, humanity and materials is a counter",
        "ハンターを追加する（AP・人間性・素材のほかは、新しい数値になる）",
    )
    syntax = Seq(
        Keyword("add hunter", "ハンター追加"),
        NewName(_CRAFTER),
        Maybe(AT),
        AnyOf(_NEW_HUNTERS_NUMBERS, _CRAFTER, needed=_NEW_HUNTERS_NUMBERS),
    )

    def make(
        self,
        context: FightContext,
        /,
        name: str,
        at: Area | None = None,
        adjustments: Sequence[Adjustment] = (),
        crafter: bool = False,
    ) -> AddHunter:
        values = _set_values(adjustments)
        counters = tuple(Counter(each, value) for each, value in values.items() if each not in HUNTERS_NUMBERS)
        if "ap" not in values or "humanity" not in values or len(counters) > MAX_COUNTERS:
            raise Senseless("hunters_numbers")
        hunter = NewHunter(
            id=name,
            at=StartingPlace(at.column, at.altitude) if at else DEFAULT_PLACE,
            crafter=crafter,
            ap=values["ap"],
            ap_per_round=values["ap"],
            materials=values.get("materials", 0),
            humanity=values["humanity"],
            counters=counters or None,
        )
        return AddHunter(hunter)

    def fields(self, context: FightContext, action: AddHunter) -> LineFields:
        hunter = action.new_hunter
        own = [("ap", hunter.ap), ("humanity", hunter.humanity), ("materials", hunter.materials or None)]
        counters = [(counter.id, counter.value) for counter in hunter.counters or ()]
        if any(numbers_called(context, name, HUNTERS_NUMBERS) for name, _ in counters):
            raise Unsayable
        at = Area(hunter.at.column, hunter.at.altitude) if hunter.at.altitude else None
        fields = {"at": at, "adjustments": settings([*own, *counters]), "crafter": hunter.crafter or None}
        return self.checked(context, action, {"name": hunter.id, **fields})

    def example(self, context: FightContext) -> AddHunter:
        name, at = unused_name(Said("Yu", "ユウ").of(context.lang), context.names("hunter")), context.party[0].at
        place, counters = StartingPlace(at.column, at.altitude), (Counter("HP", 20),)
        return AddHunter(NewHunter(id=name, at=place, ap=6, ap_per_round=6, humanity=10, counters=counters))


class SheetEntry(Slot[str]):
    """The rest of the line, which the sheet's reader reads."""

    sample = Said("《NAME》 AP: 2 …", "《名前》 AP：2 …")

    def values(self, line: Line, at: int, scope: Hashable) -> Found[str]:
        return [(line.typed(at, len(line.words)), len(line.words))] if at < line.end else []

    def text(self, pen: Pen, value: str) -> str:
        return value


class SettingAnOption(FightForm[SetOption]):
    kind = SetOption
    meaning = Said(
        "Give a hunter an option, or replace one, written as on a sheet",
        "オプションを追加・置換する（シートと同じ書き方）",
    )
    syntax = Seq(WHO, Keyword("option", "オプション"), SheetEntry("entry"))

    def make(self, context: FightContext, /, hunter: str, entry: str) -> SetOption:
        option = read_option(entry, find_hunter(context.state, hunter).crafter)
        if option is None:
            raise Senseless("sheet", entry.split()[0])
        return SetOption(hunter, option)

    def fields(self, context: FightContext, action: SetOption) -> LineFields:
        if (entry := _written_option(action.new_option, context.lang)) is None:
            raise Unsayable
        return {"hunter": action.hunter, "entry": entry}

    def example(self, context: FightContext) -> SetOption:
        hunter = min(context.party, key=lambda each: len(each.options) == MAX_OPTIONS)
        name, move = Said("Lunge", "突進").of(context.lang), Said("adjacent", "隣接").of(context.lang)
        is_full = len(hunter.options) == MAX_OPTIONS
        name = hunter.options[0].id if is_full else unused_name(name, context.names("option", hunter.id))
        return SetOption(hunter.id, NewOption(name, ap=2, move=move))


class RemovingAPart(FightForm[RemovePart]):
    kind = RemovePart
    meaning = Said("Remove a part", "部位を取り除く")
    syntax = Seq(REMOVE, EITHER_PART)
    is_drastic = True

    def example(self, context: FightContext) -> RemovePart | None:
        return next((RemovePart(part.id) for part in context.state.parts), None)


class RemovingAHunter(FightForm[RemoveHunter]):
    kind = RemoveHunter
    meaning = Said("Remove a hunter", "ハンターを取り除く")
    syntax = Seq(REMOVE, EITHER_HUNTER)
    is_drastic = True

    def example(self, context: FightContext) -> RemoveHunter:
        return RemoveHunter(context.party[0].id)


class RemovingAnOption(FightForm[RemoveOption]):
    kind = RemoveOption
    meaning = Said("Take an option from a hunter", "ハンターのオプションを取り除く")
    syntax = Seq(REMOVE, HUNTER, OPTION)
    is_drastic = True

    def example(self, context: FightContext) -> RemoveOption | None:
        return next((RemoveOption(hunter.id, option.id) for hunter in context.party for option in hunter.options), None)


class Bursting(FightForm[RemoveBubble]):
    kind = RemoveBubble
    meaning = Said("Burst a bubble", "気泡を破壊する")
    syntax = Seq(Keyword("burst", "気泡破壊", loosely=["burst bubble", "remove bubble"]), AT)
    is_drastic = True

    def example(self, context: FightContext) -> RemoveBubble:
        return RemoveBubble(next(iter(context.state.bubbles), Area(1, 1)))


class MovingTheMarker(FightForm[SetMarker]):
    kind = SetMarker
    meaning = Said("Move the ground marker to an altitude", "地上マーカーの高度を変える")
    syntax = Seq(
        Keyword("marker", "地上マーカー", loosely=["ground marker"]),
        Number("altitude", 1, MAX_ALTITUDES, "3", "altitude"),
    )

    def example(self, context: FightContext) -> SetMarker:
        return SetMarker(context.state.field.ground_marker or 3)


def _set_values(adjustments: Sequence[Adjustment]) -> dict[str, int]:
    """A new piece's numbers. Each is given once, with `=`."""
    values: dict[str, int] = {}
    for adjustment in adjustments:
        name = counter_name(adjustment.of)
        if not adjustment.is_set or name in values or not is_id(name):
            raise Senseless("only_values", str(adjustment))
        values[name] = adjustment.amount
    return values


# Writing an option reads it back, which would take longer than all of a menu's other examples together.
@lru_cache(maxsize=16)
def _written_option(option: NewOption, lang: Lang) -> str | None:
    return write_option(option, lang) if option.used is None and option.used_in_fight is None else None
