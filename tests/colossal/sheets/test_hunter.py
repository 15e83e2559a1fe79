"""The hunter above the first option."""

import pytest

from service.colossal.rules.state import MAX_COUNTERS
from service.colossal.sheets.remarks import Assumption, Guess, Reason
from tests.support.api import COLOSSAL
from tests.support.cases import each_case
from tests.support.colossal import fight
from tests.support.sheets import PLAIN, check_sheet, read

OPTION = "\n《a》 AP：3（クラフターは2）"
KAI = "hunter: Kai AP: 10 humanity: 12"
CRAFTER = {
    "id": "海堂 カイ",
    "crafter": True,
    "ap": 10,
    "ap_per_round": 10,
    "materials": 2,
    "humanity": 12,
    "limit_break": "none",
    "bubbles_placed": 0,
    "counters": [{"id": "HP", "value": 20}],
    "options": [{"id": "a"} | PLAIN | {"ap": 2}],
    "at": {"column": 1},
}

SAME_HUNTER = {
    "on one line": "名前：海堂　カイ AP：10 人間性：12 マテリアル：2 ＨＰ：20 クラフター",
    "in English": "Character name: 海堂 カイ\nCrafter\nAP: 10, Humanity: 12, Materials: 2R, HP: 20/20",
    "wrapped, as from a PDF": "名前：海堂 カイ（クラフター） AP：10 \u2f08間性：\r\n12 マテ\r\nリアル：2 HP：\r\n20",
    "with a class": "名前：《海堂 カイ》 クラス：クラフター AP：10 人間性：12 MR：2 HP：20",
    "a form": "名前\t海堂 カイ\t\t\nAP\t10\t人間性\t12\nマテリアル\t2\tHP\t20\nクラフター\t○\t\t",
    "under a row of keys": "Name\tAP\tHumanity\tMaterials\tHP\tCrafter\n海堂 カイ\t10\t12\t2\t20\tTRUE",
    "with a tick box before its label": "名前\t海堂 カイ\nAP\t10\t人間性\t12\nMR\t2\tHP\t20\tTRUE\tクラフター",
    "keys in brackets": "【キャラ名】《海堂 カイ》\n【AP】10【人間性】：12 【MR】 2 【HP】20\n【クラフター】はい",
    "those in cells": "【キャラ名】\t【AP】\t【人間性】\t【MR】\t【クラフター】\n海堂 カイ\t10\t12\t2\t○\nHP\t20",
    "a Japanese list": "・名前：海堂 カイ\n・AP：10\n・人間性：12\n・素材：2\n・HP：20\n・クラフター",
    "one with other bullets": "■名前：海堂 カイ\n■AP：10\n◆人間性：12\n-素材：2\n●HP：20\n● クラフター",
    "Markdown's closed heading": "## 名前：海堂 カイ ##\nAP：10 人間性：12 MR：2 HP：20\n* クラフター",
    "a form with merged cells": "名前\t\t海堂 カイ\nAP\t\t10\t人間性\t\t12\nMR\t2\tHP\t\t20\nクラフター\t\t\t○",
}

