"""The way into the rules: rule on an action."""

from service.colossal.rules import actions
from service.colossal.rules.actions import Action
from service.colossal.rules.adjustments import adjust_hunter, adjust_part
from service.colossal.rules.bubbles import colossal_attack, place_bubble
from service.colossal.rules.clearing import clearing
from service.colossal.rules.codes import RULES, Code, FaultCode
from service.colossal.rules.faults import faults
from service.colossal.rules.limit_break import declare_limit_break
from service.colossal.rules.options import use_option
from service.colossal.rules.setup import setup_faults, start
from service.colossal.rules.shifts import shift
from service.colossal.rules.state import State
from service.referee.chance import Chance
from service.referee.ruleset import RuleSet
from service.referee.verdict import Outcome


def play(state: State, action: Action, chance: Chance) -> Outcome[State, Action]:
    match action:
        case actions.UseOption():
            return use_option(state, action, chance)
        case actions.PlaceBubble():
            return Outcome(action, *place_bubble(state, action))
        case actions.LimitBreak():
            return Outcome(action, *declare_limit_break(state, action))
        case actions.ColossalAttack():
            return Outcome(action, *colossal_attack(state, action))
        case actions.Dive() | actions.Surface() | actions.RapidDive() | actions.RapidSurface():
            return Outcome(action, *shift(state, action))
        case actions.Clearing():
            return Outcome(action, *clearing(state, action))
        case actions.AdjustHunter():
            return Outcome(action, *adjust_hunter(state, action))
        case actions.AdjustPart():
            return Outcome(action, *adjust_part(state, action))


RULESET = RuleSet(setup_faults, start, faults, play, RULES, tuple(Code), tuple(FaultCode))
