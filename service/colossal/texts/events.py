"""What happened in the fight, in English and Japanese."""

from typing import Any

from service.colossal.rules import events
from service.colossal.rules.attack import HIGHEST_FUMBLE, LOWEST_CRITICAL
from service.colossal.texts.cast import Cast
from service.colossal.texts.words import (
    MOVE_FORMS,
    MOVE_FORMS_JA,
    area,
    area_ja,
    areas,
    areas_ja,
    price,
    price_ja,
    reach,
    reach_ja,
)
from service.referee.verdict import Event
from service.wire.phrasebook import Phrase, on
from service.wire.texts.grammar import counted, listed, listed_ja

_OUTCOMES = {
    "fumble": f"a fumble, since the dice show {HIGHEST_FUMBLE} or less",
    "failure": "a miss",
    "success": "a hit",
    "critical": f"a critical hit, at {LOWEST_CRITICAL} or more",
}


_OUTCOMES_JA = {
    "fumble": f"出目が{HIGHEST_FUMBLE}以下なのでファンブルです",
    "failure": "失敗です",
    "success": "成功です",
    "critical": f"{LOWEST_CRITICAL}以上なのでクリティカルです",
}


def _cost(paid: list[str]) -> str:
    return f"for {listed(paid)}" if paid else "at no cost"


def _cost_ja(paid: list[str]) -> str:
    return f"{'と'.join(paid)}を支払い、" if paid else "コストなしで"


def _attacked(e: events.Attacked, n: Cast) -> str:
    bonus = e.total - sum(e.dice)
    roll = "+".join(map(str, e.dice)) + (f" with a bonus of {bonus:+}" if bonus else "")
    target, base = "a hidden target number", ""
    if e.target_number is not None:
        target, base = f"target number {e.target_number}", f"{e.target_number - e.penalty}, "
    raised = f" ({base}+{e.penalty} for attacking across the surface)" if e.penalty else ""
    return (
        f"{n.hunter[e.hunter]} attacks {n.part[e.part]} and rolls {roll}. "
        f"That is {e.total} against {target}{raised}: {_OUTCOMES[e.outcome]}."
    )


def _attacked_ja(e: events.Attacked, n: Cast) -> str:
    bonus = e.total - sum(e.dice)
    roll = "+".join(map(str, e.dice)) + (f"、修正{bonus:+}" if bonus else "")
    target, base = "非公開", ""
    if e.target_number is not None:
        target, base = str(e.target_number), f"{e.target_number - e.penalty}に、"
    raised = f"（{base}水面をまたぐ攻撃で+{e.penalty}）" if e.penalty else ""
    return (
        f"{n.hunter[e.hunter]}が{n.part[e.part]}を攻撃。出目{roll}で合計{e.total}、"
        f"目標値は{target}{raised}。{_OUTCOMES_JA[e.outcome]}。"
    )


def _spent_uses(e: events.SpentUses, n: Cast) -> str:
    spent = [f"{uses} this {span}" for uses, span in ((e.used, "round"), (e.used_in_fight, "fight")) if uses]
    option = n.option(e.hunter, e.option) if e.option else "Follow Bubble"
    return f"{n.hunter[e.hunter]}'s {option} starts with spent uses, which count to its limit: {listed(spent)}."


def _spent_uses_ja(e: events.SpentUses, n: Cast) -> str:
    spent = [f"この{span}で{uses}回" for uses, span in ((e.used, "ラウンド"), (e.used_in_fight, "戦闘")) if uses]
    option = n.option(e.hunter, e.option) if e.option else "フォローバブル"
    return f"{n.hunter[e.hunter]}の《{option}》は、{listed_ja(spent)}使用済みの状態で始まります。回数制限に数えます。"


