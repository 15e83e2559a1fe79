"""Cutting a typed line into words, and quoting a name so that it stays one word."""

import re
from collections.abc import Container, Iterator
from functools import cached_property
from itertools import accumulate, count
from typing import NamedTuple

from service.referee.lines.names import Keys
from service.referee.spelling import DASH, by_properties, visible

# Inside straight quotes, a doubled quote is one of the name's own. Keyboards and chat apps substitute the others.
QUOTED = r'"(?:[^"]|"")*"|“[^“”]*”|”[^“”]*”|＂[^＂]*＂|「[^「」]*」|《[^《》]*》'
LOOSELY_QUOTED = rf"{QUOTED}|≪[^≪≫]*≫|『[^『』]*』|【[^【】]*】|〈[^〈〉]*〉|｢[^｢｣]*｣|\[[^\[\]]*\]|［[^［］]*］"

_WORD = re.compile(rf"(?P<quoted>{QUOTED})(?!\S)|\{{*[:：](?:{QUOTED})\S*|\S+")
# Latin letters are kept apart from others, since Japanese puts no space beside them.
_LETTERS = r"\p{Latin}[\p{Latin}\p{M}]*|[[\p{L}\p{M}]--\p{Latin}]+"
_LOOSE_WORD = rf"(?V1)(?P<quoted>{LOOSELY_QUOTED})|\d+|{_LETTERS}|\S"
_PREFIX = re.compile(r"\s*[!/！／]?")
# In a group, Telegram adds the bot's name to a command.
_BOTS_NAME = re.compile(r"(?<=^[!/])([^\s@]+)@[0-9A-Za-z_]+")
COMMAS = (",", "、", "・", "·")
_STOPS = (".", "...", "。", "!", "!!", "~", "〜", *COMMAS)
# The four Hangul fillers count as letters, but are invisible.
_is_plain = re.compile(r"(?!\d)[^\W\u115f\u1160\u3164\uffa0]+").fullmatch
# These are more than a name: `max HP`, `'Fin'`, `HP-`, `HP→`, and a word with its particle, as in `HPは` and `HPを5`.
is_a_phrase = re.compile(
    rf"\s|^['‘’“”「『《【(（\[]|[>＞→⇒]$|(?<![ぁ-ヿｦ-ﾟ]){DASH}$|(?:を|(?<![ぁ-ん])[はがに])\d*$"
).search

_LONGEST_KEYWORD = 3
_LONGEST_NAME = 64


class TypedWord(NamedTuple):
    # Where it stands in the line's text.
    start: int
    end: int
    typed: str
    # It is compared with keywords and numbers. A quoted word keeps its quotes here, so it matches neither.
    key: str
    # The word without its quotes. A word in braces has none, since it is never a name.
    name: str | None
    is_quoted: bool


