"""Wrapped effects, names, and the places in running text that can be read two ways."""

import pytest

from service.colossal.sheets.layout import MOST_PASSAGES
from service.colossal.sheets.remarks import Assumption, Guess, Reason
from service.referee.ids import find_control_character
from tests.support.cases import each_case
from tests.support.sheets import check_sheet, read

ATTACK = {"dice_count": 3, "bonus": 0, "before_move": False}
BOTH_COSTS = {"ap": 2, "materials": 1}

# Each case is a sheet and its options.
CLEAR = {
    "a wrapped effect that names an option": (
        "《a》\n効果：続けて\n《b》を使用してもよい。\n《b》\nAP：2",
        {"a": {"note": "続けて《b》を使用してもよい。"}, "b": {"ap": 2}},
    ),
    "the same in English": (
        "[a] effect: Then\n[b] may be used at half-\nprice.\n[b] AP: 2",
        {"a": {"note": "Then [b] may be used at half-price."}, "b": {"ap": 2}},
    ),
    "a term in brackets": ("《a》 効果：足場を\n［設置］する。", {"a": {"note": "足場を[設置]する。"}}),
    "an effect that begins on the next line": ("《a》 効果：\n跳ぶ。\nAP：1", {"a": {"note": "跳ぶ。", "ap": 1}}),
    "a phrase that ends like a key": ("《a》 効果：攻撃\nのダメージ：2。", {"a": {"note": "攻撃のダメージ:2。"}}),
    "that phrase, cut in the key": ("《a》 効果：攻撃のダ\nメージ：2。", {"a": {"note": "攻撃のダメージ:2。"}}),
    "a key that is cut in two": ("《a》 効果：跳ぶ。移\n動：上1", {"a": {"note": "跳ぶ。", "move": "上1"}}),
    "values that are cut in two": (
        "《a》 種別：\n支援 AP：3（ク\nラフターは2） 移動：下2\nまで MR：\n1R",
        {"a": {"note": "支援", "ap": 3, "move": "下2まで", "materials": 1}},
    ),
    "name and pay in prose": (
        "[a] effect: Say a name: Bo. Then pay: 1.",
        {"a": {"note": "Say a name: Bo. Then pay: 1."}},
    ),
    "effects without full stops": ("[a] effect: Up\n[b] effect: Down", {"a": {"note": "Up"}, "b": {"note": "Down"}}),
    "two options on one line": ("《a》 効果：跳ぶ。《b》 AP：2", {"a": {"note": "跳ぶ。"}, "b": {"ap": 2}}),
    "bullets and a drawn line": (
        "・《a》 効果：跳ぶ。\n2. 《b》 効果：潜る。\n-----\n- [c] AP: 1",
        {"a": {"note": "跳ぶ。"}, "b": {"note": "潜る。"}, "c": {"ap": 1}},
    ),
    "names after keys": (
        "名称：a 効果：跳ぶ。\n名称：《b》 AP：1\nName: Tide Kick AP: 2",
        {"a": {"note": "跳ぶ。"}, "b": {"ap": 1}, "Tide Kick": {"ap": 2}},
    ),
    "tags": (
        "[宣]《a》 効果：跳ぶ。\n【準】 《b》 種別：支援\n（常）[Free]《c》 AP：1\n名称：[宣]d AP：2",
        {
            "a": {"note": "[宣] 跳ぶ。"},
            "b": {"note": "【準】 支援"},
            "c": {"note": "(常)[Free]", "ap": 1},
            "d": {"note": "[宣]", "ap": 2},
        },
    ),
    "brackets round a key that are a tag or a value": (
        "【移動】《a》 AP：1\n《b》 種別：【移動】",
        {"a": {"ap": 1, "note": "【移動】"}, "b": {"note": "【移動】"}},
    ),
    "a name after a key in brackets": (
        "【名称】《a》【効果】《b》 の後に使う。【AP】1",
        {"a": {"ap": 1, "note": "《b》 の後に使う。"}},
    ),
    "prose that speaks of keys in brackets": (
        "《a》【AP】1【効果】\n自分の【AP】を2回復する。【ダメージ】+2、\n【人間性】は減らない。",
        {"a": {"ap": 1, "note": "自分の【AP】を2回復する。【ダメージ】+2、【人間性】は減らない。"}},
    ),
    "stars that are no emphasis": (
        "[a_b_c] effect: 2*3*4, 攻撃*2と防御*3",
        {"a_b_c": {"note": "2*3*4, 攻撃*2と防御*3"}},
    ),
    "a crafter's figure is no tag": ("《a》 AP：3（crafter 2）《b》 AP：1", {"a": {"ap": 3}, "b": {"ap": 1}}),
    "ruby": (
        "《｜海神《わだつみ》の銛》\n《潮《しお》蹴り》\n名称：|Ogre《オーガ》",
        {"海神の銛": {}, "潮蹴り": {}, "Ogre": {}},
    ),
    "a PDF's radicals and ligatures": ("《\u2f54⾞》 e\ufb00ect: \ufb01re", {"水車": {"note": "fire"}}),
    "invisible characters": (
        "\u202a[a\u00adb]\ufe0f A\U000e0000P: 1\u200d move: 隣接\ufe0f",
        {"ab": {"ap": 1, "move": "隣接"}},
    ),
    "those that shape a name": (
        "[👩\u200d🚀 葛\U000e0100 1\ufe0f\u20e3]",
        {"👩\u200d🚀 葛\U000e0100 1\ufe0f\u20e3": {}},
    ),
    "either cost": ("《a》 AP：2 MR：1R 支払い：どちらか", {"a": BOTH_COSTS | {"pay_either": True}}),
    "both costs, whatever the effect says": (
        "[a] AP: 2 MR: 1 pay: both effect: Regain either AP or materials.",
        {"a": BOTH_COSTS | {"note": "Regain either AP or materials."}},
    ),
    "either, of something else": (
        "[a] AP: 2 MR: 1 effect: Go either way. Regain AP and materials.",
        {"a": BOTH_COSTS | {"note": "Go either way. Regain AP and materials."}},
    ),
}

