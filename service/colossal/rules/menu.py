"""All that one sender can do in a fight. The verdict's own checks decide what is offered."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from service.colossal.rules import actions
from service.colossal.rules.actions import PAYMENTS, Action
from service.colossal.rules.areas import Area
from service.colossal.rules.choices import NOTHING, FoundUses, Wish, legal_uses
from service.colossal.rules.codes import Code, violation
from service.colossal.rules.colossal_attack import says_where
from service.colossal.rules.pieces import check_on_field, find_hunter, find_part
from service.colossal.rules.play import RULESET
from service.colossal.rules.senders import check_sender
from service.colossal.rules.shifts import check_shift
from service.colossal.rules.state import State
from service.referee.ruleset import adjudicate
from service.referee.sender import TRUSTED, Sender
from service.referee.values import replace
from service.referee.verdict import Violation, passes

SHIFTS: tuple[actions.Shift, ...] = actions.Dive(), actions.Surface(), actions.RapidDive(), actions.RapidSurface()


@dataclass(frozen=True)
class Menu:
    """A menu is never empty. Where nothing can be done, the function that makes one raises the reason."""

    found: FoundUses
    # The actions that are no use of an option. They are never cut.
    others: list[Action]


def hunters_menu(wish: Wish, most: int) -> Menu:
    """The uses include those that need a friend's bubble, since the host can ask the friend."""
    state, sender = wish.state, wish.sender
    check_sender(state, actions.UseOption(wish.hunter, ""), sender)
    others = [] if wish.option or wish.part else legal_ones(state, hunters_actions(wish), sender)
    everyone_agrees = sender._replace(agreed=[hunter.id for hunter in state.hunters])
    try:
        return Menu(legal_uses(replace(wish, sender=everyone_agrees), most), others)
    except Violation:
        if not others:
            raise
        return Menu(NOTHING, others)


def hunters_actions(wish: Wish) -> Iterator[Action]:
    at = wish.to or find_hunter(wish.state, wish.hunter).at
    for pay in PAYMENTS:
        yield actions.PlaceBubble(wish.hunter, at, pay)
    yield actions.AdjustHunter(wish.hunter, at=wish.to) if wish.to else actions.LimitBreak(wish.hunter)


def gms_menu(state: State, to: Area | None, is_filtered: bool) -> Menu:
    if is_filtered:
        raise violation(Code.HUNTER_REQUIRED, known=tuple(hunter.id for hunter in state.hunters))
    prepared = state.prepared or ()
    if to:
        check_on_field(state.field, to)
        aimed = [actions.ColossalAttack((to,), prepared=each.id) for each in prepared if not says_where(each)]
        return Menu(NOTHING, legal_ones(state, [actions.ColossalAttack((to,)), actions.RemoveBubble(to), *aimed]))
    # A shift has only this check, and a clearing none. Playing them all would take a tenth of the menu's time.
    shifts = [each for each in SHIFTS if passes(check_shift, state, each.type, None)]
    removals = [actions.RemovePart(part.id) for part in state.parts if part.is_destroyed]
    attacks = [actions.ColossalAttack(prepared=each.id) for each in prepared if says_where(each)]
    return Menu(NOTHING, [*shifts, actions.Clearing(), *removals, *legal_ones(state, attacks)])


def dropped_part_menu(state: State, part: str, to: Area | None, sender: Sender) -> Menu:
    put = actions.AdjustPart(part, at=to or find_part(state, part).at)
    adjudicate(RULESET, state, put, sender=sender)
    return Menu(NOTHING, [put])


def legal_ones(state: State, candidates: Iterable[Action], sender: Sender = TRUSTED) -> list[Action]:
    return [action for action in candidates if passes(adjudicate, RULESET, state, action, None, sender)]
