"""What the routes ask of a dive's lines."""

from service.deep_sea.lines.forms import GRAMMAR, SOME_DICE, possible_reveals
from service.deep_sea.lines.table import DiveTable
from service.deep_sea.rules.actions import Action, EndRound, Roll
from service.deep_sea.rules.codes import Code
from service.deep_sea.rules.players import find_diver
from service.deep_sea.rules.state import State
from service.referee.lines import Lang
from service.referee.lines.commands import meaning_of
from service.referee.lines.writing import Example, LineWriter, MenuLines
from service.referee.sender import Sender
from service.referee.verdict import Violation


def table_for(state: State, sender: Sender, lang: Lang) -> DiveTable:
    return DiveTable(GRAMMAR, state, sender, lang)


def read_line(state: State, text: str, sender: Sender, lang: Lang) -> Action:
    if sender.actor is not None:
        find_diver(state, sender.actor)
    return meaning_of(table_for(state, sender, lang), text)


def menu_lines(state: State, sender: Sender, lang: Lang, focus: str | None) -> MenuLines[Action]:
    table = table_for(state, sender, lang)
    return MenuLines(LineWriter(table, by_id=True).line, lambda: examples(table))


def examples(table: DiveTable) -> list[Example]:
    return LineWriter(table).examples() if table.state.diver(table.speaker) else []


def with_example(state: State, action: Action, violation: Violation, sender: Sender, lang: Lang) -> Violation:
    """The violation, with a line that gives what was missing if there is one."""
    if violation.code != Code.OUTCOME_REQUIRED or not sender.own_dice:
        return violation
    mended = Roll(action.player, SOME_DICE) if isinstance(action, Roll) else EndRound(possible_reveals(state))
    return violation.adding(example=LineWriter(table_for(state, sender, lang)).line(mended))
