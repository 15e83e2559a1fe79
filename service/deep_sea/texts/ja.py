"""Events, violations and faults in Japanese, in the rule text's terms."""

from typing import Any

from service.deep_sea.rules import events
from service.deep_sea.rules.chips import COPIES, full_box
from service.deep_sea.rules.codes import Code, FaultCode
from service.deep_sea.rules.state import SUBMARINE, Stack
from service.referee.verdict import Event
from service.wire.phrasebook import Names, Phrase
from service.wire.texts.grammar import listed_ja


def _stack(levels: Stack) -> str:
    if len(levels) == 1:
        return f"レベル{levels[0]}の遺跡チップ"
    return f"{len(levels)}枚重ねの遺跡チップ（レベル{listed_ja(levels)}）"


def _place(position: int) -> str:
    return "潜水艦" if position == SUBMARINE else f"{position}マス目"


def _turn_started(e: events.TurnStarted, n: Names) -> str:
    if not e.amount:
        return f"{n[e.player]}の手番です。空気は残り{e.air}です。"
    left = f"残り{e.air}になりました" if e.air else "尽きました。これがラウンド最後の手番です"
    return f"{n[e.player]}の手番です。遺跡チップの分だけ空気が{e.amount}減り、{left}。"


def _rolled(e: events.Rolled, n: Names) -> str:
    slowed = "遺跡チップの分を引いて、" if e.steps < sum(e.dice) else ""
    return f"{n[e.player]}の出目は{e.dice[0]}と{e.dice[1]}。{slowed}移動数は{e.steps}です。"


def _moved(e: events.Moved, n: Names) -> str:
    verb = "まで潜りました" if e.position > e.start else "まで戻りました" if e.position < e.start else "から動けません"
    return f"{n[e.player]}は{_place(e.position)}{verb}。"


def _drowned(e: events.Drowned, n: Names) -> str:
    loss = f"遺跡チップ{len(e.levels)}枚を海底に落としました" if e.levels else "落とす遺跡チップはありません"
    return f"{n[e.player]}は{e.position}マス目で空気が尽き、潜水艦に戻れませんでした。{loss}。"


def _game_ended(e: events.GameEnded, n: Names) -> str:
    winners = listed_ja(n[player] for player in e.winners)
    return f"ゲーム終了。{winners}の{'勝利' if len(e.winners) == 1 else '引き分け'}です。"


EVENTS: dict[type[Event], Phrase] = {
    events.RoundStarted: lambda e, n: f"第{e.round}ラウンド開始。スタートプレイヤーは{n[e.player]}です。",
    events.TurnStarted: _turn_started,
    events.TurnedBack: lambda e, n: f"{n[e.player]}は潜水艦へ引き返します。",
    events.Rolled: _rolled,
    events.Moved: _moved,
    events.Boarded: lambda e, n: f"{n[e.player]}は無事に帰還しました。",
    events.Passed: lambda e, n: f"{n[e.player]}はなにもしませんでした。",
    events.PickedUp: lambda e, n: f"{n[e.player]}は{e.position}マス目で{_stack(e.levels)}を拾いました。",
    events.Dropped: lambda e, n: f"{n[e.player]}は{e.position}マス目に{_stack(e.levels)}を置きました。",
    events.Left: lambda e, n: f"{n[e.player]}はゲームから抜けました。",
    events.RoundEnded: lambda e, n: (
        f"{'全員が潜水艦に戻り' if e.air else '空気が尽き'}、第{e.round}ラウンドが終了しました。"
    ),
    events.Banked: lambda e, n: (
        f"{n[e.player]}は財宝（{listed_ja(e.values)}点）を持ち帰り、合計{e.score}点になりました。"
    ),
    events.Drowned: _drowned,
    events.ChipsSank: lambda e, n: f"落とした遺跡チップは最奥に沈み、新しく{len(e.stacks)}マスになりました。",
    events.GameEnded: _game_ended,
}


