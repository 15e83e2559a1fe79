"""The lines in which the colossal attacks, and in which the GM prepares its attacks."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from service.colossal.lines.colossal_forms import DISTANCE
from service.colossal.lines.context import FightContext, FightForm
from service.colossal.lines.numbers import HUNTERS_NUMBERS, Adjustment, AdjustmentSlot, as_adjustments
from service.colossal.lines.vocabulary import (
    ATTACK,
    DIVE,
    RAPID_DIVE,
    RAPID_SURFACE,
    REMOVE,
    SURFACE,
    AreaSlot,
    Figure,
    NewName,
    unused_name,
)
from service.colossal.rules.actions import MAX_ATTACK_CHANGES, ColossalAttack, RemovePrepared, SetPrepared
from service.colossal.rules.areas import MAX_ALTITUDES, MAX_COLUMNS, Area
from service.colossal.rules.colossal_attack import says_where
from service.colossal.rules.shifts import check_shift
from service.colossal.rules.state import (
    MAX_HUNTERS,
    MAX_PREPARED,
    MAX_PREPARED_AREAS,
    Change,
    PreparedAttack,
    ShiftKind,
)
from service.colossal.sheets.characters import counter_name
from service.referee.ids import is_id
from service.referee.lines import Said
from service.referee.lines.failures import EXTRA_WORD
from service.referee.lines.forms import Senseless
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.slots import Keyword, NamedNumber, OneOf, PieceName
from service.referee.lines.syntax import AnyOf, AnySlot, Found, Line, LineFields, Maybe, Parse, Seq, Several, Slot
from service.referee.lines.words import in_quotes, is_plain
from service.referee.values import replace
from service.referee.verdict import passes


class Place(NamedTuple):
    """One of the places that an attack hits. `field` is the action's field for its kind."""

    field: str
    value: Any


class PlaceSlot(Slot[Place]):
    """An area, an altitude, a column, or everywhere."""

    sample = Said("2-3|altitude 2|column 1|everywhere", "2-3|高度2|列1|全てのエリア")
    reason, looks_like = AreaSlot.reason, AreaSlot.looks_like

    def __init__(self) -> None:
        super().__init__("places")
        everywhere = Keyword("everywhere", "全てのエリア", loosely=["all areas", "すべてのエリア", "全エリア"])
        slots: tuple[AnySlot, ...] = (
            AreaSlot("areas", in_words=False),
            NamedNumber("altitudes", Keyword("altitude", "高度"), "高度{}", MAX_ALTITUDES, "altitude"),
            NamedNumber("columns", Keyword("column", "列"), "列{}", MAX_COLUMNS, "column"),
            OneOf("everywhere", {True: everywhere}),
        )
        self.parts, self.by_field = slots, {slot.field: slot for slot in slots}

    def values(self, line: Line, at: int, scope: Hashable) -> Found[Place]:
        slots = self.by_field.items()
        return [(Place(field, value), after) for field, slot in slots for value, after in slot.values(line, at, None)]

    def repunctuated(self, line: Line, at: int, scope: Hashable) -> tuple[str, int] | None:
        return self.by_field["areas"].repunctuated(line, at, scope)

    def text(self, pen: Pen, value: Place) -> str:
        return self.by_field[value.field].text(pen, value.value)


class Title(Slot[str]):
    """What an attack that is not prepared is called. It is always in quotes, so a misspelt area is never one."""

    sample = Said('"NAME"', "「名前」")

    def values(self, line: Line, at: int, scope: Hashable) -> Found[str]:
        word = line.word(at)
        if not (word and word.is_quoted and word.name and is_id(word.name)):
            return []
        names = line.pieces.names("prepared")
        return [] if names.loosely_called(word.name) or names.called(word.name, word.typed) else [(word.name, at + 1)]

    def text(self, pen: Pen, value: str) -> str:
        names, title = pen.pieces.names("prepared"), f"「{value}」"
        title = title if pen.lang == "ja" and is_plain(value) else in_quotes(value)
        if names.loosely_called(value) or names.called(value, title):
            raise Unsayable
        return title


class IfAnyIsPrepared(Seq):
    """With nothing prepared, a bad word after `attack` is not told to be an unknown prepared attack."""

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        return super().read(line, parses) if line.pieces.names("prepared").shown else []


