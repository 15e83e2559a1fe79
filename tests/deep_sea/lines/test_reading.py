"""What a typed line means in a dive, and what is said of one that means nothing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.api import DEEP_SEA
from tests.support.cases import awkward_lines, awkward_names
from tests.support.deep_sea import (
    READY,
    TABLES,
    back,
    diving,
    do,
    end_round,
    out_of_air,
    roll,
    searching,
    table_of,
)
from tests.support.line_checks import verdict_of
from tests.support.lines import taken_ids

LINES = {
    "roll": do("roll"),
    " !ROLL  2 3 ": roll(2, 3),
    "／振る　２　３": roll(2, 3),
    "ben roll": do("roll", "ben"),
    "BEN back": do("turn_back", "ben"),
    "turn back": do("turn_back"),
    "引き返す": do("turn_back"),
    "take": do("pick_up"),
    '"Cho Li" pick up': do("pick_up", "cho"),
    "“cho  li” 拾う": do("pick_up", "cho"),
    "drop": do("drop"),
    "置く 2": do("drop", chip=1),
    "Cho Li pass": do("pass", "cho"),
    "ﾊﾟｽ": do("pass"),
    "なにもしない": do("pass"),
    "settle": {"type": "end_round"},
    "ラウンド終了": {"type": "end_round"},
    "退出": do("leave"),
    "cho leave": do("leave", "cho"),
    "leave game": do("leave"),
    "drop chip 2": do("drop", chip=1),
    "置く 2枚目": do("drop", chip=1),
    "置く2枚目": do("drop", chip=1),
    "settle Ben 3 0 Cho Li 2": end_round({"ben": [3, 0], "cho": [2]}),
    "!roll \U000e0000": do("roll"),
    "\ufeff!ro\u200bll\ufe0f": do("roll"),
    "/roll@ReefBot 2 3": roll(2, 3),
    "@ben roll!": do("roll", "ben"),
    "出目 2+3": roll(2, 3),
    "振る2、3。": roll(2, 3),
    "Roll 2 and 3": roll(2, 3),
    "遺跡チップを拾う": do("pick_up"),
    "何もしない": do("pass"),
    **dict.fromkeys(["引き返さない", "don't turn back", "Don’t turn back!", "keep diving", "roll 2d3"], do("roll")),
    "ben 引き返さない": do("roll", "ben"),
    "振る２Ｄ３": do("roll"),
}
NO_LINES = [
    "",
    "!",
    "ana",
    "roll 2",
    "roll 2 4",
    "roll 1 1 1",
    "drop 0",
    "drop 33",
    '"roll"',
    "roll ana",
    "pass now",
    "roll 1+1+1",
    "roll\n2 3",
    "leave it",
    "level 2 chip",
    "roll 2d6",
    "roll 3d3",
    "turn back 2d3",
]


@pytest.mark.parametrize("line", LINES)
def test_a_line_gets_the_verdict_of_its_action(line):
    for state in (*TABLES, TABLES[1] | {"turn": "ana", "path": [[1], [1], [2]]}):
        assert verdict_of(DEEP_SEA, state, line) == DEEP_SEA.rule(state, LINES[line], seed="s")


@pytest.mark.parametrize("line", NO_LINES)
def test_no_word_is_ignored_or_guessed(line):
    assert DEEP_SEA.post("command", state=TABLES[0], text=line)["violation"]["code"] == "unknown_command"


def test_a_line_is_for_its_actor_and_an_exact_id_wins():
    assert DEEP_SEA.post("command", state=table_of(), text="leave", actor="ben")["action"] == do("leave", "ben")
    state = table_of(READY | {"name": "ben"}, cho=READY | {"name": "Ben"})
    assert DEEP_SEA.post("command", state=state, text="ben leave")["action"] == do("leave", "ben")
    assert DEEP_SEA.post("command", state=state, text="Ben leave")["violation"]["code"] == "ambiguous_command"


def test_a_name_that_people_see_wins_over_an_id_that_they_do_not():
    state = table_of(READY | {"name": "Anna"}, cho=READY | {"name": "Ana"})
    assert typed(state, "ana leave game")["action"] == do("leave", "cho")
    assert DEEP_SEA.post("choices", state=state)["choices"][0]["command"] == "Anna roll"


@settings(max_examples=200)
@given(awkward_lines)
def test_any_line_gets_a_verdict(line):
    assert "legal_actions" in DEEP_SEA.post("command", state=table_of(), text=line)


@settings(max_examples=60)
@given(st.lists(awkward_names, min_size=3, max_size=3, unique=True), st.lists(awkward_names, min_size=3, max_size=3))
def test_a_choices_command_reads_back_as_its_action(ids, names):
    for table in TABLES:
        divers = [each | {"id": id_, "name": name} for each, id_, name in zip(table["divers"], ids, names, strict=True)]
        state = table | {"divers": divers, "turn": ids[0]}
        for to in (None, 1):
            for choice in DEEP_SEA.post("choices", state=state, to=to)["choices"]:
                assert ("command" in choice) == (len(choice["actions"]) == 1) or any(taken_ids(state))
                if "command" in choice:
                    assert verdict_of(DEEP_SEA, state, choice["command"]) == DEEP_SEA.rule(
                        state, *choice["actions"], seed="s"
                    )


def typed(state, line, **request):
    return DEEP_SEA.post("command", state=state, text=line, **request)


def carrying(*stacks):
    return searching(diving(1, *stacks), path=[[], [1]], rules={"free_setup": True})


@pytest.mark.parametrize(
    ("stacks", "line", "chip"),
    [
        ([[2], [1], [2]], "drop level 2", 0),
        ([[2, 2], [2]], "置く レベル2", 1),
        ([[1], [2]], "Drop the level 2 chip", 1),
        ([[2], [1]], "レベル2のチップを置く", 0),
        ([[2], [2]], "drop 2", 1),
        ([[2, 2], [1]], "drop 2", 1),
    ],
)
def test_a_chip_is_dropped_by_its_level_or_by_a_number_with_one_meaning(stacks, line, chip):
    assert typed(carrying(*stacks), line)["action"] == do("drop", chip=chip)


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("drop 2", ["ana drop chip 2", "ana drop level 2"]),
        ("置く２", ["ana drop chip 2", "ana drop level 2"]),
        ("leave", ["ana pass", "ana leave game"]),
        ("/leave@ReefBot", ["ana pass", "ana leave game"]),
    ],
)
def test_a_line_that_people_mean_in_two_ways_is_asked_about(line, readings):
    violation = typed(carrying([2], [1]), line)["violation"]
    assert (violation["code"], violation["details"]["readings"]) == ("ambiguous_command", readings)


@pytest.mark.parametrize("line", ["leave game", "退出", "ben leave"])
def test_leaving_is_not_ambiguous_when_it_is_spelt_out_or_the_diver_could_not_pass(line):
    assert typed(carrying(), line)["action"]["type"] == "leave"


@pytest.mark.parametrize(
    ("line", "reason", "word", "suggestions"),
    [
        ("leave it", "extra_word", "it", []),
        ("leave gmae", "extra_word", "gmae", []),
        ("退出します", "first_word", "退出します", []),
        ("pas", "first_word", "pas", ["ana pass"]),
        ("チップは置かずに、パスします", "first_word", "チップは置かずに", []),
        ("roll 2 4", "die", "4", []),
        ("drop chip 33", "chip", "33", []),
        ("drop level 5", "level", "5", []),
        ("drop level 3", "level_not_carried", "3", []),
        ("settle 16", "value", "16", []),
        ("settle bne 1", "diver", "bne", ["settle ben 1"]),
    ],
)
def test_a_line_that_means_nothing_is_told_why_and_is_never_led_out_of_the_game(line, reason, word, suggestions):
    violation = typed(carrying([2], [1]), line)["violation"]
    assert [violation["details"][name] for name in ("reason", "word", "suggestions")] == [reason, word, suggestions]
    assert "leave" not in violation["text"].removeprefix(f'"{line}"')
    assert word in typed(carrying([2], [1]), line, lang="ja")["violation"]["text"].removeprefix(f"「{line}」")


def test_values_without_names_go_to_the_divers_in_seat_order_and_none_may_be_missing():
    state = out_of_air(back([1], [2]), diving(1, [1]), back([1]))
    assert typed(state, "settle 3 5 0")["action"]["reveals"] == end_round({"ana": [3, 5], "cho": [0]})["reveals"]
    for line, given_to_cho in [("settle 3 5", 0), ("settle 3 5 0 0", 2)]:
        violation = typed(state, line)["violation"]
        assert violation["code"] == "wrong_value_count"
        assert violation["details"] == {"player": "cho", "needed": 1, "given": given_to_cho}


def test_a_player_is_shown_no_dice_that_they_may_not_give():
    for request in ({"actor": "ana"}, {"own_dice": False}):
        assert "example" not in DEEP_SEA.rule(table_of(), do("roll", to=4), **request)["violation"]["details"]


def test_a_table_with_real_chips_is_shown_a_line_that_settles_the_round():
    state = out_of_air(back([1], [2]), diving(1, [1]), back([1]))
    line = typed(state, "settle", draw=False)["violation"]["details"]["example"]
    assert typed(state, line, draw=False, actor="ana")["violation"]["details"]["needs"] == ["cho"]
    assert typed(state, line, draw=False, actor="ana", agreed=["cho"])["legal"]


def test_an_example_needs_nobodys_consent():
    state = out_of_air(back([1]), back([1]), back())
    menu = DEEP_SEA.post("choices", state=state, everything=True, draw=False, actor="ana", agreed=["ben"])
    assert [each["command"] for each in menu["examples"] if "settle" in each["command"]] == ["settle ana 3"]
