"""The way into the rules: rule on an action."""

from service.colossal.rules import actions, roster, secrets, senders
from service.colossal.rules.actions import Action, Played
from service.colossal.rules.adjustments import adjust_hunter, adjust_part
from service.colossal.rules.bubbles import place_bubble, remove_bubble
from service.colossal.rules.clearing import clearing
from service.colossal.rules.codes import RULES, Code, FaultCode
from service.colossal.rules.colossal_attack import colossal_attack
from service.colossal.rules.faults import faults
from service.colossal.rules.limit_break import declare_limit_break
from service.colossal.rules.options import use_option
from service.colossal.rules.setup import setup_faults, start
from service.colossal.rules.shifts import set_marker, shift
from service.colossal.rules.state import State
from service.referee.chance import Chance
from service.referee.ruleset import Audit, RuleSet, Secrets


def play(state: State, action: Action, chance: Chance) -> Played:
    match action:
        case actions.UseOption():
            return use_option(state, action, chance)
        case actions.PlaceBubble():
            return place_bubble(state, action, chance)
        case actions.LimitBreak():
            return declare_limit_break(state, action, chance)
        case actions.ColossalAttack():
            return colossal_attack(state, action, chance)
        case actions.Dive() | actions.Surface() | actions.RapidDive() | actions.RapidSurface():
            return shift(state, action, chance)
        case actions.Clearing():
            return clearing(state, action, chance)
        case actions.AdjustHunter():
            return adjust_hunter(state, action, chance)
        case actions.AdjustPart():
            return adjust_part(state, action, chance)
        case actions.AddHunter():
            return roster.add_hunter(state, action, chance)
        case actions.AddPart():
            return roster.add_part(state, action, chance)
        case actions.RemoveHunter():
            return roster.remove_hunter(state, action, chance)
        case actions.RemovePart():
            return roster.remove_part(state, action, chance)
        case actions.SetOption():
            return roster.set_option(state, action, chance)
        case actions.RemoveOption():
            return roster.remove_option(state, action, chance)
        case actions.RemoveBubble():
            return remove_bubble(state, action, chance)
        case actions.SetMarker():
            return set_marker(state, action, chance)
        case actions.SetPrepared():
            return roster.set_prepared(state, action, chance)
        case actions.RemovePrepared():
            return roster.remove_prepared(state, action, chance)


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
    secrets=Secrets(secrets.masked, secrets.told, secrets.is_public),
)
