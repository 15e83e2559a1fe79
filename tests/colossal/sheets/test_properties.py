"""What holds for every sheet."""

import csv
import io
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.colossal.rules import state as limits
from service.colossal.sheets import read_sheet
from service.colossal.sheets.layout import HUNTER_KEYS, KEYS
from service.colossal.sheets.one_line import read_option, write_option
from service.referee.ids import LONGEST_ID
from tests.support.api import COLOSSAL
from tests.support.sheets import read

NAMES = ["銛打ち", "潮蹴り", "Tide Kick", "Move", "O’Hara"]
VALUES = {
    ("種別", "kind"): ["攻撃", "移動", "Support"],
    ("AP", "AP"): ["2", "3（クラフターは2）", "なし"],
    ("MR", "materials"): ["1R", "1R+2SR"],
    ("支払い", "pay"): ["both", "どちらか"],
    ("回数制限", "limit"): ["ラウンド2回", "once per fight"],
    ("位置", "position"): ["空中", "ground"],
    ("移動", "move"): ["下2まで", "up 1 + adjacent"],
    ("判定", "roll"): ["3CH+2", "4d6"],
    ("射程", "range"): ["1"],
    ("ダメージ", "damage"): ["8"],
}
PHRASES = {
    False: [
        "続けて",
        "《潮蹴り》",
        "を使う",
        "［設置］",
        "する。",
        "攻撃のダメージ：2",
        "移動：上1",
        "「跳べ」",
        "、",
        "場合：",
    ],
    True: ["Then use ", "[Tide Kick] ", "《Move》 ", "at once. ", "damage: 2 ", "name: Bo ", '"Go!" ', "12 ", "Note: "],
}


@st.composite
def options(draw, english):
    """Each option is its name and its keys' values. The effect is anywhere among them, and made to mislead."""
    result = {}
    for name in draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=3, unique=True)):
        keys = draw(st.lists(st.sampled_from(list(VALUES)), min_size=1, max_size=4, unique=True))
        entries = [(key[english], draw(st.sampled_from(VALUES[key]))) for key in keys]
        effect = "".join(draw(st.lists(st.sampled_from(PHRASES[english]), min_size=1, max_size=5))).strip()
        # Without a full stop, a last name would be a heading to any reader once it had a line to itself.
        if effect.endswith(("》", "]", "］")) or draw(st.booleans()):
            effect += "." if english else "。"
        entries.insert(draw(st.integers(0, len(entries))), ("effect" if english else "効果", effect))
        result[name] = dict(entries)
    return result


def as_text(sheet, between, wrap=str):
    def entry(key, value):
        return wrap(f"{key}: {value}") if KEYS[key.lower()] == "effect" else f"{key}: {value}"

    return "\n".join(between.join([f"《{name}》", *map(entry, each, each.values())]) for name, each in sheet.items())


def without_spaces(options):
    """A line break in Japanese may or may not have been a space."""
    return [replace(option, note=(option.note or "").replace(" ", "")) for option in options]


@settings(max_examples=100)
@given(st.data(), st.booleans(), st.sampled_from(" \n"))
def test_wrapping_the_effects_gives_the_same_options_or_a_note(data, english, between):
    sheet = data.draw(options(english))
    whole = without_spaces(read_sheet(as_text(sheet, between), False).options)
    wraps = [textwrap.TextWrapper(width, break_long_words=not english).fill for width in range(1, 40)]
    for text in dict.fromkeys(as_text(sheet, between, wrap) for wrap in wraps):
        wrapped = read_sheet(text, False)
        assert without_spaces(wrapped.options) == whole or wrapped.remarks


@pytest.mark.parametrize("width", range(12, 40))
def test_a_paragraph_of_keys_is_read_whole_at_any_width(width):
    """A PDF wraps keys and values too. This shows that the property above is not met by noting everything."""
    paragraphs = [
        "《銛打ち》 AP：3（クラフターは2） 回数制限：ラウンド2回 移動：下2まで 効果：足場を"
        "［設置］して《潮蹴り》を使う。",
        "《潮蹴り》 AP：2 位置：空中 移動：上2まで+隣接 効果：次の攻撃のダメージ：2点を加える。",
    ]
    lines = [each[start : start + width] for each in paragraphs for start in range(0, len(each), width)]
    assert read_sheet("\n".join(lines), False) == read_sheet("\n".join(paragraphs), False)
    assert read_sheet("\n".join(lines), False).remarks == []


@settings(max_examples=100)
@given(st.data(), st.booleans(), st.sampled_from(["\r\n", "\n"]))
def test_rows_of_cells_give_what_their_options_give_as_text(data, english, line_end):
    sheet = data.draw(options(english))
    keys = data.draw(
        st.permutations(["name" if english else "名称", *sorted({key for each in sheet.values() for key in each})])
    )
    # A cell holds its effect whole, so the text that says the same has a plain one.
    effect, prose = ("effect", ['Say "go".', "Then rest."]) if english else ("効果", ["跳ぶ。", "《潮蹴り》を使う。"])
    sheet = {name: each | {effect: "\n".join(prose)} for name, each in sheet.items()}
    sheet = {name: dict(sorted(each.items(), key=lambda entry: entry[0] == effect)) for name, each in sheet.items()}
    rows = [[name if KEYS[key.lower()] == "name" else each.get(key) for key in keys] for name, each in sheet.items()]
    csv.writer(cells := io.StringIO(), csv.excel_tab, lineterminator=line_end).writerows([keys, *rows])

    from_cells, text = read_sheet(cells.getvalue(), False), read_sheet(as_text(sheet, "\n"), False)
    assert [option.id for option in from_cells.options] == list(sheet)
    assert from_cells.options == text.options
    assert [each.reason for each in from_cells.remarks] == [each.reason for each in text.remarks]


