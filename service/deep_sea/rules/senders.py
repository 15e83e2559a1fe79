"""What a player may send, and which parts of an action an audit checks (D15)."""

from service.deep_sea.rules.actions import Action, EndRound, Roll
from service.deep_sea.rules.codes import Code, Details, violation
from service.deep_sea.rules.players import find_diver
from service.deep_sea.rules.state import State
from service.referee.sender import Sender
from service.referee.values import replace
from service.referee.verdict import Violation


def check_sender(state: State, action: Action, sender: Sender) -> None:
    if (actor := sender.actor) is not None:
        find_diver(state, actor)
        if isinstance(action, EndRound):
            if needs := sender.needs(owners_of_chips(action)):
                raise violation(Code.NOT_YOUR_PIECE, actor=actor, player=needs[0], needs=needs)
        elif action.player != actor:
            raise violation(Code.NOT_YOUR_PIECE, actor=actor, player=action.player)
    if outcomes_of(action) and not sender.may_give_outcomes:
        player = actor or (owners_of_chips(action)[0] if isinstance(action, EndRound) else action.player)
        raise violation(Code.OUTCOME_NOT_YOURS, player=player, action_type=action.type)


def owners_of_chips(action: EndRound) -> list[str]:
    return [reveal.player for reveal in action.reveals or ()] + [sink.player for sink in action.sinks or ()]


def outcomes_of(action: Action) -> object:
    return action.dice if isinstance(action, Roll) else action.reveals if isinstance(action, EndRound) else None


def undrawn(action: Action) -> Action:
    if isinstance(action, Roll):
        return Roll(action.player)
    return replace(action, reveals=None) if isinstance(action, EndRound) else action


def mismatch(action: Action) -> Violation:
    roller = Details(player=action.player) if isinstance(action, Roll) else Details()
    return violation(Code.OUTCOME_MISMATCH, **roller | Details(action_type=action.type))
