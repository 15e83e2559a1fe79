"""Each event with its exact fields and both texts, and the order in which they come."""

import pytest

from service.colossal.rules.events import ALL
from service.colossal.texts.words import MOVE_FORMS, MOVE_FORMS_JA
from tests.support.api import COLOSSAL
from tests.support.cases import check_event, each_case, subject, without_texts
from tests.support.colossal import (
    CLEARING,
    LIMIT_BREAK,
    adjust,
    area,
    bubble,
    changes,
    costs,
    counters,
    equip,
    fight,
    gm,
    hunter,
    onslaught,
    prepare,
    recruit,
    spawn,
    strike,
    support,
    use,
)

KAI = {"hunter": "kai"}
SWORD = {"attack": {"damage": 5}}


def attacked(dice, total, outcome, notation, penalty=0):
    return KAI | {
        "part": "head",
        "dice": dice,
        "total": total,
        "target_number": 10 + penalty,
        "penalty": penalty,
        "outcome": outcome,
        "notation": notation,
    }


def shifted(direction, rapid, distance, stopped, at, **marker):
    return {
        "direction": direction,
        "rapid": rapid,
        "distance": distance,
        "stopped_at_edge": stopped,
        "hunters": ["kai"],
        "areas": [area(*at)],
        **marker,
    }


