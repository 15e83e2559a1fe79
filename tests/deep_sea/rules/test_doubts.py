"""States that play cannot reach still open, and `inspect` says what is odd about them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from service.deep_sea.rules.codes import DoubtCode
from tests.support.api import DEEP_SEA
from tests.support.cases import each_case, subject
from tests.support.deep_sea import READY, back, diver, diving, random_game, setups, table_of

REST = [[level] for level in (1, 2, 3, 4) for _ in range(8)][2:]


def boxed(start, *divers, **fields):
    """A whole box, of which two level 1 chips lie in `start` or with the divers."""
    return table_of(*divers, rules={"free_setup": False}, **{"air": 25, "path": start + REST} | fields)


DOUBTS = {
    "early_treasure": (
        boxed([[1]], READY, diver("ready", 0, treasure=[3])),
        "/divers/1/treasure",
        "ben has treasure, though no round has been settled yet.",
        "ラウンドが1度も終わっていないのに、benが財宝を持っています。",
    ),
    "early_stack": (
        boxed([[1, 1]]),
        "/path/0",
        "This is a stack, though no chips can have sunk before round 1 is settled.",
        "第1ラウンドが終わる前なのに、遺跡チップが重なっています。",
    ),
    "early_stack, carried": (
        boxed([[]], READY, diving(1, [1, 1])),
        "/divers/1/carrying/0",
        "This is a stack, though no chips can have sunk before round 1 is settled.",
        "第1ラウンドが終わる前なのに、遺跡チップが重なっています。",
    ),
    "air_mismatch, too little": (
        boxed([[1], [1]], air=24),
        "/air",
        "The air is down to 24, though nobody has left the submarine.",
        "誰も潜水艦を出ていないのに、空気が24まで減っています。",
    ),
    "air_mismatch, too much": (
        boxed([[], []], diving(2, [1], [1]), air=24),
        "/air",
        "ana has breathed with 2 chips, so 24 air cannot be left.",
        "anaの遺跡チップ2枚の分が減るので、空気が24残ることはありません。",
    ),
    "wrong_starter": (
        boxed([[1], [1]], diving(1), diving(2), phase="round_end", air=0),
        "/turn",
        "ben is the deepest diver and would start the next round, not ana.",
        "次のラウンドを始めるのはanaではなく、最も深くにいるbenのはずです。",
    ),
    "carried_after_end": (
        boxed([[], [1]], back([1]), phase="over", round=3),
        "/divers/0/carrying",
        "ana still carries chips, though the game is over.",
        "ゲームが終了しているのに、anaが遺跡チップを持ったままです。",
    ),
}


def test_each_doubt():
    assert set(map(subject, DOUBTS)) == set(DoubtCode)
    for name, (state, pointer, *texts) in DOUBTS.items():
        for lang, text in zip(("en", "ja"), texts, strict=True):
            doubts = DEEP_SEA.post("inspect", state=state, lang=lang)["doubts"]
            assert doubts == [{"pointer": "/state" + pointer, "code": subject(name), "text": text}]


@each_case(DOUBTS)
def test_a_free_set_up_lifts_it(case):
    assert DEEP_SEA.inspect(case[0] | {"rules": {"free_setup": True}})["doubts"] == []


@settings(max_examples=20)
@given(setups, st.integers(0, 2**32), st.sampled_from([0, 0.03]))
def test_real_play_raises_none(setup, seed, leaving):
    for reply in random_game(setup | {"rules": setup["rules"] | {"free_setup": False}}, seed, leaving):
        assert DEEP_SEA.inspect(reply["state"])["doubts"] == []
