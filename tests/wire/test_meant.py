"""A refused line tells the action that it meant, so that a client can complete it without reading the line."""

from tests.support.api import DEEP_SEA
from tests.support.deep_sea import do, table_of


def test_a_line_that_the_rules_refuse_tells_its_action():
    verdict = DEEP_SEA.post("command", state=table_of(), text="roll", draw=False)
    assert (verdict["violation"]["code"], verdict["meant"]) == ("outcome_required", do("roll"))
    assert DEEP_SEA.rule(table_of(), verdict["meant"] | {"dice": [1, 2]}, draw=False)["legal"]


def test_no_other_verdict_does():
    verdicts = [DEEP_SEA.post("command", state=table_of(), text=line) for line in ("roll", "frobnicate")]
    assert [verdict for verdict in (*verdicts, DEEP_SEA.rule(table_of(), do("pass"))) if "meant" in verdict] == []