PREPARED = PieceName("prepared", "prepared", Said("PREPARED", "登録名"))
_PREPARED_OR_PLACE = PieceName("prepared", "prepared", PREPARED.sample, reason="prepared_or_place")
PLACES = Several(PlaceSlot(), MAX_COLUMNS * MAX_ALTITUDES)
_A_CHANGE = AdjustmentSlot(Said(":HP-6", ":HP-6"), HUNTERS_NUMBERS, has_counters=True, keeps_new_names=True)
HARM = Several(_A_CHANGE, MAX_ATTACK_CHANGES)
MISSES = Seq(Keyword("misses", "回避"), Several(Figure("misses", "hunter"), MAX_HUNTERS))
_SHIFT_KIND = OneOf(
    "shift", {"dive": DIVE, "surface": SURFACE, "rapid_dive": RAPID_DIVE, "rapid_surface": RAPID_SURFACE}
)
SHIFT = Seq(_SHIFT_KIND, DISTANCE)


class Attacking(FightForm[ColossalAttack]):
    kind = ColossalAttack
    meaning = Said(
        "The colossal attacks, harms hunters, and may then shift",
        "コロッサルが攻撃する（そこにいるハンターの数値を変え、続けて潜行や浮上もできる）",
    )
    syntax = Seq(ATTACK, Maybe(Title("name")), PLACES, AnyOf(HARM, MISSES, SHIFT))

    def make(self, context: FightContext, /, **fields: Any) -> ColossalAttack:
        return _attack(**fields)

    def fields(self, context: FightContext, action: ColossalAttack) -> LineFields:
        more = {"name": action.name, "prepared": action.prepared, "misses": action.misses}
        return self.checked(context, action, _fields(context, action) | more)

    def examples(self, context: FightContext) -> Iterator[tuple[Said, ColossalAttack]]:
        hunter, title = context.party[0], Said("Tail swipe", "尾撃").of(context.lang)
        title = unused_name(title, context.names("prepared"))
        yield self.meaning, ColossalAttack((hunter.at,), title, _some_harm(context))
        meaning = Said("Attack a whole altitude, or likewise a column", "ひとつの高度（または列）の全体を攻撃する")
        yield meaning, ColossalAttack(altitudes=(hunter.at.altitude,))
        meaning = Said(
            "Attack all areas but miss a hunter, and then shift",
            "全てのエリアを攻撃する（回避したハンターと、続く潜行も）",
        )
        is_in_play = passes(check_shift, context.state, "rapid_dive", None)
        rapid = ColossalAttack(everywhere=True, misses=(hunter.id,), shift="rapid_dive", distance=3)
        yield meaning, rapid if is_in_play else replace(rapid, shift="dive", distance=None)


class AttackingAsPrepared(Attacking):
    meaning = Said(
        "Use a prepared attack. The line overrides it",
        "登録した攻撃を使う（書いた部分は登録内容より優先）",
    )
    syntax = Seq(ATTACK, IfAnyIsPrepared(_PREPARED_OR_PLACE), Maybe(PLACES), AnyOf(HARM, MISSES, SHIFT))

    def examples(self, context: FightContext) -> Iterator[tuple[Said, ColossalAttack]]:
        aim = (context.party[0].at,)
        uses = [ColossalAttack(None if says_where(each) else aim, prepared=each.id) for each in _prepared(context)]
        if uses:
            yield self.meaning, next(filter(context.is_legal, uses), uses[0])