def _unknown_player(d: Any, n: Names) -> str:
    return f"「{d['player']}」という ID のプレイヤーはいません。ID は {listed_ja(d['players'])} です。"


def _indexes(load: int) -> str:
    return "0" if load == 1 else f"0〜{load - 1}"


def _impossible_value(d: Any, n: Names) -> str:
    values = full_box()[d["level"]]
    if d["value"] in values:
        cause = f"その点数のチップは{COPIES}枚しかなく、すでに表になっています"
    else:
        cause = f"このレベルは{values[0]}〜{values[-1]}点です"
    allowed = f"ありえるのは{listed_ja(d['allowed'])}点です。" if d.get("allowed") else ""
    return f"{n[d['player']]}のレベル{d['level']}の遺跡チップが{d['value']}点になることはありません。{cause}。{allowed}"


def _wrong_sink_order(d: Any, n: Names) -> str:
    if not d["load"]:
        return f"{n[d['player']]}は遺跡チップを持っていないので、order は空にしてください。"
    return f"{n[d['player']]}の order には、手持ちの番号（{_indexes(d['load'])}）を1回ずつ並べてください。"


def _outcome_required(d: Any, n: Names) -> str:
    if "players" in d:
        players = listed_ja(n[each] for each in d["players"])
        return f"サーバーでは抽選しない設定です。{players}の遺跡チップの点数を reveals で指定してください。"
    return f"サーバーではダイスを振らない設定です。{n[d['player']]}の出目{d['needed']}個を dice で指定してください。"


VIOLATIONS: dict[str, Phrase] = {
    Code.GAME_OVER: lambda d, n: (
        f"ゲームは第{d['round']}ラウンドで終了しています。続けるには新しいゲームを始めてください。"
    ),
    Code.UNKNOWN_PLAYER: _unknown_player,
    Code.ALREADY_LEFT: lambda d, n: f"{n[d['player']]}はゲームから抜けているので、行動できません。",
    Code.LAST_DIVER: lambda d, n: f"{n[d['player']]}は最後の1人なので、ゲームから抜けられません。",
    Code.ROUND_IS_OVER: lambda d, n: (
        f"第{d['round']}ラウンドは終了しているので、{n[d['player']]}の手番はありません。end_round を送ってください。"
    ),
    Code.NOT_YOUR_TURN: lambda d, n: f"今は{n[d['player']]}ではなく、{n[d['turn']]}の手番です。",
    Code.ALREADY_ROLLED: lambda d, n: f"{n[d['player']]}はこの手番ですでにダイスを振っています。次は探索です。",
    Code.STILL_ABOARD: lambda d, n: f"{n[d['player']]}はまだ潜水艦にいるので、引き返せません。ダイスを振ってください。",
    Code.ALREADY_TURNED_BACK: lambda d, n: f"{n[d['player']]}はこのラウンドですでに引き返しています。",
    Code.NEEDS_A_CHIP: lambda d, n: (
        f"この卓の設定（turn_back_needs_chip）では、{n[d['player']]}は遺跡チップを拾うまで引き返せません。"
    ),
    Code.ROLL_FIRST: lambda d, n: f"{n[d['player']]}は探索の前に、ダイスを振ってコマを進めてください。",
    Code.NOTHING_TO_PICK_UP: lambda d, n: (
        f"{d['position']}マス目はブランクチップなので、{n[d['player']]}は何も拾えません。"
    ),
    Code.NOTHING_TO_DROP: lambda d, n: f"{n[d['player']]}は置ける遺跡チップを持っていません。",
    Code.SPACE_NOT_BLANK: lambda d, n: (
        f"{d['position']}マス目には遺跡チップがあります。{n[d['player']]}が置けるのはブランクチップのマスだけです。"
    ),
    Code.CHIP_REQUIRED: lambda d, n: (
        f"{n[d['player']]}は遺跡チップを{d['load']}枚持っています。"
        f"置くものを chip（{_indexes(d['load'])}）で選んでください。"
    ),
    Code.NO_SUCH_CHIP: lambda d, n: (
        f"{n[d['player']]}の遺跡チップは{d['load']}枚なので、"
        f"chip は{d['chip']}ではなく{_indexes(d['load'])}にしてください。"
    ),
    Code.ROUND_NOT_OVER: lambda d, n: (
        f"ラウンドはまだ終了していません。{n[d['turn']]}の手番の途中です（空気：{d['air']}）。"
    ),
    Code.LISTED_TWICE: lambda d, n: f"{n[d['player']]}が2回指定されています。1人につき1件にしてください。",
    Code.NOT_ABOARD: lambda d, n: f"{n[d['player']]}は潜水艦に戻っていないので、遺跡チップを表にできません。",
    Code.WRONG_VALUE_COUNT: lambda d, n: (
        f"{n[d['player']]}の点数は、重なったチップも1枚ずつ数えて{d['needed']}個必要です（指定：{d['given']}個）。"
    ),
    Code.IMPOSSIBLE_VALUE: _impossible_value,
    Code.NOT_DROWNED: lambda d, n: f"{n[d['player']]}は海中にいないので、遺跡チップを落とす順番は指定できません。",
    Code.WRONG_SINK_ORDER: _wrong_sink_order,
    Code.OUTCOME_REQUIRED: _outcome_required,
}


