"""A script is its lines, each read as `command` reads it."""

import pytest

from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.colossal import fight
from tests.support.deep_sea import table_of

FIGHT = fight(option={"attack": {}})


def stop_of(reply):
    return reply["applied"], reply["line"], reply["violation"]["code"]


@pytest.mark.parametrize(
    ("api", "state", "lines"),
    [
        (DEEP_SEA, table_of(), ["roll 1 2", "take", "ben roll 1 1"]),
        (COLOSSAL, FIGHT, ["add part Fin 2-2 :target=8 :HP=9", "Fin :HP-4", "kai leap Fin dice 6 6 6", "remove Fin"]),
    ],
)
def test_it_answers_as_a_replay_of_its_lines_actions(api, state, lines):
    now, actions = state, []
    for line in lines:
        verdict = api.post("command", state=now, text=line)
        now, actions = verdict["state"], [*actions, verdict["action"]]
    assert api.post("script", state=state, text="\n".join(lines)) == api.play(state, *actions)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_refused_line_has_the_number_that_an_editor_shows(end):
    lines = ["\ufeff# Round 1", "roll 1 2", "", " \t\u3000", "  # ana", "＃ アナ", "#" + "-" * 400, "drop", "pass"]
    reply = DEEP_SEA.post("script", state=table_of(), text=end.join(lines))
    assert stop_of(reply) == (1, 8, "nothing_to_drop")
    assert reply["state"]["step"] == 1


@pytest.mark.parametrize("text", ["", "\n# Nothing yet\n"])
def test_a_script_without_lines_changes_nothing(text):
    assert COLOSSAL.post("script", state=FIGHT, text=text) == COLOSSAL.play(FIGHT)


def test_it_never_draws():
    reply = COLOSSAL.post("script", state=FIGHT, text="dive\nkai leap head")
    assert stop_of(reply) == (1, 2, "outcome_required")
    assert "dice" in reply["violation"]["details"]["example"]


def test_own_dice_holds_for_its_lines():
    reply = DEEP_SEA.post("script", state=table_of(), text="roll 3 3", own_dice=False)
    assert stop_of(reply) == (0, 1, "outcome_not_yours")


@pytest.mark.parametrize("field", [{"actor": "ana"}, {"seed": "s"}])
def test_it_has_no_actor_and_no_seed(field):
    error = DEEP_SEA.post("script", 400, state=table_of(), text="roll", **field)["error"]
    assert [problem["code"] for problem in error["problems"]] == ["unknown_field"]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("legal", "extra", "reason", "limit"),
    [("dive".ljust(300), " ", "line_too_long", "300"), ("# Up\nsurface\n" * 100, "dive", "too_many_lines", "100")],
    ids=["a line", "the lines"],
)
def test_it_stops_at_the_first_line_past_a_limit(legal, extra, reason, limit, lang):
    assert COLOSSAL.post("script", state=FIGHT, text=legal)["legal"]
    reply = COLOSSAL.post("script", state=FIGHT, text=legal + extra, lang=lang)
    assert stop_of(reply) == (legal.count("surface"), legal.count("\n") + 1, "unknown_command")
    assert reply["violation"]["details"]["reason"] == reason
    assert limit in reply["violation"]["text"]
