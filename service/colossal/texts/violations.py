"""Why a hunter's action is illegal, in English and Japanese."""

from collections.abc import Callable, Sequence
from functools import partial

from service.colossal.rules.codes import Code, Details
from service.colossal.texts.cast import Cast
from service.colossal.texts.words import (
    MOVE_FORMS,
    MOVE_FORMS_JA,
    NUMBERS,
    NUMBERS_JA,
    ZONES,
    ZONES_JA,
    area,
    area_ja,
    areas,
    areas_ja,
    bubble_needs_water,
    bubble_needs_water_ja,
    limit,
    limit_ja,
    off_field,
    off_field_ja,
    whose_option,
    whose_option_ja,
)
from service.wire.flaws import echoed
from service.wire.phrasebook import Phrase, fixed
from service.wire.texts.grammar import counted, listed, listed_ja
from service.wire.texts.ids import twin, twin_ja
from service.wire.texts.lines import with_your_numbers, with_your_numbers_ja


def _known(wanted: str, known: Sequence[str], name: Callable[[str], str]) -> str:
    return (
        f"There {'is' if len(known) == 1 else 'are'} only {listed(map(name, known))}." if known else "There are none."
    ) + twin(wanted, known)


def _known_ja(wanted: str, known: Sequence[str], name: Callable[[str], str]) -> str:
    return (f"あるのは{listed_ja(map(name, known))}です。" if known else "1つもありません。") + twin_ja(wanted, known)


def _unknown_hunter(d: Details, n: Cast) -> str:
    hunters = listed(n.hunter[each] for each in d["known"])
    return f'There is no hunter "{d["hunter"]}". The party is {hunters}.{twin(d["hunter"], d["known"])}'


def _unknown_hunter_ja(d: Details, n: Cast) -> str:
    hunters = listed_ja(n.hunter[each] for each in d["known"])
    return f"「{d['hunter']}」というハンターはいません。参加者は{hunters}です。{twin_ja(d['hunter'], d['known'])}"


def _unknown_counter(d: Details, n: Cast) -> str:
    piece = n.part[d["part"]] if "part" in d else n.hunter[d["hunter"]]
    counter = NUMBERS.get(d["counter"], d["counter"])
    remedy = f" The GM can add it with a line such as: {d['example']}" if "example" in d else ""
    return f"{piece} does not keep count of {counter}.{twin(d['counter'], d['known'])}{remedy}"


def _unknown_counter_ja(d: Details, n: Cast) -> str:
    piece = n.part[d["part"]] if "part" in d else n.hunter[d["hunter"]]
    counter = NUMBERS_JA.get(d["counter"], d["counter"])
    remedy = f"GM は次のように入力して追加できます：{d['example']}" if "example" in d else ""
    return f"{piece}に「{counter}」という数値はありません。{twin_ja(d['counter'], d['known'])}{remedy}"


def _ways(d: Details) -> str:
    return (
        f"It can end at {areas(d['areas'], 'or')}." if d["areas"] else "No area that it reaches gives it that target."
    )


def _ways_ja(d: Details) -> str:
    return f"移動できるのは{areas_ja(d['areas'])}です。" if d["areas"] else "攻撃が届く移動先はありません。"


def _wrong_position(d: Details, n: Cast) -> str:
    where = f"{n.hunter[d['hunter']]} is {ZONES[d['zone']]}"
    if d["position"] == "air":
        return f"{whose_option(d, n)} works in the air or in the water, but {where}."
    remedy = " A bubble there, or a limit break, would count as ground." if d["zone"] == "water" else ""
    return f"{whose_option(d, n)} works on the ground, but {where}.{remedy}"


def _wrong_position_ja(d: Details, n: Cast) -> str:
    text = f"{whose_option_ja(d, n)}は「位置：{ZONES_JA[d['position']]}」なので、{ZONES_JA[d['zone']]}では使えません。"
    if d["position"] == "air":
        return f"{text}空中か水中なら使えます。"
    return text + ("そのエリアに気泡があるか、リミットブレイク中なら使えます。" if d["zone"] == "water" else "")


def _out_of_range(d: Details, n: Cast) -> str:
    if "option" not in d:
        return f"{n.hunter[d['hunter']]} has no way to attack {n.part[d['part']]} now."
    if "distance" in d:
        distance = f"{n.part[d['part']]} is {counted(d['distance'], 'step')} from {area(d['at'])}"
        return f"{distance}, but {whose_option(d, n)} has range {d['range']}."
    target = f"cannot bring {n.part[d['part']]}" if "part" in d else "has no part left to hit"
    return f"{whose_option(d, n)} {target}" + (f" within its range of {d['range']}." if "range" in d else ".")


