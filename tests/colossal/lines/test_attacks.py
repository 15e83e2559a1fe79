"""The lines in which the colossal attacks, and in which its attacks are prepared."""

import pytest

from service.colossal.lines.commands import context_for, read_line
from service.colossal.routes.action_schemas import ACTION
from service.colossal.routes.schemas import StateSchema
from service.referee.lines.writing import LineWriter
from service.referee.sender import TRUSTED
from tests.support.api import COLOSSAL
from tests.support.colossal import area, changes, counters, fight, gm, hunter, onslaught, prepare

PREPARED = [{"id": "Tidal wave", "altitudes": [1]}, {"id": "Bite"}, {"id": "a3", "name": "大波", "everywhere": True}]
BARE = fight(marker=3, kai={"name": "カイ", "counters": counters(HP=9)}, others=[hunter("mio", 1, 1)])
STATE = BARE | {"prepared": PREPARED}
HARM = changes(HP=-6)
DODGED = onslaught(areas=[area(1, 1)], changes=HARM, misses=["kai"], shift="rapid_dive", distance=3)

# Each action is written as its first line in English, and as its second in Japanese.
LINES = [
    (onslaught(everywhere=True), "attack everywhere", "攻撃 全てのエリア", "attack all areas!"),
    (onslaught(altitudes=[2]), "attack altitude 2", "攻撃 高度2", "攻撃 高度 ２", "attack altitude 2 altitude 2"),
    (onslaught(columns=[1, 3]), "attack column 1 column 3", "攻撃 列1 列3", "攻撃 列1、列3。"),
    (onslaught(areas=[area(3, 3)], altitudes=[1]), "attack 3-3 altitude 1", "攻撃 3-3 高度1", "attack altitude 1, 3-3"),
    (
        onslaught(areas=[area(1, 2), area(3, 1)]),
        *["attack 1-2 3-1", "攻撃 1-2 3-1", "attack column 1 altitude 2 3-1", "攻撃 列1・高度2 列3高度1"],
    ),
    (
        DODGED,
        "attack 1-1 :HP-6 misses カイ rapid dive 3",
        "攻撃 1-1 :HP-6 回避 カイ 急速潜航 3",
        "攻撃1-1 急速潜行3 回避 kai:HP-6",
    ),
    (
        onslaught(columns=[1], misses=["kai", "mio"], shift="rapid_surface"),
        *["attack column 1 misses カイ mio rapid surface", "攻撃 列1 回避 カイ mio 急速浮上"],
    ),
    (
        prepare("Whirl pool", altitudes=[1], changes=HARM, shift="dive"),
        'prepare "Whirl pool" altitude 1 :HP-6 dive',
        '攻撃登録 "Whirl pool" 高度1 :HP-6 潜行',
        "攻撃登録「Whirl pool」高度1:ｈｐ-6潜行",
    ),
    (prepare("渦", changes=changes(MP=-1)), "prepare 渦 :MP-1", "攻撃登録 渦 :MP-1", "攻撃登録 「渦」 ：ＭＰ－１"),
    (prepare("Bite", columns=[1]), "prepare Bite column 1", "攻撃登録 Bite 列1", "prepare ｂｉｔｅ column 1"),
    (prepare("Claw"), "prepare Claw", "攻撃登録 Claw", "prepare Claw.", "攻撃登録 Claw！"),
    (prepare("Dive", shift="dive"), 'prepare "Dive" dive', '攻撃登録 "Dive" 潜行'),
    (onslaught(prepared="Tidal wave"), 'attack "Tidal wave"', '攻撃 "Tidal wave"', "attack tidal wave"),
    (onslaught(prepared="a3"), "attack 大波", "攻撃 大波", "攻撃 「大波」", "攻撃【大波】"),
    (
        onslaught(prepared="Bite", areas=[area(2, 2)]),
        *["attack Bite 2-2", "攻撃 Bite 2-2", 'attack "bite" 2-2', 'attack "Bi te" 2-2'],
    ),
    (onslaught(prepared="Bite", misses=["mio"]), "attack Bite misses mio", "攻撃 Bite 回避 mio"),
    (onslaught(name="Claw", areas=[area(2, 2)]), 'attack "Claw" 2-2', "攻撃 「Claw」 2-2"),
    (gm("remove_prepared", prepared="Bite"), "remove attack Bite", "除去 攻撃 Bite"),
]
# The reason, the word, and what is suggested.
FAILURES = {
    "attack altitude 2 column 1": ("column_and_altitude", None, []),
    "attack column 1 1-1 altitude 2": ("column_and_altitude", None, []),
    "攻撃 列1 列2 高度3": ("column_and_altitude", None, []),
    "攻撃 列1・高度2、高度3": ("column_and_altitude", None, []),
    "attack altitude 21": ("altitude", "21", []),
    "攻撃 高度21": ("altitude", "高度21", []),
    "attack column 13": ("column", "13", []),
    "attack altitude 1 2": ("extra_word", "2", []),
    "attack 1-1 dive 3": ("extra_word", "3", []),
    "attack 1-1 rapid dive 1": ("distance", "1", []),
    "attack 1-1 misses Ken": ("hunter", "Ken", []),
    "attack Claw": ("prepared_or_place", "Claw", []),
    "attack :HP-3 1-1": ("prepared_or_place", ":HP-3", []),
    "攻撃登録 噛みつき。": ("name", "噛みつき", []),
    "attack Btie 2-2": ("prepared_or_place", "Btie", ["attack Bite 2-2"]),
    'attack "Tidal wav"': ("incomplete", None, ['attack "Tidal wave"']),
    "remove attack Btie": ("prepared", "Btie", []),
    "prepare Claw altitde 1": ("name", "altitde", ["prepare Claw altitude 1"]),
    "prepare everywhere :HP-3": ("name", "everywhere", []),
    "攻撃登録 高度1 潜行": ("name", "高度1", []),
    "prepare Claw 1-1 misses kai": ("extra_word", "misses", []),
    "prepare Claw :HP=3": ("only_changes", ":HP=3", []),
    "prepare Claw" + " 1-1" * 25: ("prepared_areas", None, []),
}


