"""The actions of a turn (D4 to D7). Each has a check, which `legal_actions` shares, and an effect."""

from service.deep_sea.rules.actions import Action, Drop, Pass, PickUp, Played, Roll, TurnBack
from service.deep_sea.rules.codes import Code, Details, violation
from service.deep_sea.rules.events import Boarded, Dropped, Moved, Passed, PickedUp, Rolled, TurnedBack
from service.deep_sea.rules.players import active_diver
from service.deep_sea.rules.state import BLANK, DICE, DIE_SIDES, SUBMARINE, Diver, State
from service.deep_sea.rules.swimming import can_go_deeper, is_held_down, route, steps_for
from service.deep_sea.rules.turn_order import end_turn
from service.referee.chance import Chance
from service.referee.values import replace
from service.referee.verdict import Event, Outcome


def diver_on_turn(state: State, player: str, *, to_search: bool = False) -> Diver:
    diver = active_diver(state, player)
    if state.phase != "round_end" and state.turn == diver.id:
        return diver
    # Many engines search after boarding, so the violation says when that is the cause (D5).
    cause = Details(boarded=True) if to_search and diver.status == "back" else Details()
    if state.phase == "round_end":
        raise violation(Code.ROUND_IS_OVER, **Details(player=diver.id, round=state.round) | cause)
    raise violation(Code.NOT_YOUR_TURN, **Details(player=diver.id, turn=state.turn) | cause)


def check_not_rolled(state: State, diver: Diver) -> None:
    if state.phase != "move":
        raise violation(Code.ALREADY_ROLLED, player=diver.id)


def check_rolled(state: State, diver: Diver) -> None:
    if state.phase != "search":
        raise violation(Code.ROLL_FIRST, player=diver.id)


def check_turn_back(state: State, diver: Diver) -> None:
    check_not_rolled(state, diver)
    if diver.is_aboard:
        raise violation(Code.STILL_ABOARD, player=diver.id)
    if diver.status == "returning":
        raise violation(Code.ALREADY_TURNED_BACK, player=diver.id)
    deeper_is_free = can_go_deeper(diver.position, state.occupied, state.deepest)
    if is_held_down(state.rules.turn_back_needs_chip, diver.load, deeper_is_free):
        raise violation(Code.NEEDS_A_CHIP, player=diver.id)


def check_pick_up(state: State, diver: Diver) -> None:
    check_rolled(state, diver)
    if state.space(diver.position) == BLANK:
        raise violation(Code.NOTHING_TO_PICK_UP, player=diver.id, position=diver.position)


def check_drop(state: State, diver: Diver, chip: int | None) -> None:
    check_rolled(state, diver)
    if not diver.carrying:
        raise violation(Code.NOTHING_TO_DROP, player=diver.id)
    if state.space(diver.position) != BLANK:
        raise violation(Code.SPACE_NOT_BLANK, player=diver.id, position=diver.position)
    if chip is None and diver.load > 1:
        raise violation(Code.CHIP_REQUIRED, player=diver.id, load=diver.load)
    if chip is not None and chip >= diver.load:
        raise violation(Code.NO_SUCH_CHIP, player=diver.id, chip=chip, load=diver.load)


def turn_back(state: State, action: TurnBack, chance: Chance) -> Played:
    """The diver heads for the submarine from now until the round ends (D4)."""
    diver = diver_on_turn(state, action.player)
    check_turn_back(state, diver)
    return Outcome(action, state.with_diver(replace(diver, status="returning")), [TurnedBack(diver.id)])


def roll(state: State, action: Roll, chance: Chance) -> Played:
    """Move, then search, unless the move ends in the submarine (D5)."""
    diver = diver_on_turn(state, action.player)
    check_not_rolled(state, diver)
    dice = action.dice
    if dice is None:
        # If `to` were checked against drawn dice, a wrong guess would reveal a seeded roll without playing it.
        if action.to is not None:
            raise violation(Code.OUTCOME_REQUIRED, player=diver.id, needed=DICE, to=action.to)
        if not chance.may_draw:
            raise violation(Code.OUTCOME_REQUIRED, player=diver.id, needed=DICE)
        dice = chance.roll(DICE, DIE_SIDES)
        action = Roll(diver.id, dice)

    returning = diver.status == "returning"
    steps = steps_for(sum(dice), diver.load)
    counted = route(diver.position, returning, steps, state.occupied, state.deepest)
    position = counted[-1] if counted else diver.position
    if action.to is not None and action.to != position:
        raise violation(Code.WRONG_LANDING, player=diver.id, position=position, to=action.to)
    events = [Rolled(diver.id, dice, steps), Moved(diver.id, diver.position, position, tuple(counted))]

    if position != SUBMARINE:
        diver = replace(diver, position=position, status="returning" if returning else "diving")
        return Outcome(action, state.with_diver(diver, "search"), events)
    if returning:
        state = state.with_diver(replace(diver, position=SUBMARINE, status="back"))
        events.append(Boarded(diver.id))
    return _ending_turn(action, state, *events)


def pass_(state: State, action: Pass, chance: Chance) -> Played:
    diver = diver_on_turn(state, action.player, to_search=True)
    check_rolled(state, diver)
    return _ending_turn(action, state, Passed(diver.id))


def pick_up(state: State, action: PickUp, chance: Chance) -> Played:
    """The diver takes the stack underfoot, which leaves a blank and ends their turn (D6)."""
    diver = diver_on_turn(state, action.player, to_search=True)
    check_pick_up(state, diver)
    stack = state.space(diver.position)
    state = state.with_space(diver.position, BLANK).with_diver(replace(diver, carrying=(*diver.carrying, stack)))
    return _ending_turn(action, state, PickedUp(diver.id, diver.position, stack))


def drop(state: State, action: Drop, chance: Chance) -> Played:
    """The diver lays one carried stack on the blank underfoot, which ends their turn (D7)."""
    diver = diver_on_turn(state, action.player, to_search=True)
    check_drop(state, diver, action.chip)
    chip = action.chip or 0
    stack, kept = diver.carrying[chip], diver.carrying[:chip] + diver.carrying[chip + 1 :]
    state = state.with_space(diver.position, stack).with_diver(replace(diver, carrying=kept))
    return _ending_turn(Drop(diver.id, chip), state, Dropped(diver.id, diver.position, stack))


def _ending_turn(action: Action, state: State, *events: Event) -> Played:
    state, handed_on = end_turn(state)
    return Outcome(action, state, (*events, handed_on))
