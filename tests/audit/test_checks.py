"""An audit passes every honest log, and stops at each way of bending one."""

import json

import pytest
from hypothesis import given, settings

from tests.support import deep_sea, random_fights
from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.audits import audit, complaint, dive, hash_of, logged, new_fight, report, run, strikes
from tests.support.cases import JAPANESE, each_case
from tests.support.colossal import area, strike
from tests.support.mutations import REMOVED, mutated
from tools.processes import ROOT

SAMPLES = ROOT / "tests" / "fixtures" / "audit"
DIVE = dive()
FIGHT = strikes(opal=2, onyx=0, jade=2)
NOT_NEW = "The first state is not that of a new game, at "
TYPED = " Numbers that somebody typed in fail too, since no audit can check them."


@settings(max_examples=4)
@given(deep_sea.setups, random_fights.seeds)
def test_any_whole_dive_passes_with_its_result(setup, seed):
    first, *verdicts = deep_sea.random_game(setup, seed, leaving=0.02)
    lines = report(logged(first["state"], [each["action"] for each in verdicts], {str(seed): 0}))
    (ended,) = [event["text"] for event in verdicts[-1]["events"] if event["type"] == "game_ended"]
    assert lines[-1] == f"Result: {ended}"


@settings(max_examples=15)
@given(random_fights.settings_in_play, random_fights.fields, random_fights.seeds)
def test_any_fight_passes(rules, field, seed):
    state, verdicts = random_fights.random_fight(rules, field, seed, 12)
    lines = report(logged(state, [each["action"] for each in verdicts], {str(seed): 0}))
    assert any(line.startswith(f"Actions: {len(verdicts)} ") for line in lines)


SPENT = {"id": "leap", "attack": {}, "per_round": 3, "used": 1, "per_fight": 5, "used_in_fight": 2}
SETUPS = {
    "uses and a limit break from an earlier fight": {
        "kai": {"options": [SPENT], "limit_break": "active", "bubbles_placed": 1, "counters": []}
    },
    "prepared attacks": {"prepared": [{"id": "Bite", "changes": [{"of": "ap", "by": -1}]}]},
    "a hidden part": {"parts": [{"id": "head", "at": area(2, 4), "target_number": 10, "hp": 20, "hidden": "both"}]},
    "a start in the water": {"field": {"ground_marker": 3}, "rules": {"start_on_ground": False}},
}


@each_case(SETUPS)
def test_whatever_new_gives_is_a_first_state(case):
    assert "Actions: 1 (1 with dice or values)" in report(strikes(new_fight(**case), opal=1))


def test_a_first_state_may_leave_out_its_defaults_and_write_out_an_empty_list():
    state = {name: FIGHT["state"][name] for name in ("game", "version", "step", "hunters", "parts")}
    assert report(FIGHT | {"state": state | {"prepared": []}}) == report(FIGHT)


def test_a_dive_may_begin_before_its_first_breath():
    assert report(mutated(DIVE, ("state", "phase"), "breathe")) == report(DIVE)


def test_a_roll_may_say_where_it_landed():
    landed = DEEP_SEA.play(DIVE["state"], DIVE["actions"][0])["state"]["divers"][0]["position"]
    assert report(mutated(DIVE, ("actions", 0, "to"), landed)) == report(DIVE)
    assert complaint(audit(mutated(DIVE, ("actions", 0, "to"), landed + 1)), 1).startswith("Action 1,")


def test_a_log_may_be_larger_than_any_request():
    log = strikes(opal=2)
    log["actions"] += [{"type": "adjust_hunter", "hunter": "kai", "ap": 1}] * 25_000
    assert "Actions: 25002 (2 with dice or values)" in report(log)
    log["actions"].append(strike(1, 1, 1))
    assert complaint(audit(log), 1).startswith("Action 25003, at /actions/25002: The dice logged")


