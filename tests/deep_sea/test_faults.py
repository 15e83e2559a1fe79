"""Each fault of a state or set-up: where it points, and its text."""

import pytest

from service.deep_sea.examples import MID_GAME
from tests.support.api import DEEP_SEA
from tests.support.cases import check_problem, subject
from tests.support.deep_sea import READY, back, diver, diving, left, out_of_air, searching, table_of

FAULTS = {
    "duplicate_id": (table_of(READY, READY, READY | {"id": "ben"}), "/divers/2/id", 'Two divers have the id "ben".'),
    "too_few_divers": (table_of(cho=None), "/divers", "A game needs 3 divers. For two, set rules.two_divers to true."),
    "unknown_player": (table_of(turn="zed"), "/turn", 'No diver has the id "zed". The ids are ana, ben and cho.'),
    "off_path": (table_of(diving(11)), "/divers/0/position", "ana is on space 11, but the path has only 10 spaces."),
    "space_shared": (table_of(diving(5), diving(5)), "/divers/1/position", "ana and ben are both on space 5."),
    "status_mismatch, diving aboard": (
        table_of(diving(0)),
        "/divers/0/status",
        'ana cannot be "diving" in the submarine.',
    ),
    "status_mismatch, back in the water": (
        table_of(READY, diver("back", 2)),
        "/divers/1/status",
        'ben cannot be "back" on space 2.',
    ),
    "status_mismatch, ready with chips": (
        table_of(diver("ready", 0, [1])),
        "/divers/0/status",
        'ana is "ready", so has not dived and cannot be carrying chips.',
    ),
    "phase_mismatch, left": (out_of_air(left()), "/turn", "ana has left the game, so it cannot be their turn."),
    "phase_mismatch, no path": (table_of(path=[]), "/phase", 'The phase cannot be "move" when the path has no spaces.'),
    "phase_mismatch, back": (table_of(back()), "/turn", "ana is back aboard and takes no more turns this round."),
    "phase_mismatch, ready": (searching(), "/phase", "ana cannot be searching before leaving the submarine."),
    "phase_mismatch, air left": (
        out_of_air(back(), air=3),
        "/phase",
        "The round cannot have ended: there is air left, and ben is not back.",
    ),
    "phase_mismatch, in the water": (
        table_of(diving(1), phase="over", round=3),
        "/phase",
        "The game cannot be over while ana is in the water.",
    ),
    "phase_mismatch, too early": (
        table_of(phase="over"),
        "/phase",
        "The game cannot be over before round 3 while the path has spaces.",
    ),
    "chip_count, too few": (
        MID_GAME | {"path": MID_GAME["path"][1:]},
        "/path",
        "The path, loads and treasure hold 7 chips of level 1; the box has 8. "
        "To play with fewer, set rules.free_setup to true.",
    ),
    "chip_count, too many for a free set-up": (
        table_of(path=[[4]] * 9),
        "/path",
        "The path, loads and treasure hold 9 chips of level 4; the box has 8.",
    ),
    "blank_count": (
        MID_GAME | {"path": [*MID_GAME["path"], []]},
        "/path",
        "The path has 2 blanks, but should have 1: one for each chip or stack carried.",
    ),
    "impossible_value, a third": (
        table_of(diving(1, treasure=[9, 9]), back(treasure=[9])),
        "/divers/1/treasure/0/value",
        "ben's level 3 chip cannot be worth 9: the box has only 2 of those, and they are already face up.",
    ),
    "impossible_value, of another level": (
        table_of(READY | {"treasure": [{"level": 1, "value": 4}]}),
        "/divers/0/treasure/0/value",
        "ana's level 1 chip cannot be worth 4: that level is worth 0 to 3.",
    ),
}

SETUP_FAULTS = {
    "duplicate_id": ({"players": ["ana", "ben", {"id": "ana"}]}, "/players/2", 'Two divers have the id "ana".'),
    "too_few_divers": (
        {"players": ["ana", "ben"]},
        "/players",
        "A game needs 3 divers. For two, set rules.two_divers to true.",
    ),
    "unknown_player": (
        {"players": ["ana", "ben", "cho"], "starter": "zed"},
        "/starter",
        'No diver has the id "zed". The ids are ana, ben and cho.',
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_fault_of_a_state(name):
    state, pointer, text = FAULTS[name]
    check_problem(DEEP_SEA, 409, subject(name), "inspect", {"state": state}, "/state" + pointer, text)


@pytest.mark.parametrize("code", SETUP_FAULTS)
def test_fault_of_a_set_up(code):
    check_problem(DEEP_SEA, 409, code, "new", *SETUP_FAULTS[code])


def test_every_fault_has_a_case():
    assert set(map(subject, FAULTS)) == {entry["code"] for entry in DEEP_SEA.catalogue()["faults"]}


def test_all_faults_come_at_once():
    problems = DEEP_SEA.post("inspect", 409, state=table_of(diving(11), diving(11), turn="zed"))["error"]["problems"]
    assert [problem["code"] for problem in problems] == ["unknown_player", "off_path", "off_path", "space_shared"]
