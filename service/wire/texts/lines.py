"""Telling a player what was wrong with a typed line, and what to type instead."""

from collections.abc import Mapping, Sequence
from typing import Any

from service.referee import script
from service.referee.lines import LONGEST_LINE, Said, failures
from service.wire.flaws import shortened

# Why a line was not read, by `details.reason`. The word that was not read takes the place of the braces.
Reasons = Mapping[str, Said]

REASONS: Reasons = {
    failures.LINE_BREAK: Said("Send one line at a time.", "1行ずつ送ってください。"),
    failures.INCOMPLETE: Said("Something is missing at its end.", "続きが足りません。"),
    failures.FIRST_WORD: Said('"{}" is no command and no name here.', "「{}」というコマンドや名前はありません。"),
    failures.EXTRA_WORD: Said('"{}" does not belong there.', "その位置の「{}」が分かりません。"),
    failures.TANGLED: Said(
        "It can be cut into names in too many ways. Name each piece by its id, in quotes.",
        "名前の区切り方が多すぎます。コマを ID で指定し、かぎかっこで囲んでください。",
    ),
    script.LINE_TOO_LONG: Said(f"A line has up to {LONGEST_LINE} characters.", f"1行は{LONGEST_LINE}文字までです。"),
    script.TOO_MANY_LINES: Said(
        f"A script has up to {script.MOST_LINES} lines, so send the rest in another.",
        f"スクリプトは{script.MOST_LINES}行までです。残りは分けて送ってください。",
    ),
}


def not_understood(d: Mapping[str, Any], reasons: Reasons) -> str:
    why = reasons[d["reason"]].en.format(shortened(d.get("word", "")))
    # A line is not followed by a full stop, which would be copied with it.
    advice = f"Did you mean: {' / '.join(d['suggestions'])}" if d["suggestions"] else f"Write: {' / '.join(d['usage'])}"
    return f'"{shortened(d["line"].strip())}" is not understood. {why}' + (f" {advice}" if d["usage"] else "")


def not_understood_ja(d: Mapping[str, Any], reasons: Reasons) -> str:
    why = reasons[d["reason"]].ja.format(shortened(d.get("word", "")))
    advice = f"もしかして：{'／'.join(d['suggestions'])}" if d["suggestions"] else f"書き方：{'／'.join(d['usage'])}"
    return f"「{shortened(d['line'].strip())}」は読み取れません。{why}" + (advice if d["usage"] else "")


def ambiguous(line: str, readings: Sequence[str]) -> str:
    advice = f"Write one of: {' / '.join(readings)}" if readings else "Name each piece by its id."
    return f'"{shortened(line.strip())}" could mean two things. {advice}'


def ambiguous_ja(line: str, readings: Sequence[str]) -> str:
    advice = f"どちらかを入力してください：{'／'.join(readings)}" if readings else "コマを ID で指定してください。"
    return f"「{shortened(line.strip())}」は2通りに読めます。{advice}"


def with_your_numbers(d: Mapping[str, Any]) -> str:
    return f" Type this with your own numbers: {d['example']}" if "example" in d else ""


def with_your_numbers_ja(d: Mapping[str, Any]) -> str:
    return f"数字を実際のものに変えて入力します：{d['example']}" if "example" in d else ""