def _status_mismatch(d: Any, n: Names) -> str:
    if d["status"] == "ready" and d["position"] == SUBMARINE:
        return f"{n[d['player']]}はまだ潜っていない（ready）ので、遺跡チップを持っているはずがありません。"
    return f"{_place(d['position'])}にいる{n[d['player']]}の status が {d['status']} になることはありません。"


_PHASE_MISMATCHES = {
    "has_left": "{player}はゲームから抜けているので、手番は回ってきません。",
    "no_path": "マスが1つもないのに、phase が {phase} になっています。",
    "is_back": "{player}は潜水艦に戻っているので、このラウンドの手番はもうありません。",
    "searches_aboard": "{player}は潜水艦を出ていないので、探索はできません。",
    "round_goes_on": "空気が残っていて{player}も戻っていないので、ラウンドはまだ終了しません。",
    "still_in_water": "{player}が海中にいるので、ゲームはまだ終了しません。",
    "game_goes_on": "マスが残っている間は、第3ラウンドより前にゲームは終了しません。",
}

FAULTS: dict[str, Phrase] = {
    FaultCode.DUPLICATE_ID: lambda d, n: f"ID「{d['id']}」のプレイヤーが2人います。",
    FaultCode.TOO_FEW_DIVERS: lambda d, n: (
        f"プレイヤーは{d['needed']}人以上必要です。2人で遊ぶには rules.two_divers を true にしてください。"
    ),
    FaultCode.UNKNOWN_PLAYER: _unknown_player,
    FaultCode.OFF_PATH: lambda d, n: (
        f"{n[d['player']]}は{d['position']}マス目にいますが、マスは{d['deepest']}個しかありません。"
    ),
    FaultCode.SPACE_SHARED: lambda d, n: (
        f"{n[d['other']]}と{n[d['player']]}が、どちらも{d['position']}マス目にいます。"
    ),
    FaultCode.STATUS_MISMATCH: _status_mismatch,
    FaultCode.PHASE_MISMATCH: lambda d, n: _PHASE_MISMATCHES[d["reason"]].format(
        player=n[d["player"]], phase=d["phase"]
    ),
    FaultCode.CHIP_COUNT: lambda d, n: (
        f"レベル{d['level']}の遺跡チップは{d['needed']}枚のはずですが、場・手元・財宝を合わせて{d['count']}枚あります。"
        + ("少ない枚数で遊ぶには rules.free_setup を true にしてください。" if d["count"] < d["needed"] else "")
    ),
    FaultCode.BLANK_COUNT: lambda d, n: (
        f"ブランクチップは、手元の遺跡チップと同じ{d['needed']}枚のはずですが、{d['count']}枚あります。"
    ),
    FaultCode.IMPOSSIBLE_VALUE: _impossible_value,
}
