"""A sender's whole menu, held to what trying every action finds."""

import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings

from tests.support.api import COLOSSAL
from tests.support.cases import each_case
from tests.support.colossal import area, bubble, changes, costs, counters, fight, gm, hunter, support, use
from tests.support.random_fights import every_area, fields, seeds, settings_in_play, some_state, tried


def menu(state, **request):
    return COLOSSAL.post("choices", state=state, everything=True, **request)


def actions_in(reply):
    return [action for choice in reply["choices"] for action in choice["actions"]]


def other_kinds(state, mover, to):
    """Every action of the kinds that follow the uses, legal or not, in the menu's order."""
    if mover:
        bubbles = [gm("place_bubble", hunter=mover["id"], at=to or mover["at"], pay=pay) for pay in ("ap", "material")]
        return [
            *bubbles,
            gm("adjust_hunter", hunter=mover["id"], at=to) if to else gm("limit_break", hunter=mover["id"]),
        ]
    where = {"areas", "everywhere", "altitudes", "columns"}
    prepared = [each for each in state.get("prepared", ()) if where.isdisjoint(each) == bool(to)]
    attacks = [gm("colossal_attack", prepared=each["id"]) for each in prepared]
    if to:
        return [
            gm("colossal_attack", areas=[to]),
            gm("remove_bubble", at=to),
            *(each | {"areas": [to]} for each in attacks),
        ]
    shifts = [gm("dive"), gm("surface"), gm("rapid_dive", distance=2), gm("rapid_surface", distance=2)]
    return [
        *shifts,
        gm("clearing"),
        *(gm("remove_part", part=p["id"]) for p in state["parts"] if p.get("hp") == 0),
        *attacks,
    ]


def test_a_menu_is_exactly_what_its_sender_can_do_once_those_it_needs_agree():
    seen = Counter()

    @settings(max_examples=40)
    @given(settings_in_play, fields, seeds, seeds)
    def check(rules, field, seed, picks):
        chance = random.Random(picks)
        state = some_state(rules, field, seed)
        for part in state["parts"]:
            part["hp"] = chance.choice([0, 6, 6])
        mover, everyone = chance.choice(state["hunters"]), [each["id"] for each in state["hunters"]]
        senders = [(None, None), (mover, None), (mover, mover["id"])]
        for (piece, actor), to in product(senders, (None, *state["bubbles"][:1], *chance.sample(every_area(state), 2))):
            reply = menu(state, hunter=piece and piece["id"], actor=actor, to=to)
            others = [a for a in other_kinds(state, piece, to) if COLOSSAL.rule(state, a, actor=actor)["legal"]]
            assert (
                actions_in(reply) == (tried(state, piece, to, actor=actor, agreed=everyone) if piece else []) + others
            )
            assert ("violation" in reply) == (not reply["choices"])
            for choice in reply["choices"]:
                (action,), needs = choice["actions"], choice.get("needs")
                seen.update([action["type"], *["needs"] * bool(needs)])
                assert COLOSSAL.rule(state, action, actor=actor, agreed=needs)["legal"]
                if needs:
                    assert COLOSSAL.rule(state, action, actor=actor)["violation"]["details"]["needs"] == needs

    check()
    assert len(seen) == 13, seen


@pytest.mark.parametrize(
    ("to", "lang", "rows"),
    [
        (None, "en", [("Tidal wave: attack altitude 1", "attack wave"), ("roar: attack all areas", "attack roar")]),
        (None, "ja", [("《Tidal wave》で高度1を攻撃", "攻撃 wave"), ("《roar》で全てのエリアを攻撃", "攻撃 roar")]),
        (area(1, 2), "en", [("bite: attack 1-2", "attack bite 1-2")]),
        (area(1, 2), "ja", [("《bite》で1-2を攻撃", "攻撃 bite 1-2")]),
    ],
)
def test_the_gms_menu_ends_with_the_prepared_attacks_that_are_legal(to, lang, rows):
    usable = [
        {"id": "wave", "name": "Tidal wave", "altitudes": [1]},
        {"id": "bite"},
        {"id": "roar", "everywhere": True},
    ]
    unusable = [{"id": "plunge", "columns": [1], "shift": "rapid_dive"}, {"id": "sting", "changes": changes(HP=-1)}]
    before, after = (menu(fight(prepared=each), to=to, lang=lang)["choices"] for each in (None, unusable + usable))
    assert after[: len(before)] == before
    assert [(choice["text"], choice["command"]) for choice in after[len(before) :]] == rows