# These have remarks too, each with its line.
NOTED = {
    "a key in mid-sentence": (
        "《a》 効果：次のオプションに 移動：上1",
        {"a": {"note": "次のオプションに", "move": "上1"}},
        [(1, Guess.KEY_IN_SENTENCE)],
    ),
    "the same, wrapped and in English": (
        "[a] effect: Allies gain\nmove: up 1",
        {"a": {"note": "Allies gain", "move": "up 1"}},
        [(2, Guess.KEY_IN_SENTENCE)],
    ),
    "a name in mid-sentence": (
        "《a》 AP：1 効果：続けて\n《b》 AP：0",
        {"a": {"ap": 1, "note": "続けて"}, "b": {}},
        [(2, Guess.NAME_IN_SENTENCE)],
    ),
    "a name that may be the effect's first word": (
        "《a》 移動：下2 効果：\n《b》移動：上1",
        {"a": {"move": "下2"}, "b": {"move": "上1"}},
        [(2, Guess.NAME_IN_SENTENCE)],
    ),
    "a name in mid-sentence, with a key that the option above has too": (
        "《a》 移動：下2 効果：「跳べ」\n《b》移動：上1",
        {"a": {"move": "下2", "note": "「跳べ」"}, "b": {"move": "上1"}},
        [(2, Guess.NAME_IN_SENTENCE)],
    ),
    "a name that may be the effect's last word": (
        "[a] effect: Unlocks\n[b]\nAP: 1",
        {"a": {"note": "Unlocks"}, "b": {"ap": 1}},
        [(2, Guess.NAME_IN_SENTENCE)],
    ),
    "a bracket taken as prose, and then a key": (
        "《a》 効果：跳ぶ。\n《b》 とても速い。\nAP：2",
        {"a": {"note": "跳ぶ。《b》 とても速い。", "ap": 2}},
        [(2, Guess.NAME_AS_PROSE)],
    ),
    "a name that is spoken of after a blank line": (
        "《a》 効果：続けて\n\n《b》を使う。\n\n《b》 AP：2",
        {"a": {"note": "続けて"}, "b": {"ap": 2}},
        [(3, Reason.STRAY)],
    ),
    "a key taken as prose": ("《a》 効果：跳ぶ／AP：2", {"a": {"note": "跳ぶ/AP:2"}}, [(1, Guess.KEY_AS_PROSE)]),
    "a key without its colon": (
        "《a》 種別：攻撃 AP3",
        {"a": {"note": "攻撃 AP3"}},
        [(1, Guess.KEY_AS_PROSE), (1, Assumption.NO_ATTACK)],
    ),
    "unknown keys in brackets": (
        "《a》\n【タイミング】メジャー\n【AP】2 【対象】単体\n【効果】跳ぶ。\n【備考】なし\n【MR】1",
        {"a": {"ap": 2, "materials": 1, "note": "跳ぶ。"}},
        [(2, Reason.STRAY), (3, Reason.STRAY), (5, Reason.STRAY)],
    ),
    "a title under an effect": (
        "《a》 効果：跳ぶ。\n■装備",
        {"a": {"note": "跳ぶ。■装備"}},
        [(2, Guess.LINE_AS_PROSE)],
    ),
    "a page's number in an effect": (
        "[a] effect: Leap\n12\nhigh.",
        {"a": {"note": "Leap 12 high."}},
        [(2, Guess.LINE_AS_PROSE)],
    ),
    "a page's number under a value": ("[a] AP: 1\n2\n\fMR: 1", {"a": {"ap": 1, "materials": 1}}, [(2, Reason.STRAY)]),
    "a line under no effect": ("《a》 効果：なし\nメモ", {"a": {}}, [(2, Reason.STRAY)]),
    "an unknown key under an effect": ("《a》 効果：跳ぶ\n対象：単体", {"a": {"note": "跳ぶ"}}, [(2, Reason.STRAY)]),
    "an unknown key after a name": (
        "《a》 効果：跳ぶ。\n《b》、対象：単体、AP：1",
        {"a": {"note": "跳ぶ。"}, "b": {"ap": 1}},
        [(2, Reason.STRAY)],
    ),
    "a name without brackets": (
        "《a》 AP：1\n\n飛び込み\n移動：下2",
        {"a": {"ap": 1, "move": "下2"}},
        [(3, Reason.STRAY), (4, Guess.KEY_AFTER_STRAY)],
    ),
    "a title in brackets": ("[Options]\n[a] AP: 1", {"Options": {}, "a": {"ap": 1}}, [(1, Guess.NO_KEYS)]),
    "a radical that has no plain form": ("《\u2eef巻》", {"\u2eef巻": {}}, [(1, Guess.ODD_CHARACTER)]),
    "a roll's target": ("《a》 判定：3CH+1>=10", {"a": {"attack": ATTACK | {"bonus": 1}}}, [(1, Reason.TARGET)]),
    "the same in full width": (
        "[a] roll: ３ＣＨ－１ ≧ 9",
        {"a": {"attack": ATTACK | {"bonus": -1}}},
        [(1, Reason.TARGET)],
    ),
    "either cost, in the effect": (
        "《a》 AP：2 MR：1R 効果：APとMRのいず\nれかを払う。",
        {"a": BOTH_COSTS | {"pay_either": True, "note": "APとMRのいずれかを払う。"}},
        [(1, Guess.EITHER)],
    ),
    "either of two costs that are not given": (
        "[a] effect: Pay either 2 AP or 1R.",
        {"a": {"note": "Pay either 2 AP or 1R."}},
        [(1, Guess.EITHER_WITHOUT_COSTS)],
    ),
    "either of one cost": ("[a] AP: 2 pay: either", {"a": {"ap": 2, "pay_either": True}}, [(1, Guess.FREE_WAY_TO_PAY)]),
    "columns from a PDF": ("名称 AP 移動\n潮蹴り 2 上2", {}, [(1, Reason.NO_TABS), (2, Reason.STRAY)]),
}


