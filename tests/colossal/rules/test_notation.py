"""Folding a move quickly reads it as the usual folding would."""

import unicodedata

import pytest

from service.colossal.rules.notation import Vertical, read_move


@pytest.mark.parametrize(
    ("written", "steps"),
    [
        (unicodedata.normalize("NFD", "下2まで"), (Vertical(-2, True),)),
        ("下２まて\uff9e", (Vertical(-2, True),)),
        ("㊤⑫＋隣接ｴﾘｱ", (Vertical(12, False), "adjacent")),
        ("ＵＰ　２　（ＯＲ　ＬＥＳＳ）", (Vertical(2, True),)),
        ("", ()),
        ("下2まて", None),
        ("down 1 2", None),
        ("高度１\u3000０", None),
        ("\ufdfa" * 100, None),
    ],
)
def test_a_move_is_read_in_any_width_or_composition(written, steps):
    assert read_move(written) == read_move(unicodedata.normalize("NFKC", written).casefold()) == steps
