"""Ruling on what a typed line means. Nothing is guessed, and no word is ignored."""

from collections.abc import Sequence

from service.referee.lines.failures import LINE_BREAK, TANGLED, Failure, failure_of
from service.referee.lines.forms import Context
from service.referee.lines.reading import readings_of, with_every_form
from service.referee.lines.suggestions import suggestions
from service.referee.lines.syntax import ENOUGH, Line, Tangled
from service.referee.lines.words import typed_lines
from service.referee.lines.writing import LineWriter
from service.referee.verdict import ActionT, Violation

_MOST_USAGES = 3


def meaning_of(context: Context[ActionT], text: str) -> ActionT:
    """The one action that the line means. If it means none, or more than one, this raises the violation."""
    if len(lines := typed_lines(text)) > 1:
        raise _unknown(context, text, Failure(LINE_BREAK, lines[1].split()[0]))
    try:
        if not (readings := readings_of(context, text)):
            attempt = with_every_form(context, text)
            raise _unknown(context, text, failure_of(attempt), suggestions(context, attempt))
    except Tangled:
        raise _unknown(context, text, Failure(TANGLED)) from None
    if len(readings) > 1:
        writer = LineWriter(context, "en", by_id=True)
        written = [writer.line(each.action, context.grammar.clear_form[each.form]) for each in readings[:ENOUGH]]
        raise Violation(context.ambiguous_command, {"line": text, "readings": tuple(filter(None, written))})
    return readings[0].action


def _unknown(context: Context[ActionT], text: str, failure: Failure, near: Sequence[str] = ()) -> Violation:
    details: dict[str, object] = {"line": text, "reason": failure.reason, "suggestions": tuple(near)}
    if failure.word is not None:
        details["word"] = failure.word
    grammar = context.grammar
    nearest = sorted(dict.fromkeys(grammar.clear_form[form] for form in failure.forms), key=lambda f: not f.is_everyday)
    forms = [form for form in nearest if form.is_in_usage and form in context.senders_forms][:_MOST_USAGES]
    details["usage"] = tuple([form.syntax.usage(context.lang) for form in forms or grammar.everyday])
    return Violation(context.unknown_command, details | context.more_details(Line(text, context, is_loose=True)))
