"""Events in Japanese, in the rule text's terms."""

from collections.abc import Sequence

from service.colossal.rules import events
from service.colossal.rules.areas import Area
from service.colossal.rules.attack import HIGHEST_FUMBLE, LOWEST_CRITICAL
from service.colossal.texts.cast import Cast
from service.referee.verdict import Event
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import listed_ja

MOVE_FORMS = "読める書き方は、上2、下2、上2まで、下2まで、高度1、地上、隣接、任意（英語も可）と、"
"これらを + で4つまでつないだものです。"

_OUTCOMES = {
    "fumble": f"出目が{HIGHEST_FUMBLE}以下なのでファンブルです",
    "failure": "失敗です",
    "success": "成功です",
    "critical": f"{LOWEST_CRITICAL}以上なのでクリティカルです",
}


def area(at: Area) -> str:
    return f"列{at.column}・高度{at.altitude}"


def areas(ats: Sequence[Area]) -> str:
    return listed_ja(ats, area)


def _cost(ap: int, materials: int) -> str:
    costs = [f"{ap}AP"] * bool(ap) + [f"Rマテリアル{materials}個"] * bool(materials)
    return f"{'と'.join(costs)}を支払い、" if costs else "コストなしで"


def _attacked(e: events.Attacked, n: Cast) -> str:
    bonus = e.total - sum(e.dice)
    roll = "+".join(map(str, e.dice)) + (f"、修正{bonus:+}" if bonus else "")
    raised = f"（{e.target_number - e.penalty}に、水面をまたぐ攻撃で+{e.penalty}）" if e.penalty else ""
    return (
        f"{n.hunter[e.hunter]}が{n.part[e.part]}を攻撃。出目{roll}で合計{e.total}、"
        f"目標値は{e.target_number}{raised}。{_OUTCOMES[e.outcome]}。"
    )


def _colossal_attacked(e: events.ColossalAttacked, n: Cast) -> str:
    struck = listed_ja([n.hunter[hunter] for hunter in e.hunters])
    caught = f"{struck}が範囲内です。ダメージは GM が処理します。" if struck else "範囲内にハンターはいません。"
    return f"コロッサルの攻撃（範囲：{areas(e.areas) or 'なし'}）。{caught}"


def _shifted(e: events.Shifted, n: Cast) -> str:
    text = f"コロッサルが{'急速' * e.rapid}{'潜行' if e.direction == 'dive' else '浮上'}しました。"
    if e.stopped_at_edge:
        text += f"戦場の端のため、移動は{e.distance}高度分です。"
    if e.ground_marker:
        text += f"地上マーカーは高度{e.ground_marker}です。"
    if e.rapid:
        text += "水中にいたハンターは地上へ押し上げられます。"
    places = [f"{n.hunter[hunter]}は高度{at.altitude}" for hunter, at in zip(e.hunters, e.areas, strict=True)]
    return f"{text}{listed_ja(places)}にいます。"


EVENTS: dict[type[Event], Phrase] = {
    events.RoundStarted: lambda e, n: f"第{e.round}ラウンド開始。",
    events.UnreadableMove: lambda e, n: (
        f"{n.hunter[e.hunter]}の《{n.option(e.hunter, e.option)}》は、移動を読み取れないため使えません。{MOVE_FORMS}"
    ),
    events.BubblePlaced: lambda e, n: (
        f"{n.hunter[e.hunter]}は{_cost(e.ap, e.materials)}{area(e.at)}に気泡を設置しました。"
    ),
    events.OptionUsed: lambda e, n: (
        f"{n.hunter[e.hunter]}は{_cost(e.ap, e.materials)}《{n.option(e.hunter, e.option)}》を使用しました。"
    ),
    events.Moved: lambda e, n: (
        f"{n.hunter[e.hunter]}は{area(e.at)}に{'留まりました' if e.at == e.start else '移動しました'}。"
    ),
    events.Attacked: _attacked,
    events.Damaged: lambda e, n: f"{n.part[e.part]}に{e.amount}点のダメージ。残り HP は{e.hp}です。",
    events.PartDestroyed: lambda e, n: f"{n.part[e.part]}を破壊しました。",
    events.LimitBreakDeclared: lambda e, n: (
        f"{n.hunter[e.hunter]}がリミットブレイクを宣言しました。水中のどのエリアも地上として扱えます。"
    ),
    events.LimitBreakEnded: lambda e, n: f"{n.hunter[e.hunter]}のリミットブレイクが終了しました。",
    events.ColossalAttacked: _colossal_attacked,
    events.BubblesDestroyed: lambda e, n: f"{areas(e.areas)}の気泡が破壊されました。",
    events.Shifted: _shifted,
    events.Landed: lambda e, n: f"{n.hunter[e.hunter]}は{area(e.at)}の地上に着地しました。",
    events.Spared: lambda e, n: (
        f"{n.hunter[e.hunter]}は呼吸できませんが、このラウンドにリミットブレイクを宣言したため、人間性を失いません。"
    ),
    events.HumanityLost: lambda e, n: (
        f"{n.hunter[e.hunter]}は気泡のない水中で呼吸できず、人間性を{e.amount}点失いました（残り{e.humanity}点）。"
    ),
    events.HumanityExhausted: lambda e, n: (
        f"{n.hunter[e.hunter]}の人間性が0になりました。この後の扱いは GM が決めます。"
    ),
    events.Adjusted: lambda e, n: f"GM が{n.hunter[e.hunter] if e.hunter else n.part[e.part]}のデータを変更しました。",
}
