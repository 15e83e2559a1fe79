"""From a line to every action that it could mean."""

from collections.abc import Iterable
from typing import Generic

from service.referee.lines.forms import AnyForm, Context, Reading, Senseless
from service.referee.lines.slots import IMPLIED
from service.referee.lines.syntax import Line, Tangled
from service.referee.verdict import ActionT


class Attempt(Generic[ActionT]):
    """A line read with some forms: what it means, or else how far it got."""

    def __init__(self, context: Context[ActionT], line: Line, forms: Iterable[AnyForm]) -> None:
        self._context, self.line = context, line
        # The place of the first word that each form could not read.
        self.reached: dict[AnyForm, int] = {}
        self.senseless: tuple[AnyForm, Senseless] | None = None
        distinct: dict[ActionT, Reading[ActionT]] = {}
        for reading in context.likeliest([reading for form in forms for reading in self._readings(form)]):
            distinct.setdefault(reading.action, reading)
        self.readings = list(distinct.values())

    @property
    def furthest(self) -> int:
        """The place of the first word that no form could read."""
        return max(self.reached.values())

    def _readings(self, form: AnyForm) -> list[Reading[ActionT]]:
        line, readings = self.line, []
        parses = line.parses(form.syntax)
        self.reached[form] = line.furthest
        for parse in parses:
            if parse.at >= line.end:
                fields = dict(parse.fields)
                is_implied = fields.pop(IMPLIED, False)
                try:
                    action = form.make(self._context, **fields)
                except Senseless as senseless:
                    self.senseless = self.senseless or (form, senseless.with_traceback(None))
                else:
                    readings += [Reading(action, form, not is_implied)] if action else []
        return readings


def readings_of(context: Context[ActionT], text: str) -> list[Reading[ActionT]]:
    """What the line means with spaces between its words, or else loosely. This may raise `Tangled`."""
    for is_loose in (False, True):
        line = Line(text, context, is_loose=is_loose)
        if readings := Attempt(context, line, context.grammar.possible_forms(line)).readings:
            break
    return readings


def only_reading(context: Context[ActionT], text: str) -> Reading[ActionT] | None:
    """What the line means, if that is one thing."""
    try:
        readings = readings_of(context, text)
    except Tangled:
        return None
    return readings[0] if len(readings) == 1 else None


def with_every_form(context: Context[ActionT], text: str) -> Attempt[ActionT]:
    """The loose attempt that tells where a line fails, and all that could have stood there."""
    return Attempt(context, Line(text, context, is_loose=True), context.grammar.forms)
