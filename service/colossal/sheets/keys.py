"""Patterns for a key in running text, where it is written as `AP:` or as `【AP】`."""

import re
from collections.abc import Iterable

from service.colossal.sheets.layout import ALL_KEYS
from service.colossal.sheets.names import BULLET_SIGN

FLAGS = re.IGNORECASE | re.MULTILINE

_COLON = r"\s?[:\u2236\ua789\ufe13\ufe55]"
# Brackets right after a colon hold a value, as in 種別：【移動】.
_OPEN = r"【(?<!:【)(?<!: 【) ?"
_CLOSE = rf" ?】(?:{_COLON})?+"


def any_of(words: Iterable[str]) -> str:
    """Any of these words, whole. A line may break inside one, since Japanese is wrapped anywhere."""
    forms = ["\n?".join(word) for word in words]
    return rf"(?a:(?<![a-z])|(?![a-z]))(?a:{'|'.join(forms)})"


def as_key(words: Iterable[str]) -> str:
    word = any_of(words)
    return f"(?:{word}{_COLON}|{_OPEN}{word}{_CLOSE})"


KNOWN = as_key(ALL_KEYS)

_WORD = r"[^\W\d]{1,20}+"
# An unknown key is a whole word, so that 追加ダメージ is never taken for ダメージ.
_WHOLE_WORD = rf"(?:(?<![^\s、,/|;])|(?<=^{BULLET_SIGN})){_WORD}{_COLON}"
# "Player name:" is not the key `name`, though "Option name:" is.
_OTHER_NAME = rf"(?:^|(?<=^[-*+•] ))(?!option|skill)[a-z']{{1,20}}+ name{_COLON}"
# 【HP】20 is a key. Without a value, or with a key after it, a word in these brackets is a title.
_BRACKETED_WORD = rf"{_OPEN}{_WORD}{_CLOSE}(?= ?\w)(?! ?{_WORD}{_COLON})"
UNKNOWN = f"(?:{_WHOLE_WORD}|{_OTHER_NAME}|{_BRACKETED_WORD})"

# Prose often speaks of a number in these brackets, as in 【AP】を2回復する or 【ダメージ】+2.
NOT_SPOKEN_OF = r"(?!【[^【】]{1,20}】[のにをはがとでもへや+])"

# A cell such as 【移動】 may be a kind or a tag, so there the brackets count only before a figure.
has_key = re.compile(rf"{any_of(ALL_KEYS)}(?:{_COLON}|】 ?\d)", FLAGS).search
_MARKS = re.compile(f"{_COLON}|[【】\n]")


def word_of(key: str) -> str:
    """A key without its colon or brackets."""
    return _MARKS.sub("", key).strip()
