"""A heavy request in each alphabet that makes text costly to normalize, clean, measure or escape."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

import orjson

from bench.heaviest import Heavy
from service.referee.ids import LONGEST_ID
from service.web.body import MAX_BYTES
from tools.large_fights import FILLER

ALPHABETS = {
    "emoji": FILLER,
    "U+FDFA": "\ufdfa",  # Normalization turns this ligature into 18 characters.
    "half-width kana": "ｶﾞﾊﾟ",
    "accents": "\u0301\u0316",  # Normalization has to sort these.
    "U+202E": "\u202e",
    "mixed overrides": FILLER + "\u2028\u2029\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",
    "escapes": "\\&<",
}

_ID_FIELDS = ("id", "hunter", "option", "part", "prepared", "actor", "player", "turn", "bots")


def in_every_alphabet(case: Heavy) -> Iterator[tuple[str, Heavy]]:
    """Yield the case as it was written, and then with its filler in each alphabet.

    A case that has no filler first gets as much of it before each id as the limits allow.
    """
    text = case.body.decode()
    if FILLER not in text:
        yield "as written", case
        text = _with_filled_ids(text) if '"id"' in text else text
    if FILLER in text:
        for name, letters in ALPHABETS.items():
            yield name, case._replace(body=_respelt(text, letters).encode())


def _respelt(text: str, letters: str) -> str:
    def respell(filler: re.Match[str]) -> str:
        return orjson.dumps("".join(islice(cycle(letters), len(filler[0])))).decode()[1:-1]

    return re.sub(f"{FILLER}+", respell, text)


def _with_filled_ids(text: str) -> str:
    request = orjson.loads(text)
    size = len(text.encode())
    bytes_per_filler = len(orjson.dumps(_filled(request, 1))) - size
    return orjson.dumps(_filled(request, (MAX_BYTES - size) // bytes_per_filler)).decode()


def _filled(value: Any, length: int, field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _filled(each, length, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, length, field) for each in value]
    if isinstance(value, str) and field in _ID_FIELDS:
        return FILLER * min(length, LONGEST_ID - len(value)) + value
    return value
