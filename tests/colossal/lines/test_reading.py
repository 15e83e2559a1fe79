"""What a typed line means in a fight, and what is said of one that means nothing."""

import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.colossal.lines.commands import context_for, menu_lines, read_line
from service.colossal.routes.action_schemas import ACTION
from service.colossal.routes.schemas import StateSchema
from service.referee.lines import names
from service.referee.lines.writing import LineWriter
from service.referee.sender import TRUSTED, Sender
from service.referee.spelling import comparable
from tests.support.api import COLOSSAL
from tests.support.cases import awkward_lines, awkward_names
from tests.support.colossal import (
    CLEARING,
    LIMIT_BREAK,
    adjust,
    area,
    bubble,
    changes,
    counters,
    equip,
    fight,
    gm,
    hunter,
    recruit,
    spawn,
    strike,
    support,
    use,
)
from tests.support.line_checks import verdict_of
from tests.support.lines import taken_ids

PLUNGE = {"name": "Deep Plunge", "move": "任意", "attack": {}}
STATE = fight(
    option=PLUNGE,
    marker=3,
    kai={"name": "カイ", "counters": counters(HP=9, パワー=3) + counters(**{"Hit Dice": 2})},
    others=[hunter("mio", 1, 1, name="海堂 ミオ"), hunter("oh", 3, 3, name="O'Hara")],
    part={"name": "Jaw"},
)


def attack(*areas, **fields):
    return gm("colossal_attack", areas=[area(*each) for each in areas], changes=changes(HP=-6), **fields)


