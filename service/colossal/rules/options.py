"""Using an option (C2, C5). `inspection.py` asks the same checks."""

from service.colossal.rules.actions import Action, AttackChange, UseOption
from service.colossal.rules.areas import Area, Areas
from service.colossal.rules.attack import changed, make_attack
from service.colossal.rules.bubbles import place_supports
from service.colossal.rules.codes import Code, Details, violation
from service.colossal.rules.events import Moved, OptionUsed
from service.colossal.rules.field import footholds, zone
from service.colossal.rules.moves import destinations
from service.colossal.rules.notation import Move, read_move
from service.colossal.rules.pieces import charged, check_can_pay, find_hunter, find_option
from service.colossal.rules.state import Field, Hunter, Option, State, one_more
from service.referee.chance import Chance
from service.referee.values import replace
from service.referee.verdict import Event, Outcome


def use_option(state: State, action: UseOption, chance: Chance) -> Outcome[State, Action]:
    """Support bubbles, then position and cost, then the move and the attack."""
    hunter = find_hunter(state, action.hunter)
    option = find_option(hunter, action.option)
    about = Details(hunter=hunter.id, option=option.id)
    move = checked_move(option, about)
    if action.support and not move:
        raise violation(Code.SUPPORT_NEEDS_MOVE, **about)
    state, events = place_supports(state, action.support or ())

    hunter = find_hunter(state, hunter.id)  # They may have paid for a bubble of their own.
    ground = footholds(state, hunter)
    check_usable(state.field, hunter, option, ground, about)
    hunter = paid_for(hunter, option)
    events.append(OptionUsed(hunter.id, option.id, option.ap, option.materials))

    to = None
    if move:
        to = chosen_destination(checked_destinations(state.field, hunter, move, ground, about), action.to, about)
    elif action.to:
        raise violation(Code.OPTION_HAS_NO_MOVE, **about)
    arrived = replace(hunter, at=to or hunter.at)
    moved: list[Event] = [Moved(hunter.id, hunter.at, to)] if to else []

    dice = None
    if option.attack:
        attack = changed(option.attack, action.attack)
        state, dice, struck = make_attack(state, hunter if attack.before_move else arrived, attack, action, chance)
        events += struck + moved if attack.before_move else moved + struck
    elif action.part or action.dice or action.attack:
        raise violation(Code.OPTION_HAS_NO_ATTACK, **about)
    else:
        events += moved

    # A reply holds no empty object, so a change of nothing is left out.
    change = None if action.attack == AttackChange() else action.attack
    return Outcome(replace(action, to=to, dice=dice, attack=change), state.with_hunter(arrived), events)


def checked_move(option: Option, about: Details) -> Move | None:
    if option.move is None:
        return None
    move = read_move(option.move)
    if move is None:
        raise violation(Code.UNKNOWN_MOVE, **about | Details(move=option.move))
    return move


def is_in_position(field: Field, hunter: Hunter, option: Option, ground: Areas) -> bool:
    """C2."""
    match option.position:
        case "any":
            return True
        case "air":
            return zone(field, hunter.at) != "ground"
        case "ground":
            return hunter.at in ground


def check_usable(field: Field, hunter: Hunter, option: Option, ground: Areas, about: Details) -> None:
    if not is_in_position(field, hunter, option, ground):
        details = Details(position=option.position, zone=zone(field, hunter.at), at=hunter.at)
        raise violation(Code.WRONG_POSITION, **about | details)
    if option.per_round is not None and option.used >= option.per_round:
        raise violation(Code.OPTION_LIMIT_REACHED, **about | Details(limit=option.per_round))
    check_can_pay(hunter, option.ap, option.materials, about)


def paid_for(hunter: Hunter, option: Option) -> Hunter:
    used = replace(option, used=one_more(option.used))
    options = tuple([used if each.id == option.id else each for each in hunter.options])
    return replace(charged(hunter, option.ap, option.materials), options=options)


def checked_destinations(field: Field, hunter: Hunter, move: Move, ground: Areas, about: Details) -> Areas:
    if "ground" in move and not ground:
        raise violation(Code.NO_GROUND_TO_REACH, **about)
    reachable = destinations(field, hunter, move, ground)
    if not reachable:
        raise violation(Code.NO_DESTINATION, **about | Details(at=hunter.at))
    return reachable


def chosen_destination(reachable: Areas, to: Area | None, about: Details) -> Area:
    if to is None:
        if len(reachable) > 1:
            raise violation(Code.DESTINATION_REQUIRED, **about | Details(destinations=tuple(reachable)))
        return next(iter(reachable))
    if to not in reachable:
        raise violation(Code.UNREACHABLE_DESTINATION, **about | Details(at=to, destinations=tuple(reachable)))
    return to
