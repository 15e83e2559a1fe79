"""Each fault of a state or set-up: where it points, and its text."""

import pytest

from tests.support.api import COLOSSAL
from tests.support.cases import check_problem, subject
from tests.support.colossal import area, counters, fight, full_of_text, hunter

OFF = "Column 1, altitude 5 is off the field, which has 3 columns and 4 altitudes."

FAULTS = {
    "duplicate_id, of hunters": (
        fight(others=[hunter("kai", 1, 1)]),
        "/hunters/1/id",
        'The id "kai" appears twice in this list.',
        "この一覧に ID「kai」が2つあります。",
    ),
    "duplicate_id, of counters": (
        fight(kai={"counters": counters(HP=1) * 2}),
        "/hunters/0/counters/1/id",
        'The id "HP" appears twice in this list.',
        "この一覧に ID「HP」が2つあります。",
    ),
    "duplicate_id, of a counter and a number": (
        fight(kai={"counters": counters(ap=1)}),
        "/hunters/0/counters/0/id",
        'The id "ap" appears twice in this list. A hunter\'s own numbers count too.',
        "この一覧に ID「ap」が2つあります。ハンター自身の数値も数えます。",
    ),
    "duplicate_id, of prepared attacks": (
        fight(prepared=[{"id": "wave"}] * 2),
        "/prepared/1/id",
        "Two prepared attacks have the same id.",
        "登録された攻撃に、同じ ID が2つあります。",
    ),
    "off_field, a prepared attack": (
        fight(prepared=[{"id": "wave", "columns": [1, 4]}]),
        "/prepared/0/columns/1",
        "Some of a prepared attack's range is off the field, which has 3 columns and 4 altitudes.",
        "登録された攻撃の範囲の一部は戦場の外です。戦場は列3、高度4までです。",
    ),
    "too_much_text, with a prepared attack's": (
        full_of_text(prepared=[{"id": "wave", "note": "abc", "meta": "de", "changes": [{"of": "HP", "by": -1}]}]),
        "",
        "The notes, metas and counters' names hold 50,007 characters, but 50,000 is the most.",
        "note、meta、カウンター名が合わせて50,007文字あります。上限は50,000文字です。",
    ),
    "over_limit, for the fight": (
        fight(option={"per_fight": 1, "used_in_fight": 2}),
        "/hunters/0/options/0/used_in_fight",
        "kai's leap has been used 2 times, but its limit is 1 time a fight.",
        "kaiの《leap》の使用回数2が、回数制限（戦闘1回）を超えています。",
    ),
    "too_much_text": (
        full_of_text(option={"costs": [{"counter": "x", "amount": 1}]}),
        "",
        "The notes, metas and counters' names hold 50,001 characters, but 50,000 is the most.",
        "note、meta、カウンター名が合わせて50,001文字あります。上限は50,000文字です。",
    ),
    "duplicate_id, of options": (
        fight(kai={"options": [{"id": "o"}] * 2}),
        "/hunters/0/options/1/id",
        'The id "o" appears twice in this list.',
        "この一覧に ID「o」が2つあります。",
    ),
    "duplicate_id, of parts": (
        fight(parts=fight()["parts"] * 2),
        "/parts/1/id",
        'The id "head" appears twice in this list.',
        "この一覧に ID「head」が2つあります。",
    ),
    "off_field, a hunter": (
        fight((1, 5)),
        "/hunters/0/at",
        "Column 1, altitude 5 is off the field, which has 3 columns and 4 altitudes.",
        "列1・高度5は戦場の外です。戦場は列3、高度4までです。",
    ),
    "off_field, a part": (
        fight(part={"at": area(1, 5)}),
        "/parts/0/at",
        "Column 1, altitude 5 is off the field, which has 3 columns and 4 altitudes.",
        "列1・高度5は戦場の外です。戦場は列3、高度4までです。",
    ),
    "off_field, a bubble": (
        fight(bubbles=[(1, 5)]),
        "/bubbles/0",
        "Column 1, altitude 5 is off the field, which has 3 columns and 4 altitudes.",
        "列1・高度5は戦場の外です。戦場は列3、高度4までです。",
    ),
    "bubble_needs_water": (
        fight(marker=2, bubbles=[(1, 3)]),
        "/bubbles/0",
        "A bubble needs water, and column 1, altitude 3 is in the air.",
        "気泡を設置できるのは水中だけですが、列1・高度3は空中です。",
    ),
    "duplicate_bubble": (
        fight(bubbles=[(1, 1)] * 2),
        "/bubbles/1",
        "There are two bubbles at column 1, altitude 1.",
        "列1・高度1に気泡が2つあります。",
    ),
    "altitudes_need_marker": (
        fight(field={"altitudes": 6}),
        "/field/altitudes",
        "The basic rules have 4 altitudes. For 6, give the field a ground_marker.",
        "基本ルールの高度は1〜4です。高度6までの戦場には、地上マーカー（ground_marker）を置いてください。",
    ),
    "over_limit, uses": (
        fight(option={"per_round": 1, "used": 2}),
        "/hunters/0/options/0/used",
        "kai's leap has been used 2 times, but its limit is 1 time a round.",
        "kaiの《leap》の使用回数2が、回数制限（ラウンド1回）を超えています。",
    ),
    "over_limit, bubbles": (
        fight(kai={"bubbles_placed": 4}),
        "/hunters/0/bubbles_placed",
        "kai has placed 4 bubbles, but the limit is 3 a round.",
        "kaiの《フォローバブル》の使用回数4が、回数制限（ラウンド3回）を超えています。",
    ),
}

SETUP_FAULTS = {
    "must_start_on_ground": (
        {"hunters": [hunter("kai", 1, 1)], "field": {"ground_marker": 2}},
        "/hunters/0/at/altitude",
        "kai must start at the ground marker's altitude, 2, not at 1. To allow that, set rules.start_on_ground to "
        "false.",
        "kaiの初期配置は、高度1ではなく地上マーカーのある高度2です。自由に配置するには rules.start_on_ground を "
        "false にしてください。",
    ),
    "off_field": (
        {"hunters": [hunter("kai", 1, 1) | {"at": None}], "field": {"ground_marker": 6, "altitudes": 5}},
        "/field/ground_marker",
        "The ground marker is at altitude 6, but the field ends at 5.",
        "地上マーカーが高度6にありますが、戦場は高度5までです。",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_fault_of_a_state(name):
    state, pointer, *texts = FAULTS[name]
    check_problem(COLOSSAL, 409, subject(name), "inspect", {"state": state}, "/state" + pointer, *texts)


@pytest.mark.parametrize("code", SETUP_FAULTS)
def test_fault_of_a_set_up(code):
    check_problem(COLOSSAL, 409, code, "new", *SETUP_FAULTS[code])


def test_every_fault_has_a_case():
    assert set(map(subject, FAULTS | SETUP_FAULTS)) == {entry["code"] for entry in COLOSSAL.catalogue()["faults"]}