def _out_of_range_ja(d: Details, n: Cast) -> str:
    if "option" not in d:
        return f"{n.hunter[d['hunter']]}が今{n.part[d['part']]}を攻撃する方法はありません。"
    if "distance" in d:
        distance = f"{area_ja(d['at'])}から{n.part[d['part']]}までの距離は{d['distance']}"
        return f"{distance}ですが、{whose_option_ja(d, n)}の射程は{d['range']}です。"
    target = f"は{n.part[d['part']]}に届きません" if "part" in d else "で攻撃できる部位がありません"
    return f"{whose_option_ja(d, n)}{target}" + (f"（射程{d['range']}）。" if "range" in d else "。")


def _part_required(d: Details, n: Cast) -> str:
    parts = listed([n.part[each] for each in d["parts"]], "or")
    return f"{whose_option(d, n)} must attack a part{f': {parts}' if parts else ', and none is in range'}."


def _part_required_ja(d: Details, n: Cast) -> str:
    parts = listed_ja(n.part[each] for each in d["parts"])
    choice = f"狙えるのは{parts}です。" if parts else "射程内に部位はありません。"
    return f"{whose_option_ja(d, n)}には攻撃する部位が必要です。{choice}"


def _no_way_there(d: Details, n: Cast) -> str:
    hunter = n.hunter[d["hunter"]]
    if "at" not in d:
        return f"{hunter} has no option that can be used now."
    aim = f" and attack {n.part[d['part']]}" if "part" in d else ""
    ways = f"They can move to {areas(d['destinations'], 'or')}." if d["destinations"] else "They have no move to make."
    return f"{hunter} has no way to reach {area(d['at'])}{aim}. {ways}"


def _no_way_there_ja(d: Details, n: Cast) -> str:
    hunter = n.hunter[d["hunter"]]
    if "at" not in d:
        return f"{hunter}に今使えるオプションはありません。"
    aim = f"して{n.part[d['part']]}を攻撃" if "part" in d else ""
    ways = f"移動できるのは{areas_ja(d['destinations'])}です。" if d["destinations"] else "今できる移動はありません。"
    return f"{hunter}が{area_ja(d['at'])}に移動{aim}する方法はありません。{ways}"


