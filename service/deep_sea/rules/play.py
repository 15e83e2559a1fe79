"""The way into the rules: rule on an action, or list the legal ones."""

from service.deep_sea.rules import senders, turn
from service.deep_sea.rules.actions import Action, Drop, EndRound, Leave, Pass, PickUp, Played, Roll, TurnBack
from service.deep_sea.rules.codes import RULES, Code, FaultCode, violation
from service.deep_sea.rules.faults import faults
from service.deep_sea.rules.players import find_diver, leave
from service.deep_sea.rules.round_end import end_round
from service.deep_sea.rules.setup import setup_faults, start
from service.deep_sea.rules.state import State
from service.referee.chance import Chance
from service.referee.ruleset import Audit, RuleSet
from service.referee.verdict import passes


def play(state: State, action: Action, chance: Chance) -> Played:
    if state.phase == "over":
        raise violation(Code.GAME_OVER, round=state.round)
    match action:
        case Roll():
            return turn.roll(state, action, chance)
        case Pass():
            return turn.pass_(state, action, chance)
        case PickUp():
            return turn.pick_up(state, action, chance)
        case TurnBack():
            return turn.turn_back(state, action, chance)
        case Drop():
            return turn.drop(state, action, chance)
        case EndRound():
            return end_round(state, action, chance)
        case Leave():
            return leave(state, action, chance)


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
        case _:
            return []


RULESET = RuleSet(
    setup_faults=setup_faults,
    start=start,
    faults=faults,
    play=play,
    check_sender=senders.check_sender,
    audit=Audit(senders.outcomes_of, senders.undrawn, senders.mismatch),
    catalogue=RULES,
    violation_codes=tuple(Code),
    fault_codes=tuple(FaultCode),
)