LINES = {
    "kai leap 2-3 head": strike(to=(2, 3)),
    '!ｶｲ "deep plunge" ２ー３ JAW': strike(to=(2, 3)),
    "カイ 《Deep Plunge》 2−3 「Jaw」": strike(to=(2, 3)),
    "kai leap": use(),
    "kai Deep Plunge": use(),
    "kai leap head -1 as ground dice 3 4 5": strike(3, 4, 5, as_ground=True, modifier={"bonus": -1}),
    "kai leap head 出目 6 地上扱い ＋２": strike(6, as_ground=True, modifier={"bonus": 2}),
    "kai leap bubble 2-1 mio material 気泡 1-1 bubble 3-1 素材": use(
        support=[support(2, 1, "material", "mio"), support(1, 1), support(3, 1, "material")]
    ),
    "kai bubble 2-1": bubble(2, 1),
    "kai フォローバブル 2-1 material": bubble(2, 1, "material"),
    "kai LIMIT  BREAK": LIMIT_BREAK,
    "kai ﾘﾐｯﾄﾌﾞﾚｲｸ": LIMIT_BREAK,
    "/dive": gm("dive"),
    "潜航": gm("dive"),
    "浮上": gm("surface"),
    "rapid dive 3": gm("rapid_dive", distance=3),
    "急速潜行": gm("rapid_dive"),
    "急速浮上 19": gm("rapid_surface", distance=19),
    "攻撃 1-1 1‐2": gm("colossal_attack", areas=[area(1, 1), area(1, 2)]),
    "クリアリング": CLEARING,
    "kai :AP-2": adjust(changes=changes(ap=-2)),
    "kai ：ｈｐ＝１０": adjust(counters=counters(HP=10)),
    "kai :人間性=4 :パワーー2 :素材+1": adjust(humanity=4, changes=changes(パワー=-2, materials=1)),
    'kai :"Hit Dice"+1': adjust(changes=changes(**{"Hit Dice": 1})),
    "Jaw :HP-5 :目標値=8": gm("adjust_part", part="head", target_number=8, changes=changes(hp=-5)),
    "kai :AP＋2 ：HP－３ :人間性＝４ :素材−1": adjust(humanity=4, changes=changes(ap=2, HP=-3, materials=-1)),
    "kai：AP＋２：HP－３。": adjust(changes=changes(ap=2, HP=-3)),
    "kai leap head +99": strike(modifier={"bonus": 99}),
    "kai leap head -99": strike(modifier={"bonus": -99}),
    "kai leap head －１": strike(modifier={"bonus": -1}),
    "kai leap head＋１": strike(modifier={"bonus": 1}),
    # The GM's lines.
    'attack "Tail swipe" 1-1 1-2 :HP-6 dive': attack((1, 1), (1, 2), name="Tail swipe", shift="dive"),
    "攻撃 「尾撃」 1-1 浮上 ：ｈｐー６": attack((1, 1), name="尾撃", shift="surface"),
    "clearing aloft Kai Mio": CLEARING | {"stay_aloft": ["kai", "mio"]},
    "クリアリング 滞空 カイ": CLEARING | {"stay_aloft": ["kai"]},
    "put Kai 2-3": adjust(at=area(2, 3)),
    "配置 部位 Jaw 2-3": gm("adjust_part", part="head", at=area(2, 3)),
    "add part Spawn 1-1 :target=8 :HP=5": spawn(id="Spawn", hp=5),
    "add hunter Yu 1-3 :AP=6 :humanity=10 :ＨＰ=20 crafter": recruit(
        id="Yu", at=area(1, 3), ap_per_round=6, counters=counters(HP=20), crafter=True
    ),
    "ハンター追加 ユウ クラフター :人間性=10 :素材=2 :AP=6": recruit(
        id="ユウ", ap_per_round=6, materials=2, crafter=True
    ),
    "remove Jaw": gm("remove_part", part="head"),
    "除去 mio": gm("remove_hunter", hunter="mio"),
    "remove Kai leap": gm("remove_option", hunter="kai", option="leap"),
    "気泡破壊 2-3": gm("remove_bubble", at=area(2, 3)),
    "marker 4": gm("set_marker", altitude=4),
    "カイ 数値 ＳＲ 2": adjust(counters=counters(SR=2)),
    "kai counter hp 2": adjust(counters=counters(HP=2)),
    "kai counter AP 2": adjust(ap=2),
    "kai option 《Lunge》 AP：2 移動：隣接": equip(id="Lunge", ap=2, move="隣接"),
    "kai option 《Lunge》 limit: twice per round": equip(id="Lunge", per_round=2),
    "remove Kai counter hp": adjust(remove_counters=["HP"]),
    "除去 カイ 数値 パワー": adjust(remove_counters=["パワー"]),
    "hide Jaw": gm("adjust_part", part="head", hidden="both"),
    "hide Jaw HP": gm("adjust_part", part="head", hidden="hp"),
    "非公開 Jaw 目標値": gm("adjust_part", part="head", hidden="target_number"),
    "hide Jaw target HP": gm("adjust_part", part="head", hidden="both"),
    "公開 Jaw": gm("adjust_part", part="head", hidden="none"),
    "add part Spawn 1-1 :target=8 :HP=5 hidden": spawn(id="Spawn", hp=5, hidden="both"),
    "部位追加 Spawn 1-1 非公開 :目標値=8": spawn(id="Spawn", hidden="both"),
    "カイ リミットブレイク終了": adjust(limit_break="none"),
    # As people type them.
    "!\u200bkai le\u00adap\ufe0f \U000e0000": use(),
    "kai :H\u200bP-2": adjust(changes=changes(HP=-2)),
    "kai: leap 2-3": use(to=(2, 3)),
    "/kai@ReefBot leap!": use(),
    "@カイ leap Jaw。": strike(),
    "海堂 ミオ :AP-2": gm("adjust_hunter", hunter="mio", changes=changes(ap=-2)),
    "O’Hara limit break": gm("limit_break", hunter="oh"),
    "カイ《Deep Plunge》Jaw": strike(),
    "カイ≪leap≫2-3、Jaw": strike(to=(2, 3)),
    "kai :HP-5:AP-2": adjust(changes=changes(HP=-5, ap=-2)),
    "カイ:Hit Dice - 1": adjust(changes=changes(**{"Hit Dice": -1})),
    "急速潜航3": gm("rapid_dive", distance=3),
    "急速 潜航": gm("rapid_dive"),
    "カイ 《フォローバブル》 列2・高度1 マテリアル": bubble(2, 1, "material"),
    "kai bubble column 2, altitude 1": bubble(2, 1),
    "kai leap head 出目 3+4+5": strike(3, 4, 5),
    "kai leap head 出目3,4,5 +2": strike(3, 4, 5, modifier={"bonus": 2}),
    "kai leap head dice 3 + 4 + 5 +2": strike(3, 4, 5, modifier={"bonus": 2}),
    "攻撃《尾撃》1-1、1-2:HP-6潜行": attack((1, 1), (1, 2), name="尾撃", shift="dive"),
    'add part "Left Arm"1-1:target=8': spawn(id="Left Arm"),
    "add part Arm#2 1-1:target=8": spawn(id="Arm#2"),
    "部位追加 落とし子 1-1:目標値=8": spawn(id="落とし子"),
    "部位追加 触手1-1:目標値=8": spawn(id="触手"),
    "部位追加 触手（左） 1-1 :目標値=8": spawn(id="触手（左）"),
    "部位追加 タワー 1-1 :目標値=8": spawn(id="タワー"),
    "部位追加 沢がに 1-1 :目標値=8": spawn(id="沢がに"),
    "ハンター追加 「彩は」 :AP=6 :人間性=10 :「最大 HP」=3 :「HPは」=1": recruit(
        id="彩は", ap_per_round=6, counters=counters(**{"最大 HP": 3, "HPは": 1})
    ),
    "add hunter O'Neil :AP=6 :humanity=10": recruit(id="O'Neil", ap_per_round=6),
    "カイ 数値 ゲージ5": adjust(counters=counters(ゲージ=5)),
    "kai counter Hit Dice 3": adjust(counters=counters(**{"Hit Dice": 3})),
    "除去 カイ 数値 Hit Dice。": adjust(remove_counters=["Hit Dice"]),
    "add hunter Yu:HP=20 :AP=6 :humanity=10": recruit(id="Yu", ap_per_round=6, counters=counters(HP=20)),
    "add part Spawn\u200b 1-1 :target=8": spawn(id="Spawn"),
    "kai counter 《Spare Rope》=2": adjust(counters=counters(**{"Spare Rope": 2})),
    "\nkai leap\r\n\u200b": use(),
}
NO_LINES = [
    "",
    "kai",
    "leap",
    "limit break",
    "kai dive",
    '"dive"',
    "kai leap 13-1",
    "kai leap head 2-3",
    "kai leap +100",
    "kai leap +1 +1",
    "kai leap dice",
    "kai leap dice 7",
    "kai leap dice" + " 1" * 21,
    "kai leap" + " bubble 1-1" * 13,
    "kai leap bubble",
    "kai bubble 1-1 mio",
    "rapid dive 1",
    "rapid dive 20",
    "attack",
    "attack 1-1 kai",
    "kai :HP=-2",
    "kai :HP+10000",
    "kai :HP-1 :HP=5",
    ":AP-2",
    "kai leap 1-1-2",
    "kai leap bubble 1-1 dice 3 material",
    "kai leap?",
    "add hunter Yu HP=20 :AP=6 :humanity=1",
    "kai counter SR 2d6",
    "kai counter SR -2",
    "attack 1-1 dive surface",
    "attack 1-1" + " :AP-1" * 5,
    "add part Spawn 1-1 :target=8 :MP=1",
    "add hunter Yu :AP=6 :AP=7 :humanity=1",
    "add hunter " + "x" * 65 + " :AP=6 :humanity=1",
    "add hunter a\x1b :AP=6 :humanity=1",
    "kai option 《Lunge》 AP：2 《Dash》 AP：1",
    "show Jaw HP",
    "hide Kai",
    "hide Jaw AP",
    "remove Kai counter AP",
    # A new name swallows no word.
    "kai counter Spare Rope=2",
    "kai counter HP is 5",
    "カイ 数値 体力を5",
    "カイ 数値 体力は5",
    "カイ 数値 HPを 5",
    "カイ 数値 はらへりを5",
    "カイ 数値 HPは 5",
    "カイ 数値 体力が 5",
    "カイ 数値 SRー 5",
    "kai counter HP- 5",
    "kai counter HP→ 5",
    "add part 'Fin' 2-2 :target=8",
    "部位追加 「ヒレ 2-2 :目標値=8",
    "add hunter Yu :AP=6 :humanity=10 :HP 20 MP=3",
    "ハンター追加 ユウ :AP=6 :人間性=10 :HPは=3",
    "prepare Bite :HP by -5",
    "攻撃登録 噛みつき :HPを-5",
    "部位追加 ヒレを2-2 :目標値=8",
    "add hunter Li Wei :AP=6 :humanity=10",
    "prepare Tidal wave altitude 1",
    "add hunter crafter :AP=6 :humanity=10",
]
# The reason, the word, and what is suggested.
FAILURES = {
    "kai leap 1-1 Jwa": ("part", "Jwa", ["kai leap 1-1 Jaw"]),
    "kia laep 1-1 Jaw dice 3 4 5": ("first_word", "kia", ["kai leap 1-1 Jaw dice 3 4 5"]),
    "kai Deep Plugne Jaw": ("option", "Deep", ["kai Deep Plunge Jaw"]),
    "kai leap 1-1 Jaw bubble 1-2 mia": ("hunter", "mia", ["kai leap 1-1 Jaw bubble 1-2 mio"]),
    "attack 1-1 AP-1": ("extra_word", "AP-1", ["attack 1-1 :AP-1"]),
    "kai HP-3": ("option", "HP-3", ["kai :HP-3"]),
    "remove Jwa": ("piece", "Jwa", []),
    "dive now": ("extra_word", "now", []),
    "kai leap 1-1 Jaw 3 4 5": ("extra_word", "3", []),
    "kai leap Jaw 2-3": ("extra_word", "2-3", []),
    "kai leap 1-1 Jaw\nbubble 1-1": ("line_break", "bubble", []),
    "kai counter HP to 5": ("name", "to", []),
    "カイ 数値 HPを5": ("name", "HPを5", []),
    "カイ 数値 HPは5": ("name", "HPは5", []),
    "add hunter Yu :AP=6 :humanity=10 :max HP=3": ("amount", ":max", []),
    "add part Fin at 2-2 :target=8": ("name", "at", []),
    "add hunter Yu not crafter :AP=6 :humanity=10": ("name", "not", []),
    "remove kai counter Age": ("own_counter", "Age", []),
    "除去 カイ 年齢": ("option", "年齢", []),
    "急速潜航1": ("distance", "急速潜航1", []),
    "kai leap head dice 3 4 7": ("die", "7", []),
    "kai leap head dice 3+4+7": ("die", "7", []),
    "kai leap 13-1": ("area", "13-1", []),
    "kai leap +100": ("bonus", "+100", []),
    "kai :HP-2d6+3": ("amount", ":HP-2d6+3", []),
    "kai:AP-1:HP-3-2": ("amount", ":HP-3-2", []),
    "kai :HP-1 :HP=5": ("set_too_late", ":HP=5", []),
    "rapid dive 1": ("distance", "1", []),
    "marker 21": ("altitude", "21", []),
    "attack 1-1 :HP=3": ("only_changes", ":HP=3", []),
    "add part Spawn 1-1 :target+8": ("only_values", ":target_number+8", []),
    "add part Spawn 1-1 :HP=5": ("parts_numbers", None, []),
    "add hunter Yu :AP=6": ("hunters_numbers", None, []),
    "add part 1-1 :target=8": ("name", "1-1", []),
    "kai option Lunge": ("sheet", "Lunge", []),
    "put kai": ("incomplete", None, []),
}


