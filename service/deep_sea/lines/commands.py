"""What the routes ask of a dive's lines."""

from service.deep_sea.lines.context import DiveContext
from service.deep_sea.lines.forms import GRAMMAR, SOME_DICE, possible_reveals
from service.deep_sea.rules.actions import Action, EndRound, Roll
from service.deep_sea.rules.codes import Code
from service.deep_sea.rules.players import find_diver
from service.deep_sea.rules.state import State
from service.referee.lines import Lang
from service.referee.lines.commands import meaning_of
from service.referee.lines.names import Keys
from service.referee.lines.writing import LineWriter, MenuLines
from service.referee.sender import Sender
from service.referee.verdict import Violation


def context_for(state: State, sender: Sender, lang: Lang, keys: Keys | None = None) -> DiveContext:
    return DiveContext(GRAMMAR, state, sender, lang, keys)


def read_line(state: State, text: str, sender: Sender, lang: Lang, keys: Keys | None = None) -> Action:
    if sender.actor is not None:
        find_diver(state, sender.actor)
    return meaning_of(context_for(state, sender, lang, keys), text)


def menu_lines(state: State, sender: Sender, lang: Lang, focus: str | None) -> MenuLines[Action]:
    context = context_for(state, sender, lang)
    return MenuLines(
        LineWriter(context, by_id=True).line,
        lambda: LineWriter(context).examples() if state.diver(context.speaker) else [],
    )


def with_example(state: State, action: Action, violation: Violation, sender: Sender, lang: Lang) -> Violation:
    """The violation, with a line that gives what was missing if there is one."""
    if violation.code != Code.OUTCOME_REQUIRED or not sender.may_give_outcomes:
        return violation
    mended = Roll(action.player, SOME_DICE) if isinstance(action, Roll) else EndRound(possible_reveals(state))
    return violation.adding(example=LineWriter(context_for(state, sender, lang), read_back=0).line(mended))
