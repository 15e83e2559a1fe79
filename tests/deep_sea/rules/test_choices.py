"""A diver's choices, and every way to a space."""

from collections import Counter
from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.api import DEEP_SEA
from tests.support.deep_sea import (
    TABLES,
    back,
    diving,
    do,
    left,
    out_of_air,
    random_game,
    roll,
    searching,
    setups,
    table_of,
)

seeds = st.integers(0, 2**32)
SUMS = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)]


def position_after(state, *actions):
    reply = DEEP_SEA.post("replay", state=state, actions=actions)
    return reply["legal"] and {"at": next(e["position"] for e in reply["events"] if e["type"] == "moved")}


@settings(max_examples=6)
@given(setups, seeds, st.integers(0, 10))
def test_choices_are_exactly_what_trying_every_roll_finds(setup, seed, first):
    for reply in islice(random_game(setup, seed), first, None, 23):
        state, player = reply["state"], reply["state"]["turn"]
        listed = DEEP_SEA.post("choices", state=state)["choices"]
        assert [choice["actions"] for choice in listed] == [[action] for action in reply["legal_actions"]]

        ways = [[*turn, roll(*dice, player)] for turn in ([], [do("turn_back", player)]) for dice in SUMS]
        ends = [position_after(state, *way) for way in ways]
        for to in range(len(state["path"]) + 2):
            answer = DEEP_SEA.post("choices", state=state, to=to)
            expected = [way for way, end in zip(ways, ends, strict=True) if end == {"at": to}]
            assert [choice["actions"] for choice in answer["choices"]] == expected
            assert ("violation" in answer) == (not expected)

        if state["phase"] == "move":
            counts = Counter(position_after(state, roll(*dice, player))["at"] for dice in product((1, 2, 3), repeat=2))
            assert listed[-1]["landings"] == [{"position": at, "chance": n / 9} for at, n in sorted(counts.items())]


def test_whoever_has_not_left_may_settle():
    state = out_of_air(back(), left())
    answers = [DEEP_SEA.post("choices", state=state, player=player, actor="cho") for player in ("ana", "cho")]
    assert [answer["choices"][0]["actions"] for answer in answers] == [[{"type": "end_round"}]] * 2
    assert DEEP_SEA.post("choices", state=state, player="ben")["violation"]["code"] == "already_left"


@pytest.mark.parametrize(
    ("state", "to", "english", "japanese"),
    [
        (TABLES[0], None, ["Turn back", "Roll"], ["引き返す", "ダイスを振る"]),
        (table_of(diving(5)), 3, ["Turn back, then roll 1 and 1"], ["引き返す → 出目1と1"]),
        (
            TABLES[1],
            None,
            ["Pass", "Drop the level 1 chip (no. 1)", "Drop the level 2 chip (no. 2)"],
            ["なにもしない", "レベル1のチップを置く（1枚目）", "レベル2のチップを置く（2枚目）"],
        ),
        (
            searching(diving(1), path=[[1, 2]]),
            None,
            ["Pass", "Take the stack of 2 (+1 air a turn)"],
            ["なにもしない", "2枚重ねのチップを拾う（毎手番の空気+1）"],
        ),
        (TABLES[2], None, ["Settle the round"], ["ラウンドを精算する"]),
    ],
)
def test_labels(state, to, english, japanese):
    for lang, labels in (("en", english), ("ja", japanese)):
        assert [each["text"] for each in DEEP_SEA.post("choices", state=state, to=to, lang=lang)["choices"]] == labels