# Each case has what stands above the option, some fields of its hunter, and the remarks' lines and reasons.
HUNTERS = {
    "no crafter": (f"{KAI} crafter: no", {"crafter": False, "materials": 0}, []),
    "materials of two grades": (
        f"{KAI} materials: 2R+1SR",
        {"counters": [{"id": "SR", "value": 1}]},
        [(1, Assumption.COUNTER)],
    ),
    "an age": (f"{KAI}\n年齢：17", {"counters": [{"id": "年齢", "value": 17}]}, [(2, Assumption.COUNTER)]),
    "numbers that stand apart": (
        f"{KAI} HP: 20 20 materials: 1 2",
        {"counters": None, "materials": 0},
        [(1, Reason.BAD_HUNTER_VALUE)] * 2,
    ),
    "a title and a player": (
        f"【基本】\nPlayer name: Bo\n{KAI}",
        {"id": "Kai"},
        [(1, Reason.STRAY), (2, Reason.STRAY)],
    ),
    "two numbers": (f"{KAI} HP: 15/20", {"counters": [{"id": "HP", "value": 15}]}, [(1, Guess.FIRST_OF_TWO)]),
    "an option's key for the name": ("Name: Kai AP: 10 Humanity: 12", {"id": "Kai"}, [(1, Guess.NAME_AS_HUNTER)]),
    "repeats": (
        f"{KAI} HP: 1\nAP: 3 hp: 2 名前：ミオ",
        {"id": "Kai", "ap": 10},
        [(2, Reason.REPEATED_HUNTER_KEY), (2, Reason.REPEATED_HUNTER_KEY), (2, Reason.LATE_HUNTER)],
    ),
    "the same name again": (f"{KAI}\n名前：Kai MR：2", {"id": "Kai", "materials": 2}, []),
    "bad values": (f"{KAI} materials: lots crafter: maybe", {"crafter": False}, [(1, Reason.BAD_HUNTER_VALUE)] * 2),
    "the word in a sentence": (f"{KAI}\nHis friend is a crafter", {"crafter": False}, [(2, Reason.STRAY)]),
    "an unknown sign": (f"{KAI}\n○ crafter\n🚫 crafter", {"crafter": False}, [(2, Reason.STRAY), (3, Reason.STRAY)]),
    "an empty cell": (
        "名前\tKai\t\nクラフター\t\t\nAP\t10\tクラフター\t\nクラフター\t\t人間性\t12",
        {"crafter": False, "humanity": 12},
        [(line, Reason.BAD_HUNTER_VALUE) for line in (2, 3, 4)],
    ),
    "one more number below a gap": (
        "Name\tAP\tHumanity\nKai\t10\t12\n\t\t\nLuck\t1\t",
        {"counters": [{"id": "Luck", "value": 1}]},
        [(4, Assumption.COUNTER)],
    ),
    "a name with no in it": ("hunter: Umi no Kai crafter AP: 1 humanity: 1", {"id": "Umi no Kai", "crafter": True}, []),
    "yes and no": (f"{KAI} crafter\ncrafter: no", {"crafter": True}, [(2, Guess.CRAFTER)]),
    "no and yes": (f"{KAI} crafter: no\ncrafter", {"crafter": True}, [(1, Guess.CRAFTER)]),
    "too many counters": (
        KAI + "".join(f" {'x' * (1 + index)}: 1" for index in range(MAX_COUNTERS + 1)),
        {"id": "Kai"},
        [(1, Reason.TOO_MANY_COUNTERS), *[(1, Assumption.COUNTER)] * MAX_COUNTERS],
    ),
}

SAYS_CRAFTER = ["crafter", "(Crafter)", "is a crafter", "- crafter", "☑ crafter", "[x] Crafter", "■クラフター"]
SAYS_NO_CRAFTER = [
    *("not a crafter", "(not crafter)", "is not a crafter", "isn’t a crafter", "no crafter", "no longer a crafter"),
    *("non-crafter", "not a\ncrafter", "not\na crafter", "非クラフター", "（非クラフター）", "クラフターではない"),
    *("☐ crafter", "[ ] Crafter", "( ) crafter", "□クラフター", "クラフター□", "× クラフター", "crafter: [ ]"),
    *("🔲 crafter", "【 】 クラフター", "[_] crafter", "✗ crafter", "クラフターなし", "クラフター以外"),
    *("without crafter", "wasn't a crafter", "former crafter"),
]

# The second hunter is a crafter with HP and materials, and the first has none of these.
TWO_HUNTERS = {
    "as text": f"{KAI}\nhunter: Mio AP: 8 humanity: 10 HP: 5 MR: 1 crafter",
    "in rows": "Name\tAP\tHumanity\tCrafter\nKai\t10\t12\tFALSE\nMio\t8\t10\tTRUE",
    "in rows with blanks": "Name\tAP\tHumanity\tHP\tMR\tClass\nKai\t10\t12\t\t\t\nMio\t8\t\t5\t1\tcrafter",
    "in rows with a gap": "AP\t人間性\tクラフター\tキャラ名\n10\t12\t\tKai\n\t\t\t\n8\t10\t○\tMio",
    "in rows with a gap and blanks": "Name\tAP\tHumanity\tClass\nKai\t10\t12\t\n\nMio\t8\t\tcrafter",
    "each under its keys": "Name\tAP\tHumanity\nKai\t10\t12\nCrafter\tHunter\tAP\tHumanity\nyes\tMio\t8\t10",
    "in forms": "名前\tKai\nAP\t10\t人間性\t12\n\n名前\tMio\nHP\t5\tクラフター\t○",
}