EVENTS = {
    "option_used, with a counter's cost": (
        fight(option={"ap": 1, "costs": costs(("SR", 1))}, kai={"counters": counters(SR=1)}),
        use(),
        KAI | {"option": "leap", "ap": 1, "materials": 0, "costs": costs(("SR", 1))},
        "kai uses leap for 1 AP and 1 SR.",
        "kaiは1APとSR 1を支払い、《leap》を使用しました。",
    ),
    "option_used, paid with the other cost": (
        fight(option={"ap": 2, "materials": 1, "pay_either": True}),
        use(pay="material"),
        KAI | {"option": "leap", "ap": 0, "materials": 1},
        "kai uses leap for 1 material.",
        "kaiはRマテリアル1個を支払い、《leap》を使用しました。",
    ),
    "missing_counter": (
        fight(kai={"counters": counters(HP=1)}),
        equip(costs=costs(("HP", 1), ("SR", 1))),
        KAI | {"option": "leap", "counter": "SR"},
        "kai's leap costs SR, which they do not keep count of. The GM can add that counter.",
        "kaiの《leap》は「SR」を消費しますが、その数値がありません。GM が追加できます。",
    ),
    "adjusted, to mend the set-up": (
        fight(kai={"counters": counters(HP=1, SR=2)}),
        adjust(name="Kai", ap_per_round=0, crafter=True, remove_counters=["SR", "SR"]),
        KAI
        | {"changes": [], "name": "Kai", "former_name": "kai", "ap_per_round": 0, "crafter": True}
        | {"removed_counters": ["SR"]},
        "kai: now called Kai; 0 AP a round; now a crafter; no longer keeps count of SR.",
        "kai：名前を「Kai」に変更、毎ラウンドのAPを0に変更、クラフターに変更、数値「SR」を削除。",
    ),
    "adjusted, to what the set-up already said": (
        fight(kai={"name": "Kai", "ap_per_round": 6}),
        adjust(name="Kai", ap_per_round=6, crafter=False, remove_counters=[]),
        KAI | {"changes": []},
        "Kai: no change.",
        "Kai：変更なし。",
    ),
    "adjusted, a part's name": (
        fight(part={"name": "Jew"}),
        gm("adjust_part", part="head", name="Jaw"),
        {"part": "head", "changes": [], "name": "Jaw", "former_name": "Jew"},
        "Jew: now called Jaw.",
        "Jew：名前を「Jaw」に変更。",
    ),
    "adjusted, in every way": (
        fight(),
        adjust(at=area(2, 1), ap=1, limit_break="active", counters=counters(HP=9), changes=changes(ap=2, humanity=-3)),
        KAI
        | {
            "start": area(1, 2),
            "at": area(2, 1),
            "limit_break": "active",
            "changes": [
                {"of": "ap", "before": 6, "after": 3},
                {"of": "HP", "after": 9},
                {"of": "humanity", "before": 10, "after": 7},
            ],
        },
        "kai: AP 6 → 3; HP 9; humanity 10 → 7; moved from column 1, altitude 2 to column 2, altitude 1; "
        "limit break active.",
        "kai：AP 6 → 3、HP 9、人間性 10 → 7、列1・高度2から列2・高度1へ移動、リミットブレイク中。",
    ),
    "colossal_attacked, by name": (
        fight(),
        gm("colossal_attack", areas=[area(1, 2)], name="Tail"),
        {"areas": [area(1, 2)], "hunters": ["kai"], "name": "Tail"},
        "The colossal attacks column 1, altitude 2 with Tail. It catches kai.",
        "コロッサルの攻撃《Tail》（範囲：列1・高度2）。kaiが範囲内です。",
    ),
    "colossal_attacked, everywhere": (
        fight(others=[hunter("mio", 2, 2)]),
        onslaught(everywhere=True, misses=["mio"]),
        {"areas": [], "everywhere": True, "hunters": ["kai", "mio"], "misses": ["mio"]},
        "The colossal attacks all areas. It catches kai. It misses mio.",
        "コロッサルの攻撃（範囲：全てのエリア）。kai、mioが範囲内です。mioは回避しました。",
    ),
    "colossal_attacked, as prepared": (
        fight(prepared=[{"id": "wave", "altitudes": [2]}]),
        onslaught(prepared="wave", misses=["kai"]),
        {"areas": [], "altitudes": [2], "hunters": ["kai"], "name": "wave", "misses": ["kai"]},
        "The colossal attacks altitude 2 with wave. It misses kai.",
        "コロッサルの攻撃《wave》（範囲：高度2）。kaiが範囲内です。kaiは回避しました。",
    ),
    "colossal_attacked, in three ways and in vain": (
        fight(),
        onslaught(areas=[area(2, 2)], altitudes=[1, 4], columns=[3], misses=["kai"]),
        {"areas": [area(2, 2)], "altitudes": [1, 4], "columns": [3], "hunters": []},
        "The colossal attacks altitude 1, altitude 4, column 3 and 2-2. No hunter is there.",
        "コロッサルの攻撃（範囲：高度1、高度4、列3、2-2）。範囲内にハンターはいません。",
    ),
    "adjusted, a part is hidden": (
        fight(),
        gm("adjust_part", part="head", hidden="both"),
        {"part": "head", "changes": [], "hidden": "both"},
        "head: its HP and target number are hidden now.",
        "head：HPと目標値を非公開に変更。",
    ),
    "prepared_set": (
        fight(),
        prepare(name="Tidal wave"),
        {},
        "The GM prepares an attack for the colossal.",
        "GM がコロッサルの攻撃を登録しました。",
    ),
    "prepared_removed": (
        fight(prepared=[{"id": "wave"}]),
        gm("remove_prepared", prepared="wave"),
        {},
        "The GM takes an attack away from the colossal.",
        "GM がコロッサルの攻撃の登録を取り消しました。",
    ),
    "attacked, against a hidden target": (
        fight(option=SWORD, marker=3, part={"hidden": "target_number"}),
        strike(4, 4, 4),
        KAI | {"part": "head", "dice": [4, 4, 4], "total": 12, "penalty": 2, "outcome": "success", "notation": "3CH"},
        "kai attacks head and rolls 4+4+4. That is 12 against a hidden target number "
        "(+2 for attacking across the surface): a hit.",
        "kaiがheadを攻撃。出目4+4+4で合計12、目標値は非公開（水面をまたぐ攻撃で+2）。成功です。",
    ),
    "attacked, where only the HP is hidden": (
        fight(option=SWORD, part={"hidden": "hp"}),
        strike(3, 3, 3),
        attacked([3, 3, 3], 9, "failure", "3CH>=10"),
        "kai attacks head and rolls 3+3+3. That is 9 against target number 10: a miss.",
        "kaiがheadを攻撃。出目3+3+3で合計9、目標値は10。失敗です。",
    ),
    "damaged, with hidden HP": (
        fight(option=SWORD, part={"hidden": "hp"}),
        strike(4, 4, 4),
        {"part": "head", "amount": 5},
        "head takes 5 damage.",
        "headに5点のダメージ。",
    ),
    "adjusted, a hidden number and a public one": (
        fight(part={"hidden": "hp"}),
        gm("adjust_part", part="head", changes=changes(hp=-1, target_number=1)),
        {"part": "head", "changes": [{"of": "target_number", "before": 10, "after": 11}]},
        "head: target number 10 → 11.",
        "head：目標値 10 → 11。",
    ),
    "adjusted, only a hidden number": (
        fight(part={"hidden": "hp"}),
        gm("adjust_part", part="head", hp=7),
        {"part": "head", "changes": []},
        "The GM adjusts head.",
        "GM がheadを調整しました。",
    ),
    "adjusted, a number is set as it is shown": (
        fight(part={"hidden": "both"}),
        gm("adjust_part", part="head", hp=7, hidden="none"),
        {"part": "head", "changes": [], "hidden": "none"},
        "head: its HP and target number are public now.",
        "head：HPと目標値を公開。",
    ),
    "spent_uses": (
        fight(),
        recruit(options=[{"id": "flare", "per_round": 1, "used": 1, "per_fight": 3, "used_in_fight": 2}]),
        {"hunter": "mio", "option": "flare", "used": 1, "used_in_fight": 2},
        "mio's flare starts with spent uses, which count to its limit: 1 this round and 2 this fight.",
        "mioの《flare》は、このラウンドで1回、この戦闘で2回使用済みの状態で始まります。回数制限に数えます。",
    ),
    "spent_uses, of bubbles": (
        fight(),
        recruit(bubbles_placed=3),
        {"hunter": "mio", "used": 3},
        "mio's Follow Bubble starts with spent uses, which count to its limit: 3 this round.",
        "mioの《フォローバブル》は、このラウンドで3回使用済みの状態で始まります。回数制限に数えます。",
    ),
    "hunter_added": (
        fight(marker=3),
        recruit(name="Mio"),
        {"hunter": "mio", "at": area(1, 3)},
        "Mio joins the fight at column 1, altitude 3.",
        "Mioが列1・高度3から参戦しました。",
    ),
    "part_added": (
        fight(),
        spawn(name="Spawn"),
        {"part": "spawn", "at": area(1, 1)},
        "Spawn appears at column 1, altitude 1.",
        "Spawnが列1・高度1に現れました。",
    ),
    "hunter_removed": (
        fight(kai={"name": "Kai"}, others=[hunter("mio", 1, 1)]),
        gm("remove_hunter", hunter="kai"),
        KAI,
        "Kai leaves the fight.",
        "Kaiが戦場を離れました。",
    ),
    "part_removed": (
        fight(),
        gm("remove_part", part="head"),
        {"part": "head"},
        "head is taken off the field.",
        "headを戦場から取り除きました。",
    ),
    "option_set": (
        fight(),
        equip(name="Leap+"),
        KAI | {"option": "leap"},
        "The GM sets kai's option Leap+.",
        "GM がkaiの《Leap+》を設定しました。",
    ),
    "option_removed": (
        fight(option={"name": "Leap"}),
        gm("remove_option", hunter="kai", option="leap"),
        KAI | {"option": "leap"},
        "kai loses the option Leap.",
        "kaiは《Leap》を失いました。",
    ),
    "marker_set": (
        fight(marker=3),
        gm("set_marker", altitude=2),
        {"ground_marker": 2},
        "The ground marker moves to altitude 2.",
        "地上マーカーを高度2に動かしました。",
    ),
    "round_started": (fight(), CLEARING, {"round": 2}, "Round 2 begins.", "第2ラウンド開始。"),
    "option_used": (
        fight(option={"ap": 2, "materials": 1, "name": "跳躍"}),
        use(),
        KAI | {"option": "leap", "ap": 2, "materials": 1},
        "kai uses 跳躍 for 2 AP and 1 material.",
        "kaiは2APとRマテリアル1個を支払い、《跳躍》を使用しました。",
    ),
    "option_used, free": (
        fight(),
        use(),
        KAI | {"option": "leap", "ap": 0, "materials": 0},
        "kai uses leap at no cost.",
        "kaiはコストなしで《leap》を使用しました。",
    ),
    "moved": (
        fight(option={"move": "上2"}),
        use(),
        KAI | {"start": area(1, 2), "at": area(1, 4)},
        "kai moves to column 1, altitude 4.",
        "kaiは列1・高度4に移動しました。",
    ),
    "attacked, across the surface": (
        fight(option={"attack": {"bonus": 2}}, marker=3),
        strike(3, 3, 3),
        attacked([3, 3, 3], 11, "failure", "3CH+2>=12", 2),
        "kai attacks head and rolls 3+3+3 with a bonus of +2. "
        "That is 11 against target number 12 (10, +2 for attacking across the surface): a miss.",
        "kaiがheadを攻撃。出目3+3+3、修正+2で合計11、目標値は12（10に、水面をまたぐ攻撃で+2）。失敗です。",
    ),
    "attacked, a hit": (
        fight(option=SWORD),
        strike(3, 3, 4),
        attacked([3, 3, 4], 10, "success", "3CH>=10"),
        "kai attacks head and rolls 3+3+4. That is 10 against target number 10: a hit.",
        "kaiがheadを攻撃。出目3+3+4で合計10、目標値は10。成功です。",
    ),
    "attacked, a fumble": (
        fight(option={"attack": {"dice_count": 4, "bonus": -1}}),
        strike(1, 1, 1, 2),
        attacked([1, 1, 1, 2], 4, "fumble", "4CH-1>=10"),
        "kai attacks head and rolls 1+1+1+2 with a bonus of -1. "
        "That is 4 against target number 10: a fumble, since the dice show 5 or less.",
        "kaiがheadを攻撃。出目1+1+1+2、修正-1で合計4、目標値は10。出目が5以下なのでファンブルです。",
    ),
    "attacked, a critical": (
        fight(option=SWORD),
        strike(6, 5, 5),
        attacked([6, 5, 5], 16, "critical", "3CH>=10"),
        "kai attacks head and rolls 6+5+5. That is 16 against target number 10: a critical hit, at 16 or more.",
        "kaiがheadを攻撃。出目6+5+5で合計16、目標値は10。16以上なのでクリティカルです。",
    ),
    "damaged": (
        fight(option=SWORD),
        strike(4, 4, 4),
        {"part": "head", "amount": 5, "hp": 15},
        "head takes 5 damage and has 15 HP left.",
        "headに5点のダメージ。残り HP は15です。",
    ),
    "part_destroyed": (
        fight(option=SWORD, part={"hp": 5, "name": "頭部"}),
        strike(4, 4, 4),
        {"part": "head"},
        "頭部 is destroyed.",
        "頭部を破壊しました。",
    ),
    "bubble_placed": (
        fight(),
        bubble(2, 1),
        KAI | {"at": area(2, 1), "ap": 2, "materials": 0},
        "kai places a bubble at column 2, altitude 1, for 2 AP.",
        "kaiは2APを支払い、列2・高度1に気泡を設置しました。",
    ),
    "bubbles_destroyed": (
        fight(bubbles=[(1, 2), (3, 1)]),
        gm("dive"),
        {"areas": [area(3, 1), area(1, 2)]},
        "2 bubbles burst, at 3-1 and 1-2.",
        "3-1、1-2の気泡が破壊されました。",
    ),
    "colossal_attacked": (
        fight(others=[hunter("mio", 2, 2)]),
        gm("colossal_attack", areas=[area(1, 2)]),
        {"areas": [area(1, 2)], "hunters": ["kai"]},
        "The colossal attacks column 1, altitude 2. It catches kai.",
        "コロッサルの攻撃（範囲：列1・高度2）。kaiが範囲内です。",
    ),
    "shifted": (
        fight(),
        gm("dive"),
        shifted("dive", False, 1, False, (1, 3)),
        "The colossal dives. Altitudes now: kai at 3.",
        "コロッサルが潜行しました。kaiは高度3にいます。",
    ),
    "shifted, rapidly to the edge": (
        fight(marker=3),
        gm("rapid_surface", distance=5),
        shifted("surface", True, 2, True, (1, 1), ground_marker=1),
        "The colossal surfaces rapidly. The field's edge limits the shift to 2 altitudes. "
        "The ground marker is at altitude 1. Anyone in the water is thrown onto the ground. Altitudes now: kai at 1.",
        "コロッサルが急速浮上しました。戦場の端のため、移動は2高度分です。地上マーカーは高度1です。水中にいたハンターは地上へ押し上げられます。kaiは高度1にいます。",
    ),
    "landed": (
        fight(marker=1),
        CLEARING,
        KAI | {"start": area(1, 2), "at": area(1, 1)},
        "kai lands on the ground at column 1, altitude 1.",
        "kaiは列1・高度1の地上に着地しました。",
    ),
    "limit_break_declared": (
        fight(),
        LIMIT_BREAK,
        KAI,
        "kai declares a limit break, and may treat all water as ground.",
        "kaiがリミットブレイクを宣言しました。水中のどのエリアも地上として扱えます。",
    ),
    "limit_break_ended": (
        fight(kai={"limit_break": "active"}, rules={"limit_break_lasts": "round"}),
        CLEARING,
        KAI,
        "kai's limit break ends.",
        "kaiのリミットブレイクが終了しました。",
    ),
    "spared": (
        fight(kai={"limit_break": "declared"}),
        CLEARING,
        KAI,
        "kai cannot breathe, but loses no humanity, having declared a limit break this round.",
        "kaiは呼吸できませんが、このラウンドにリミットブレイクを宣言したため、人間性を失いません。",
    ),
    "humanity_lost": (
        fight(kai={"humanity": 1}),
        CLEARING,
        KAI | {"amount": 1, "humanity": 0},
        "kai cannot breathe in the water without a bubble, and loses 1 humanity (0 left).",
        "kaiは気泡のない水中で呼吸できず、人間性を1点失いました（残り0点）。",
    ),
    "humanity_exhausted": (
        fight(kai={"humanity": 2}),
        CLEARING,
        KAI,
        "kai has no humanity left. What follows is the GM's call.",
        "kaiの人間性が0になりました。この後の扱いは GM が決めます。",
    ),
    "adjusted": (
        fight(),
        gm("adjust_hunter", hunter="kai", ap=1),
        KAI | {"changes": [{"of": "ap", "before": 6, "after": 1}]},
        "kai: AP 6 → 1.",
        "kai：AP 6 → 1。",
    ),
    "adjusted, a part": (
        fight(),
        gm("adjust_part", part="head", hp=1),
        {"part": "head", "changes": [{"of": "hp", "before": 20, "after": 1}]},
        "head: HP 20 → 1.",
        "head：HP 20 → 1。",
    ),
}

