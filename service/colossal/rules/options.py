"""Using an option (C2, C5). `inspection.py` and `choices.py` ask the same checks."""

from collections.abc import Sequence
from typing import TypeVar

from service.colossal.rules.actions import AttackChange, Modifier, Payment, Played, Support, UseOption
from service.colossal.rules.areas import Area, Areas
from service.colossal.rules.attack import attack_of, checked_strike, make_attack
from service.colossal.rules.bubbles import place_supports
from service.colossal.rules.codes import Code, Details
from service.colossal.rules.counters import check_costs, with_changes
from service.colossal.rules.events import Moved, OptionUsed
from service.colossal.rules.field import zone
from service.colossal.rules.moves import destinations
from service.colossal.rules.notation import Move, read_move
from service.colossal.rules.pieces import charged, check_can_pay
from service.colossal.rules.state import Change, Hunter, State, one_more
from service.colossal.rules.targets import targets
from service.colossal.rules.use import Use, find_use, payments, price_of
from service.referee.chance import Chance
from service.referee.values import replace
from service.referee.verdict import Event, Outcome

ChangeT = TypeVar("ChangeT", AttackChange, Modifier)


def use_option(state: State, action: UseOption, chance: Chance) -> Played:
    use = find_use(state, action.hunter, action.option, action.pay)
    move = checked_move(use)
    use, supported = with_support(use, move, action.support or ())
    check_usable(use)
    to = checked_destination(use, move, action)
    strike = checked_strike(use, to, action, chance)

    hunter, paid = pay_for(use)
    hunter, moved = make_move(hunter, to)
    state, struck = make_attack(use.state.with_hunter(hunter), strike)
    acted = struck + moved if strike and strike.attack.before_move else moved + struck
    return Outcome(resolved(action, use.pay, to, strike.dice if strike else None), state, supported + paid + acted)


def checked_move(use: Use) -> Move:
    """The option's steps. It has none if it does not move."""
    move = read_move(use.option.move)
    if move is None:
        raise use.violation(Code.UNKNOWN_MOVE, move=use.option.move or "")
    return move


def with_support(use: Use, move: Move, supports: Sequence[Support]) -> tuple[Use, list[Event]]:
    """Place the supporting bubbles and pay for them, before anything else is judged (C6)."""
    if not supports:
        return use, []
    if not move:
        raise use.violation(Code.SUPPORT_NEEDS_MOVE)
    state, placed = place_supports(use.state, supports)
    return find_use(state, use.hunter.id, use.option.id, use.pay), placed


def a_bubble_can_help(use: Use) -> bool:
    """A bubble supports only a move, and changes only what counts as ground (C4, C6)."""
    move = read_move(use.option.move) or ()
    return bool(move) and (use.option.position == "ground" or "ground" in move)


def is_in_position(use: Use) -> bool:
    """Whether the hunter is where the option can be used. Water serves for an option of the air (C2)."""
    match use.option.position:
        case "any":
            return True
        case "air":
            return zone(use.state.field, use.hunter.at) != "ground"
        case "ground":
            return use.hunter.at in use.ground


def check_usable(use: Use) -> None:
    hunter, option = use.hunter, use.option
    if not is_in_position(use):
        here = zone(use.state.field, hunter.at)
        raise use.violation(Code.WRONG_POSITION, position=option.position, zone=here, at=hunter.at)
    if option.per_fight is not None and (option.used_in_fight or 0) >= option.per_fight:
        raise use.violation(Code.OPTION_LIMIT_REACHED, limit=option.per_fight, per_fight=True)
    if option.per_round is not None and option.used >= option.per_round:
        raise use.violation(Code.OPTION_LIMIT_REACHED, limit=option.per_round)
    if use.pay not in payments(option):
        raise use.violation(Code.NO_CHOICE_OF_PAYMENT)
    ap, materials, costs = price_of(option, use.pay)
    check_can_pay(hunter, ap, materials, use.violation)
    if costs:
        check_costs(hunter, costs, use.violation)


def checked_destinations(use: Use, move: Move) -> Areas:
    if "ground" in move and not use.ground:
        raise use.violation(Code.NO_GROUND_TO_REACH)
    reachable = destinations(use.state.field, use.hunter, move, use.ground)
    if not reachable:
        raise use.violation(Code.NO_DESTINATION, at=use.hunter.at)
    return reachable


def checked_destination(use: Use, move: Move, action: UseOption) -> Area | None:
    """Where the move ends, if there is one. `to` may be left out when there is no choice."""
    to = action.to
    if not move:
        if to:
            raise use.violation(Code.OPTION_HAS_NO_MOVE)
        return None
    reachable = checked_destinations(use, move)
    if to is None and len(reachable) > 1:
        raise use.violation(Code.DESTINATION_REQUIRED, **offered(use, action, reachable))
    if to is not None and to not in reachable:
        raise use.violation(Code.UNREACHABLE_DESTINATION, **Details(at=to) | offered(use, action, reachable))
    return to or next(iter(reachable))


def offered(use: Use, action: UseOption, reachable: Areas) -> Details:
    """Where the move could end, and which of those areas would also leave its attack a target."""
    useful = reachable
    if attack := attack_of(use, action):
        useful = Areas.union(areas for _, areas in targets(use, attack, reachable, action.part))
    return Details(destinations=tuple(reachable), areas=tuple(useful))


def pay_for(use: Use) -> tuple[Hunter, list[Event]]:
    hunter, option = use.hunter, use.option
    in_fight = None if option.used_in_fight is None else one_more(option.used_in_fight)
    used = replace(option, used=one_more(option.used), used_in_fight=in_fight)
    options = tuple([used if each is option else each for each in hunter.options])
    ap, materials, costs = price_of(option, use.pay)
    hunter = replace(charged(hunter, ap, materials), options=options)
    if costs:
        hunter, _ = with_changes(hunter, [Change(cost.counter, -cost.amount) for cost in costs])
    return hunter, [OptionUsed(hunter.id, option.id, ap, materials, costs)]


def make_move(hunter: Hunter, to: Area | None) -> tuple[Hunter, list[Event]]:
    if to is None:
        return hunter, []
    return replace(hunter, at=to), [Moved(hunter.id, hunter.at, to)]


def resolved(action: UseOption, pay: Payment | None, to: Area | None, dice: tuple[int, ...] | None) -> UseOption:
    attack, modifier = unless_empty(action.attack), unless_empty(action.modifier)
    return replace(action, pay=pay, to=to, dice=dice, attack=attack, modifier=modifier)


def unless_empty(change: ChangeT | None) -> ChangeT | None:
    """A change that gives no field is left out, since a reply holds no empty object."""
    return change if change and any(value is not None for value in vars(change).values()) else None
