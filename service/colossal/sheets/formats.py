"""What kind of text was pasted. CCFOLIA's character is read, and other JSON and XML are named in a note."""

import json
import re
from collections.abc import Iterator
from typing import Any

from service.colossal.sheets import spreadsheet
from service.colossal.sheets.characters import plain, plain_lines, single_spaced
from service.colossal.sheets.layout import Label, Passage
from service.colossal.sheets.remarks import Found, Reason, Remark

# A chat may put a code block round it, and a spreadsheet quotes.
_LEAD = re.compile(r'[\s\ufeff]*+(?:```[a-z]*+\s*+|")?')
# [Harpoon] and <Harpoon> are names, so a bracket alone says nothing.
_is_json = re.compile(r'(?:\[\s*+)?\{\s*+["}]').match
_is_xml = re.compile(r"<(?:[?!]|[\w.-]++(?:\s[^<>]*=|(?=[\s>/]).*(?:</|/>)))", re.DOTALL).match


def passages(text: str) -> Found:
    body = _body(text)
    if not _is_json(body) and not _is_xml(body):
        return spreadsheet.passages(plain_lines(text))
    if character := _ccfolia_character(body):
        return _ccfolia_passages(character)
    return iter([Remark(Passage(1, body), Reason.JSON if _is_json(body) else Reason.XML)])


def has_lines(text: str) -> bool:
    """Whether the passages' lines are those of the pasted text. In JSON, they are those of a string inside it."""
    return not _is_json(_body(text))


def _body(text: str) -> str:
    return _LEAD.sub("", text, count=1).rstrip().removesuffix("```")


def _ccfolia_character(body: str) -> dict[str, Any] | None:
    try:
        clipboard = json.loads(body, parse_int=str, parse_float=str, parse_constant=str)
        # This refuses half of a character, such as \ud800, which no reply could hold.
        json.dumps(clipboard, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    match clipboard:
        case {"kind": "character", "data": dict(character)}:
            return character
    return None


def _ccfolia_passages(character: dict[str, Any]) -> Found:
    for entry in _entries(character):
        label, value = (single_spaced(plain(each)) for each in entry)
        if value:
            yield Passage(1, f"{label}: {value}", Label(label, value), in_cell=True)
    sheet = "\n\n".join(_text(character.get(field)) for field in ("memo", "commands"))
    yield from spreadsheet.passages(plain_lines(sheet))


def _entries(character: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The name and the numbers, each with its label. What has another shape has no label, and so gets a note."""
    yield "hunter", _text(character.get("name"))
    for entries in (character.get("status"), character.get("params")):
        for entry in entries if isinstance(entries, list) else [entries]:
            if isinstance(entry, dict) and "label" in entry:
                # CCFOLIA writes a maximum of 0 where there is none.
                value, maximum = _text(entry.get("value")), _text(entry.get("max"))
                yield _text(entry["label"]), f"{value}/{maximum}" if maximum.strip("0.") else value
            else:
                yield "", _text(entry)


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        return "(...)"
    return "" if value is None else str(value)
