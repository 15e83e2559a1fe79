"""Uses of options for a menu's examples, found by the verdict's own checks."""

from collections.abc import Callable
from itertools import islice, product

from service.colossal.lines.context import FightContext
from service.colossal.rules.actions import PAYMENTS, Support, UseOption
from service.colossal.rules.areas import Area, Areas
from service.colossal.rules.attack import DIE_SIDES
from service.colossal.rules.bubbles import check_can_craft, place_supports
from service.colossal.rules.field import footholds
from service.colossal.rules.notation import read_move
from service.colossal.rules.options import check_usable, checked_destinations, checked_move
from service.colossal.rules.pieces import find_hunter
from service.colossal.rules.state import Hunter, Option, State
from service.colossal.rules.targets import checked_targets
from service.colossal.rules.use import Use, uses_of
from service.referee.values import replace
from service.referee.verdict import Violation, passes


def some_dice(count: int) -> tuple[int, ...]:
    return tuple([(index + 2) % DIE_SIDES + 1 for index in range(count)])


def some_use(context: FightContext, attacks: bool) -> tuple[UseOption | None, bool]:
    """A use of an option that attacks, or of one that does not, and whether it is legal. It is if any can be."""

    def is_wanted(option: Option) -> bool:
        return bool(option.attack) == attacks

    for hunter in context.party:
        if found := _legal_use(context.state, hunter, None, is_wanted):
            return found, True
    uses = (UseOption(hunter.id, each.id) for hunter in context.party for each in hunter.options if is_wanted(each))
    return next(uses, None), False


def supported_use(context: FightContext, attacks: bool) -> tuple[UseOption | None, bool]:
    """A move with one bubble, which is the hunter's own if they can pay for it, and whether it is legal."""

    def is_wanted(option: Option) -> bool:
        return bool(option.attack) == attacks and bool(read_move(option.move))

    first = None
    for hunter in context.party:
        moving = list(filter(is_wanted, hunter.options))
        at = context.place_for_a_bubble(hunter.at)
        if moving:
            first = first or UseOption(hunter.id, moving[0].id, support=(Support(hunter.id, at or hunter.at, "ap"),))
        for support in _supports(context, hunter, at) if moving and at else ():
            state, _ = place_supports(context.state, [support])
            mover = find_hunter(state, hunter.id)
            if found := _legal_use(state, mover, (support,), is_wanted) or _landing(context, mover, support, is_wanted):
                return found, True
    return first, False


def _landing(
    context: FightContext, hunter: Hunter, support: Support, is_wanted: Callable[[Option], bool]
) -> UseOption | None:
    """A move to the ground with the bubble somewhere else, such as within range of a part. `hunter` has paid for it."""
    ground, free = footholds(context.state, hunter), context.free_water
    for option in filter(is_wanted, hunter.options):
        use = _usable(context.state, hunter, option, ground) if "ground" in (read_move(option.move) or ()) else None
        # One try with a bubble in every area at once spares a hopeless option a try for each.
        if use and _aimed(_with_ground(use, free)):
            for at in free:
                if found := _aimed(_with_ground(use, Areas.of([at]))):
                    return replace(found, support=(replace(support, at=at),))
    return None


def _with_ground(use: Use, bubbles: Areas) -> Use:
    return Use(use.state, use.hunter, use.option, use.ground | bubbles, use.pay)


def _supports(context: FightContext, hunter: Hunter, at: Area) -> list[Support]:
    """The hunter's own, paid in each way, and then one friend's.

    A move that a friend's bubble does not allow, no other would. So for all hunters but the first, that one is enough.
    """
    able = ((each, pay) for each, pay in product(context.party, PAYMENTS) if each is not hunter)
    friends = islice((Support(each.id, at, pay) for each, pay in able if passes(check_can_craft, each, pay)), 1)
    own = [Support(hunter.id, at, pay) for pay in PAYMENTS if passes(check_can_craft, hunter, pay)]
    return [*own, *friends] if hunter is context.party[0] else list(friends) or own


def _legal_use(
    state: State, hunter: Hunter, support: tuple[Support, ...] | None, is_wanted: Callable[[Option], bool]
) -> UseOption | None:
    ground = footholds(state, hunter)
    for option in filter(is_wanted, hunter.options):
        use = _usable(state, hunter, option, ground)
        if use and (found := _aimed(use)):
            return replace(found, support=support)
    return None


def _usable(state: State, hunter: Hunter, option: Option, ground: Areas) -> Use | None:
    """How an option is paid changes neither its move nor its targets, so the first way that can be paid will do."""
    return next((each for each in uses_of(state, hunter, option, ground) if passes(check_usable, each)), None)


def _aimed(use: Use) -> UseOption | None:
    """The use with the first area and part that work, if any do."""
    here, part = Areas.of([use.hunter.at]), None
    try:
        move = checked_move(use)
        ends = checked_destinations(use, move) if move else here
        if use.option.attack:
            target, ends = checked_targets(use, use.option.attack, ends, None)[0]
            part = target.id
    except Violation:
        return None
    # A move that goes somewhere makes the better example.
    to = next(iter(ends - here or ends), None)
    return UseOption(use.hunter.id, use.option.id, to if move else None, part, pay=use.pay) if to else None