def typed(state, line, **request):
    return COLOSSAL.post("command", state=state, text=line, **request)


@pytest.mark.parametrize("line", LINES)
def test_a_line_means_its_action_and_the_action_is_written_as_a_line_that_does(line):
    state, action = StateSchema().load(STATE), ACTION.deserialize(json.loads(json.dumps(LINES[line])))
    assert read_line(state, line, TRUSTED, "en") == action
    assert read_line(state, LineWriter(context_for(state, TRUSTED, "ja")).line(action), TRUSTED, "en") == action
    assert verdict_of(COLOSSAL, STATE, line) == COLOSSAL.rule(STATE, LINES[line], seed="s")


@pytest.mark.parametrize("line", NO_LINES)
def test_no_word_is_ignored_or_guessed(line):
    assert typed(STATE, line)["violation"]["code"] == "unknown_command"


@pytest.mark.parametrize("line", FAILURES)
def test_a_line_that_means_nothing_is_told_where_and_why_and_what_is_near(line):
    violation, in_japanese = (typed(STATE, line, lang=lang)["violation"] for lang in ("en", "ja"))
    details = violation["details"]
    assert (details["reason"], details.get("word"), details["suggestions"]) == FAILURES[line]
    assert len(in_japanese["details"]["suggestions"]) == len(details["suggestions"])
    if details["reason"] != "line_break" and "word" in details:
        assert f'"{details["word"]}"' in violation["text"]
        assert f"「{details['word']}」" in in_japanese["text"]


