"""A refused line tells the action that it meant, so that a client can complete it without reading the line."""

import pytest

from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.colossal import fight, gm
from tests.support.deep_sea import do, table_of


def test_a_line_that_the_rules_refuse_tells_its_action():
    verdict = DEEP_SEA.post("command", state=table_of(), text="roll", draw=False)
    assert (verdict["violation"]["code"], verdict["meant"]) == ("outcome_required", do("roll"))
    assert DEEP_SEA.rule(table_of(), verdict["meant"] | {"dice": [1, 2]}, draw=False)["legal"]


def test_no_other_verdict_does():
    verdicts = [DEEP_SEA.post("command", state=table_of(), text=line) for line in ("roll", "frobnicate")]
    assert [verdict for verdict in (*verdicts, DEEP_SEA.rule(table_of(), do("pass"))) if "meant" in verdict] == []


def test_a_hunters_line_tells_it_in_a_fight_with_secrets():
    state = fight(option={"attack": {}}, part={"hidden": "both"})
    verdict = COLOSSAL.post("command", state=state, text="kai leap head", draw=False)
    assert verdict["meant"] == gm("use_option", hunter="kai", option="leap", part="head")


@pytest.mark.parametrize("line", ["add part Fin 9-9 :target=8 :HP=16 hidden", "prepare Wave column 9 :HP-6"])
def test_a_line_that_may_hold_a_secret_tells_it_only_with_show_hidden(line):
    verdicts = [COLOSSAL.post("command", state=fight(), text=line, show_hidden=each) for each in (False, True)]
    assert [(each["violation"]["code"], "meant" in each) for each in verdicts] == [
        ("off_field", False),
        ("off_field", True),
    ]
