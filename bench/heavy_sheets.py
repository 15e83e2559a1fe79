"""The costliest sheets that we could build. Each is a beginning, and then one piece over and over."""

from collections.abc import Iterator

import orjson

from bench.heaviest import Heavy
from service.colossal.routes.sheet import LONGEST_SHEET
from tools.clients import COLOSSAL
from tools.large_fights import FILLER

# The benchmark tries each costly alphabet in place of FILLER.
SHEETS = {
    "lines": ("[a]\n", "x\n"),
    "keys": ("[a]", "AP:"),
    "unknown keys": ("[a]", " x:"),
    "names": ("", "《x》"),
    "open brackets": ("[a]", "《x"),
    "readings": ("《", "x《x》"),
    "tags": ("[a]", "[x]"),
    "accents": ("[a]", "\u0301\u0316"),
    "half-width kana": ("[a]", "ﾀﾞ "),
    "invisible characters": ("[a]", "漢\u200d\u202e"),
    "costly lines": ("[a]\n", f"x{FILLER}\n"),
    "costly moves": ("[a]\n", f"move:{FILLER * 40}\nx{FILLER * 40}\n"),
    "wrapped values": ("[a]\n", "MR:\n1\n"),
    "wrapped lines": ("[a] effect:", f"{FILLER}\n"),
    "bracketed lines": ("[a] effect:", "\n<"),
    "effects": ("[a]", "\n効果:x"),
    "effects that say none": ("[a]", "効果:-\nxの\n"),
    "sentences": ("[a] effect:", "。《x》"),
    "counters": ("hunter:x", " x:1"),
    "negations": ("hunter:x ", "not a "),
    "hunters": ("hunter:x", " hunter:x"),
    "keys in brackets": ("[a]", "【x】x"),
    "open keys in an effect": ("[a] effect:", "\n【AP"),
    "emphasis": ("[a]", "**x** *x* "),
    "open emphasis": ("[a]", " *x _x"),
    "headings": ("# ", "x # "),
    "bullets": ("[a] effect:", "\n- x"),
    "rows of hunters": ("name\tAP\thumanity\n", "x\t1\n"),
    "rows": ("name\tAP\n", "x\t1\n"),
    "rows with gaps": ("name\tAP\n", "x\t\n\n"),
    "cells": ("name\tAP\n", "x\t"),
    "rows of keys": ("", "AP\tMR\n"),
    "rows of a form": ("", "x\t1\n"),
    "lines beside a tab": ("\t", "x\n"),
    "empty rows": ("name\tAP\n", "\t\n"),
    "signs beside a tab": ("\t", "*\n"),
    "rows of signs": ("", "*\t*\n"),
    "quotes": ("name\tAP\n", 'x"\t"x\n'),
}


def filled(beginning: str, piece: str, length: int = LONGEST_SHEET) -> str:
    # The last key makes the reader look through an effect's lines for a name.
    ending = " AP:1"
    return beginning + piece * ((length - len(beginning + ending)) // len(piece)) + ending


def every_case() -> Iterator[Heavy]:
    texts = {name: filled(*parts) for name, parts in SHEETS.items()}
    numbers = {"name": "x", "status": [1] * (LONGEST_SHEET // 2 - 30)}
    texts["CCFOLIA's numbers"] = orjson.dumps({"kind": "character", "data": numbers}).decode()
    for name, text in texts.items():
        yield Heavy(f"a sheet full of {name}", COLOSSAL + "sheet", orjson.dumps({"text": text, "lang": "ja"}))