def test_a_menu_names_the_hunters_that_can_be_played():
    state = fight(kai={"name": "Kai"}, others=[hunter("mio", 1, 1)])
    assert menu(state)["actors"] == [{"id": "kai", "text": "Kai"}, {"id": "mio", "text": "mio"}]
    assert "actors" not in COLOSSAL.post("choices", state=state, hunter="kai")


FRIENDS = fight(option={"move": "地上"}, kai={"materials": 0}, others=[hunter("mio", 3, 3, materials=0)])


def test_a_friends_bubble_is_listed_only_in_a_menu_or_once_they_agree():
    def needs(**request):
        reply = COLOSSAL.post("choices", state=FRIENDS, actor="kai", to=area(3, 1), option="leap", **request)
        return [(choice["actions"][0]["support"][0]["hunter"], choice.get("needs")) for choice in reply["choices"]]

    assert needs(hunter="kai") == [("kai", None)]
    assert needs(hunter="kai", everything=True) == needs() == [("kai", None), ("mio", ["mio"])]
    assert needs(hunter="kai", agreed=["mio"]) == needs(agreed=["mio"]) == [("kai", None), ("mio", None)]


NO_CHOICE = {
    "another's hunter": ({"hunter": "mio", "actor": "kai"}, "not_your_piece"),
    "another's hunter, even if they agree": ({"hunter": "mio", "actor": "kai", "agreed": ["mio"]}, "not_your_piece"),
    "an actor who is not there": ({"actor": "zed"}, "unknown_hunter"),
    "a filter, which leaves the bubbles out": ({"hunter": "mio", "part": "head"}, "out_of_range"),
    "a filter with no hunter": ({"option": "leap"}, "hunter_required"),
    "the GM points off the field": ({"to": area(9, 9)}, "off_field"),
    "a hunter is dropped off the field": ({"hunter": "kai", "to": area(9, 9)}, "no_way_there"),
    "a player drops a part": ({"dropped_part": "head", "to": area(1, 1), "actor": "kai"}, "gm_only"),
    "a part is dropped off the field": ({"dropped_part": "head", "to": area(9, 9)}, "off_field"),
}


@each_case(NO_CHOICE)
def test_a_menu_with_no_choice_says_why(case):
    reply = menu(FRIENDS, **case[0])
    assert (reply["choices"], reply["violation"]["code"]) == ([], case[1])


RUINS = fight(marker=3, part={"name": "Jaw", "hp": 0}, bubbles=[(2, 1)], kai={"name": "Kai", "crafter": True})
LABELS = {
    "the GM": (
        {},
        "Dive|Surface|Rapid dive (2 altitudes)|Rapid surfacing (2 altitudes)|Clearing (end the round)"
        "|Remove Jaw (destroyed)",
        "潜行|浮上|急速潜航（2高度）|急速浮上（2高度）|クリアリング（ラウンド終了）|Jawを取り除く（破壊済み）",
    ),
    "the GM points at a bubble": (
        {"to": area(2, 1)},
        "The colossal attacks 2-1|Burst the bubble at 2-1",
        "コロッサルが2-1を攻撃|2-1の気泡を破壊",
    ),
    "a player": (
        {"actor": "kai"},
        "leap (free)|Bubble at 1-2 (1 AP)|Bubble at 1-2 (1 material)|Declare a limit break",
        "《leap》（コストなし）|1-2に気泡を設置（1AP）|1-2に気泡を設置（Rマテリアル1個）|リミットブレイクを宣言",
    ),
    "the GM drops a hunter": ({"hunter": "kai", "to": area(2, 5)}, "Put Kai at 2-5", "Kaiを2-5に配置"),
    "the GM drops a part": ({"dropped_part": "head", "to": area(2, 5)}, "Put Jaw at 2-5", "Jawを2-5に配置"),
}