def _colossal_attacked(e: events.ColossalAttacked, n: Cast) -> str:
    misses = e.misses or ()
    caught = listed([n.hunter[hunter] for hunter in e.hunters if hunter not in misses])
    where = reach(e) if e.everywhere or e.altitudes or e.columns else areas(e.areas) or "no area"
    text = f"The colossal attacks {where}{f' with {e.name}' if e.name else ''}."
    if caught:
        text += f" It catches {caught}."
    if misses:
        text += f" It misses {listed([n.hunter[hunter] for hunter in misses])}."
    return text if e.hunters else f"{text} No hunter is there."


def _colossal_attacked_ja(e: events.ColossalAttacked, n: Cast) -> str:
    where = reach_ja(e) if e.everywhere or e.altitudes or e.columns else areas_ja(e.areas) or "なし"
    there = listed_ja([n.hunter[hunter] for hunter in e.hunters])
    caught = f"{there}が範囲内です。" if there else "範囲内にハンターはいません。"
    if e.misses:
        caught += f"{listed_ja([n.hunter[hunter] for hunter in e.misses])}は回避しました。"
    return f"コロッサルの攻撃{f'《{e.name}》' if e.name else ''}（範囲：{where}）。{caught}"


def _shifted(e: events.Shifted, n: Cast) -> str:
    text = f"The colossal {'dives' if e.direction == 'dive' else 'surfaces'}{' rapidly' * e.rapid}."
    if e.stopped_at_edge:
        text += f" The field's edge limits the shift to {counted(e.distance, 'altitude')}."
    if e.ground_marker:
        text += f" The ground marker is at altitude {e.ground_marker}."
    if e.rapid:
        text += " Anyone in the water is thrown onto the ground."
    places = [f"{n.hunter[hunter]} at {at.altitude}" for hunter, at in zip(e.hunters, e.areas, strict=True)]
    return f"{text} Altitudes now: {listed(places)}."


def _shifted_ja(e: events.Shifted, n: Cast) -> str:
    dive = "潜航" if e.rapid else "潜行"
    text = f"コロッサルが{'急速' * e.rapid}{dive if e.direction == 'dive' else '浮上'}しました。"
    if e.stopped_at_edge:
        text += f"戦場の端のため、移動は{e.distance}高度分です。"
    if e.ground_marker:
        text += f"地上マーカーは高度{e.ground_marker}です。"
    if e.rapid:
        text += "水中にいたハンターは地上へ押し上げられます。"
    places = [f"{n.hunter[hunter]}は高度{at.altitude}" for hunter, at in zip(e.hunters, e.areas, strict=True)]
    return f"{text}{listed_ja(places)}にいます。"