def test_a_player_is_offered_nothing_that_is_the_gms():
    assert typed(STATE, "clering", actor="kai")["violation"]["details"]["suggestions"] == []
    assert "remove PART" not in typed(STATE, "remove", actor="kai")["violation"]["details"]["usage"]


@pytest.mark.parametrize(
    ("line", "more"),
    [
        ("leap 1-1 jaw +2", {"command": 'カイ "Deep Plunge" 1-1 Jaw +2'}),
        (":HP-3", {"command": "カイ :HP-3"}),
        ("leap 1-1 jaw +2 dice 6 6 6", {}),
        ("mio :HP-3", {}),
        ("attack 1-1", {"command": "attack 1-1"}),
        ('attack "Bite" 1-1', {}),
        ("prepare Bite", {}),
        ("leap 1-1 jaw +2 bubble 1-1 mio", {"needs": ["mio"]}),
        ("leap 1-1 jaw +2 dice 6 6 6 bubble 1-1 mio", {}),
    ],
)
def test_the_gm_gets_a_players_line_to_allow_only_if_nothing_else_speaks_against_it(line, more):
    violation = typed(STATE, line, actor="kai")["violation"]
    assert violation["code"] == "gm_only"
    assert {name: value for name, value in violation["details"].items() if name in ("command", "needs")} == more


