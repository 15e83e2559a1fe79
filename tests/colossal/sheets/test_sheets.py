"""Reading pasted sheets."""

import re
import unicodedata

import pytest

from service.colossal.sheets.remarks import Assumption, Reason
from tests.support.api import COLOSSAL
from tests.support.cases import each_case
from tests.support.colossal import costs, equip, fight
from tests.support.sheets import PLAIN, check_sheet, read

SHEET = """《銛打ち》 種別：攻撃 MR：1R AP：3（クラフターは2） 回数制限：ラウンド2回 位置：空中
移動：下2まで 判定：3CH+2 射程：1 ダメージ：8 効果：命中した部位を引き寄せる。"""
ATTACK = {"dice_count": 3, "bonus": 0, "before_move": False}
HARPOON = {
    "id": "銛打ち",
    "position": "air",
    "ap": 3,
    "materials": 1,
    "move": "下2まで",
    "per_round": 2,
    "attack": ATTACK | {"bonus": 2, "range": 1, "damage": 8},
    "note": "攻撃: 命中した部位を引き寄せる。",
}
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}

AS_SAVED = {
    "as printed": SHEET,
    "full width": SHEET.translate(FULL_WIDTH),
    "half width": unicodedata.normalize("NFKC", SHEET).replace("ダメージ", "ﾀﾞﾒｰｼﾞ").replace("ラウンド", "ﾗｳﾝﾄﾞ"),
    "decomposed, as from a Mac": unicodedata.normalize("NFD", SHEET),
    "lower case": SHEET.lower(),
    "a key a line, from Windows": "\ufeff" + SHEET.replace("\n", " ").replace(" ", "\r\n\r\n"),
    "from a spreadsheet": SHEET.replace(" ", "\t\t").replace("：", "：\t"),
    "from a web page": SHEET.replace(" ", "\xa0\u200b").replace("：", " : "),
    "from a PDF, without spaces": SHEET.replace(" ", "").replace("1RAP", "1R AP"),
    "with keys in brackets": re.sub(r"(\w+)：", r"【\1】", SHEET),
    "in a code block": f"```text\n{SHEET}\n```",
    "with separators": SHEET.replace(" ", "、").replace("》、", "》"),
}

VALUES = {
    "AP: 2AP": {"ap": 2},
    "AP: なし MR: ― 移動: - 判定: none 位置: ー 回数制限: 無し": {},
    "MR: 2": {"materials": 2},
    "MR: 1RM": {"materials": 1},
    "materials: 1R + 2sr": {"materials": 1, "costs": costs(("SR", 2))},
    "MR: 1R+1A+1B+1C+1D": {"materials": 1, "costs": costs(*((grade, 1) for grade in "ABCD"))},
    "回数制限: 戦闘1回": {"per_fight": 1},
    "回数制限: 1ラウンドに1回、戦闘2回": {"per_round": 1, "per_fight": 2},
    "limit: 2 per round, once per fight": {"per_round": 2, "per_fight": 1},
    "Position: Ground Move: Down 2 or less": {"position": "ground", "move": "down 2 or less"},
    "roll: 4d6−1": {"attack": ATTACK | {"dice_count": 4, "bonus": -1}},
    "判定: CH": {"attack": ATTACK},
    "roll: 20CH+99": {"attack": ATTACK | {"dice_count": 20, "bonus": 99}},
    "roll: 1CH-99": {"attack": ATTACK | {"dice_count": 1, "bonus": -99}},
    "damage: 0": {"attack": ATTACK | {"damage": 0}},
    "effect: Choose one: 《a》 or [b]… AP: 1 kind: Support": {"note": "Support: Choose one: 《a》 or [b]…", "ap": 1},
    "effect: One\ntwo.": {"note": "One two."},
    "効果: 次の攻撃のダメージ:2": {"note": "次の攻撃のダメージ:2"},
}

