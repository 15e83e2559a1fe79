"""Every legal use of a hunter's options, found by the verdict's own checks."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, groupby, product
from typing import NamedTuple

from service.colossal.rules.actions import PAYMENTS, Modifier, Payment, Support, UseOption
from service.colossal.rules.areas import NOWHERE, Area, Areas
from service.colossal.rules.attack import attack_of, check_no_attack_is_asked, surface_penalty
from service.colossal.rules.bubbles import check_bubble
from service.colossal.rules.codes import Code, Details, concerning, violation
from service.colossal.rules.field import footholds
from service.colossal.rules.inspection import reach
from service.colossal.rules.odds import Odds, odds_of
from service.colossal.rules.options import (
    a_bubble_can_help,
    check_usable,
    checked_destination,
    checked_destinations,
    checked_move,
    unless_empty,
    with_support,
)
from service.colossal.rules.pieces import find_hunter, find_option
from service.colossal.rules.senders import check_sender
from service.colossal.rules.state import Part, State
from service.colossal.rules.targets import checked_part, checked_target, checked_targets, origin_of
from service.colossal.rules.use import Use, price_of, uses_of
from service.referee.sender import Sender
from service.referee.shares import in_turn, shared_out
from service.referee.values import replace
from service.referee.verdict import Violation, passes

# Each part that can be aimed at, or None without an attack, and the areas that the hunter can end in to do so.
Aims = list[tuple[Part | None, Areas]]


@dataclass(frozen=True, kw_only=True)
class Wish:
    """A hunter, and what their choices must fit."""

    state: State
    hunter: str
    sender: Sender
    to: Area | None = None
    option: str | None = None
    part: str | None = None
    modifier: Modifier | None = None


class LegalUse(NamedTuple):
    use: Use
    action: UseOption
    odds: Odds | None

    @property
    def spends_only_ap(self) -> bool:
        """It has no attack, no bubble, no limit on its uses, and no cost but AP."""
        option = self.use.option
        if option.attack or self.action.support or option.per_round is not None or option.per_fight is not None:
            return False
        _, materials, costs = price_of(option, self.use.pay)
        return not (materials or costs)


class FoundUses(NamedTuple):
    uses: list[LegalUse]
    # This is true if some uses were cut.
    more: bool
    # The uses that need no support end in these areas, even those that were cut.
    ends: Areas


NOTHING = FoundUses([], False, NOWHERE)

# The hunter's situation after a bubble, and the supports that each lead to it.
Situation = tuple[Use, list[Support]]


def legal_uses(wish: Wish, most: int) -> FoundUses:
    """Up to `most` uses, shared out between the options. If there is none, this raises the reason."""
    state = wish.state
    check_sender(state, UseOption(wish.hunter, ""), wish.sender)
    hunter = find_hunter(state, wish.hunter)
    options = hunter.options if wish.option is None else [find_option(hunter, wish.option)]
    if wish.part is not None:
        checked_part(state, wish.part, concerning(hunter=hunter.id))

    ground = footholds(state, hunter)
    by_option = [uses_of(state, hunter, option, ground) for option in options]
    unaided, refused, ends = [], [], NOWHERE
    for uses in by_option:
        try:
            fitting = fitting_payments(wish, uses)
        except Violation as reason:
            refused.append((uses, reason.with_traceback(None)))
        else:
            unaided.append(in_turn([every_aim(use, action, aims) for use, action, aims in fitting]))
            ends |= Areas.union(areas for _, _, aims in fitting for _, areas in aims)
    helped = [uses for uses, _ in refused if wish.to and a_bubble_can_help(uses[0])]
    situations = list(after_each_support(wish, helped[0][0])) if helped else []
    aided = [in_turn([with_a_bubble(wish, use, situations) for use in uses]) for uses in helped]

    found, more = shared_out([*unaided, *aided], most)
    if found:
        return FoundUses(found, more, ends)
    check_sender(state, UseOption(wish.hunter, "", modifier=unless_empty(wish.modifier)), wish.sender)
    raise refused[0][1] if wish.option is not None else no_way(wish, chain.from_iterable(by_option))


def no_way(wish: Wish, uses: Iterable[Use]) -> Violation:
    if wish.part is not None and wish.to is None:
        return violation(Code.OUT_OF_RANGE, hunter=wish.hunter, part=wish.part)
    wanted = Details(at=wish.to) if wish.to else Details()
    aimed = Details(part=wish.part) if wish.part else Details()
    return violation(Code.NO_WAY_THERE, **Details(hunter=wish.hunter, destinations=tuple(reach(uses))) | wanted | aimed)


def fitting_payments(wish: Wish, uses: Sequence[Use]) -> list[tuple[Use, UseOption, Aims]]:
    """The ways of paying for one option that fit without a support. With none, this raises the first's reason."""
    fitting, reasons = [], []
    for use in uses:
        try:
            fitting.append((use, *checked_aims(wish, use)))
        except Violation as reason:
            reasons.append(reason)
    if not fitting:
        raise reasons[0]
    return fitting


