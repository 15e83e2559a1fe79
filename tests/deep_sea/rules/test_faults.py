"""Each fault of a state or set-up: where it points, and its text."""

import pytest

from service.deep_sea.routes.examples import MID_GAME
from tests.support.api import DEEP_SEA
from tests.support.cases import check_problem, subject
from tests.support.deep_sea import READY, back, diver, diving, left, out_of_air, searching, table_of

FAULTS = {
    "duplicate_id": (
        table_of(READY, READY, READY | {"id": "ben"}),
        "/divers/2/id",
        'Two divers have the id "ben".',
        "ID「ben」のプレイヤーが2人います。",
    ),
    "too_few_divers": (
        table_of(cho=None),
        "/divers",
        "A game needs 3 divers. For two, set rules.two_divers to true.",
        "プレイヤーは3人以上必要です。2人で遊ぶには rules.two_divers を true にしてください。",
    ),
    "unknown_player": (
        table_of(turn="zed"),
        "/turn",
        'No diver has the id "zed". The ids are ana, ben and cho.',
        "「zed」という ID のプレイヤーはいません。ID は ana、ben、cho です。",
    ),
    "unknown_player, but for its normalization": (
        table_of(READY | {"id": "\u30ac"}, turn="\u30ab\u3099"),
        "/turn",
        'No diver has the id "カ\u3099". The ids are ガ, ben and cho. One looks the same, but its letters are encoded '
        "differently (Unicode normalization).",
        "「カ\u3099」という ID のプレイヤーはいません。ID は ガ、ben、cho です。よく似たものがありますが、"
        "全角・半角や濁点などの表し方（Unicode 正規化）が違います。",
    ),
    "off_path": (
        table_of(diving(11)),
        "/divers/0/position",
        "ana is on space 11, but the path has only 10 spaces.",
        "anaは11マス目にいますが、マスは10個しかありません。",
    ),
    "space_shared": (
        table_of(diving(5), diving(5)),
        "/divers/1/position",
        "ana and ben are both on space 5.",
        "anaとbenが、どちらも5マス目にいます。",
    ),
    "status_mismatch, diving aboard": (
        table_of(diving(0)),
        "/divers/0/status",
        'ana cannot be "diving" in the submarine.',
        "潜水艦にいるanaの status が diving になることはありません。",
    ),
    "status_mismatch, back in the water": (
        table_of(READY, diver("back", 2)),
        "/divers/1/status",
        'ben cannot be "back" on space 2.',
        "2マス目にいるbenの status が back になることはありません。",
    ),
    "status_mismatch, ready with chips": (
        table_of(diver("ready", 0, [1])),
        "/divers/0/status",
        'ana is "ready", so has not dived and cannot be carrying chips.',
        "anaはまだ潜っていない（ready）ので、遺跡チップを持っているはずがありません。",
    ),
    "phase_mismatch, left": (
        out_of_air(left()),
        "/turn",
        "ana has left the game, so it cannot be their turn.",
        "anaはゲームから抜けているので、手番は回ってきません。",
    ),
    "phase_mismatch, no path": (
        table_of(path=[]),
        "/phase",
        "Nobody can take a turn when the path has no spaces.",
        "マスが1つもないので、手番は行えません。",
    ),
    "phase_mismatch, no air to breathe": (
        table_of(diving(1), phase="breathe", air=0),
        "/phase",
        "ana cannot begin a turn with no air: the round is already over.",
        "空気が0ならラウンドは終了しているので、anaの手番は始まりません。",
    ),
    "phase_mismatch, back": (
        table_of(back()),
        "/turn",
        "ana is back aboard and takes no more turns this round.",
        "anaは潜水艦に戻っているので、このラウンドの手番はもうありません。",
    ),
    "phase_mismatch, ready": (
        searching(),
        "/phase",
        "ana cannot be searching before leaving the submarine.",
        "anaは潜水艦を出ていないので、探索はできません。",
    ),
    "phase_mismatch, air left": (
        out_of_air(back(), air=3),
        "/phase",
        "The round cannot have ended: there is air left, and ben is not back.",
        "空気が残っていてbenも戻っていないので、ラウンドはまだ終了しません。",
    ),
    "phase_mismatch, in the water": (
        table_of(diving(1), phase="over", round=3),
        "/phase",
        "The game cannot be over while ana is in the water.",
        "anaが海中にいるので、ゲームはまだ終了しません。",
    ),
    "phase_mismatch, too early": (
        table_of(phase="over"),
        "/phase",
        "The game cannot be over before round 3 while the path has spaces.",
        "マスが残っている間は、第3ラウンドより前にゲームは終了しません。",
    ),
    "chip_count, too few": (
        MID_GAME | {"path": MID_GAME["path"][1:]},
        "/path",
        "The path, loads and treasure hold 7 chips of level 1; the box has 8. To play with fewer, set "
        "rules.free_setup to true.",
        "レベル1の遺跡チップは8枚のはずですが、場・手元・財宝を合わせて7枚あります。少ない枚数で遊ぶには "
        "rules.free_setup を true にしてください。",
    ),
    "chip_count, too many for a free set-up": (
        table_of(path=[[4]] * 9),
        "/path",
        "The path, loads and treasure hold 9 chips of level 4; the box has 8.",
        "レベル4の遺跡チップは8枚のはずですが、場・手元・財宝を合わせて9枚あります。",
    ),
    "blank_count": (
        MID_GAME | {"path": [*MID_GAME["path"], []]},
        "/path",
        "The path has 2 blanks, but should have 1: one for each chip or stack carried.",
        "ブランクチップは、手元の遺跡チップと同じ1枚のはずですが、2枚あります。",
    ),
    "impossible_value, a third": (
        table_of(diving(1, treasure=[9, 9]), back(treasure=[9])),
        "/divers/1/treasure/0/value",
        "ben's level 3 chip cannot be worth 9: the box has only 2 of those, and they are already face up.",
        "benのレベル3の遺跡チップが9点になることはありません。その点数のチップは2枚しかなく、すでに表になっています。",
    ),
    "impossible_value, of another level": (
        table_of(READY | {"treasure": [{"level": 1, "value": 4}]}),
        "/divers/0/treasure/0/value",
        "ana's level 1 chip cannot be worth 4: that level is worth 0 to 3.",
        "anaのレベル1の遺跡チップが4点になることはありません。このレベルは0〜3点です。",
    ),
}

