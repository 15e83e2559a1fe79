"""The `sheet` route."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from service.colossal.routes.examples import SHEETS
from service.colossal.rules.newcomers import NewHunter, NewOption
from service.colossal.sheets import read_sheet
from service.colossal.sheets.remarks import Assumption, Guess, Reason, Remark
from service.colossal.texts.sheets import read_back, word
from service.wire.encoder import encode
from service.wire.endpoint import Answer, Endpoint
from service.wire.phrasebook import Lang
from service.wire.requests import LANG, envelope
from service.wire.scalars import Boolean, Text

LONGEST_SHEET = 20_000


@dataclass(frozen=True)
class SheetRequest:
    """One hunter or their options, as pasted."""

    text: str
    crafter: bool = False


@dataclass(frozen=True)
class SheetNote:
    """Something on the sheet that was left out, could be read another way, or had to be assumed."""

    line: Annotated[int, "From 1. In JSON or XML it is always 1."]
    code: Annotated[str, "`unread`, `doubtful`, `assumed`, or `built_in` for Follow Bubble. More may be added."]
    text: str


@dataclass(frozen=True)
class Sheet:
    """What was read, and a note on all that was left out or guessed at."""

    options: Annotated[Sequence[NewOption], "Ready for `new` or `set_option`."]
    notes: Sequence[SheetNote]
    read_as: Annotated[Sequence[str], "What was understood, in words: a line for the hunter, and one for each option."]
    hunter: Annotated[
        NewHunter | None, "With its options, ready for `new` or `add_hunter`. It needs a name, AP and humanity."
    ] = None


def sheet(request: SheetRequest, lang: Lang) -> Answer:
    """Read a hunter and their options from a pasted character sheet.

    Takes the supplement's own layout, English keys, Markdown, cells from a spreadsheet, or CCFOLIA's clipboard. No
    reader of free text is always right, so show `read_as` and the `notes` to whoever pasted it.
    """
    options, remarks, hunter = read_sheet(request.text, request.crafter)
    notes = [SheetNote(each.passage.line, _code(each), word(each, lang)) for each in remarks]
    return Answer(encode(Sheet(options, notes, read_back(hunter, options, lang), hunter)))


def _code(remark: Remark) -> str:
    if isinstance(remark.reason, Guess):
        return "doubtful"
    if isinstance(remark.reason, Assumption):
        return "assumed"
    return "built_in" if remark.reason is Reason.BUILT_IN else "unread"


_REQUEST = envelope(
    "SheetRequest",
    SheetRequest,
    text=Text(0, LONGEST_SHEET, "Each option is `《name》` or `[name]`, and then its keys, such as `AP: 2`."),
    crafter=Boolean("Take the crafter's figure of a cost that has one. A sheet that says `crafter` does so too."),
    lang=LANG,
)
SHEET = Endpoint(sheet, _REQUEST, Sheet, SHEETS)