RELEASED = {
    "discord-1.2.0-dive": [
        "Actions: 124 (63 with dice or values)",
        "Seed 2: never used in this log",
        "Seed 3: took over at action 2",
        "Result: The game is over: Bot2 wins. Scores: Ana 3, Bot 31, Bot2 42.",
    ],
    "discord-1.2.0-fight": [
        "Players: カイ, ミオ",
        "Settings: Ground marker at altitude 3",
        "Seed 2: took over at action 3",
    ],
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_file_that_a_released_client_posted_passes_with_the_hashes_that_it_posted(name):
    file = SAMPLES / f"{name}.json"
    done = run(b"", file, *file.with_suffix(".hashes").read_text().split())
    assert done.exit_code == 0
    assert set(RELEASED[name]) <= set(done.stdout.splitlines())


def without_its_start(log, count):
    """The log from a later state, which claims to be the first."""
    api = DEEP_SEA if log is DIVE else COLOSSAL
    later = api.play(log["state"], *log["actions"][:count])["state"]
    return logged(later | {"step": 0}, log["actions"][count:], {"opal": 0})


def other_dice(log, index):
    return mutated(log, ("actions", index, "dice"), [die % 3 + 1 for die in log["actions"][index]["dice"]])


def seeded(log, *seeds):
    return log | {"seeds": [{"seed": seed, "from": start} for seed, start in seeds]}


GROUNDED = strikes(new_fight({"at": area(1, 3)}, field={"ground_marker": 3}), opal=1)
TREASURE = [{"level": 4, "value": 15}] * 2
BENT = {
    "a step that picks the dice": (dive(step=7), f"{NOT_NEW}/state/step: The file has 7, and a new game has 0."),
    "the step at which every roll is the same": (
        dive(step=2**31 - 1),
        f"{NOT_NEW}/state/step: The file has 2147483647, and a new game has 0.",
    ),
    "a fight's step": (
        strikes(new_fight() | {"step": 1}, opal=1),
        f"{NOT_NEW}/state/step: The file has 1, and a new game has 0.",
    ),
    "a diver with 30 points from nowhere": (
        mutated(DIVE, ("state", "divers", 0, "treasure"), TREASURE),
        f"{NOT_NEW}/state",
    ),
    "a diver with 30 points from the path": (
        mutated(
            mutated(DIVE, ("state", "divers", 0, "treasure"), TREASURE), ("state", "path"), DIVE["state"]["path"][:-2]
        ),
        f"{NOT_NEW}/state/path: The file has a list of 30, and a new game has a list of 32.",
    ),
    "the best chips on top": (
        mutated(DIVE, ("state", "path"), DIVE["state"]["path"][::-1]),
        f"{NOT_NEW}/state/path/0/0: The file has 4, and a new game has 1.",
    ),
    "a dive's first actions cut": (without_its_start(DIVE, 2), f"{NOT_NEW}/state/divers/0/status: "),
    "a fight's first action cut": (without_its_start(FIGHT, 1), "Action 1, at /actions/0: The dice logged for kai"),
    "first actions cut, and the state kept": (
        DIVE | {"actions": DIVE["actions"][2:]},
        "Action 1, at /actions/0: It is ana's turn, not ben's.",
    ),
    "a fight in its second round": (mutated(FIGHT, ("state", "round"), 2), f"{NOT_NEW}/state/round: The file has 2,"),
    "a bubble that nobody placed": (mutated(FIGHT, ("state", "bubbles"), [area(1, 1)]), f"{NOT_NEW}/state/bubbles:"),
    "a hunter who starts off the ground": (
        mutated(GROUNDED, ("state", "hunters", 0, "at", "altitude"), 2),
        f"{NOT_NEW}/state/hunters/0/at/altitude: ",
    ),
    "a turn that is nobody's": (mutated(DIVE, ("state", "turn"), "eve"), f"{NOT_NEW}/state/turn: "),
    "one seed promised twice": (seeded(DIVE, ("opal", 0), ("jade", 2), ("opal", 2)), "Seed 3 repeats seed 1, "),
    "one seed under two hashes": (seeded(DIVE, ("opal", 0), ("opal\0", 2)), "Seed 2 repeats seed 1, "),
    "a start that no seed covers": (seeded(DIVE, ("opal", 1)), "No seed covers the start of the log: "),
    "seeds out of order": (
        seeded(FIGHT, ("opal", 0), ("onyx", 3), ("jade", 2)),
        'The seeds do not cover the log in order: seed 3\'s "from" is 2, not from 3 to 4.',
    ),
    "a seed past the end": (seeded(DIVE, ("opal", 0), ("jade", 7)), "The seeds do not cover the log in order: seed 2"),
    "a seed that takes over early": (seeded(FIGHT, ("opal", 0), ("jade", 1)), "Action 2, at /actions/1: The dice"),
    "other dice": (
        other_dice(DIVE, 2),
        f"Action 3, at /actions/2: The dice logged for ben are not those that the seed gives.{TYPED}",
    ),
    "other dice under a later seed": (other_dice(FIGHT, 3), "Action 4, at /actions/3: The dice logged for kai"),
    "dice that were deleted": (
        mutated(FIGHT, ("actions", 2, "dice"), REMOVED),
        "Action 3, at /actions/2: The log leaves out its dice or values, so they cannot be checked.",
    ),
}


@each_case(BENT)
def test_a_bent_log_fails_with_its_cause(case):
    log, begins = case
    assert complaint(audit(log), 1)[: len(begins)] == begins
    assert JAPANESE.search(complaint(audit(log, "--lang", "ja"), 1))


def test_chip_values_are_checked_too():
    log = json.loads((SAMPLES / "discord-1.2.0-dive.json").read_bytes())
    index, reveal = next(
        (index, reveal)
        for index, action in enumerate(log["actions"])
        for reveal in action.get("reveals", [])
        if reveal["values"]
    )
    reveal["values"][0] ^= 1  # This is another value of the same level.
    assert complaint(audit(log), 1).startswith(f"Action {index + 1}, at /actions/{index}: The values logged")


PROMISES = {
    "another seed": (["opal", "onyx", "ruby"], "Hash 3 is not the SHA-256 of seed 3."),
    "a seed that is kept back": (["opal", "ruby", "onyx", "jade"], "Each seed needs one hash. Seeds in the file: 3."),
    "a seed that was never promised": (["opal", "jade"], "Each seed needs one hash."),
    "another order": (["opal", "jade", "onyx"], "Hash 2 is that of seed 3, not of seed 2."),
    "hashed with echo": (["opal\n", "onyx\n", "jade\n"], "Hash 1 is not that of seed 1 alone, but of the seed and a"),
}


@each_case(PROMISES)
def test_hashes_that_are_not_the_seeds_fail_with_their_cause(case):
    promised, begins = case
    assert complaint(audit(FIGHT, promised=promised), 1)[: len(begins)] == begins
    assert JAPANESE.search(complaint(audit(FIGHT, "--lang", "ja", promised=promised), 1))


def test_a_file_without_a_seed_fails():
    done = run(json.dumps(DIVE | {"seeds": []}).encode(), "-", hash_of("opal"))
    assert complaint(done, 1).endswith("Seeds in the file: 0. Hashes given: 1.")


def test_dice_that_the_gm_typed_accuse_nobody_and_a_host_can_forbid_them():
    typed = {"state": FIGHT["state"], "text": "kai leap head dice 3 4 5", "seed": "opal"}
    log = logged(FIGHT["state"], [COLOSSAL.post("command", **typed)["action"]], {"opal": 0})
    assert complaint(audit(log), 1).endswith(TYPED)
    assert COLOSSAL.post("command", **typed, own_dice=False)["violation"]["code"] == "outcome_not_yours"