def test_a_word_says_whether_the_hunter_or_the_part_is_meant():
    state = fight(kai={"id": "head", "counters": counters(HP=1)})
    readings = typed(state, "head :HP-1")["violation"]["details"]["readings"]
    assert readings == ["part head :HP-1", "hunter head :HP-1"]
    assert [typed(state, line)["action"]["type"] for line in readings] == ["adjust_part", "adjust_hunter"]


def renamed(piece):
    """Two pieces. The first was renamed, and then the second took its name."""
    return [piece | {"id": "Fin", "name": "Left fin"}, piece | {"id": "new", "name": "Fin"}]


@pytest.mark.parametrize("name", ["Fin", "fin", '"Fin"', "Fin、"])
@pytest.mark.parametrize(
    ("state", "line", "field"),
    [
        (fight(parts=renamed(fight()["parts"][0])), "{} :HP-5", "part"),
        (fight(hunters=renamed(hunter("", 1, 1))), "{} :AP-1", "hunter"),
        (fight(kai={"options": renamed({})}), "kai {}", "option"),
        (fight(prepared=renamed({"everywhere": True})), "attack {}", "prepared"),
    ],
)
def test_a_name_that_people_see_wins_over_an_id_that_they_do_not(state, line, field, name):
    assert typed(state, line.format(name))["action"][field] == "new"
    assert typed(state, line.format("Left fin"))["action"][field] == "Fin"


def test_a_piece_whose_id_is_taken_is_written_by_its_name_or_not_at_all():
    def commands(*others):
        state = fight(option={"attack": {}}, parts=[*renamed(fight()["parts"][0]), *others])
        return [each.get("command") for each in COLOSSAL.post("choices", state=state, hunter="kai")["choices"]]

    assert commands() == ['kai leap "Left fin"', "kai leap new"]
    assert commands(fight(part={"name": "Left fin"})["parts"][0]) == [None, "kai leap new", "kai leap head"]


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [("hp", "hide head target", "both"), ("hp", "hide head HP", "hp"), ("both", "hide head HP", "both")],
)
def test_hiding_adds_to_what_is_hidden(before, line, after):
    assert typed(fight(part={"hidden": before}), line)["state"]["parts"][0]["hidden"] == after


