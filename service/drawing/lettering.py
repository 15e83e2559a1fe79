"""Making any name safe to show, and short enough for its place."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from string import ascii_letters, digits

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
    """Keep as much of the text as fits with the ellipsis. An accent or emoji sequence is never split."""
    kept, used = "", 0.0
    for grapheme in iter_graphemes(text):
        used += measure(grapheme)
        if used > room:
            return kept + ellipsis
        if used + measure(ellipsis) <= room:
            kept += grapheme
    return text


def told_apart(names: Sequence[str], room: float, measure: Callable[[str], float], ellipsis: str) -> list[str]:
    """Cut each name to fit. Names that would be cut alike lose some of their shared beginning instead."""
    shown = {name: cut(name, room, measure, ellipsis) for name in names}
    # A second pass parts names that share still more, such as two "Left tentacle"s beside a "Left claw".
    for _ in range(2):
        alike = defaultdict(set)
        for name, short in shown.items():
            alike[short].add(name)
        for group in alike.values():
            if len(group) > 1:
                shown |= _by_their_ends(group, room, measure, ellipsis)
    return [shown[name] for name in names]


def _by_their_ends(names: set[str], room: float, measure: Callable[[str], float], ellipsis: str) -> dict[str, str]:
    shared = ""
    for graphemes in zip(*map(iter_graphemes, names), strict=False):
        if len(set(graphemes)) > 1:
            break
        shared += graphemes[0]

    def shortened(name: str, start: int) -> str:
        end = name[start:].lstrip(" (（")
        spare = room - sum(map(measure, iter_graphemes(end)))
        if not start or not end:
            return cut(name, room, measure, ellipsis)
        if spare < measure(ellipsis):
            return cut(ellipsis + end, room, measure, ellipsis)
        return cut(name[:start], spare, measure, ellipsis) + end

    # Keep the whole word or number in which the names differ, if that still tells them apart.
    word = shared.rstrip(digits if shared[-1:].isdigit() else ascii_letters)
    shown = {name: shortened(name, len(word)) for name in names}
    return shown if len(set(shown.values())) == len(names) else {name: shortened(name, len(shared)) for name in names}


def flowed(widths: Iterable[float], room: float) -> Iterator[tuple[float, int]]:
    """Lay things of these widths out as words are, and yield where each starts and on which line."""
    x, line = 0.0, 0
    for width in widths:
        if x and x + width > room:
            x, line = 0, line + 1
        yield x, line
        x += width


def columns(text: str) -> int:
    """Measure the width in a fixed-width font, where a Japanese character takes two columns."""
    return max(0, wcswidth(text))


def ems(grapheme: str) -> float:
    """Guess generously at the width in a proportional font, since the viewer chooses the font."""
    if not grapheme.isascii():
        return 1.05 if columns(grapheme) > 1 else 0.75
    if grapheme in "MWmw@%":
        return 1.0
    if grapheme in " ijlI.,:;'|!()/":
        return 0.36
    return 0.75 if grapheme.isupper() else 0.63


def for_picture(names: Iterable[str], size: float, room: float) -> list[str]:
    return told_apart([printable(name) for name in names], room / size, ems, "…")


def for_code_block(names: Iterable[str], room: int) -> list[str]:
    """Replace backticks, which would end a chat's code block. The ellipsis is ASCII, so its width is certain."""
    return told_apart([printable(name).replace("`", "'") for name in names], room, columns, "..")


def aligned(rows: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    padded = ([cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows)
    return [gap.join(row).rstrip() for row in padded]