SETUP_FAULTS = {
    "duplicate_id": (
        {"players": ["ana", "ben", {"id": "ana"}]},
        "/players/2",
        'Two divers have the id "ana".',
        "ID「ana」のプレイヤーが2人います。",
    ),
    "too_few_divers": (
        {"players": ["ana", "ben"]},
        "/players",
        "A game needs 3 divers. For two, set rules.two_divers to true.",
        "プレイヤーは3人以上必要です。2人で遊ぶには rules.two_divers を true にしてください。",
    ),
    "unknown_player": (
        {"players": ["ana", "ben", "cho"], "starter": "zed"},
        "/starter",
        'No diver has the id "zed". The ids are ana, ben and cho.',
        "「zed」という ID のプレイヤーはいません。ID は ana、ben、cho です。",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_fault_of_a_state(name):
    state, pointer, *texts = FAULTS[name]
    check_problem(DEEP_SEA, 409, subject(name), "inspect", {"state": state}, "/state" + pointer, *texts)


@pytest.mark.parametrize("code", SETUP_FAULTS)
def test_fault_of_a_set_up(code):
    check_problem(DEEP_SEA, 409, code, "new", *SETUP_FAULTS[code])


def test_every_fault_has_a_case():
    assert set(map(subject, FAULTS)) == {entry["code"] for entry in DEEP_SEA.catalogue()["faults"]}


def test_all_faults_come_at_once():
    problems = DEEP_SEA.post("inspect", 409, state=table_of(diving(11), diving(11), turn="zed"))["error"]["problems"]
    assert [problem["code"] for problem in problems] == ["unknown_player", "off_path", "off_path", "space_shared"]
