"""Text as people type it: the same letters in other widths and cases, and the many dashes."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

# Hyphens, dashes, minus signs, the box-drawing lines that pass for them, and the long vowel mark.
DASH = "[-\u2010-\u2015\u2043\u2212\u2500\u2501\u2e3a\u2e3b\u30fc\ufe31\ufe32\ufe58\ufe63\uff0d\uff70]"

_is_none = re.compile(f"{DASH}*|なし|無し|none").fullmatch
_LOOK_ALIKES = str.maketrans(dict.fromkeys("‘’‛ʼ`´′", "'") | {"≪": "《", "≫": "》"})


def says_none(folded_text: str) -> bool:
    return bool(_is_none(folded_text))


def comparable(text: str) -> str:
    """What a typed word and a name are compared by: width, letter case and extra spaces make no difference.

    It leaves accents apart from their letters, because joining them again takes ten times as long on some alphabets.
    """
    return unicodedata.normalize("NFKD", " ".join(text.split())).casefold()


def visible(text: str) -> str:
    """The text without the characters that Unicode says are not shown."""
    return text if text.isascii() else by_properties(r"\p{Default_Ignorable_Code_Point}+").sub("", text)


def plainly(text: str) -> str:
    """The text as it looks: nothing invisible, and one kind of apostrophe and of title bracket."""
    return visible(text).translate(_LOOK_ALIKES)


@cache
def by_properties(pattern: str) -> "regex.Pattern[str]":
    """Compile a pattern that names Unicode's properties. The library is loaded late, which saves 15 ms at the start."""
    import regex

    return regex.compile(pattern)
