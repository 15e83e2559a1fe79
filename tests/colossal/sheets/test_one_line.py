"""One option on one line."""

import pytest

from service.colossal.rules.newcomers import NewOption
from service.colossal.rules.state import Attack, Cost, Option
from service.colossal.sheets.characters import counter_name
from service.colossal.sheets.one_line import read_option, write_option

FLARE = NewOption(
    "Flare",
    position="air",
    ap=3,
    materials=1,
    costs=(Cost("SR", 2),),
    move="下2まで",
    per_round=2,
    per_fight=0,
    attack=Attack(4, -1, 0, 8),
    note="Attack: It burns.",
)


def test_only_one_option_without_a_note_is_read():
    assert read_option("《Lunge》 AP：2（クラフターは1） 移動：隣接", True) == NewOption("Lunge", ap=1, move="隣接")
    assert [read_option(text, False) for text in ("", "《a》 AP: x", "《a》 AP: 1 《b》 AP: 2")] == [None] * 3


def test_an_assumption_does_not_stop_a_line():
    assert read_option("《奥義》 種別：攻撃 回数制限：シナリオ1回", False) == NewOption(
        "奥義", per_fight=1, note="攻撃"
    )


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("option", [FLARE, NewOption("a"), NewOption("a《b》"), NewOption("[a] AP: 1")])
def test_an_option_is_read_as_it_was_written(option, lang):
    assert read_option(write_option(option, lang), False) == option


def test_a_line_is_in_the_language_that_was_asked_for():
    option = Option("Lunge", ap=2, position="air", used=1)
    assert write_option(option, "en") == "《Lunge》 AP: 2 position: air"
    assert write_option(option, "ja") == "《Lunge》 AP：2 位置：空中"


def test_what_a_sheet_cannot_say_has_no_line():
    assert write_option(NewOption("a", attack=Attack(before_move=True)), "en") is None


def test_a_counters_name_loses_its_full_width():
    assert [counter_name(name) for name in ("ＨＰ", "ｼｰﾙﾄﾞ", "Luck")] == ["HP", "シールド", "Luck"]
