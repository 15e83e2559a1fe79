"""What holds for every text."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from service.app import GAMES
from service.wire.texts.grammar import inert
from tests.support.api import CLIENT, COLOSSAL, DEEP_SEA, SPEC, Api, places
from tests.support.cases import JARGON
from tests.support.colossal import adjust, fight, use
from tests.support.deep_sea import READY, do, table_of
from tests.support.mutations import mutated, requests

CONTROLS = "".join(map(chr, [*range(0x20), *range(0x7F, 0xA0)]))
# An id or a name may hold these, though it may not hold a control character.
SEPARATORS_AND_OVERRIDES = "\u2028\u2029\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
DISRUPTIVE = set(CONTROLS + SEPARATORS_AND_OVERRIDES)
# The spec's own examples cover every route, including any that is added later.
EXAMPLES = {
    path: [each["value"] for each in item["post"]["requestBody"]["content"]["application/json"]["examples"].values()]
    + [body for route, body, _ in requests() if path == f"/v1/{route}"]
    for path, item in SPEC["paths"].items()
    if "post" in item
}
FREE_TEXTS = ("id", "name", "text", "move", "note")


def texts_in(reply):
    return [value for place, value in places(reply) if place[-1:] in [("text",), ("hint",), ("detail",), ("pointer",)]]


def shown_by(path, body, lang):
    """All that a host would show of the reply."""
    response = CLIENT.post(path, json=body, headers={"Accept-Language": lang})
    assert response.status_code in (200, 400, 409)
    return "".join(texts_in(response.json)) if response.is_json else response.text.replace("\n", "")


def with_every_name_marked(body, mark):
    """Each id changes wherever it is used, so that the request still gets its ruling."""
    words = {value for place, value in places(body) if place[-1:] in [(key,) for key in FREE_TEXTS]}
    for place, value in list(places(body)):
        if isinstance(value, str) and value in words:
            body = mutated(body, place, value[:1] + mark + value[1:])
    return body


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("path", EXAMPLES)
def test_no_name_breaks_up_a_text_on_any_route(path, lang):
    for body in EXAMPLES[path]:
        marked = with_every_name_marked(body, SEPARATORS_AND_OVERRIDES)
        assert not DISRUPTIVE & set(shown_by(path, marked, lang))


@pytest.mark.parametrize("path", EXAMPLES)
@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.data())
def test_no_control_character_reaches_a_text_from_any_place_in_any_route(path, data):
    body = data.draw(st.sampled_from(EXAMPLES[path]))
    texts = [(place, value) for place, value in places(body) if isinstance(value, str | dict)]
    # Lines, sheets and moves take any character, so they get half of the attempts.
    unchecked = [each for each in texts if each[0][-1:] in [("text",), ("move",), ("note",)]]
    place, value = data.draw(st.sampled_from(texts) | st.sampled_from(unchecked or texts))
    mark = data.draw(st.text(sorted(DISRUPTIVE), min_size=1, max_size=4))
    if isinstance(value, dict):
        marked = value | {f"x{mark}y": 1}
    else:
        cut = data.draw(st.integers(0, len(value)))
        marked = f"{value[:cut]}x{mark}y{value[cut:]}"
    lang = data.draw(st.sampled_from(["en", "ja"]))
    assert not DISRUPTIVE & set(shown_by(path, mutated(body, place, marked), lang))


@pytest.mark.parametrize(("api", "state"), [(DEEP_SEA, table_of()), (COLOSSAL, fight())], ids=["dive", "fight"])
@pytest.mark.parametrize("character", "\n\r\x1b\x00\x85\u2028")
def test_a_player_cannot_write_a_line_as_the_referee(api, state, character):
    reply = api.post("command", state=state, text=f"x{character}ben dives to space 6.")
    assert reply["violation"]["code"] == "unknown_command"
    assert character not in reply["violation"]["text"]


@given(st.text(st.sampled_from(sorted(DISRUPTIVE)) | st.characters()))
@example("\x1b[2J\x00a\nb\u202e\x1b")
def test_inert_changes_the_disruptive_characters_and_no_other(text):
    assert inert(text) == "".join(" " if each in "\t\n\r" else "?" if each in DISRUPTIVE else each for each in text)


@pytest.mark.parametrize("character", SEPARATORS_AND_OVERRIDES)
def test_a_name_cannot_turn_its_sentence_round(character):
    name = f"a{character}b"
    for reply in (
        DEEP_SEA.rule(table_of(READY | {"name": name}), do("roll")),
        DEEP_SEA.rule(table_of(), do("roll", name)),
        DEEP_SEA.post("inspect", 409, state=table_of(turn=name)),
        COLOSSAL.rule(fight(option={"name": name}), use()),
        COLOSSAL.rule(fight(), adjust(counters=[{"id": name, "value": 1}])),
    ):
        texts = "".join(texts_in(reply))
        assert "a?b" in texts
        assert character not in texts


@pytest.mark.parametrize("character", "\x00\x1b\u202e")
def test_a_note_quotes_a_sheet_without_its_control_characters(character):
    (note,) = COLOSSAL.post("sheet", text=f"up{character}set")["notes"]
    assert note["text"].startswith(('"up?set"', '"upset"'))


def test_a_name_in_any_script_is_kept():
    name = "ليلى 👩\u200d🚀\u200f"
    assert DEEP_SEA.rule(table_of(READY | {"name": name}), do("roll"))["events"][0]["text"].startswith(name)


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("api", [Api(game.id) for game in GAMES], ids=lambda api: api.game)
def test_rule_texts_hold_no_markup_or_field_names(api, lang):
    assert [text for text in texts_in(api.catalogue(lang)) if JARGON.search(text)] == []