@each_case(CLEAR | NOTED)
def test_sheet(case):
    check_sheet(*case)


def test_a_doubtful_note_says_how_the_place_was_read():
    (note,) = read("[Haste] effect: Allies gain move: up 1")["notes"]
    assert note["code"] == "doubtful"
    assert note["text"].startswith('"move: up 1" is read as a key of Haste, but may be part of its effect.')


def test_the_rest_of_an_endless_sheet_gets_one_note():
    reply = read("x\n" * MOST_PASSAGES + "[a] AP: 1\n[b]")
    assert (reply["options"], len(reply["notes"])) == ([], MOST_PASSAGES + 1)
    assert reply["notes"][-1]["text"].startswith('"[a]" and all after it are left out')


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("control", "\x00\x07\x1b\x7f\x9b\n\x85\u2028")
def test_no_text_of_a_reply_holds_a_control_character(control, lang):
    sheet = 'x#y\n[#]《a》 AP: 1#x move: x#y kind: x#y effect: x#y MR: 1\n《b#c》\nname\tAP\teffect\nd\t"1#x"\t"x#y"'
    reply = read(sheet.replace("#", control), lang=lang)
    texts = [note["text"] for note in reply["notes"]]
    texts += [option[field] for option in reply["options"] for field in ("id", "move", "note") if field in option]
    assert len(texts) >= 9
    assert [text for text in texts if find_control_character(text) or len(text.splitlines()) > 1] == []