def every_aim(use: Use, action: UseOption, aims: Aims) -> Iterator[LegalUse]:
    moves = bool(checked_move(use))
    for area in Areas.union(areas for _, areas in aims):
        for part, areas in aims:
            if area in areas:
                yield from aimed(use, replace(action, to=area if moves else None), part)


def with_a_bubble(wish: Wish, use: Use, situations: Sequence[Situation]) -> Iterator[LegalUse]:
    fitting = []
    aims: Aims = []
    for before, supports in situations:
        supported = Use(before.state, before.hunter, use.option, before.ground, use.pay)
        with suppress(Violation):
            action, aims = checked_aims(wish, supported)
            fitting += [(supported, replace(action, support=(support,))) for support in supports]
    # No bubble changes which parts are in range, so the last situation's aims serve for all.
    for part, _ in aims:
        for supported, action in fitting:
            yield from aimed(supported, action, part)


def after_each_support(wish: Wish, use: Use) -> Iterator[Situation]:
    """The hunter's situation after each possible bubble.

    It is the same whichever friend pays, so the friends' supports are judged together, once.
    """

    def effect(support: Support) -> tuple[Area, Payment | None]:
        return support.at, support.pay if support.hunter == wish.hunter else None

    for _, alike in groupby(possible_supports(wish, use), effect):
        supports = list(alike)
        yield with_support(use, checked_move(use), supports[:1])[0], supports


def possible_supports(wish: Wish, use: Use) -> Iterator[Support]:
    """Every legal bubble in the hunter's area or in `to`, by each hunter and paid in each way."""
    areas, bare = dict.fromkeys([use.hunter.at, wish.to or use.hunter.at]), UseOption(wish.hunter, use.option.id)
    bubbles = Areas.of(wish.state.bubbles)
    for at, hunter, pay in product(areas, wish.state.hunters, PAYMENTS):
        support = Support(hunter.id, at, pay)
        can_place = passes(check_bubble, wish.state.field, bubbles, hunter, support)
        if can_place and passes(check_sender, wish.state, replace(bare, support=(support,)), wish.sender):
            yield support


def checked_aims(wish: Wish, use: Use) -> tuple[UseOption, Aims]:
    """Run the verdict's checks, in its order, over all the areas and parts that the wish leaves open."""
    hunter, modifier = use.hunter, unless_empty(wish.modifier) if use.option.attack else None
    action = UseOption(hunter.id, use.option.id, wish.to, wish.part, modifier=modifier, pay=use.pay)
    check_sender(wish.state, action, wish.sender)
    move = checked_move(use)
    check_usable(use)
    if not move and wish.to in (None, hunter.at):
        ends = Areas.of([hunter.at])
    elif wish.to is None:
        ends = checked_destinations(use, move)
    else:
        checked_destination(use, move, action)
        ends = Areas.of([wish.to])

    attack = attack_of(use, action)
    if attack is None:
        check_no_attack_is_asked(use, action)
        return action, [(None, ends)]
    if wish.part is not None and (attack.before_move or len(ends) == 1):
        # With one place to attack from, the verdict's own refusal can tell the distance.
        checked_target(use, attack, origin_of(use, attack, next(iter(ends))), wish.part)
    return action, [*checked_targets(use, attack, ends, wish.part)]


def aimed(use: Use, action: UseOption, part: Part | None) -> Iterator[LegalUse]:
    """The use against this part, and again `as_ground` if that lowers its target number (C8)."""
    attack = attack_of(use, action)
    if attack is None or part is None:
        yield LegalUse(use, action, None)
        return
    action, origin = replace(action, part=part.id), origin_of(use, attack, action.to)
    penalty = surface_penalty(use, origin, part, as_ground=False)
    yield LegalUse(use, action, odds_of(attack, part, penalty))
    if penalty and (lowered := surface_penalty(use, origin, part, as_ground=True)) < penalty:
        yield LegalUse(use, replace(action, as_ground=True), odds_of(attack, part, lowered))
