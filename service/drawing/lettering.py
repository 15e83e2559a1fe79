"""Making any name safe to show, and short enough for its place."""

import unicodedata
from collections.abc import Callable, Sequence

from wcwidth import iter_graphemes, wcswidth

_JOINERS = "\u200c\u200d"
# Direction overrides and line separators would rearrange the text around them, and XML forbids the last two.
_UNSAFE_CATEGORIES = ("Cf", "Zl", "Zp")
_NOT_XML = "\ufffe\uffff"


def printable(name: str) -> str:
    if name.isprintable():
        return name
    return "".join("?" if _is_unsafe(character) else character for character in name)


def _is_unsafe(character: str) -> bool:
    return character in _NOT_XML or (
        unicodedata.category(character) in _UNSAFE_CATEGORIES and character not in _JOINERS
    )


def cut(text: str, room: float, measure: Callable[[str], float], ellipsis: str) -> str:
    """The text, or as much of it as fits with the ellipsis. An accent or emoji sequence is never split."""
    kept, used = "", 0.0
    for grapheme in iter_graphemes(text):
        used += measure(grapheme)
        if used > room:
            return kept + ellipsis
        if used + measure(ellipsis) <= room:
            kept += grapheme
    return text


def columns(text: str) -> int:
    """The width in a fixed-width font, where a Japanese character takes two columns."""
    return max(0, wcswidth(text))


def ems(grapheme: str) -> float:
    """A generous guess at the width in a proportional font, since the viewer chooses the font."""
    if not grapheme.isascii():
        return 1.05 if columns(grapheme) > 1 else 0.75
    if grapheme in "MWmw@%":
        return 1.0
    if grapheme in " ijlI.,:;'|!()/":
        return 0.36
    return 0.75 if grapheme.isupper() else 0.63


def for_code_block(name: str, room: int) -> str:
    """Backticks would end a chat's code block. The ellipsis is ASCII, whose width every font agrees on."""
    return cut(printable(name).replace("`", "'"), room, columns, "..")


def table(rows: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    padded = ([cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows)
    return [gap.join(row).rstrip() for row in padded]
