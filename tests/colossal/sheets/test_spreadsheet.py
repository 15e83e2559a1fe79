"""Cells that are copied from a spreadsheet."""

from service.colossal.sheets.remarks import Guess, Reason
from tests.support.cases import each_case
from tests.support.sheets import check_sheet

TWO = {"a": {"ap": 2, "move": "上2"}, "b": {"ap": 3}}

CELLS = {
    "as Excel copies it": ("名称\tAP\t移動\r\na\t2\t上2\r\nb\t3\t\r\n", TWO),
    "with a margin, and its last tabs trimmed": ("\t\t\t\n\tＡＰ：\t名前：\t移動：\n\t2\ta\t上2\n\t3\tb", TWO),
    "with nothing above the names": ("\tAP\tMove\n《a》\t2\t上2\n[b]\t3\t-", TWO),
    "with its keys again": ("Option\tAP\tMove\na\t2\t上2\n\t\t\nAP\tName\t\n3\tb\t", TWO),
    "between running text": ("[z] AP: 1\nname\tAP\tmove\na\t2\t上2\n[b]\tAP: 3", {"z": {"ap": 1}} | TWO),
    "a form": ("名称\ta\t\t\nAP\t2\t移動\t上2\n\t\t\t\n名称\tb\t\t\n移動\t\tAP\t3", TWO),
    "keys under each name": ("《a》\t\nAP\t移動\n2\t上2\n《b》\t\nAP\t移動\n3\t", TWO),
    "a whole option in each cell": ('"《a》\nAP：2\n移動：上2"\r\n"《b》\nAP：3"\r\n', TWO),
    "an option named like a key": ("name\tkind\tAP\nRoll\tMove\t1", {"Roll": {"ap": 1, "note": "Move"}}),
    "a cell with line breaks, quotes and keys": (
        'name\teffect\tAP\na\t"Say ""go""\n\n[b]\nmove: up 1"\t2',
        {"a": {"ap": 2, "note": 'Say "go" [b] move: up 1'}},
    ),
    "cells that only begin with a quote": (
        'name\teffect\n"Big" one\t"One\ntwo"\nb\t"Open\nc\tShut',
        {'"Big" one': {"note": "One two"}, "b": {"note": '"Open'}, "c": {"note": "Shut"}},
    ),
    "a cell's own line": (
        'name\teffect\tAP\na\t"One\ntwo"\tlots',
        {"a": {"note": "One two"}},
        [(3, Reason.BAD_VALUE)],
    ),
    "unknown columns": ("名称\t対象\tAP\na\t単体\t2\tメモ", {"a": {"ap": 2}}, [(2, Reason.STRAY)] * 2),
    "a row without a name": ("name\tAP\na\t2\n\t3", {"a": {"ap": 2}}, [(3, Reason.BAD_NAME), (3, Reason.NO_OPTION)]),
    "a CSV file": ("name,AP,move\na,2,up 1", {}, [(1, Reason.NO_TABS), (2, Reason.STRAY)]),
    "a hunter's CSV file": ("名前,AP,人間性\nカイ,1,2", {}, [(1, Reason.NO_TABS), (2, Reason.STRAY)]),
    "one with semicolons and quotes": ('"名称";"AP";"移動"\n"a";2;', {}, [(1, Reason.NO_TABS), (2, Reason.STRAY)]),
    "Markdown's cells": ("|name|AP|move|\n|-|-|-|\n|a|2|up 1|", {}, [(1, Reason.NO_TABS), (3, Reason.STRAY)]),
    "an option in each column": ("名称\ta\tb\nAP\t\t3", {"a": {}}, [(1, Reason.STRAY), (2, Reason.STRAY)]),
    "a tag in a cell": ("name\tAP\n【移動】a\t2", {"a": {"ap": 2, "note": "【移動】"}}),
    "keys without rows": ("name\tAP", {}, [(1, Reason.STRAY)]),
    "no column of names": ("技\tAP\t移動\na\t2\t上2\nb\t3\t", TWO, [(1, Guess.NAME_COLUMN)]),
    "a total": ("name\tAP\na\t2.0\n合計\t2.0", {"a": {"ap": 2}, "合計": {"ap": 2}}, [(3, Guess.ROW)]),
    "another list below": ("name\tAP\na\t2\n\t\nRope\t1", {"a": {"ap": 2}, "Rope": {"ap": 1}}, [(4, Guess.ROW)]),
    "a row that a web page broke in two": (
        "name\teffect\tAP\na\tOne\ntwo\t2",
        {"a": {"note": "One"}, "two": {"note": "2"}},
        [(3, Guess.ROW)],
    ),
    "a quote that a later row closes": (
        'name\teffect\na\t"Open\nb\tUp to 6"',
        {"a": {"note": "Open b Up to 6"}},
        [(2, Guess.OPEN_QUOTE)],
    ),
}


@each_case(CELLS)
def test_cells(case):
    check_sheet(*case)