ORDERS = {
    "move, then attack": (
        fight(option=SWORD | {"move": "地上"}),
        strike(4, 4, 4, support=[support(1, 1)]),
        ["bubble_placed", "option_used", "moved", "attacked", "damaged"],
    ),
    "attack, then move": (
        fight(option=SWORD | {"move": "上2"}),
        strike(1, 1, 1, attack={"before_move": True}),
        ["option_used", "attacked", "moved"],
    ),
    "an attack hurts, bursts, then dives": (
        fight(bubbles=[(1, 2), (2, 2)]),
        gm("colossal_attack", areas=[area(1, 2)], changes=changes(humanity=-99), shift="dive"),
        ["colossal_attacked", "adjusted", "humanity_exhausted", "bubbles_destroyed", "shifted", "bubbles_destroyed"],
    ),
    "the GM takes the last humanity": (fight(), adjust(humanity=0), ["adjusted", "humanity_exhausted"]),
    "but not twice": (fight(kai={"humanity": 0}), adjust(changes=changes(humanity=-1)), ["adjusted"]),
    "the GM takes the last hp": (
        fight(),
        gm("adjust_part", part="head", changes=changes(hp=-99)),
        ["adjusted", "part_destroyed"],
    ),
    "a part is destroyed once": (fight(part={"hp": 0}), gm("adjust_part", part="head", hp=0), ["adjusted"]),
    "a new option's move is warned of": (fight(), equip(move="左2"), ["option_set", "unreadable_move"]),
    "and a new hunter's": (fight(), recruit(options=[{"id": "o", "move": "左2"}]), ["hunter_added", "unreadable_move"]),
    "no bubble, no burst": (fight(), gm("surface"), ["shifted"]),
    "humanity runs out once": (fight(kai={"humanity": 0}), CLEARING, ["round_started"]),
}


