"""A script is typed lines that are played in order."""

import re
from typing import NamedTuple

from service.referee.catalogue import RuleCode
from service.referee.lines import LONGEST_LINE
from service.referee.spelling import visible
from service.referee.verdict import Violation

LONGEST_SCRIPT = 6000
MOST_LINES = 100

# The reasons for `unknown_command` that only a script can have.
LINE_TOO_LONG, TOO_MANY_LINES = "line_too_long", "too_many_lines"

# Only these end a line, so that its number is the one that an editor shows.
_LINE_END = re.compile(r"\r\n?|\n")
# A Japanese keyboard types the second.
_COMMENT_MARKS = ("#", "＃")


class ScriptLine(NamedTuple):
    # Its number in the text, and among the lines that are played. Both start at 1.
    number: int
    ordinal: int
    text: str


def lines_to_play(script: str) -> list[ScriptLine]:
    lines: list[ScriptLine] = []
    for number, text in enumerate(_LINE_END.split(script), 1):
        if (shown := visible(text).strip()) and not shown.startswith(_COMMENT_MARKS):
            lines.append(ScriptLine(number, len(lines) + 1, text))
    return lines


def check_limits(line: ScriptLine, unknown_command: RuleCode) -> None:
    if line.ordinal > MOST_LINES or len(line.text) > LONGEST_LINE:
        reason = TOO_MANY_LINES if line.ordinal > MOST_LINES else LINE_TOO_LONG
        details = {"line": line.text[:LONGEST_LINE], "reason": reason, "suggestions": (), "usage": ()}
        raise Violation(unknown_command, details)
