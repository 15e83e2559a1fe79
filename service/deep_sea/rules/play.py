"""The way into the rules: rule on an action, or list the legal ones."""

from service.deep_sea.rules import turn
from service.deep_sea.rules.actions import Action, Drop, EndRound, Leave, Pass, PickUp, Roll, TurnBack
from service.deep_sea.rules.codes import RULES, Code, FaultCode, violation
from service.deep_sea.rules.faults import faults
from service.deep_sea.rules.players import find_diver, leave
from service.deep_sea.rules.round_end import end_round
from service.deep_sea.rules.setup import setup_faults, start
from service.deep_sea.rules.state import State
from service.referee.chance import Chance
from service.referee.ruleset import RuleSet
from service.referee.verdict import Outcome, passes


def play(state: State, action: Action, chance: Chance) -> Outcome[State, Action]:
    if state.phase == "over":
        raise violation(Code.GAME_OVER, round=state.round)
    if isinstance(action, EndRound):
        return end_round(state, action, chance)

    diver = find_diver(state, action.player)
    if diver.has_left:
        raise violation(Code.ALREADY_LEFT, player=diver.id)
    if isinstance(action, Leave):
        return leave(state, diver, action)

    turn.check_turn(state, diver)
    if isinstance(action, Roll):
        return turn.roll(state, diver, action, chance)
    if isinstance(action, Pass):
        return turn.pass_(state, diver, action)
    if isinstance(action, PickUp):
        return turn.pick_up(state, diver, action)
    if isinstance(action, TurnBack):
        return turn.turn_back(state, diver, action)
    return turn.drop(state, diver, action)


def legal_actions(state: State) -> list[Action]:
    """The phase's actions that pass the verdict's own checks. `leave` is never offered."""
    diver = find_diver(state, state.turn)
    match state.phase:
        case "move":
            turning = [TurnBack(diver.id)] if passes(turn.check_turn_back, state, diver) else []
            return [*turning, Roll(diver.id)]
        case "search":
            picking = [PickUp(diver.id)] if passes(turn.check_pick_up, state, diver) else []
            drops = [Drop(diver.id, chip) for chip in range(diver.load) if passes(turn.check_drop, state, diver, chip)]
            return [Pass(diver.id), *picking, *drops]
        case "round_end":
            return [EndRound()]
        case "over":
            return []


RULESET = RuleSet(setup_faults, start, faults, play, RULES, tuple(Code), tuple(FaultCode))
