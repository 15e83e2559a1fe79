"""A program written against a release keeps working: texts may change and replies may grow, but states may not."""

import json
from pathlib import Path

import pytest

from tests.support.api import CLIENT, SPEC

RELEASES = Path(__file__).with_name("fixtures") / "releases"
RECORDED = [
    pytest.param(case := json.loads(line), id=f"{path.stem} {case['path']} {number}")
    for path in sorted(RELEASES.glob("*.jsonl"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
]
# These lists may gain entries anywhere, so an entry is found by this field.
CATALOGUES = {"rules": "id", "violations": "code", "faults": "code", "games": "id"}


def check_kept(old, new, key=""):
    if key in CATALOGUES:
        entries = {entry[CATALOGUES[key]]: entry for entry in new}
        for entry in old:
            check_kept(entry, entries[entry[CATALOGUES[key]]])
    elif isinstance(old, dict) and key not in ("state", "action"):
        for name, value in old.items():
            check_kept(value, new[name], name)
    elif isinstance(old, list):
        for before, after in zip(old, new, strict=True):
            check_kept(before, after)
    else:
        assert new == old


@pytest.mark.parametrize("case", RECORDED)
def test_a_released_reply_still_comes(case):
    response = CLIENT.post(case["path"], json=case["request"]) if "request" in case else CLIENT.get(case["path"])
    assert response.status_code == case["status"]
    if "reply" in case:
        check_kept(case["reply"], response.json)
    else:
        assert response.text.startswith(case["begins"])


def test_a_requests_fields_keep_their_order():
    """Generated clients take them by position, where a shift would send an `actor` as the `seed` without an error."""
    released = json.loads((RELEASES / "request-fields.json").read_text("utf-8"))
    now = {name: list(SPEC["components"]["schemas"][name]["properties"]) for name in released}
    assert {name: fields[: len(released[name])] for name, fields in now.items()} == released