@each_case(LABELS)
def test_every_choice_has_a_label_in_both_languages(case):
    request, *labels = case
    for lang, expected in zip(("en", "ja"), labels, strict=True):
        assert [choice["text"] for choice in menu(RUINS, lang=lang, **request)["choices"]] == expected.split("|")


def test_a_menu_names_every_area_for_a_client_with_no_board():
    places = menu(fight(field={"columns": 2}))["places"]
    assert [place["text"] for place in places] == ["1-1", "2-1", "1-2", "2-2", "1-3", "2-3", "1-4", "2-4"]
    assert places[3]["to"] == area(2, 2)
    assert not {"places", "examples"} & COLOSSAL.post("choices", state=fight(), hunter="kai").keys()


def test_a_cut_list_gives_each_option_its_share_and_keeps_the_rest_of_the_menu():
    anywhere = {"move": "任意", "attack": {}}
    options = [anywhere | {"id": "a"}, {"id": "b"}, anywhere | {"id": "c", "pay_either": True}, {"id": "d", "ap": 99}]
    parts = [{"id": name, "at": area(2, 4), "target_number": 9} for name in "wxyz"]
    state = fight(marker=3, kai={"options": options}, parts=parts)
    reply = menu(state, actor="kai")
    listed = Counter(action.get("option", action["type"]) for action in actions_in(reply))
    assert list(listed.items()) == [("a", 100), ("b", 1), ("c", 99), ("place_bubble", 2), ("limit_break", 1)]
    assert Counter(action["pay"] for action in actions_in(reply)[101:200]) == {"ap": 50, "material": 49}
    assert (reply["more"], len(reply["areas"])) == (True, 60)


def test_uses_that_need_a_friend_count_among_the_200():
    options = [{"id": str(index), "move": "地上"} for index in range(39)] + [{"id": "swim", "move": "任意"}]
    state = fight(kai={"options": options}, others=[hunter(name, 1, 1) for name in "abc"])
    reply = menu(state, actor="kai", to=area(3, 3))
    uses = Counter(action["option"] for action in actions_in(reply) if action["type"] == "use_option")
    assert (uses.total(), len(uses), set(uses.values()), reply["more"]) == (200, 40, {1, 5, 6}, True)


def test_the_areas_are_where_the_listed_uses_end():
    state = fight(option={"move": "隣接", "attack": {"range": 2}})
    assert COLOSSAL.post("choices", state=state, hunter="kai", part="head")["areas"] == [area(2, 2), area(1, 3)]
    assert "areas" not in menu(state)


@pytest.mark.parametrize(
    ("attack", "marker", "en", "ja"),
    [
        ({}, None, "62% to hit, 5% critical, against target number 10", "命中62%、クリティカル5%、目標値10"),
        (
            {"bonus": 2},
            3,
            "62% to hit, 16% critical, against target number 12 (with +2 across the surface)",
            "命中62%、クリティカル16%、目標値12（水面をまたぐ+2を含む）",
        ),
        ({"dice_count": 1}, None, "0% to hit, 0% critical, against", "命中0%、クリティカル0%、"),
        ({"bonus": -8}, None, "<1% to hit, 0% critical, against", "命中<1%、クリティカル0%、"),
        ({"dice_count": 5, "bonus": 20}, None, ">99% to hit, >99% critical", "命中>99%、クリティカル>99%、"),
        ({"dice_count": 6, "bonus": 4}, None, "100% to hit, ", "命中100%、"),
    ],
)
def test_an_attacks_odds_come_in_words(attack, marker, en, ja):
    state = fight(option={"attack": attack}, marker=marker)
    for lang, text in (("en", en), ("ja", ja)):
        (choice,) = COLOSSAL.post("choices", state=state, hunter="kai", lang=lang)["choices"]
        assert choice["detail"].startswith(text)