class Words:
    """A line's words. A place in the line is the index of a word.

    A line is first cut at its spaces. If it is read loosely, a word ends wherever letters, digits and signs meet, so
    a name may take several, and what chats and phones add is dropped.
    """

    def __init__(self, line: str, keys: Keys, *, is_loose: bool) -> None:
        self.keys, self.is_loose = keys, is_loose
        self.text = without_prefix(_BOTS_NAME.sub(r"\1", visible(line).lstrip()) if self.is_loose else line)
        self.words = list(self._loose_words() if self.is_loose else self._whole_words())
        self.word_keys = [word.key for word in self.words]
        self._runs: dict[int, dict[str, int]] = {}
        # A reading may stop here or later, since the rest is punctuation.
        self.end = len(self.words)
        while self.is_loose and self.end and self.words[self.end - 1].key in _STOPS:
            self.end -= 1

    def _whole_words(self) -> Iterator[TypedWord]:
        for found in _WORD.finditer(self.text):
            typed, is_quoted = found[0], bool(found["quoted"])
            name: str | None = unquoted(typed) if is_quoted else typed
            while typed[0] == "{" and typed[-1] == "}" and len(typed) > len("{}"):
                typed, name = typed[1:-1], None
            yield TypedWord(found.start(), found.end(), typed, self.keys.exact[typed], name, is_quoted)

    def _loose_words(self) -> Iterator[TypedWord]:
        for found in by_properties(_LOOSE_WORD).finditer(self.text):
            typed, is_quoted = found[0], bool(found["quoted"])
            name = unquoted(typed) if is_quoted else typed
            yield TypedWord(found.start(), found.end(), typed, self.keys.loose[typed], name, is_quoted)

    def word(self, at: int) -> TypedWord | None:
        return self.words[at] if at < len(self.words) else None

    def key(self, at: int) -> str:
        return self.words[at].key if at < len(self.words) else ""

    def typed(self, at: int, after: int) -> str:
        return self.text[self.words[at].start : self.words[after - 1].end]

    def is_joined(self, at: int) -> bool:
        """Whether the word follows the one before it with no space between."""
        return 0 < at < len(self.words) and self.words[at - 1].end == self.words[at].start

    def past_comma(self, at: int) -> int:
        return at + 1 if self.is_loose and self.key(at) in COMMAS else at

    def runs(self, at: int) -> dict[str, int]:
        """The key of each run of words that starts here and could be one keyword or name, and the place after it."""
        if at not in self._runs:
            if self.is_loose:
                keys = accumulate(self.word_keys[at : at + _LONGEST_NAME])
            else:
                keys = accumulate(self.word_keys[at : at + _LONGEST_KEYWORD], "{} {}".format)
            self._runs[at] = dict(zip(keys, count(at + 1)))
        return self._runs[at]

    def match(self, pattern: re.Pattern[str], at: int) -> tuple[re.Match[str], int] | None:
        """The pattern's match on the keys of whole words from here, and the place after them."""
        if at >= len(self.words):
            return None
        text, starts, ends = self._folded
        found = pattern.match(text, starts[at])
        return (found, ends[found.end()]) if found and found.end() in ends else None

    def match_typed(self, pattern: re.Pattern[str], at: int) -> tuple[re.Match[str], int] | None:
        """The same on the words as they were typed."""
        if at >= len(self.words):
            return None
        if not self.is_loose:
            found = pattern.fullmatch(self.words[at].typed)
            return found and (found, at + 1)
        found = pattern.match(self.text, self.words[at].start)
        return (found, self._typed_ends[found.end()]) if found and found.end() in self._typed_ends else None

    @cached_property
    def _folded(self) -> tuple[str, list[int], dict[int, int]]:
        """The keys, spaced as they were typed, where each begins, and the place that follows each one's end."""
        text, starts, ends = "", [], {}
        for at, word in enumerate(self.words):
            text += "" if self.is_joined(at) else " "
            starts.append(len(text))
            text += word.key
            ends[len(text)] = at + 1
        return text, starts, ends

    @cached_property
    def _typed_ends(self) -> dict[int, int]:
        return {word.end: after for after, word in enumerate(self.words, 1)}


def without_prefix(line: str) -> str:
    return _PREFIX.sub("", line, count=1)


def typed_lines(text: str) -> list[str]:
    """The lines that have anything on them. Quotes may hold Unicode's own separators, since a name may."""
    if text.isprintable():
        return [text]
    masked = _WORD.sub(lambda found: re.sub("[\u2028\u2029]", " ", found[0]), without_prefix(text))
    return [line for line in masked.splitlines() if visible(line).strip()]


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if text[0] == '"' else text[1:-1]


def in_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def is_plain(name: str) -> bool:
    """Whether the name is letters, digits and underscores, and does not begin with a digit."""
    return bool(_is_plain(name))


def as_name(name: str, keys: Keys, reserved: Container[str] = ()) -> str:
    """The name as a line must have it, to be taken for no keyword and no number."""
    if not _is_plain(name) or is_a_phrase(name):
        return in_quotes(name)
    key = keys.exact[name]
    return name if key not in reserved and _is_plain(key[0]) and " " not in key else in_quotes(name)