VIOLATIONS: dict[str, Phrase[Details, Cast]] = {
    Code.UNKNOWN_HUNTER: Phrase(_unknown_hunter, _unknown_hunter_ja),
    Code.UNKNOWN_OPTION: Phrase(
        lambda d, n: (
            f'{n.hunter[d["hunter"]]} has no option "{d["option"]}". '
            + _known(d["option"], d["known"], partial(n.option, d["hunter"]))
        ),
        lambda d, n: (
            f"{n.hunter[d['hunter']]}に「{d['option']}」というオプションはありません。"
            + _known_ja(d["option"], d["known"], partial(n.option, d["hunter"]))
        ),
    ),
    Code.UNKNOWN_MOVE: Phrase(
        lambda d, n: f"The move {echoed(d['move'])} of {whose_option(d, n)} cannot be read. {MOVE_FORMS}",
        lambda d, n: f"{whose_option_ja(d, n)}の移動 {echoed(d['move'])} を読み取れません。{MOVE_FORMS_JA}",
    ),
    Code.SUPPORT_NEEDS_MOVE: Phrase(
        lambda d, n: f"A bubble supports a move, and {whose_option(d, n)} has none.",
        lambda d, n: f"気泡は移動への支援ですが、{whose_option_ja(d, n)}には移動がありません。",
    ),
    Code.OFF_FIELD: Phrase(off_field, off_field_ja),
    Code.BUBBLE_NEEDS_WATER: Phrase(bubble_needs_water, bubble_needs_water_ja),
    Code.BUBBLE_ALREADY_THERE: Phrase(
        lambda d, n: f"There is already a bubble at {area(d['at'])}.",
        lambda d, n: f"{area_ja(d['at'])}にはすでに気泡があります。",
    ),
    Code.BUBBLE_LIMIT_REACHED: Phrase(
        lambda d, n: (
            f"{n.hunter[d['hunter']]} has placed {d['limit']} bubbles this round, which is the limit for one hunter."
        ),
        lambda d, n: f"{n.hunter[d['hunter']]}はこのラウンド、上限の{d['limit']}回まで気泡を設置しています。",
    ),
    Code.WRONG_POSITION: Phrase(_wrong_position, _wrong_position_ja),
    Code.OPTION_LIMIT_REACHED: Phrase(
        lambda d, n: f"{whose_option(d, n)} can be used {limit(d)}, and has no use left in this one.",
        lambda d, n: f"{whose_option_ja(d, n)}は回数制限（{limit_ja(d)}）に達しています。",
    ),
    Code.NO_CHOICE_OF_PAYMENT: Phrase(
        lambda d, n: f"{whose_option(d, n)} has one cost, so there is no choice of how to pay.",
        lambda d, n: f"{whose_option_ja(d, n)}のコストは1通りなので、支払い方は選べません。",
    ),
    Code.NO_WAY_THERE: Phrase(_no_way_there, _no_way_there_ja),
    Code.HUNTER_REQUIRED: fixed("Choose a hunter first.", "先にハンターを選んでください。"),
    Code.NOT_ENOUGH_AP: Phrase(
        lambda d, n: f"{whose_option(d, n)} costs {d['needed']} AP, but they have {d['available']}.",
        lambda d, n: f"{whose_option_ja(d, n)}には{d['needed']}AP必要ですが、残りは{d['available']}APです。",
    ),
    Code.NOT_ENOUGH_MATERIALS: Phrase(
        lambda d, n: f"{whose_option(d, n)} costs {counted(d['needed'], 'material')}, but they have {d['available']}.",
        lambda d, n: (
            f"{whose_option_ja(d, n)}にはRマテリアルが{d['needed']}個必要ですが、残りは{d['available']}個です。"
        ),
    ),
    Code.UNKNOWN_COUNTER: Phrase(_unknown_counter, _unknown_counter_ja),
    Code.NOT_ENOUGH_OF_COUNTER: Phrase(
        lambda d, n: f"{whose_option(d, n)} costs {d['needed']} {d['counter']}, but they have {d['available']}.",
        lambda d, n: (
            f"{whose_option_ja(d, n)}には{d['counter']}が{d['needed']}必要ですが、残りは{d['available']}です。"
        ),
    ),
    Code.OPTION_HAS_NO_MOVE: Phrase(
        lambda d, n: f"{whose_option(d, n)} has no move.", lambda d, n: f"{whose_option_ja(d, n)}には移動がありません。"
    ),
    Code.NO_GROUND_TO_REACH: Phrase(
        lambda d, n: (
            f"{whose_option(d, n)} moves to the ground, and there is none. "
            "A bubble, or a limit break, would make it possible."
        ),
        lambda d, n: (
            f"{whose_option_ja(d, n)}は「移動：地上」ですが、移動先がありません。"
            "気泡を設置するか、リミットブレイクを宣言すれば使えます。"
        ),
    ),
    Code.NO_DESTINATION: Phrase(
        lambda d, n: f"From {area(d['at'])}, {whose_option(d, n)} reaches no area of the field.",
        lambda d, n: f"{area_ja(d['at'])}からは、{whose_option_ja(d, n)}で移動できるエリアが戦場にありません。",
    ),
    Code.DESTINATION_REQUIRED: Phrase(
        lambda d, n: f"{whose_option(d, n)} needs a destination. {_ways(d)}",
        lambda d, n: f"{whose_option_ja(d, n)}には移動先が必要です。{_ways_ja(d)}",
    ),
    Code.UNREACHABLE_DESTINATION: Phrase(
        lambda d, n: f"{whose_option(d, n)} does not reach {area(d['at'])}. {_ways(d)}",
        lambda d, n: f"{whose_option_ja(d, n)}では{area_ja(d['at'])}に移動できません。{_ways_ja(d)}",
    ),
    Code.OPTION_HAS_NO_ATTACK: Phrase(
        lambda d, n: f"{whose_option(d, n)} has no attack.",
        lambda d, n: f"{whose_option_ja(d, n)}には攻撃がありません。",
    ),
    Code.PART_REQUIRED: Phrase(_part_required, _part_required_ja),
    Code.UNKNOWN_PART: Phrase(
        lambda d, n: f'There is no part "{d["part"]}". ' + _known(d["part"], d["known"], n.part.__getitem__),
        lambda d, n: f"「{d['part']}」という部位はありません。" + _known_ja(d["part"], d["known"], n.part.__getitem__),
    ),
    Code.PART_DESTROYED: Phrase(
        lambda d, n: f"{n.part[d['part']]} is already destroyed and cannot be attacked.",
        lambda d, n: f"{n.part[d['part']]}はすでに破壊されているので、攻撃できません。",
    ),
    Code.OUT_OF_RANGE: Phrase(_out_of_range, _out_of_range_ja),
    Code.WRONG_DICE_COUNT: Phrase(
        lambda d, n: f"{whose_option(d, n)} rolls {counted(d['needed'], 'die', 'dice')}, not {d['given']}.",
        lambda d, n: f"{whose_option_ja(d, n)}で振るダイスは{d['needed']}個です（指定：{d['given']}個）。",
    ),
    Code.OUTCOME_REQUIRED: Phrase(
        lambda d, n: (
            f"The referee does not roll here. Give the {counted(d['needed'], 'die', 'dice')} of {whose_option(d, n)}."
            + with_your_numbers(d)
        ),
        lambda d, n: (
            f"ここではダイスを自動で振りません。{whose_option_ja(d, n)}の出目{d['needed']}個を教えてください。"
            + with_your_numbers_ja(d)
        ),
    ),
    Code.ALREADY_IN_LIMIT_BREAK: Phrase(
        lambda d, n: f"{n.hunter[d['hunter']]} is already in a limit break.",
        lambda d, n: f"{n.hunter[d['hunter']]}はすでにリミットブレイク中です。",
    ),
}