EITHER = {"ap": 2, "materials": 1, "costs": costs(("SR", 1)), "pay_either": True}
ATTACK = {"bonus": -1, "range": 0, "damage": 3, "critical_damage": 5, "before_move": True}
OPTION_TEXTS = {
    "nothing": ({"move": "なし"}, "free", "コストなし"),
    "either cost": (EITHER, "2 AP or 1 material, 1 SR", "2APまたはRマテリアル1個、SR 1"),
    "everything else": (
        {
            "ap": 1,
            "per_round": 2,
            "used": 1,
            "per_fight": 1,
            "position": "air",
            "move": "上1 +\n隣接",
            "attack": ATTACK,
        },
        "1 AP; 2 uses a round (1 spent); 1 use a fight; in the air or the water; move 上1 + 隣接; "
        "attack 3CH-1, range 0, damage 3, critical damage 5, before the move",
        "1AP／ラウンド2回（1回使用済み）／戦闘1回／位置：空中／移動：上1 + 隣接／"
        "判定：3CH-1、射程0、ダメージ3、クリティカル時5、移動の前に攻撃",
    ),
}


@each_case(OPTION_TEXTS)
def test_inspect_describes_each_option_in_one_line(case):
    option, *texts = case
    for lang, text in zip(("en", "ja"), texts, strict=True):
        assert (
            COLOSSAL.post("inspect", state=fight(option=option), lang=lang)["hunters"][0]["options"][0]["text"] == text
        )


@pytest.mark.parametrize(
    ("kai", "labels"),
    [
        ({"counters": counters(SR=1)}, ["leap (2 AP)", "leap (1 material, 1 SR)"]),
        ({"counters": counters(SR=1), "ap": 1}, ["leap (1 material, 1 SR)"]),
        ({}, ["leap (2 AP)"]),
        ({"ap": 1}, []),
    ],
)
def test_each_cost_that_can_be_paid_is_a_choice(kai, labels):
    state = fight(option=EITHER, kai=kai)
    assert [choice["text"] for choice in menu(state, hunter="kai", option="leap")["choices"]] == labels
    assert COLOSSAL.inspect(state)["hunters"][0]["options"][0]["usable"] == bool(labels)


@pytest.mark.parametrize(("pay", "left"), [(None, (4, 1, 1)), ("ap", (4, 1, 1)), ("material", (6, 0, 0))])
def test_only_the_chosen_cost_is_paid(pay, left):
    verdict = COLOSSAL.rule(fight(option=EITHER, kai={"counters": counters(SR=1)}), use(pay=pay))
    (kai,) = verdict["state"]["hunters"]
    assert (kai["ap"], kai["materials"], kai["counters"][0]["value"]) == left
    assert verdict["action"]["pay"] == (pay or "ap")


def test_the_chosen_cost_is_paid_from_what_a_support_leaves():
    state = fight(option={"ap": 2, "materials": 1, "pay_either": True, "move": "地上"})
    both = use((1, 1), pay="material", support=[support(1, 1, "material")])
    assert COLOSSAL.rule(state, both)["violation"]["code"] == "not_enough_materials"
    assert COLOSSAL.play(state, bubble(1, 1), use((1, 1), pay="material"))["state"]["hunters"][0]["ap"] == 4


def test_a_choices_line_is_in_english_unless_it_is_in_a_menu():
    request = {"state": FRIENDS, "hunter": "kai", "to": area(3, 1), "lang": "ja"}
    assert COLOSSAL.post("choices", **request)["choices"][0]["command"] == "kai leap 3-1 bubble 3-1 kai"
    assert menu(**request)["choices"][0]["command"] == "kai leap 3-1 気泡 3-1 kai"
