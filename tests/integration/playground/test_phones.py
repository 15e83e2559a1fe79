"""The narrowest phone, in both languages."""

import pytest
from playwright.sync_api import expect

from tests.support.colossal import fight, hunter
from tests.support.deep_sea import back, diving, out_of_air
from tests.support.playground import COLOSSAL, PHONE

TALLER_PHONE = {"width": 390, "height": 664}
# What a browser's own bars leave of the narrowest phone, and what an on-screen keyboard leaves.
UNDER_BARS, OVER_KEYBOARD = PHONE | {"height": 540}, PHONE | {"height": 300}
ON_ITS_SIDE = [{"width": 640, "height": 300}, {"width": 844, "height": 390}]

# The size on the screen of the smallest text, with a picture's scale counted in.
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("#page *")]
    .filter(each => each.checkVisibility() && [...each.childNodes].some(node => node.nodeValue?.trim()))
    .map(each => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1)))"""
IS_CLIPPED = "each => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1"


def check_legible(tab):
    assert tab.page.evaluate(SMALLEST_TEXT) >= 11.99
    assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def check_uncovered(tab, key):
    """Being in the viewport is not enough, since the board and the dock float over the page."""
    assert tab[key].evaluate("""each => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return [y + 4, y + height - 4].every(level => each.contains(document.elementFromPoint(x + width / 2, level)));
    }""")


def check_at_hand(tab):
    for key in ("#board", "#latest", "undo"):
        expect(tab[key]).to_be_in_viewport(ratio=0.99)
    shown = [text.strip() for text in tab["#latest > span"].all_text_contents()]
    assert shown == tab.events[-len(shown) :]
    assert not tab["#latest"].evaluate(IS_CLIPPED)


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_all_is_legible_and_the_board_the_last_events_and_undo_are_at_hand(visit, locale):
    tab = visit(PHONE, locale)
    expect(tab["roll"]).to_be_in_viewport(ratio=1)
    tab.press("roll", "pick_up", "developer")
    check_legible(tab)
    check_at_hand(tab)

    tab.press(COLOSSAL, "advanced", "area-2-3")
    check_legible(tab)
    for key in ("rapid_dive", "surface", "clearing"):
        tab.press(key)
        check_at_hand(tab)
    tab.press("new-game", "party/hunters/0/options/_add", "party/hunters/0/options/0/attack")
    check_legible(tab)
    assert not tab["#dialog"].evaluate("each => each.scrollWidth > each.clientWidth")


def test_the_browsers_language_is_used_until_another_is_chosen(visit):
    tab = visit(PHONE, "ja-JP")
    assert tab.events[0].startswith("第1ラウンド開始。")
    tab.press("language")
    tab.reload()
    assert tab.events[0].startswith("Round 1 begins")
    assert (tab.text("undo"), tab.page.get_attribute("html", "lang")) == ("Undo", "en")


@pytest.mark.parametrize("size", [PHONE, TALLER_PHONE])
def test_a_new_game_its_whole_board_and_a_tapped_spaces_button_are_in_sight(visit, size):
    tab = visit(size, has_touch=True, is_mobile=True)
    tab.press("new-game", "start")
    check_uncovered(tab, "roll")
    assert not tab["#board"].evaluate(IS_CLIPPED)
    tab.press(".space[data-position='4']")
    check_uncovered(tab, "offer-roll")


@pytest.mark.parametrize("size", [PHONE, UNDER_BARS, *ON_ITS_SIDE], ids=str)
def test_the_dock_covers_neither_the_first_button_nor_a_hint(visit, size):
    tab = visit(size, "ja-JP", has_touch=True, is_mobile=True)
    check_uncovered(tab, "roll")
    tab.open(out_of_air(back([1], [2]), diving(3, [1], [1]), diving(4, [2])))
    check_uncovered(tab, "end_round")
    tab.press("end_round")
    check_uncovered(tab, "roll")
    tab.press("hint")
    check_uncovered(tab, "#hint")
    tab.press(COLOSSAL, "advanced")
    check_uncovered(tab, "hunter-カイ")
    expect(tab["#board"]).to_be_in_viewport(ratio=0.5)


@pytest.mark.parametrize("size", [PHONE, OVER_KEYBOARD, ON_ITS_SIDE[0]], ids=str)
def test_the_dock_does_not_grow_over_the_command_box(visit, size):
    tab = visit(size, "ja-JP", has_touch=True, is_mobile=True)
    tab.press(COLOSSAL, "advanced")
    tab["command"].evaluate("box => box.scrollIntoView({block: 'end'})")
    for line in ("ミオ 銛撃ち 胸びれ", "カイ 急降下突き ？"):
        tab.type(line)
        check_uncovered(tab, "command")
    assert tab["#notice p"].bounding_box()["y"] >= tab["#notice"].bounding_box()["y"]


def test_the_result_comes_into_sight_when_a_line_ends_the_game(visit):
    tab = visit(PHONE)
    tab.open(out_of_air(back([1]), back([1]), diving(4), round=3))
    tab.type("settle 3 2")
    check_uncovered(tab, "#result h2")


def test_a_long_name_wraps_on_its_remove_button(visit):
    tab = visit(PHONE)
    tab.press(COLOSSAL, "new-game")
    tab.fill({"party/hunters/0/id": "Kai the harpooner of the north pier and of all its drowned lanes"})
    assert not any(tab[key].evaluate(IS_CLIPPED) for key in ("party/hunters/0/_remove", "#dialog details >> nth=0"))


def test_the_field_scrolls_to_the_chosen_hunter(visit):
    tab = visit(TALLER_PHONE, has_touch=True, is_mobile=True)
    tab.open(fight(at=(1, 1), marker=12, field={"columns": 12}, others=[hunter("mio", 12, 12)]))
    for name in ("kai", "mio", "kai"):
        tab.press(f"hunter-{name}")
        check_uncovered(tab, ".token.chosen")


def test_the_page_does_not_follow_a_hunter_away_from_the_line_being_typed(visit):
    tab = visit({"width": 390, "height": 380})  # This is what an on-screen keyboard leaves.
    tab.press(COLOSSAL)
    tab.type("dive")
    check_uncovered(tab, "command")
