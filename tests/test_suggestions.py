"""A suggestion only mends a line's spelling or punctuation."""

import random
import re

import pytest
from rapidfuzz.distance import OSA

from service.colossal.game import GAME as FIGHTS
from service.deep_sea.game import GAME as DIVES
from service.referee.sender import Sender
from service.referee.verdict import Violation
from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.colossal import counters, fight, hunter
from tests.support.deep_sea import table_of

OPTIONS = [
    {"id": "銛", "attack": {}},
    {"id": "竜巻", "move": "隣接"},
    {"id": "leap", "name": "Deep Plunge", "move": "任意", "attack": {}},
    {"id": "見えない刃"},
]
FIGHT = fight(
    kai={"name": "カイ", "options": OPTIONS, "counters": counters(HP=9)},
    others=[hunter("mio", 1, 1)],
    part={"name": "角"},
    prepared=[{"id": "Tidal wave"}],
)
DIVE = table_of()


def suggested(state, line, **request):
    api = COLOSSAL if state is FIGHT else DEEP_SEA
    violation = api.post("command", state=state, text=line, **request)["violation"]
    assert violation["code"] == "unknown_command"
    assert violation["details"]["usage"]
    return violation["details"]["suggestions"]


@pytest.mark.parametrize(
    ("state", "line", "actor", "meant"),
    [
        (DIVE, "tkae", None, "ana take"),
        (DIVE, "!turn bakc", "ben", "ben turn back"),
        (DIVE, "拾え", None, "ana 拾う"),
        (DIVE, "setle", None, "settle"),
        (FIGHT, "カイ ⻯巻 2-2", None, "カイ 竜巻 2-2"),
        (FIGHT, "⻯巻", "kai", "カイ 竜巻"),
        (FIGHT, "カイ 銛 ⻆", None, "カイ 銛 角"),
        (FIGHT, "カイ《Deep Plugne》角", None, "カイ《Deep Plunge》角"),
        (FIGHT, "kia 見えない刃", None, "kai 見えない刃"),
        (FIGHT, "kai leap?", None, "kai leap"),
        (FIGHT, "潜水", None, "潜航"),
        (FIGHT, "rapid dvie", None, "rapid dive"),
        (FIGHT, "atack 1-1 rapid dvie 3", None, "attack 1-1 rapid dive 3"),
        (FIGHT, "add part Fin 2-2 target=8 HP=5", None, "add part Fin 2-2 :target=8 :HP=5"),
    ],
)
def test_a_slip_is_mended_in_the_senders_own_words(state, line, actor, meant):
    for lang in ("en", "ja"):
        assert suggested(state, line, actor=actor, lang=lang) == [meant]


@pytest.mark.parametrize("place", ["1/2", "1,2", "1, 2", "1.2", "1x2", "1 2", "１・２", "1、2"])
@pytest.mark.parametrize("line", ["kai leap {}", "attack {} :AP-1", "put kai {}", "kai bubble {}"])
def test_an_area_without_its_dash_is_suggested_with_it(line, place):
    assert suggested(FIGHT, line.format(place)) == [line.format("1-2")]


def test_the_longest_use_is_mended_and_a_line_of_many_more_words_is_not():
    use = "kai leap 1-1 head" + " 気泡1-1 mio 素材" * 12 + " dice" + " 1" * 20 + " +2 as ground"
    assert suggested(FIGHT, use.replace("leap", "laep")) == [use]
    assert suggested(FIGHT, "atack" + " 1-1" * 40) == []


