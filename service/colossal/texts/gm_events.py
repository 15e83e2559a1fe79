"""What the GM did, in English and Japanese."""

from typing import Any

from service.colossal.rules import events
from service.colossal.texts.cast import Cast
from service.colossal.texts.words import NUMBERS, NUMBERS_JA, area, area_ja
from service.referee.verdict import Event
from service.wire.phrasebook import Phrase, on
from service.wire.texts.grammar import listed, listed_ja

_LIMIT_BREAKS = {"none": "no limit break", "declared": "limit break declared", "active": "limit break active"}
_LIMIT_BREAKS_JA = {"none": "リミットブレイク解除", "declared": "リミットブレイク宣言", "active": "リミットブレイク中"}
_HIDDEN = {
    "hp": "only its HP is hidden now",
    "target_number": "only its target number is hidden now",
    "both": "its HP and target number are hidden now",
    "none": "its HP and target number are public now",
}
_HIDDEN_JA = {
    "hp": "HPだけを非公開に変更",
    "target_number": "目標値だけを非公開に変更",
    "both": "HPと目標値を非公開に変更",
    "none": "HPと目標値を公開",
}


def _numbers(e: events.Adjusted, n: Cast, words: dict[str, str]) -> list[str]:
    return [
        f"{words.get(each.of) or n.counter[each.of]} "
        f"{each.after if each.before is None else f'{each.before} → {each.after}'}"
        for each in e.changes
    ]


def _piece(e: events.Adjusted, n: Cast) -> str:
    return e.former_name or (n.part[e.part] if e.part else n.hunter[e.hunter or ""])


def _adjusted(e: events.Adjusted, n: Cast) -> str:
    said = _numbers(e, n, NUMBERS)
    if e.start and e.at:
        said.append(f"moved from {area(e.start)} to {area(e.at)}")
    if e.limit_break:
        said.append(_LIMIT_BREAKS[e.limit_break])
    if e.name:
        said.append(f"now called {e.name}")
    if e.ap_per_round is not None:
        said.append(f"{e.ap_per_round} AP a round")
    if e.crafter is not None:
        said.append("now a crafter" if e.crafter else "no longer a crafter")
    if e.removed_counters:
        said.append(f"no longer keeps count of {listed(e.removed_counters)}")
    if e.hidden:
        said.append(_HIDDEN[e.hidden])
    if e.part and not said:
        return f"The GM adjusts {_piece(e, n)}."  # A hidden number may have changed.
    return f"{_piece(e, n)}: {'; '.join(said) or 'no change'}."


def _adjusted_ja(e: events.Adjusted, n: Cast) -> str:
    said = _numbers(e, n, NUMBERS_JA)
    if e.start and e.at:
        said.append(f"{area_ja(e.start)}から{area_ja(e.at)}へ移動")
    if e.limit_break:
        said.append(_LIMIT_BREAKS_JA[e.limit_break])
    if e.name:
        said.append(f"名前を「{e.name}」に変更")
    if e.ap_per_round is not None:
        said.append(f"毎ラウンドのAPを{e.ap_per_round}に変更")
    if e.crafter is not None:
        said.append("クラフターに変更" if e.crafter else "クラフターを解除")
    if e.removed_counters:
        said.append(f"数値「{listed_ja(e.removed_counters)}」を削除")
    if e.hidden:
        said.append(_HIDDEN_JA[e.hidden])
    if e.part and not said:
        return f"GM が{_piece(e, n)}を調整しました。"
    return f"{_piece(e, n)}：{'、'.join(said) or '変更なし'}。"


def _attack(e: events.PreparedSet | events.PreparedRemoved) -> str:
    return f"the attack {e.prepared_name or e.prepared}" if e.prepared else "an attack"


def _attack_ja(e: events.PreparedSet | events.PreparedRemoved) -> str:
    return f"コロッサルの攻撃《{e.prepared_name or e.prepared}》" if e.prepared else "コロッサルの攻撃"


GM_EVENTS = dict[type[Event], Phrase[Any, Cast]](
    [
        on(events.Adjusted, _adjusted, _adjusted_ja),
        on(
            events.HunterAdded,
            lambda e, n: f"{n.hunter[e.hunter]} joins the fight at {area(e.at)}.",
            lambda e, n: f"{n.hunter[e.hunter]}が{area_ja(e.at)}から参戦しました。",
        ),
        on(
            events.PartAdded,
            lambda e, n: f"{n.part[e.part]} appears at {area(e.at)}.",
            lambda e, n: f"{n.part[e.part]}が{area_ja(e.at)}に現れました。",
        ),
        on(
            events.HunterRemoved,
            lambda e, n: f"{n.hunter[e.hunter]} leaves the fight.",
            lambda e, n: f"{n.hunter[e.hunter]}が戦場を離れました。",
        ),
        on(
            events.PartRemoved,
            lambda e, n: f"{n.part[e.part]} is taken off the field.",
            lambda e, n: f"{n.part[e.part]}を戦場から取り除きました。",
        ),
        on(
            events.OptionSet,
            lambda e, n: f"The GM sets {n.hunter[e.hunter]}'s option {n.option(e.hunter, e.option)}.",
            lambda e, n: f"GM が{n.hunter[e.hunter]}の《{n.option(e.hunter, e.option)}》を設定しました。",
        ),
        on(
            events.OptionRemoved,
            lambda e, n: f"{n.hunter[e.hunter]} loses the option {n.option(e.hunter, e.option)}.",
            lambda e, n: f"{n.hunter[e.hunter]}は《{n.option(e.hunter, e.option)}》を失いました。",
        ),
        on(
            events.MarkerSet,
            lambda e, n: f"The ground marker moves to altitude {e.ground_marker}.",
            lambda e, n: f"地上マーカーを高度{e.ground_marker}に動かしました。",
        ),
        on(
            events.PreparedSet,
            lambda e, n: f"The GM prepares {_attack(e)} for the colossal.",
            lambda e, n: f"GM が{_attack_ja(e)}を登録しました。",
        ),
        on(
            events.PreparedRemoved,
            lambda e, n: f"The GM takes {_attack(e)} away from the colossal.",
            lambda e, n: f"GM が{_attack_ja(e)}の登録を取り消しました。",
        ),
    ]
)