@pytest.mark.parametrize("case", LINES, ids=lambda case: case[1])
def test_an_attack_is_read_and_written_in_both_languages(case):
    state, action, lines = StateSchema().load(STATE), ACTION.deserialize(case[0]), case[1:]
    assert [read_line(state, line, TRUSTED, "en") for line in lines] == [action] * len(lines)
    assert tuple(LineWriter(context_for(state, TRUSTED, lang)).line(action) for lang in ("en", "ja")) == lines[:2]


@pytest.mark.parametrize("line", FAILURES)
def test_an_attack_that_means_nothing_is_told_why(line):
    for lang in ("en", "ja"):
        details = COLOSSAL.post("command", state=STATE, text=line, lang=lang)["violation"]["details"]
        assert (details["reason"], details.get("word"), details["suggestions"][:1]) == FAILURES[line]


def test_no_line_gives_an_attack_the_name_of_a_prepared_one():
    writer = LineWriter(context_for(StateSchema().load(STATE), TRUSTED, "en"))
    assert writer.line(ACTION.deserialize(onslaught(name="bite", everywhere=True))) is None


def test_a_colossal_is_kept_as_a_script():
    script = """# The Dagon of the north pier
add part Jaw 2-2 :target=8 :HP=16 hidden
add part Tail 3-1 :target=10 :HP=12
prepare "Tidal wave" altitude 1 :HP-6 dive
prepare Bite :HP-10
attack Bite 1-2"""
    state = COLOSSAL.post("script", state=BARE, text=script)["state"]
    assert [part.get("hidden") for part in state["parts"]] == [None, "both", None]
    assert [attack["id"] for attack in state["prepared"]] == ["Tidal wave", "Bite"]
    assert state["hunters"][0]["counters"] == counters(HP=0)


@pytest.mark.parametrize("show_hidden", [False, True])
@pytest.mark.parametrize(
    "line",
    ["attack Bite", "attack Btie", 'attack "Bite" 1-1', "remove attack Bite", "remove attack Btie", "attack", "dive"],
)
def test_a_players_line_is_read_as_if_nothing_were_prepared(line, show_hidden):
    secret = BARE | {"prepared": [*PREPARED, {"id": "dive"}]}
    request = {"text": line, "actor": "kai", "show_hidden": show_hidden}
    assert COLOSSAL.post("command", state=secret, **request) == COLOSSAL.post("command", state=BARE, **request)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_gm_has_a_legal_example_of_each_new_line_and_none_holds_a_hidden_number(lang):
    state = STATE | {"parts": [BARE["parts"][0] | {"hp": 77, "target_number": 66, "hidden": "both"}]}
    examples = [each["command"] for each in COLOSSAL.post("choices", state=state, lang=lang)["examples"]]
    verdicts = [COLOSSAL.post("command", state=state, text=line) for line in examples]
    actions = [verdict["action"] for verdict in verdicts if verdict["legal"]]
    fields = {"everywhere", "altitudes", "misses", "distance", "prepared", "new_prepared", "remove_counters"}
    assert fields <= {field for action in actions for field in action}
    assert {"both", "none"} <= {action.get("hidden") for action in actions}
    assert "remove_prepared" in {action["type"] for action in actions}
    assert not [line for line in examples if "77" in line or "66" in line or "?" in line]