# The sheet, what is read of the option `a`, and each note's line and reason.
UNREAD = {
    "a title": ("Kai's sheet\n[a]", {}, [(1, Reason.STRAY)]),
    "a key above the first name": ("AP: 1\n\n[a]", {}, [(1, Reason.PART_OF_A_HUNTER)]),
    "an option's key above the first name": ("move: up 1\n\n[a]", {}, [(1, Reason.NO_OPTION)]),
    "a word for a number": ("[a]\nAP: たくさん MR: 1", {"materials": 1}, [(2, Reason.BAD_VALUE)]),
    "beyond the bounds": ("[a] AP: 10000\nroll: 21CH\nrange: -1", {}, [(line, Reason.BAD_VALUE) for line in (1, 2, 3)]),
    "a bonus beyond them": ("[a] roll: 3CH+100", {}, [(1, Reason.BAD_VALUE)]),
    "numbers that stand apart": (
        "[a] damage: 8 2 AP: １　０ MR: 1 2R range: 1\t0 roll: 3CH+1 2 limit: ラウンド1 2回",
        {},
        [(1, Reason.BAD_VALUE)] * 6,
    ),
    "those in a move": ("[a] move: down 1 2", {"move": "down 1 2"}, [(1, Reason.BAD_MOVE)]),
    "a number that is struck out": ("[a] AP: ~~3~~ 2", {}, [(1, Reason.BAD_VALUE)]),
    "more costs than an option has": ("[a] MR: 1A+1B+1C+1D+1E", {}, [(1, Reason.BAD_VALUE)]),
    "an unknown key": ("[a] AP: 1 対象: 単体 追加ダメージ: 3", {"ap": 1}, [(1, Reason.STRAY)] * 2),
    "an effect's second paragraph": ("[a] effect: One\n\ntwo.", {"note": "One"}, [(3, Reason.STRAY)]),
    "a repeated key": ("[a] AP: 1\nAP: 2", {"ap": 1}, [(2, Reason.REPEATED_KEY)]),
    "a repeated name": ("[a]\n[a] AP: 2", {}, [(2, Reason.REPEATED_NAME), (2, Reason.NO_OPTION)]),
    "a long name": (f"[a]\n[{'b' * 65}]", {}, [(2, Reason.BAD_NAME)]),
    "another kind of heading": ("[a]\n【b】 AP: 2", {}, [(2, Reason.STRAY), (2, Reason.NO_OPTION)]),
    "a bracket in mid-line": ("[a] [b]", {}, [(1, Reason.STRAY)]),
    "a move, which then blocks its option": ("[a] move: 左2", {"move": "左2"}, [(1, Reason.BAD_MOVE)]),
    "a long effect": (f"[a] kind: x effect: {'y' * 498}", {"note": "x"}, [(1, Reason.LONG_NOTE)]),
    "a range without a roll": ("[a] roll: none range: 2", {}, [(1, Reason.NO_ROLL)]),
    "Follow Bubble": ("[a]\n《フォローバブル》 MR：1R\nAP：2", {}, [(2, Reason.BUILT_IN)]),
}

ASSUMED = {
    "a scenario's limit": ("[a] 回数制限: シナリオ1回", {"per_fight": 1}, Assumption.SCENARIO_LIMIT),
    "the same among others": (
        "[a] limit: 1 per round, twice a Scenario",
        {"per_round": 1, "per_fight": 2},
        Assumption.SCENARIO_LIMIT,
    ),
    "a roll in the effect": (
        "《a》 種別：攻撃 効果：3CH+1で攻撃。",
        {"note": "攻撃: 3CH+1で攻撃。"},
        Assumption.NO_ATTACK,
    ),
    "an attack whose roll is none": ("[a] kind: Melee attack roll: -", {"note": "Melee attack"}, Assumption.NO_ATTACK),
    "a tag for the kind": ("【攻撃】《a》 AP：1", {"note": "【攻撃】", "ap": 1}, Assumption.NO_ATTACK),
    "damage without a roll": (
        "[a] kind: Attack damage: 8",
        {"note": "Attack", "attack": ATTACK | {"damage": 8}},
        Assumption.USUAL_ROLL,
    ),
}


@each_case(AS_SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(case):
    assert read(case) == {"options": [HARPOON], "notes": []}


def test_a_crafter_gets_the_crafters_figure():
    assert read(SHEET, crafter=True)["options"] == [HARPOON | {"ap": 2}]
    assert read("[a] AP: 3 (crafter: none)", crafter=True)["options"][0]["ap"] == 0


@pytest.mark.parametrize("text", VALUES)
def test_value(text):
    assert read(f"[a] {text}") == {"options": [{"id": "a"} | PLAIN | VALUES[text]], "notes": []}


@each_case(UNREAD)
def test_what_is_not_understood_is_noted_with_its_line(case):
    text, fields, remarks = case
    check_sheet(text, {"a": fields}, remarks)


@each_case(ASSUMED)
def test_what_the_service_can_hold_in_only_one_way_is_noted(case):
    text, fields, assumption = case
    assert check_sheet(text, {"a": fields}, [(1, assumption)])["notes"][0]["code"] == "assumed"


def test_a_note_quotes_the_text_and_shows_a_form():
    for lang, text in (
        ("en", '"AP:たくさん" cannot be read or is too large, and is left out. Write it like 3, or 3 (crafter 2).'),
        ("ja", "「AP:たくさん」は読み取れないか大きすぎるため、取り込んでいません。書き方の例：3、3（クラフターは2）"),
    ):
        assert read("《跳躍》\nAP：たくさん", lang=lang)["notes"] == [{"line": 2, "code": "unread", "text": text}]
    assert read("[Follow Bubble]")["notes"][0]["code"] == "built_in"


def test_the_41st_option_is_noted():
    reply = read("\n".join(f"[{number}]" for number in range(41)))
    assert (len(reply["options"]), [note["line"] for note in reply["notes"]]) == (40, [41])


def test_pasting_a_sheet_again_is_no_refund():
    (option,) = read("[leap] AP: 1")["options"]
    assert COLOSSAL.rule(fight(option={"used": 1}), equip(**option))["state"]["hunters"][0]["options"][0]["used"] == 1