EVENTS = dict[type[Event], Phrase[Any, Cast]](
    [
        on(events.RoundStarted, lambda e, n: f"Round {e.round} begins.", lambda e, n: f"第{e.round}ラウンド開始。"),
        on(
            events.UnreadableMove,
            lambda e, n: (
                f"The move of {n.hunter[e.hunter]}'s {n.option(e.hunter, e.option)} cannot be read, "
                f"so that option is unusable. {MOVE_FORMS}"
            ),
            lambda e, n: (
                f"{n.hunter[e.hunter]}の《{n.option(e.hunter, e.option)}》は、移動を読み取れないため使えません。"
                + MOVE_FORMS_JA
            ),
        ),
        on(
            events.MissingCounter,
            lambda e, n: (
                f"{n.hunter[e.hunter]}'s {n.option(e.hunter, e.option)} costs {e.counter}, "
                "which they do not keep count of. The GM can add that counter."
            ),
            lambda e, n: (
                f"{n.hunter[e.hunter]}の《{n.option(e.hunter, e.option)}》は「{e.counter}」を消費しますが、"
                "その数値がありません。GM が追加できます。"
            ),
        ),
        on(events.SpentUses, _spent_uses, _spent_uses_ja),
        on(
            events.BubblePlaced,
            lambda e, n: f"{n.hunter[e.hunter]} places a bubble at {area(e.at)}, {_cost(price(e.ap, e.materials))}.",
            lambda e, n: (
                f"{n.hunter[e.hunter]}は{_cost_ja(price_ja(e.ap, e.materials))}{area_ja(e.at)}に気泡を設置しました。"
            ),
        ),
        on(
            events.OptionUsed,
            lambda e, n: (
                f"{n.hunter[e.hunter]} uses {n.option(e.hunter, e.option)} {_cost(price(e.ap, e.materials, e.costs))}."
            ),
            lambda e, n: (
                f"{n.hunter[e.hunter]}は{_cost_ja(price_ja(e.ap, e.materials, e.costs))}"
                f"《{n.option(e.hunter, e.option)}》を使用しました。"
            ),
        ),
        on(
            events.Moved,
            lambda e, n: f"{n.hunter[e.hunter]} {'stays at' if e.at == e.start else 'moves to'} {area(e.at)}.",
            lambda e, n: (
                f"{n.hunter[e.hunter]}は{area_ja(e.at)}に{'留まりました' if e.at == e.start else '移動しました'}。"
            ),
        ),
        on(events.Attacked, _attacked, _attacked_ja),
        on(
            events.Damaged,
            lambda e, n: (
                f"{n.part[e.part]} takes {e.amount} damage{'' if e.hp is None else f' and has {e.hp} HP left'}."
            ),
            lambda e, n: (
                f"{n.part[e.part]}に{e.amount}点のダメージ。{'' if e.hp is None else f'残り HP は{e.hp}です。'}"
            ),
        ),
        on(
            events.PartDestroyed,
            lambda e, n: f"{n.part[e.part]} is destroyed.",
            lambda e, n: f"{n.part[e.part]}を破壊しました。",
        ),
        on(
            events.LimitBreakDeclared,
            lambda e, n: f"{n.hunter[e.hunter]} declares a limit break, and may treat all water as ground.",
            lambda e, n: (
                f"{n.hunter[e.hunter]}がリミットブレイクを宣言しました。水中のどのエリアも地上として扱えます。"
            ),
        ),
        on(
            events.LimitBreakEnded,
            lambda e, n: f"{n.hunter[e.hunter]}'s limit break ends.",
            lambda e, n: f"{n.hunter[e.hunter]}のリミットブレイクが終了しました。",
        ),
        on(events.ColossalAttacked, _colossal_attacked, _colossal_attacked_ja),
        on(
            events.BubblesDestroyed,
            lambda e, n: f"{counted(len(e.areas), 'bubble bursts', 'bubbles burst')}, at {areas(e.areas)}.",
            lambda e, n: f"{areas_ja(e.areas)}の気泡が破壊されました。",
        ),
        on(events.Shifted, _shifted, _shifted_ja),
        on(
            events.Landed,
            lambda e, n: f"{n.hunter[e.hunter]} lands on the ground at {area(e.at)}.",
            lambda e, n: f"{n.hunter[e.hunter]}は{area_ja(e.at)}の地上に着地しました。",
        ),
        on(
            events.Spared,
            lambda e, n: (
                f"{n.hunter[e.hunter]} cannot breathe, but loses no humanity, having declared a limit break this round."
            ),
            lambda e, n: (
                f"{n.hunter[e.hunter]}は呼吸できませんが、このラウンドにリミットブレイクを宣言したため、人間性を失いません。"
            ),
        ),
        on(
            events.HumanityLost,
            lambda e, n: (
                f"{n.hunter[e.hunter]} cannot breathe in the water without a bubble, "
                f"and loses {e.amount} humanity ({e.humanity} left)."
            ),
            lambda e, n: (
                f"{n.hunter[e.hunter]}は気泡のない水中で呼吸できず、人間性を{e.amount}点失いました（残り{e.humanity}点）。"
            ),
        ),
        on(
            events.HumanityExhausted,
            lambda e, n: f"{n.hunter[e.hunter]} has no humanity left. What follows is the GM's call.",
            lambda e, n: f"{n.hunter[e.hunter]}の人間性が0になりました。この後の扱いは GM が決めます。",
        ),
    ]
)