@each_case(SAME_HUNTER)
def test_a_hunter_reads_the_same_in_any_layout(case):
    assert read(case + OPTION) == {"hunter": CRAFTER, "options": CRAFTER["options"], "notes": []}


@each_case(HUNTERS)
def test_hunter(case):
    text, fields, remarks = case
    hunter = check_sheet(f"{text}\n[a] AP: 1", {"a": {"ap": 1}}, remarks)["hunter"]
    assert {name: hunter.get(name) for name in fields} == fields


@pytest.mark.parametrize("phrase", SAYS_CRAFTER + SAYS_NO_CRAFTER)
@pytest.mark.parametrize("place", ["hunter: Kai {} AP: 10 humanity: 12", KAI + " {}", KAI + "\n{}", KAI + "\n- {}"])
def test_a_phrase_says_whether_the_hunter_is_a_crafter(place, phrase):
    reply = read(place.format(phrase))
    hunter = reply["hunter"]
    assert (hunter["id"], hunter["humanity"], hunter["options"], reply["notes"]) == ("Kai", 12, [], [])
    assert hunter["crafter"] == (phrase in SAYS_CRAFTER)


def test_an_empty_box_in_a_cell_makes_no_crafter():
    reply = read("名前\tKai\nAP\t10\tFALSE\tクラフター\n人間性\t12\t☐\tクラフター")
    assert (reply["hunter"]["crafter"], reply["notes"]) == (False, [])


@each_case(TWO_HUNTERS)
def test_nothing_is_taken_from_a_second_hunter(case):
    reply = read(case + OPTION)
    assert reply["hunter"] == read(KAI + OPTION)["hunter"]
    assert [(note["code"], "Mio" in note["text"]) for note in reply["notes"]] == [("unread", True)]


def test_nothing_is_taken_from_a_hunter_in_the_next_column():
    reply = read("名前\tKai\tMio\nAP\t10\t8\n人間性\t12\t10\nMR\t\t2\nHP\t\t5\nクラフター\t\t○" + OPTION)
    assert reply["hunter"] == read(KAI + OPTION)["hunter"]
    assert {(note["line"], note["code"]) for note in reply["notes"]} == {(line, "unread") for line in range(1, 7)}


def test_a_counter_that_an_option_costs_needs_no_note():
    assert read(f"{KAI} SR: 2\n[a] MR: 1SR")["notes"] == []
    # The option could not pay from this counter, since the rules tell sr from SR.
    assert [note["code"] for note in read(f"{KAI} sr: 2\n[a] MR: 1SR")["notes"]] == ["assumed"]


def test_the_request_can_make_a_crafter():
    hunter = read(KAI + OPTION, crafter=True)["hunter"]
    assert (hunter["crafter"], hunter["options"][0]["ap"]) == (True, 2)


def test_the_hunter_can_join_a_fight():
    state = COLOSSAL.play(fight(), {"type": "add_hunter", "new_hunter": read(KAI + OPTION)["hunter"]})["state"]
    assert (state["hunters"][-1]["id"], state["hunters"][-1]["options"][0]["ap"]) == ("Kai", 3)


def test_a_note_says_what_a_hunter_lacks():
    english, japanese = read("hunter: Kai HP: 3"), read("AP：10 人間性：12", lang="ja")
    assert "hunter" not in english.keys() | japanese.keys()
    assert english["notes"][0]["text"].endswith("no hunter is read without AP and humanity.")
    assert "名前がないため" in japanese["notes"][0]["text"]


def test_a_second_hunters_numbers_go_to_no_option():
    remarks = [(3, Reason.LATE_HUNTER), (3, Reason.NO_OPTION)]
    check_sheet(f"{KAI}\n[a] move: up 1\nhunter: Mio AP: 8", {"a": {"move": "up 1"}}, remarks)


def test_a_hunter_that_is_read_as_an_option_is_doubtful():
    check_sheet("Name: Kai AP: 10\n[a] AP: 1", {"Kai": {"ap": 10}, "a": {"ap": 1}}, [(1, Guess.HUNTER_AS_OPTION)])
    check_sheet("[Kai] AP: 10 humanity: 12", {"Kai": {"ap": 10}}, [(1, Reason.STRAY), (1, Guess.HUNTER_AS_OPTION)])