def test_a_line_that_can_be_cut_into_names_in_too_many_ways_is_refused_and_is_read_with_quotes():
    names = ["@" * length for length in range(1, 41)]
    options = [{"id": name, "move": "任意", "attack": {}} for name in names]
    parts = [fight()["parts"][0] | {"id": name} for name in names]
    state = fight(hunters=[hunter(name, 1, 1, options=options) for name in names[:12]], parts=parts)
    for lang in ("en", "ja"):
        details = typed(state, "@" * 90 + " bubble 1-1 x", actor="@", lang=lang)["violation"]["details"]
        assert (details["reason"], details["suggestions"]) == ("tangled", [])
    assert typed(state, '"@@" "@@@" 1-2 "@"')["action"]["option"] == "@@@"


@pytest.mark.parametrize(
    "line",
    ["attack" + " 1-1" * 73, "kai leap 1-1 Jaw" + " 気泡1-1海堂 ミオ 素材" * 12, "clearing aloft" + " カイ" * 12],
)
def test_the_longest_lines_of_an_ordinary_fight_are_not_too_much_work(line):
    assert read_line(StateSchema().load(STATE), line, Sender(), "en")


def test_a_name_at_the_start_is_the_subject_even_if_the_speaker_has_an_option_of_that_name():
    state = fight(option={"id": "Kai", "move": "任意"})
    assert typed(state, "kai bubble 1-1", actor="kai")["action"] == bubble(1, 1)


def test_material_before_any_support_pays_for_the_option():
    state = fight(option={"ap": 1, "materials": 1, "pay_either": True, "move": "任意"})
    action = typed(state, "kai leap 1-1 material bubble 1-1")["action"]
    assert (action["pay"], action["support"]) == ("material", [support(1, 1)])
    action = typed(state, "kai leap 1-1 bubble 1-1 material")["action"]
    assert (action["pay"], action["support"]) == ("ap", [support(1, 1, "material")])


def test_a_new_option_has_a_crafters_figures_for_a_crafter():
    line = "kai option 《Lunge》 AP：2（クラフターは1）"
    costs = [typed(fight(kai={"crafter": each}), line)["action"]["new_option"]["ap"] for each in (False, True)]
    assert costs == [2, 1]


def test_the_line_that_adds_a_missing_counter_makes_the_option_usable_however_it_is_spelt():
    state = fight(option={"costs": [{"counter": "ＳＲ", "amount": 1}]})
    line = COLOSSAL.post("replay", state=state, actions=[CLEARING, use()])["violation"]["details"]["example"]
    assert typed(typed(state, line)["state"], "kai leap")["legal"]


def test_each_text_is_folded_once_a_request(monkeypatch):
    folded = []
    monkeypatch.setattr(names, "comparable", lambda text: folded.append(text) or comparable(text))
    party = [hunter(str(each), 1, 1, name="x", options=[{"id": "a", "name": "x"}]) for each in range(3)]
    assert typed(fight(others=party, part={"name": "ﷺ"}), "x x 1-1 y")["violation"]["details"]["word"] == "y"
    assert "ﷺ" in folded
    assert len(folded) == len(set(folded))


@pytest.mark.parametrize(
    ("state", "line", "code"),
    [
        (STATE, "kai :MP=3", "unknown_counter"),
        (fight(), "kai leap 2-3", "option_has_no_move"),
        (fight(), "kai leap head", "option_has_no_attack"),
        (fight(kai={"counters": counters(Hp=1, hP=1)}), "kai :hp-1", "ambiguous_command"),
        (fight(kai={"id": "head", "counters": counters(HP=1)}), "head :HP-1", "ambiguous_command"),
        (fight(option=PLUNGE, others=[hunter("material", 1, 1)]), "kai leap bubble 1-1 material", "ambiguous_command"),
        (
            fight(option=PLUNGE, others=[hunter(str(each), 1, 1, name="x") for each in range(11)]),
            "kai leap" + " bubble 1-1 x" * 12 + " ?",
            "unknown_command",
        ),
    ],
)
def test_a_line_that_is_refused(state, line, code):
    assert typed(state, line)["violation"]["code"] == code


