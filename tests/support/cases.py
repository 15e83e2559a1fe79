"""Checks that every game's cases share."""

import re

import pytest
from hypothesis import strategies as st

from service.referee.lines import Said

JAPANESE = re.compile("[ぁ-んァ-ン]")
# Backticks, and the names of fields and settings.
JARGON = re.compile(r'`|[a-z]_[a-z]|"(to|part|dice|chip|order|reveals|attack|id)"')


def each_case(cases):
    """Parametrize `case` over a dict, named by its keys."""
    return pytest.mark.parametrize("case", cases.values(), ids=cases.keys())


def at(document, pointer):
    for key in pointer.split("/"):
        document = document[int(key)] if isinstance(document, list) else document.get(key)
    return document


def check_state(api, state, actions, expected):
    after = api.play(state, *actions if isinstance(actions, list) else [actions])["state"]
    assert {pointer: at(after, pointer) for pointer in expected} == expected
    assert api.inspect(after)["state"] == after


def without_texts(reply):
    if isinstance(reply, dict):
        return {key: without_texts(value) for key, value in reply.items() if key != "text"}
    return [without_texts(item) for item in reply] if isinstance(reply, list) else reply


def via(route, **body):
    """In place of a case's action: another request about its state."""
    return {"route": route, **body}


def sent_by(actor, action):
    return via("adjudicate", action=action, actor=actor)


def check_violation(api, code, state, action, details, en, ja, en_hint=None, ja_hint=None):
    rules = {entry["code"]: entry["rule"] for entry in api.catalogue()["violations"]}
    request = action if "route" in action else via("adjudicate", action=action, draw=False)
    for lang, text, hint in (("en", en, en_hint), ("ja", ja, ja_hint)):
        verdict = api.post(**request, state=state, lang=lang)
        assert verdict["choices"] == [] if request["route"] == "choices" else verdict["legal"] is False
        assert verdict["applied"] == 0 if request["route"] == "replay" else "state" not in verdict
        facts = {name: value.of(lang) if isinstance(value, Said) else value for name, value in details.items()}
        expected = {"code": code, "rule": rules[code], "details": facts, "text": text}
        assert verdict["violation"] == expected | ({"hint": hint} if hint else {})
        assert not JARGON.search(text)


def check_problem(api, status, code, route, body, pointer, *texts):
    for lang, text in zip(("en", "ja"), texts, strict=True):
        error = api.post(route, status, **body, lang=lang)["error"]
        assert error["code"] == {400: "invalid_request", 409: "impossible_state"}[status]
        assert error["problems"] == [{"pointer": pointer, "code": code, "text": text}]


def check_event(api, kind, route, body, fields, *texts):
    for lang, text in zip(("en", "ja"), texts, strict=True):
        events = api.post(route, **body, lang=lang)["events"]
        assert next(event for event in events if event["type"] == kind) == {"type": kind, **fields, "text": text}


def subject(name):
    """A case's name begins with the code or event type that it is about."""
    return name.split(",")[0]


# Ids and names that a line could take for something else.
AWKWARD = [
    "roll",
    "back",
    "turn",
    "settle",
    "dive",
    "bubble",
    "dice",
    "as",
    "ground",
    "material",
    "limit",
    "break",
    "出目",
    "ｒｏｌｌ",
    "2",
    "2-3",
    "+2",
    ":AP-2",
    "!x",
    "/",
    "a b",
    " a",
    "a",
    "A",
    "ａ",
    '"',
    '""',
    'a"b',
    '"a"',
    "「a」",
    "《a》",
    "カイ",
    "ｶｲ",
    "²",
    "a\u3000",
]
awkward_names = st.sampled_from(AWKWARD) | st.text(
    st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=4
)
awkward_lines = st.lists(
    st.sampled_from([*AWKWARD, "ana", "kai", "leap", "head"]) | st.text(max_size=3), max_size=8
).map(" ".join)


def unread(line, word, reason, suggestions, usage):
    return {"line": line, "word": word, "reason": reason, "suggestions": suggestions, "usage": usage}