@settings(max_examples=100)
@given(st.data(), st.booleans())
def test_markdown_and_keys_in_brackets_make_no_difference(data, english):
    marks = st.sampled_from(["", "- ", "* ", "+ ", "  - ", "1. ", "## ", "> ", "> - "])
    names = st.sampled_from(["[{}]", "**[{}]**", "《*{}*》", "`《{}》`"])
    entries = st.sampled_from(
        ["{}: {}", "**{}:** {}", "**{}**: {}", "**{}：**{}", "_{}:_ *{}*", "__{}__: `{}`", "***{}: {}***", "【{}】{}"]
    )
    bare, marked = [], []
    for name, each in data.draw(options(english)).items():
        bare.append(f"《{name}》")
        marked.append(data.draw(marks) + data.draw(names).format(name))
        for key, value in (each | {"effect" if english else "効果": "Leap high."}).items():
            bare.append(f"{key}: {value}")
            marked.append(data.draw(marks) + data.draw(entries).format(key, value))
    wanted, found = read_sheet("\n".join(bare), False), read_sheet("\n".join(marked), False)
    assert found.options == wanted.options
    assert [each.reason for each in found.remarks] == [each.reason for each in wanted.remarks]


@settings(max_examples=100)
@given(st.booleans().flatmap(options), st.text('a 《》[]|:"', min_size=1, max_size=5), st.sampled_from(["en", "ja"]))
def test_an_option_that_one_line_gave_can_be_written_as_one(sheet, name, lang):
    entries = " ".join(f"{key}: {value}" for key, value in next(iter(sheet.values())).items())
    for heading in (f"《{name}》", f"[{name}]", f"name: {name}", f"[宣]《{name}》"):
        if option := read_option(f"{heading} {entries}", False):
            assert read_option(write_option(option, lang) or "", False) == option


def sheet_at_the_limits(random):
    """Each number, length and list is at its bound, just beyond it, or small."""

    def around(bound):
        return random.choice([0, 1, bound, bound, bound + 1])

    def count():
        return around(limits.LARGEST_COUNT)

    def words(bound):
        return ["q" + chr(ord("a") + index) for index in range(around(bound))]

    lines = [
        f"hunter: {'k' * around(LONGEST_ID)} AP: {count()} humanity: {count()} materials: {count()}",
        *(f"{word}: 1" for word in words(limits.MAX_COUNTERS)),
        f"{random.choice(['HP', 'qa', 'ap', 'humanity', 'materials'])}: {count()}",
        f"[宣]《{'o' * around(LONGEST_ID)}》 AP: {count()} limit: {count()} per round, {count()} per fight",
        "MR: " + "+".join(f"1{word}" for word in words(limits.MAX_COSTS)),
        f"roll: {around(limits.MAX_DICE)}CH{random.choice('+-')}{around(limits.LARGEST_BONUS)}",
        f"range: {count()} damage: {count()} move: {'x' * around(limits.LONGEST_MOVE_TEXT)}",
        f"effect: {'x' * around(limits.LONGEST_NOTE - random.choice([0, len('[宣] ')]))}",
        *(f"[{index}] AP: 1" for index in range(around(limits.MAX_OPTIONS - 1))),
    ]
    return "\n".join(lines)


WORDS = [
    *(f" {key}:" for key in KEYS | HUNTER_KEYS),
    *'《》[]\n\n\t\t"| ：:+-()。【】*_`#',
    *("\n[a]", "《b》", "3", "9999", "CH", "SR", "なし", "ラウンド1回", "either", "crafter", "not "),
    *("hunter: k AP: 1 humanity: 1 ", "\nname\tAP\tMR\n"),
]
ANY_TEXT = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=40).map("".join)


def check_that_new_accepts(reply):
    COLOSSAL.post("new", hunters=[{"id": "kai", "ap": 0, "humanity": 0, "options": reply["options"]}])
    if "hunter" in reply:
        COLOSSAL.post("new", hunters=[reply["hunter"]])


@settings(max_examples=100)
@given(st.randoms(use_true_random=True).map(sheet_at_the_limits))
def test_a_sheet_at_the_limits_is_read_into_what_new_accepts(text):
    check_that_new_accepts(read(text))


@settings(max_examples=300)
@given(ANY_TEXT, st.booleans())
def test_any_text_is_read_into_what_new_accepts(text, crafter):
    reply = read(text, crafter=crafter)
    check_that_new_accepts(reply)
    assert all(1 <= note["line"] <= len(text.splitlines()) for note in reply["notes"])
    assert reply["options"] or reply["notes"] or "hunter" in reply or not any(map(str.isalnum, text))
