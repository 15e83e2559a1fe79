"""A line that means nothing, with its spelling or its punctuation mended.

A suggestion is the sender's own text with some words put right, one for one. So it cannot lose or add a word.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from service.referee.ids import LONGEST_ID
from service.referee.lines import LONGEST_LINE
from service.referee.lines.failures import word_round
from service.referee.lines.forms import Context, Reading
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.reading import Attempt, only_reading, with_every_form
from service.referee.lines.syntax import Line, Tangled
from service.referee.spelling import plainly
from service.referee.verdict import ActionT

_MOST_SUGGESTIONS = 3
# A mended copy of the line is read at most this often.
_MOST_MENDS = 4
# A line of more words is not mended, which would take too long. A use with 12 supports and 20 dice is shorter.
_LONGEST_TO_MEND = 110
# A misspelt name may have been cut into this many words.
_MOST_WORDS = 5
_MOST_SLIPS = 2

# The second line has the endings of Japanese verbs, as in 拾うな, 拾わず and 拾わん, and its prefixes that mean "not".
_is_negation = re.compile(
    r"(?i)\b(?:no|not|non|nope|never|without|cannot|dont|cant|wont)\b|n't\b|な[いくしか]|無[いくし]|ませ[んぬ]"
    r"|[うくすつぶむる]な\b|[わかさたばまらせ](?:ずに?|ぬ|ん)\b|\b[不未]"
).search
_digits_in = re.compile("[0-9]+").findall
_is_only_numbers = re.compile(r"[0-9][0-9\W]*").fullmatch
# A PDF may copy a radical in place of the kanji that looks the same, such as ⻆ for 角.
_is_a_radical = re.compile("[\u2e80-\u2ef3]").fullmatch


class _Mend(NamedTuple):
    """Words to put in place of those from `first` up to `after`. The best sort first."""

    distance: float
    after: int
    first: int
    words: str


def suggestions(context: Context[ActionT], attempt: Attempt[ActionT]) -> list[str]:
    """Mended lines that each mean one thing, which the sender may send and which removes nothing."""
    keys, negations = context.keys.exact, filter(_is_negation, plainly(attempt.line.text).split())
    if attempt.line.end > _LONGEST_TO_MEND or any(keys[word] not in context.name_keys for word in negations):
        return []
    lines: dict[ActionT, str] = {}
    for text, reading in _mended(context, attempt):
        with suppress(Unsayable):
            line = text.strip() if reading.names_its_subject else f"{_speaker(context)} {text.strip()}"
            meant = only_reading(context, line) if len(line) <= LONGEST_LINE else None
            if meant and not context.grammar.clear_form[meant.form].is_drastic and context.may_send(meant.action):
                lines.setdefault(meant.action, line)
    return list(lines.values())


def _speaker(context: Context[ActionT]) -> str:
    pen = Pen(context, context.grammar.keywords, frozenset(), context.lang, by_id=False)
    return pen.piece(context.names(context.speakers_kind), str(context.speaker))


def _mended(context: Context[ActionT], attempt: Attempt[ActionT]) -> Iterator[tuple[str, Reading[ActionT]]]:
    """Mend the first bad word, and do so again if the line then fails further on."""
    texts = _with_one_mend(attempt)
    with suppress(Tangled):
        for _ in range(_MOST_MENDS):
            if not texts:
                return
            mended = with_every_form(context, text := texts.pop(0))
            if mended.readings:
                yield text, mended.readings[0]
            elif _unread(mended) < _unread(attempt):
                texts = _with_one_mend(mended)[:1] + texts


def _unread(attempt: Attempt[ActionT]) -> int:
    return len(attempt.line.words) - attempt.furthest


def _with_one_mend(attempt: Attempt[ActionT]) -> list[str]:
    """The line with each of the best mends at the place where it failed."""
    line, at = attempt.line, attempt.furthest
    # Any word in quotes can be read as a new name, so a misspelt one leaves the line incomplete.
    if at == line.end > 0 and line.words[at - 1].is_quoted:
        at -= 1
    if at >= line.end:
        return []
    mends = sorted({mend for first in {word_round(line, at)[0], at} for mend in _mends(line, first)})
    return [
        line.text[: line.words[mend.first].start] + mend.words + line.text[line.words[mend.after - 1].end :]
        for mend in mends[:_MOST_SUGGESTIONS]
        if mend[:3] == mends[0][:3]
    ]


def _mends(line: Line, first: int) -> Iterator[_Mend]:
    known: dict[str, str] = {}
    for slot, scope in line.expected(first):
        known |= {key: words for key, words in slot.spellings(line.pieces, scope).items() if len(key) <= LONGEST_ID}
        if repunctuated := slot.repunctuated(line, first, scope):
            yield _Mend(0, repunctuated[1], first, repunctuated[0])
    word = line.words[first]
    if word.is_quoted and word.name:
        for distance, words in _nearest(line, word.name, known):
            yield _Mend(distance, first + 1, first, word.typed[0] + words.replace('"', '""') + word.typed[-1])
        return
    for after in islice(line.runs(first).values(), _MOST_WORDS):
        for distance, words in _nearest(line, line.typed(first, after), known):
            yield _Mend(distance, after, first, words)


def _nearest(line: Line, typed: str, known: Mapping[str, str]) -> Iterator[tuple[float, str]]:
    """The spellings of which each word is this text's or a slip away from it, each with its distance from 0 to 1."""
    # Loading the library takes 20 ms and 4 MB, which a service that is sent no bad line need not pay.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    loose, words = line.keys.loose, typed.split()
    key = loose[typed][: LONGEST_ID + _MOST_SLIPS + 1]
    for near, slips, _ in process.extract(key, list(known), scorer=OSA.distance, score_cutoff=_MOST_SLIPS, limit=8):
        if slips and len(meant := known[near].split()) == len(words):
            pairs = [(loose[word], loose[other]) for word, other in zip(words, meant, strict=True)]
            if all(OSA.distance(*pair) <= _slips_allowed(*pair) for pair in pairs):
                yield slips / max(len(key), len(near)), known[near]


def _slips_allowed(typed: str, meant: str) -> int:
    """How many letters may be wrong, missing, extra or swapped before a word is another word."""
    # Numbers are never misspelt: `Spawn2` is not `Spawn3`, and the dice `2-3` are not `2d3`.
    if _digits_in(typed) != _digits_in(meant) or _is_only_numbers(typed):
        return 0
    longer = max(len(typed), len(meant))
    # Japanese has no spaces, so an extra character at either end is a word of its own, as in カイが.
    if not (typed + meant).isascii():
        return int(meant not in typed and (longer > 1 or bool(_is_a_radical(typed))))
    # Two letters at either end are most likely a prefix or a suffix, as in `unhide`.
    return min((longer + 1) // 3, 1 if meant in typed or typed in meant else _MOST_SLIPS)
