"""Each event with its exact fields and both texts, and the order in which they come."""

import pytest

from service.deep_sea.rules.events import ALL
from tests.support.api import DEEP_SEA
from tests.support.cases import check_event, each_case, subject
from tests.support.deep_sea import back, diving, do, end_round, left, out_of_air, returning, roll, searching, table_of

ANA, BEN = {"player": "ana"}, {"player": "ben"}


def ending(winners, *points):
    scores = [{"player": player, "score": score} for player, score in zip(("ana", "ben", "cho"), points, strict=True)]
    return {"winners": winners, "scores": scores, "tie_break": False, "left": []}


EVENTS = {
    "round_started": (
        out_of_air(path=[[], [1], [], [2]]),
        end_round(),
        ANA | {"round": 2, "closed": [1, 3]},
        "Round 2 begins, and ana goes first.",
        "第2ラウンド開始。スタートプレイヤーはanaです。",
    ),
    "turn_started": (
        searching(diving(1)),
        do("pass"),
        BEN | {"amount": 0, "air": 20},
        "It is ben's turn. Air: 20.",
        "benの手番です。空気は残り20です。",
    ),
    "turn_started, loaded": (
        searching(diving(1), diving(2, [1])),
        do("pass"),
        BEN | {"amount": 1, "air": 19},
        "It is ben's turn. Their load uses 1 air; 19 left.",
        "benの手番です。遺跡チップの分だけ空気が1減り、残り19になりました。",
    ),
    "turn_started, the last": (
        searching(diving(1), diving(2, [1], [1]), air=1),
        do("pass"),
        BEN | {"amount": 2, "air": 0},
        "It is ben's turn. Their load uses 2 air; none is left, so this is the round's last turn.",
        "benの手番です。遺跡チップの分だけ空気が2減り、尽きました。これがラウンド最後の手番です。",
    ),
    "turned_back": (
        table_of(diving(1) | {"name": "アナ"}),
        do("turn_back"),
        ANA,
        "アナ turns back toward the submarine.",
        "アナは潜水艦へ引き返します。",
    ),
    "rolled": (
        table_of(),
        roll(2, 3),
        ANA | {"dice": [2, 3], "steps": 5},
        "ana rolls 2 and 3: 5 steps.",
        "anaの出目は2と3。移動数は5です。",
    ),
    "rolled, loaded": (
        table_of(diving(1, [1])),
        roll(1, 1),
        ANA | {"dice": [1, 1], "steps": 1},
        "ana rolls 1 and 1: 1 step, slowed by their load.",
        "anaの出目は1と1。遺跡チップの分を引いて、移動数は1です。",
    ),
    "moved": (
        table_of(),
        roll(2, 3),
        ANA | {"start": 0, "position": 5, "route": [1, 2, 3, 4, 5]},
        "ana dives to space 5.",
        "anaは5マス目まで潜りました。",
    ),
    "moved, past other divers": (
        table_of(diving(1), diving(2), diving(4)),
        roll(1, 2),
        ANA | {"start": 1, "position": 6, "route": [3, 5, 6]},
        "ana dives to space 6.",
        "anaは6マス目まで潜りました。",
    ),
    "moved, up": (
        table_of(returning(2)),
        roll(2, 3),
        ANA | {"start": 2, "position": 0, "route": [1, 0]},
        "ana swims up to the submarine.",
        "anaは潜水艦まで戻りました。",
    ),
    "moved, not at all": (
        table_of(diving(10)),
        roll(2, 3),
        ANA | {"start": 10, "position": 10, "route": []},
        "ana stays at space 10.",
        "anaは10マス目から動けません。",
    ),
    "boarded": (table_of(returning(2)), roll(2, 3), ANA, "ana is safely back aboard.", "anaは無事に帰還しました。"),
    "passed": (searching(diving(1)), do("pass"), ANA, "ana passes.", "anaはなにもしませんでした。"),
    "picked_up": (
        searching(diving(6)),
        do("pick_up"),
        ANA | {"position": 6, "levels": [2]},
        "ana picks up a level 2 chip from space 6.",
        "anaは6マス目でレベル2の遺跡チップを拾いました。",
    ),
    "dropped": (
        searching(diving(1, [3, 2]), path=[[]]),
        do("drop"),
        ANA | {"position": 1, "levels": [3, 2]},
        "ana drops a stack of 2 (levels 3 and 2) on space 1.",
        "anaは1マス目に2枚重ねの遺跡チップ（レベル3、2）を置きました。",
    ),
    "left": (table_of(), do("leave"), ANA, "ana leaves the game.", "anaはゲームから抜けました。"),
    "round_ended": (
        searching(diving(1), air=0),
        do("pass"),
        {"round": 1, "air": 0},
        "Round 1 ends: the air has run out.",
        "空気が尽き、第1ラウンドが終了しました。",
    ),
    "round_ended, all back": (
        table_of(returning(1), back(), back()),
        roll(1, 1),
        {"round": 1, "air": 20},
        "Round 1 ends: everyone is back.",
        "全員が潜水艦に戻り、第1ラウンドが終了しました。",
    ),
    "banked": (
        out_of_air(back([1], [3], treasure=[5])),
        end_round({"ana": [2, 9]}),
        ANA | {"values": [2, 9], "score": 16},
        "ana brings home treasure worth 2 and 9, and now has 16 points.",
        "anaは財宝（2、9点）を持ち帰り、合計16点になりました。",
    ),
    "drowned": (
        out_of_air(diving(4, [1], [3, 3])),
        end_round(),
        ANA | {"position": 4, "levels": [1, 3, 3]},
        "ana runs out of air on space 4 and loses 3 chips.",
        "anaは4マス目で空気が尽き、潜水艦に戻れませんでした。遺跡チップ3枚を海底に落としました。",
    ),
    "drowned, empty-handed": (
        out_of_air(diving(4)),
        end_round(),
        ANA | {"position": 4, "levels": []},
        "ana runs out of air on space 4 and has no chip to lose.",
        "anaは4マス目で空気が尽き、潜水艦に戻れませんでした。落とす遺跡チップはありません。",
    ),
    "chips_sank": (
        out_of_air(diving(4, [1], [3, 3, 4])),
        end_round(),
        {"stacks": [[1, 3, 3], [4]], "owners": ["ana"] * 4},
        "The lost chips sink to the deep end, forming 2 new spaces.",
        "落とした遺跡チップは最奥に沈み、新しく2マスになりました。",
    ),
    "chips_sank, from the deepest diver to one who left": (
        out_of_air(left([2]), diving(4, [1, 1]), diving(5, [3]), turn="cho", rules={"keep_stacks": True}),
        end_round(),
        {"stacks": [[3, 1, 1, 2]], "owners": ["cho", "ben", "ben", "ana"]},
        "The lost chips sink to the deep end, forming 1 new space.",
        "落とした遺跡チップは最奥に沈み、新しく1マスになりました。",
    ),
    "game_ended": (
        out_of_air(back(treasure=[1]), round=3),
        end_round(),
        ending(["ana"], 1, 0, 0),
        "The game is over: ana wins. Scores: ana 1, ben 0, cho 0.",
        "ゲーム終了。anaの勝利です。得点：ana 1点、ben 0点、cho 0点。",
    ),
    "game_ended, on a tie that the levels break": (
        out_of_air(back(treasure=[1, 3]), back(treasure=[4]), left(treasure=[9]), round=3),
        end_round(),
        ending(["ben"], 4, 4, 9) | {"tie_break": True, "left": ["cho"]},
        "The game is over: ben wins. The tie on points went to more chips of the higher levels. "
        "Scores: ana 4, ben 4, cho 9 (left).",
        "ゲーム終了。benの勝利です。同点のため、高いレベルの遺跡チップの枚数で決まりました。"
        "得点：ana 4点、ben 4点、cho 9点（退出）。",
    ),
    "game_ended, in a draw": (
        out_of_air(round=3),
        end_round(),
        ending(["ana", "ben", "cho"], 0, 0, 0),
        "The game ends in a draw between ana, ben and cho. Scores: ana 0, ben 0, cho 0.",
        "ゲーム終了。ana、ben、choの引き分けです。得点：ana 0点、ben 0点、cho 0点。",
    ),
}

ORDERS = {
    "boarding": (table_of(returning(1)), roll(1, 1), ["rolled", "moved", "boarded", "turn_started"]),
    "the last search": (searching(diving(1), air=0), do("pick_up"), ["picked_up", "round_ended"]),
    "leaving in turn": (table_of(), do("leave"), ["left", "turn_started"]),
    "a round's end": (
        out_of_air(diving(1, [1]), back([1])),
        end_round(),
        ["banked", "drowned", "chips_sank", "round_started", "turn_started"],
    ),
}


@pytest.mark.parametrize("name", EVENTS)
def test_event(name):
    state, action, *expected = EVENTS[name]
    check_event(DEEP_SEA, subject(name), "adjudicate", {"state": state, "action": action}, *expected)


def test_every_event_has_a_case():
    assert set(map(subject, EVENTS)) == {event.type for event in ALL}


@each_case(ORDERS)
def test_order(case):
    state, action, kinds = case
    assert [event["type"] for event in DEEP_SEA.rule(state, action)["events"]] == kinds