@pytest.mark.parametrize("name", EVENTS)
def test_event(name):
    state, action, *expected = EVENTS[name]
    check_event(COLOSSAL, subject(name), "adjudicate", {"state": state, "action": action}, *expected)


def test_new_warns_of_an_unreadable_move():
    check_event(
        COLOSSAL,
        "unreadable_move",
        "new",
        {"hunters": fight(option={"move": "左2"})["hunters"]},
        KAI | {"option": "leap"},
        f"The move of kai's leap cannot be read, so that option is unusable. {MOVE_FORMS}",
        f"kaiの《leap》は、移動を読み取れないため使えません。{MOVE_FORMS_JA}",
    )


def test_new_warns_of_the_spent_uses_that_a_limit_counts():
    options = [{"id": "free", "used": 4}, {"id": "fresh", "per_round": 1, "per_fight": 1}]
    options += [{"id": "spent", "used": 1, "per_fight": 1, "used_in_fight": 1}]
    reply = COLOSSAL.post("new", hunters=[hunter("kai", 1, 1, options=options)])
    assert without_texts(reply["events"][1:]) == [KAI | {"type": "spent_uses", "option": "spent", "used_in_fight": 1}]
    assert reply["state"]["hunters"][0]["options"][2]["used_in_fight"] == 1


def test_show_hidden_names_a_prepared_attack():
    body = {"state": fight(), "actions": [prepare(name="Surge"), gm("remove_prepared", prepared="wave")]}
    named = {"prepared": "wave", "prepared_name": "Surge"}
    for kind, *texts in [
        (
            "prepared_set",
            "The GM prepares the attack Surge for the colossal.",
            "GM がコロッサルの攻撃《Surge》を登録しました。",
        ),
        (
            "prepared_removed",
            "The GM takes the attack Surge away from the colossal.",
            "GM がコロッサルの攻撃《Surge》の登録を取り消しました。",
        ),
    ]:
        check_event(COLOSSAL, kind, "replay", body | {"show_hidden": True}, named, *texts)


def test_every_event_has_a_case():
    assert {*map(subject, EVENTS), "unreadable_move"} == {event.type for event in ALL}


@each_case(ORDERS)
def test_order(case):
    state, action, kinds = case
    assert [event["type"] for event in COLOSSAL.rule(state, action)["events"]] == kinds
