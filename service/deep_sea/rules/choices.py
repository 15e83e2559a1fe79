"""What a diver can do, and every way to a space, by the verdict's own checks and movement."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Annotated

from service.deep_sea.rules.actions import Action, Roll, Sink, TurnBack
from service.deep_sea.rules.chips import unseen_values
from service.deep_sea.rules.codes import Code, violation
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.players import find_diver
from service.deep_sea.rules.round_end import checked_orders, who_reveals
from service.deep_sea.rules.senders import check_sender
from service.deep_sea.rules.state import DICE, DIE_SIDES, Stack, State
from service.deep_sea.rules.swimming import landing, steps_for
from service.referee.dice import ways_to_roll
from service.referee.ruleset import adjudicate
from service.referee.sender import Sender
from service.referee.verdict import passes

# Rolls with the same sum end in the same place, so ROLLS has only the first roll for each sum.
_EVERY_ROLL = list(combinations_with_replacement(range(1, DIE_SIDES + 1), DICE))
ROLLS = [next(dice for dice in _EVERY_ROLL if sum(dice) == total) for total in ways_to_roll(DICE, DIE_SIDES)]

Way = tuple[Action, ...]


@dataclass(frozen=True)
class Landing:
    """A place where a roll can end."""

    position: int
    chance: Annotated[float, "Exact, from 0 to 1."]


@dataclass(frozen=True)
class FaceDownChip:
    """A chip that is about to be turned over."""

    level: int
    values: Annotated[tuple[int, ...], "The distinct values that it can still have, rising."]


@dataclass(frozen=True)
class Haul:
    """The chips that one diver turns over, in the order that `reveals` gives their values."""

    player: str
    chips: tuple[FaceDownChip, ...]


@dataclass(frozen=True)
class Loss:
    """What one drowned diver loses, in the order that the `order` of `sinks` indexes."""

    player: str
    stacks: tuple[Stack, ...]


def choices(state: State, player: str, to: int | None, sender: Sender) -> list[Way]:
    """Each way is some actions that are legal in their order. If there is none, this raises the reason."""
    if sender.actor is not None:
        find_diver(state, sender.actor)
    ways = actions_of(state, player) if to is None else []
    if not ways:
        # A roll's violation says why the diver has no choice. Drawing is allowed so that it is never outcome_required.
        adjudicate(RULESET, state, Roll(player), "", sender._replace(draw=True))
    if to is not None:
        ways = ways_to(state, player, to)
    # A sender who may post one of the ways may post them all.
    for action in ways[0]:
        check_sender(state, action, sender)
    return ways


def awaited(state: State) -> list[str]:
    """The divers who have a legal action other than leaving. Any of them may settle a round."""
    if state.phase == "round_end":
        return [diver.id for diver in state.divers if not diver.has_left]
    return [] if state.phase == "over" else [state.turn]


def actions_of(state: State, player: str) -> list[Way]:
    return [(action,) for action in legal_actions(state)] if player in awaited(state) else []


def ways_to(state: State, player: str, to: int) -> list[Way]:
    moves: list[tuple[Way, int]] = [((roll,), position) for roll, position in rolls(state, player)]
    if (turn_back := TurnBack(player)) in legal_actions(state):
        turned = adjudicate(RULESET, state, turn_back).state
        moves += [((turn_back, roll), position) for roll, position in rolls(turned, player)]
    if ways := [way for way, position in moves if position == to]:
        return ways
    reachable = tuple(sorted({position for _, position in moves}))
    raise violation(Code.UNREACHABLE_SPACE, player=player, position=to, positions=reachable)


def rolls(state: State, player: str) -> Iterator[tuple[Roll, int]]:
    """A roll of each sum, and where it ends, for a diver who may roll."""
    diver, occupied = find_diver(state, player), state.occupied
    for dice in ROLLS:
        steps = steps_for(sum(dice), diver.load)
        yield Roll(player, dice), landing(diver.position, diver.status == "returning", steps, occupied, state.deepest)


def landings(state: State, player: str) -> list[Landing]:
    ways: dict[int, int] = {}
    for (_, position), times in zip(rolls(state, player), ways_to_roll(DICE, DIE_SIDES).values(), strict=True):
        ways[position] = ways.get(position, 0) + times
    return [Landing(position, times / DIE_SIDES**DICE) for position, times in sorted(ways.items())]


def to_reveal(state: State) -> list[Haul]:
    chips = {level: FaceDownChip(level, tuple(dict.fromkeys(values))) for level, values in unseen_values(state).items()}
    return [Haul(diver.id, tuple([chips[level] for level in diver.levels])) for diver in who_reveals(state)]


def to_sink(state: State) -> list[Loss]:
    """The divers who have an order to choose. Whether one may give an order is the verdict's own check."""
    orders = [(diver, Sink(diver.id, tuple(range(diver.load)))) for diver in state.divers if diver.load > 1]
    return [Loss(diver.id, diver.carrying) for diver, sink in orders if passes(checked_orders, state, [sink])]
