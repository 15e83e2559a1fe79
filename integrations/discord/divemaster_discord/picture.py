"""Answers each pickled SVG on standard input with a pickled PNG, which is empty if no font can show its text.

This is a process of its own because resvg holds Python's lock while it draws, and Discord waits only 3 seconds.
"""

import pickle
import sys
from contextlib import suppress
from functools import cache
from unicodedata import east_asian_width
from xml.etree import ElementTree

from resvg_py import svg_to_bytes

# At a scale that is not a whole number, seams show between the tiles of a pattern.
SCALE = 2


def draw(svg: str, width: int | None = None) -> bytes:
    # A Linux machine often has DejaVu Sans and none of the fonts that the picture names.
    return svg_to_bytes(svg, width=width, sans_serif_family="DejaVu Sans")


@cache
def has_font(family: str, is_japanese: bool) -> bool:
    """Without a font that has them, two different letters come out as the same box, or as nothing."""
    sample = f'<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" font-family="{family}">'
    first, second = (draw(f'{sample}<text y="16">{each}</text></svg>') for each in ("海空" if is_japanese else "ab"))
    if first == second:
        font = "Noto Sans CJK JP (fonts-noto-cjk)" if is_japanese else "DejaVu Sans (fonts-dejavu-core)"
        print(f"A board goes as text for lack of a font. Install {font}, and restart the bot.", file=sys.stderr)
    return first != second


def png_of(svg: str) -> bytes:
    root = ElementTree.fromstring(svg)
    _, _, width, _ = root.attrib["viewBox"].split()
    # An emoji is wide too, but it is no letter, and a board can be read without it.
    is_japanese = any(each.isalpha() and east_asian_width(each) == "W" for each in "".join(root.itertext()))
    return draw(svg, int(SCALE * float(width))) if has_font(root.attrib["font-family"], is_japanese) else b""


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        while True:
            sys.stdout.buffer.write(pickle.dumps(png_of(pickle.load(sys.stdin.buffer))))
            sys.stdout.buffer.flush()