class Preparing(FightForm[SetPrepared]):
    kind = SetPrepared
    meaning = Said("Prepare an attack, or replace one", "攻撃を登録する（同じ名前なら置き換え）")
    syntax = Seq(Keyword("prepare", "攻撃登録"), NewName(PLACES.slot, _SHIFT_KIND), Maybe(PLACES), AnyOf(HARM, SHIFT))

    def make(
        self, context: FightContext, /, name: str, adjustments: Sequence[Adjustment] = (), **fields: Any
    ) -> SetPrepared:
        # A counter that nobody has yet is spelt as a new one will be.
        known = context.counters(None).shown
        spelt = [each if each.of in known else each._replace(of=counter_name(each.of)) for each in adjustments]
        attack = _attack(adjustments=spelt, **fields)
        if len(attack.areas or ()) > MAX_PREPARED_AREAS:
            raise Senseless("prepared_areas")
        # `prepare bite` replaces Bite. Otherwise `attack Bite` would still use the old one.
        keys, ids = context.keys.exact, context.names("prepared").shown
        name = name if name in ids else next((each for each in ids if keys[each] == keys[name]), name)
        where = attack.areas, attack.everywhere, attack.altitudes, attack.columns
        return SetPrepared(PreparedAttack(name, None, *where, attack.changes, attack.shift, attack.distance))

    def fields(self, context: FightContext, action: SetPrepared) -> LineFields:
        return self.checked(context, action, _fields(context, action.new_prepared) | {"name": action.new_prepared.id})

    def example(self, context: FightContext) -> SetPrepared:
        name, prepared = Said("Tidal wave", "大波").of(context.lang), _prepared(context)
        name = prepared[0].id if len(prepared) == MAX_PREPARED else unused_name(name, context.names("prepared"))
        return SetPrepared(PreparedAttack(name, altitudes=(1,), changes=_some_harm(context), shift="dive"))


class RemovingAnAttack(FightForm[RemovePrepared]):
    kind = RemovePrepared
    meaning = Said("Remove a prepared attack", "登録した攻撃を取り除く")
    syntax = Seq(REMOVE, ATTACK, PREPARED)
    is_drastic = True

    def example(self, context: FightContext) -> RemovePrepared | None:
        return next((RemovePrepared(each.id) for each in _prepared(context)), None)


def _attack(
    places: Sequence[Place] = (),
    adjustments: Sequence[Adjustment] = (),
    shift: ShiftKind | None = None,
    distance: int | None = None,
    misses: tuple[str, ...] | None = None,
    name: str | None = None,
    prepared: str | None = None,
) -> ColossalAttack:
    for adjustment in adjustments:
        if adjustment.is_set or not is_id(adjustment.of):
            raise Senseless("only_changes" if adjustment.is_set else "name", str(adjustment))
    if distance and shift in ("dive", "surface"):
        raise Senseless(EXTRA_WORD, str(distance))
    places = _paired(places)

    def listed(field: str) -> list[Any]:
        return [place.value for place in places if place.field == field]

    return ColossalAttack(
        areas=tuple(listed("areas")) or None,
        everywhere=any(listed("everywhere")) or None,
        altitudes=tuple(dict.fromkeys(listed("altitudes"))) or None,
        columns=tuple(dict.fromkeys(listed("columns"))) or None,
        changes=tuple([Change(adjustment.of, adjustment.amount) for adjustment in adjustments]) or None,
        shift=shift,
        distance=distance,
        misses=misses,
        name=name,
        prepared=prepared,
    )


def _paired(places: Sequence[Place]) -> list[Place]:
    """`column 1 altitude 2` is one area. Any other line with both could mean where they cross, or all of each."""
    paired: list[Place] = []
    for place in places:
        if place.field == "altitudes" and paired and paired[-1].field == "columns":
            place = Place("areas", Area(paired.pop().value, place.value))
        paired.append(place)
    both = {"altitudes", "columns"}
    if both <= {place.field for place in places} and both & {place.field for place in paired}:
        raise Senseless("column_and_altitude")
    return paired


def _fields(context: FightContext, attack: ColossalAttack | PreparedAttack) -> dict[str, object]:
    """The fields of a line that an attack and a prepared one share."""
    places = [Place(field, each) for field in ("areas", "altitudes", "columns") for each in vars(attack)[field] or ()]
    return {
        "places": (*places, Place("everywhere", True)) if attack.everywhere else tuple(places),
        "adjustments": as_adjustments(context, attack.changes, HUNTERS_NUMBERS, context.counters(None)),
        "shift": attack.shift,
        "distance": attack.distance,
    }


def _prepared(context: FightContext) -> Sequence[PreparedAttack]:
    return context.state.prepared or ()


def _some_harm(context: FightContext) -> tuple[Change, ...]:
    """Harm to a counter that everyone in the first hunter's area has, or else to their humanity."""
    at = context.party[0].at
    struck = [context.counters(hunter.id).shown for hunter in context.state.hunters if hunter.at == at]
    shared = (counter for counter in struck[0] if all(counter in counters for counters in struck))
    return (Change(next(shared, "humanity"), -2),)
