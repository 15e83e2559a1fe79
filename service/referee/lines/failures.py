"""Where a line that means nothing went wrong, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from service.referee.lines.forms import AnyForm
from service.referee.lines.reading import Attempt
from service.referee.lines.slots import PieceName
from service.referee.lines.syntax import AnySlot, Line
from service.referee.lines.words import COMMAS
from service.referee.verdict import ActionT

# The reasons that any game's line can have. A slot or a form may give one of its game's own.
LINE_BREAK, INCOMPLETE, FIRST_WORD, EXTRA_WORD = "line_break", "incomplete", "first_word", "extra_word"
TANGLED = "tangled"
# Pieces of more than one kind could have been named.
ANY_PIECE = "piece"

_SEPARATORS = (*COMMAS, "。")


class Failure(NamedTuple):
    reason: str
    word: str | None = None
    # These are the forms that read the most of the line.
    forms: Sequence[AnyForm] = ()


def failure_of(attempt: Attempt[ActionT]) -> Failure:
    if attempt.senseless:
        form, senseless = attempt.senseless
        return Failure(senseless.reason, senseless.word, [form])
    line, furthest = attempt.line, attempt.furthest
    forms = [form for form, reached in attempt.reached.items() if reached == furthest > 0]
    if furthest >= line.end:
        return Failure(INCOMPLETE, None, forms)
    first, after = word_round(line, furthest)
    word = line.typed(first, after)
    for at in (first, furthest):
        key = "".join(map(line.key, range(at, after)))
        for slot, _ in line.expected(at):
            if slot.reason and slot.looks_like and slot.looks_like.match(key):
                return Failure(slot.reason, word, [form for form in forms if slot in form.syntax.slots()] or forms)
    slots = [slot for slot, _ in line.expected(first) or line.expected(furthest)]
    return Failure(_what_is_lacking(slots) if first else FIRST_WORD, word, forms)


def word_round(line: Line, at: int) -> tuple[int, int]:
    """Where the word at this place begins and ends as a person sees it: all of `:HP-2d6`, or of `Spawn2`."""

    def goes_on(place: int) -> bool:
        if not line.is_joined(place):
            return False
        before, word = line.words[place - 1], line.words[place]
        is_apart = before.key in _SEPARATORS or word.key in (*_SEPARATORS, ":")
        return before.key == ":" or not (is_apart or before.is_quoted or word.is_quoted)

    first, after = at, at + 1
    while goes_on(first):
        first -= 1
    while after < line.end and goes_on(after):
        after += 1
    # In a sum of dice, each number is a word of its own.
    if first < at and line.key(at - 1) == "+" and line.key(first).isdigit():
        return at, at + 1
    return first, after


def _what_is_lacking(slots: list[AnySlot]) -> str:
    if kinds := {slot.reason or slot.kind for slot in slots if isinstance(slot, PieceName)}:
        return kinds.pop() if len(kinds) == 1 else ANY_PIECE
    reasons = {slot.reason or EXTRA_WORD for slot in slots}
    return reasons.pop() if len(reasons) == 1 else EXTRA_WORD