NONE_FOR = {
    "a negation": [
        *[(DIVE, line) for line in ["拾わない", "拾うな", "拾わず", "拾わん", "拾いません", "引き返すな", "振らぬ"]],
        *[(DIVE, line) for line in ["don't take", "no tkae", "never turn bakc", "bne don’t turn back"]],
        *[(FIGHT, line) for line in ["潜行しない", "不公開 角", "未公開 角", "unhide head", "add hunter not crafer"]],
    ],
    "a removal": [
        *[(FIGHT, line) for line in ["move kai", "revive kai", "remvoe kai", "remove kia", "除去 カイ 年齢"]],
        *[(FIGHT, line) for line in ["brust 1-1", "remove kai countr HP", "remove atack Tidal wave"]],
        *[(DIVE, line) for line in ["leav", "leave gmae", "退出す"]],
    ],
    "a lost word": [
        *[(DIVE, line) for line in ["back roll 2 3", "turn x back", "pick 2", "take\npass"]],
        *[(FIGHT, line) for line in ["カイが銛で角を攻撃", "カイが 銛 角", "リミットブレイク解除", "dive now"]],
    ],
    "an added word": [(DIVE, "pick"), *[(FIGHT, line) for line in ["rapid", "kai Deep", "kai 銛 角 3 4 5"]]],
    "another word": [(FIGHT, line) for line in ["カイ 銛 尾", "急速上昇", "カイ リミットブレイク開始", "attack 角"]],
    "other dice": [(DIVE, line) for line in ["roll 2-3", "roll 2/3", "roll 2d6"]],
}


@pytest.mark.parametrize(("state", "line"), [case for cases in NONE_FOR.values() for case in cases])
def test_nothing_is_suggested_that_does_something_else(state, line):
    assert suggested(state, line) == []


GOOD_LINES = {
    FIGHTS.id: [
        *["kai Deep Plunge 2-3 head dice 3 4 5 as ground", "leap 1-1 bubble 1-1 mio material", "kai limit break"],
        *[
            "attack Tidal wave altitude 2 :HP-6 misses kai rapid dive 3",
            "prepare Bite column 1 surface",
            "hide head HP",
        ],
        *["add hunter Yu :AP=6 :humanity=10 crafter", "clearing aloft kai mio", "カイ 竜巻 2-2 気泡 1-1 素材"],
    ],
    DIVES.id: [
        "turn back",
        "ben roll 2 3",
        "pick up",
        "drop level 2",
        "settle ana 3 ben 0",
        "take the chip",
        "置く 2枚目",
    ],
}


def spoilt(chance, line):
    """The line with a slip, or with a word added, repeated, moved or left out."""
    words = line.split()
    for _ in range(chance.choice([1, 1, 2])):
        at = chance.randrange(len(words))
        word, cut = words[at], chance.randrange(len(words[at]))
        slips = [word[:cut] + word[cut + 1 :], word[:cut] + "e" + word[cut:], word[:cut] + "x" + word[cut + 1 :]]
        more = [f"{word} {extra}" for extra in ("a", "2", "x", "up", "back", "を", word, chance.choice(words))]
        words[at] = chance.choice([*slips, *slips, *slips, *more]) or "x"
    return " ".join(words)


def words_of(line):
    return re.findall(r"[^\W\d]+|\d+", line)


@pytest.mark.parametrize(
    ("game", "state", "actor"), [(FIGHTS, FIGHT, None), (FIGHTS, FIGHT, "kai"), (DIVES, DIVE, None)]
)
def test_no_suggestion_loses_a_word_of_its_line_or_adds_one_but_the_subject(game, state, actor):
    chance, state, checked = random.Random(29), game.state_schema().load(state), 0
    for _ in range(400):
        line = spoilt(chance, chance.choice(GOOD_LINES[game.id]))
        try:
            game.read_line(state, line, Sender(actor), "en")
        except Violation as violation:
            for suggestion in violation.details.get("suggestions", ()):
                typed, mended = words_of(line), words_of(suggestion)
                if len(mended) > len(typed):
                    assert mended.pop(0) in ("ana", "カイ"), (line, suggestion)
                assert len(mended) == len(typed), (line, suggestion)
                for old, new in zip(typed, mended, strict=True):
                    slips = OSA.distance(old.lower(), new.lower())
                    assert slips <= min(2, max(len(old), len(new)) - 1), (line, suggestion)
                checked += 1
    assert checked > 30