def test_a_keyword_and_a_name_are_ambiguous_only_if_both_fit():
    state = fight(option={"id": "bubble"})
    assert typed(state, "bubble 1-1", actor="kai")["action"] == bubble(1, 1)
    assert typed(state, "bubble", actor="kai")["action"]["option"] == "bubble"
    state = fight(option={"id": "bubble", "move": "任意"})
    assert typed(state, "bubble 1-1", actor="kai")["violation"]["code"] == "ambiguous_command"
    assert typed(state, '"bubble" 1-1', actor="kai")["action"]["type"] == "use_option"
    assert typed(state, "{bubble} 1-1", actor="kai")["action"] == bubble(1, 1)


@settings(max_examples=300)
@given(awkward_lines, st.sampled_from([None, "kai"]))
def test_any_line_gets_a_verdict(line, actor):
    reply = typed(STATE, line, actor=actor)
    assert reply["legal"] != ("violation" in reply)


def pairs(**options):
    return st.lists(awkward_names, min_size=2, max_size=2, **options)


@settings(max_examples=60)
@given(pairs(unique=True), pairs(unique=True), pairs(unique=True), pairs(), st.booleans(), st.booleans())
def test_a_choices_command_reads_back_as_its_action(hunters, options, parts, names, as_actor, buffed):
    sheet = [
        {"id": options[0], "name": names[0], "move": "地上", "attack": {}},
        {"id": options[1], "name": names[1]},
    ]
    state = fight(
        (1, 1),
        marker=2,
        field={"columns": 1},
        kai={"id": hunters[0], "name": names[0], "options": sheet},
        others=[hunter(hunters[1], 1, 1, name=names[1], options=sheet)],
        parts=[
            {"id": id_, "name": name, "at": area(1, 2), "target_number": 9}
            for id_, name in zip(parts, names, strict=True)
        ],
    )
    actor, modifier = (hunters[0], None) if as_actor else (None, {"bonus": -1} if buffed else None)
    for to in (None, area(1, 1)):
        listed = COLOSSAL.post("choices", state=state, hunter=hunters[0], to=to, actor=actor, modifier=modifier)[
            "choices"
        ]
        assert listed
        for choice in [each for each in listed if "command" in each or not any(taken_ids(state))]:
            assert read_line(StateSchema().load(state), choice["command"], Sender(actor), "en") == ACTION.deserialize(
                *choice["actions"]
            )


def test_a_choice_that_no_line_can_say_has_no_command():
    (choice,) = COLOSSAL.post("choices", state=fight(option={"attack": {}}), hunter="kai", modifier={"damage": 1})[
        "choices"
    ]
    assert "command" not in choice
    long = '"' * 64
    state = fight(option={"id": long, "attack": {}}, kai={"id": long}, part={"id": long})
    assert "command" not in COLOSSAL.post("choices", state=state, hunter=long)["choices"][0]


def as_people_type(chance, line):
    """The line with some of the changes that must make no difference. A new name in quotes is taken as it stands."""
    if chance.random() < 0.5:
        line = re.sub('(?<!attack )(?<!攻撃 )(?<!prepare )"([^"]+)"', chance.choice([r"\1", r"≪\1≫", r"【\1】"]), line)
    if chance.random() < 0.5:
        line = re.sub(" (?=[:《≪「])|(?<=[》≫」]) |(?<=[ぁ-龥])(?<!落とし子) (?=[0-9])", "", line)
    if chance.random() < 0.5:
        new_name = re.search('(?:attack|攻撃|prepare) (".*"|「.*」)', line)
        at = chance.choice([at for at in range(len(line) + 1) if not new_name or at not in range(*new_name.span(1))])
        line = line[:at] + chance.choice("\u200b\u2060\ufe0f\u00ad\U000e0000") + line[at:]
    end = "" if "《" in line else chance.choice(["", "!", "。"])
    return chance.choice(["", "!", "／"]) + line.replace("'", chance.choice("'’ʼ")) + end


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_kind_of_line_means_the_same_as_people_type_it(lang):
    chance, state = random.Random(23), StateSchema().load(STATE)
    for focus in ("kai", "mio", "oh"):
        for example in menu_lines(state, TRUSTED, lang, focus).examples():
            meant = read_line(state, example.command, TRUSTED, lang)
            for line in [as_people_type(chance, example.command) for _ in range(4)]:
                assert read_line(state, line, TRUSTED, lang) == meant, line
