"""What a player may send, and which parts of an action an audit checks (C18)."""

from collections.abc import Iterator

from service.colossal.rules.actions import Action, LimitBreak, PlaceBubble, UseOption
from service.colossal.rules.codes import Code, violation
from service.colossal.rules.pieces import find_hunter
from service.colossal.rules.state import State
from service.referee.sender import Sender
from service.referee.values import replace
from service.referee.verdict import Violation


def check_sender(state: State, action: Action, sender: Sender) -> None:
    for objection in objections(state, action, sender):
        raise objection


def objections(state: State, action: Action, sender: Sender) -> Iterator[Violation]:
    """Every reason why this sender may not post the action, in the order that they are reported."""
    if (actor := sender.actor) is not None:
        find_hunter(state, actor)
        if is_the_gms(action):
            yield violation(Code.GM_ONLY, actor=actor, action_type=action.type)
        if (hunter := getattr(action, "hunter", actor)) != actor:
            yield violation(Code.NOT_YOUR_PIECE, actor=actor, hunter=hunter)
        elif needs := sender.needs(supporters(action)):
            yield violation(Code.NOT_YOUR_PIECE, actor=actor, hunter=needs[0], needs=needs)
    if isinstance(action, UseOption) and action.dice and not sender.may_give_outcomes:
        yield violation(Code.OUTCOME_NOT_YOURS, hunter=actor or action.hunter, action_type=action.type)


def is_the_gms(action: Action) -> bool:
    if isinstance(action, UseOption):
        return bool(action.attack or action.modifier)
    return not isinstance(action, PlaceBubble | LimitBreak)


def supporters(action: Action) -> list[str]:
    return [support.hunter for support in action.support or ()] if isinstance(action, UseOption) else []


def outcomes_of(action: Action) -> object:
    return action.dice if isinstance(action, UseOption) else None


def undrawn(action: Action) -> Action:
    return replace(action, dice=None) if isinstance(action, UseOption) else action


def mismatch(action: Action) -> Violation:
    assert isinstance(action, UseOption)  # No other action has an outcome.
    return violation(Code.OUTCOME_MISMATCH, hunter=action.hunter, option=action.option, action_type=action.type)
