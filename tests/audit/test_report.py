"""What an audit that has passed tells a player."""

import hmac
import re
from hashlib import sha256

import pytest

from service.audit import texts
from service.referee.lines import Said
from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.audits import dive, logged, new_fight, report, strikes
from tests.support.cases import JAPANESE, each_case
from tests.support.colossal import area

SENTENCES = {name: said for name, said in vars(texts).items() if isinstance(said, Said)}


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(("api", "log"), [(DEEP_SEA, dive()), (COLOSSAL, strikes(opal=3))], ids=["dive", "fight"])
def test_it_shows_the_first_and_the_last_board(api, log, lang):
    last = api.play(log["state"], *log["actions"])["state"]
    printed = "\n".join(report(log, "--lang", lang))
    for heading, state in ((texts.FIRST_BOARD, log["state"]), (texts.LAST_BOARD, last)):
        assert f"{heading.of(lang)}\n{api.render(state, format='text', lang=lang)}" in printed


def test_it_says_who_played_and_where_each_seed_took_over():
    lines = report(strikes(new_fight({"name": "Kai Li"}), opal=2, onyx=0, jade=1, ruby=0))
    start = lines.index("Game: Colossal Hunter")
    assert lines[start + 1 : start + 8] == [
        "Players: Kai Li (kai)",
        "Settings: the defaults",
        "Actions: 3 (3 with dice or values)",
        "Seed 1: took over at action 1",
        "Seed 2: never used in this log",
        "Seed 3: took over at action 3",
        "Seed 4: never used in this log",
    ]


@pytest.mark.parametrize("kept", [4, 0])
def test_a_log_whose_last_actions_were_cut_says_that_it_has_no_result(kept):
    log = dive()
    lines = report(log | {"actions": log["actions"][:kept]})
    assert f"Actions: {kept} ({kept // 2} with dice or values)" in lines
    assert lines[-1].startswith("Result: none. Make sure that play stopped here")


def fight_with(**setup):
    return logged(new_fight({"at": area(1, 3)}, **setup), [], {"opal": 0})


SETTINGS = {
    "one that a lobby offers": (dive(rules={"keep_stacks": True}), "A carried stack sinks whole"),
    "one that no lobby offers": (dive(rules={"free_setup": True}), "rules.free_setup = true"),
    "a default that follows from another": (fight_with(field={"ground_marker": 3}), "Ground marker at altitude 3"),
    "several": (
        fight_with(field={"ground_marker": 3, "altitudes": 4}, rules={"limit_break_lasts": "round"}),
        "Altitudes with a marker: 4; Ground marker at altitude 3; A limit break lasts the round",
    ),
}


@each_case(SETTINGS)
def test_it_names_every_setting_that_is_not_the_default(case):
    log, named = case
    assert f"Settings: {named}" in report(log)


@pytest.mark.parametrize("seed", ["a" * 64, "a" * 65, "あ" * 22], ids=["64 bytes", "65 bytes", "66 bytes of kana"])
def test_it_warns_of_a_seed_whose_hash_gives_its_dice_away(seed):
    key = seed.encode()
    is_given_away = hmac.digest(sha256(key).digest(), b"0:0", "sha256") == hmac.digest(key, b"0:0", "sha256")
    assert is_given_away == (len(key) > 64)
    assert any(line.startswith("Warning: seed 1 ") for line in report(dive(seed))) == is_given_away


def test_a_name_stays_text():
    lines = report(dive(players=["ana\u202e", "{text}", {"id": "cho", "name": "a\u2028Result: b"}]))
    assert "Players: ana?, {text}, a?Result: b (cho)" in lines
    assert all(line.isprintable() for line in lines)


@each_case(SENTENCES)
def test_each_sentence_has_both_languages_and_passes_no_judgement(case):
    assert JAPANESE.search(case.ja) or re.search("[一-龥]", case.ja)
    assert not re.search("fair|honest|cheat|公正|公平|不正", case.en + case.ja, re.IGNORECASE)


def test_a_board_shows_the_numbers_that_were_hidden():
    jaw = {"id": "jaw", "at": area(2, 4), "target_number": 17, "hp": 4321, "hidden": "both"}
    assert any("(17)" in line and "(4321)" in line for line in report(fight_with(parts=[jaw])))
