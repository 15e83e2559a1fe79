"""Events, violations and faults in English."""

from typing import Any

from service.deep_sea.rules import events
from service.deep_sea.rules.chips import COPIES, full_box
from service.deep_sea.rules.codes import Code, FaultCode
from service.deep_sea.rules.state import SUBMARINE, Stack
from service.referee.verdict import Event
from service.wire.phrasebook import Names, Phrase
from service.wire.texts.grammar import counted, listed


def _stack(levels: Stack) -> str:
    return f"a level {levels[0]} chip" if len(levels) == 1 else f"a stack of {len(levels)} (levels {listed(levels)})"


def _turn_started(e: events.TurnStarted, n: Names) -> str:
    if not e.amount:
        return f"It is {n[e.player]}'s turn. Air: {e.air}."
    left = f"{e.air} left" if e.air else "none is left, so this is the round's last turn"
    return f"It is {n[e.player]}'s turn. Their load uses {e.amount} air; {left}."


def _rolled(e: events.Rolled, n: Names) -> str:
    first, second = e.dice
    slowed = ", slowed by their load" if e.steps < first + second else ""
    return f"{n[e.player]} rolls {first} and {second}: {counted(e.steps, 'step')}{slowed}."


def _moved(e: events.Moved, n: Names) -> str:
    place = "the submarine" if e.position == SUBMARINE else f"space {e.position}"
    verb = "dives to" if e.position > e.start else "swims up to" if e.position < e.start else "stays at"
    return f"{n[e.player]} {verb} {place}."


def _drowned(e: events.Drowned, n: Names) -> str:
    loss = f"loses {counted(len(e.levels), 'chip')}" if e.levels else "has no chip to lose"
    return f"{n[e.player]} runs out of air on space {e.position} and {loss}."


def _game_ended(e: events.GameEnded, n: Names) -> str:
    winners = listed(n[player] for player in e.winners)
    return (
        f"The game is over: {winners} wins." if len(e.winners) == 1 else f"The game ends in a draw between {winners}."
    )


EVENTS: dict[type[Event], Phrase] = {
    events.RoundStarted: lambda e, n: f"Round {e.round} begins, and {n[e.player]} goes first.",
    events.TurnStarted: _turn_started,
    events.TurnedBack: lambda e, n: f"{n[e.player]} turns back toward the submarine.",
    events.Rolled: _rolled,
    events.Moved: _moved,
    events.Boarded: lambda e, n: f"{n[e.player]} is safely back aboard.",
    events.Passed: lambda e, n: f"{n[e.player]} passes.",
    events.PickedUp: lambda e, n: f"{n[e.player]} picks up {_stack(e.levels)} from space {e.position}.",
    events.Dropped: lambda e, n: f"{n[e.player]} drops {_stack(e.levels)} on space {e.position}.",
    events.Left: lambda e, n: f"{n[e.player]} leaves the game.",
    events.RoundEnded: lambda e, n: f"Round {e.round} ends: {'everyone is back' if e.air else 'the air has run out'}.",
    events.Banked: lambda e, n: (
        f"{n[e.player]} brings home treasure worth {listed(e.values)}, and now has {counted(e.score, 'point')}."
    ),
    events.Drowned: _drowned,
    events.ChipsSank: lambda e, n: (
        f"The lost chips sink to the deep end, forming {counted(len(e.stacks), 'new space')}."
    ),
    events.GameEnded: _game_ended,
}


def _unknown_player(d: Any, n: Names) -> str:
    return f'No diver has the id "{d["player"]}". The ids are {listed(d["players"])}.'


def _indexes(load: int) -> str:
    return "0" if load == 1 else f"0 to {load - 1}"


def _impossible_value(d: Any, n: Names) -> str:
    values = full_box()[d["level"]]
    if d["value"] in values:
        cause = f"the box has only {COPIES} of those, and they are already face up"
    else:
        cause = f"that level is worth {values[0]} to {values[-1]}"
    allowed = f" It can be {listed(d['allowed'], 'or')}." if d.get("allowed") else ""
    return f"{n[d['player']]}'s level {d['level']} chip cannot be worth {d['value']}: {cause}.{allowed}"


def _wrong_sink_order(d: Any, n: Names) -> str:
    if not d["load"]:
        return f"{n[d['player']]} carries nothing, so their order must be empty."
    return f"{n[d['player']]}'s order must name each index of what they carry ({_indexes(d['load'])}) exactly once."


def _outcome_required(d: Any, n: Names) -> str:
    if "players" in d:
        return (
            f'Drawing is off, so give the chips\' values in "reveals" for {listed(n[each] for each in d["players"])}.'
        )
    return f'Drawing is off, so give {n[d["player"]]}\'s {d["needed"]} dice in "dice".'


VIOLATIONS: dict[str, Phrase] = {
    Code.GAME_OVER: lambda d, n: f"The game ended after round {d['round']}. Start a new one to play on.",
    Code.UNKNOWN_PLAYER: _unknown_player,
    Code.ALREADY_LEFT: lambda d, n: f"{n[d['player']]} has left the game and takes no more actions.",
    Code.LAST_DIVER: lambda d, n: f"{n[d['player']]} is the last diver in the game and cannot leave.",
    Code.ROUND_IS_OVER: lambda d, n: f"Round {d['round']} is over, so {n[d['player']]} has no turn. Send end_round.",
    Code.NOT_YOUR_TURN: lambda d, n: f"It is {n[d['turn']]}'s turn, not {n[d['player']]}'s.",
    Code.ALREADY_ROLLED: lambda d, n: (
        f"{n[d['player']]} has already rolled this turn. What remains is to search or pass."
    ),
    Code.STILL_ABOARD: lambda d, n: f"{n[d['player']]} is still aboard and cannot turn back before diving. Roll first.",
    Code.ALREADY_TURNED_BACK: lambda d, n: f"{n[d['player']]} has already turned back this round.",
    Code.NEEDS_A_CHIP: lambda d, n: (
        f"{n[d['player']]} needs a chip to turn back at this table (turn_back_needs_chip), and must dive on."
    ),
    Code.ROLL_FIRST: lambda d, n: f"{n[d['player']]} must roll and move before searching.",
    Code.NOTHING_TO_PICK_UP: lambda d, n: (
        f"Space {d['position']} is a blank, so {n[d['player']]} has nothing to pick up."
    ),
    Code.NOTHING_TO_DROP: lambda d, n: f"{n[d['player']]} carries no chip to drop.",
    Code.SPACE_NOT_BLANK: lambda d, n: (
        f"Space {d['position']} already holds a chip, and {n[d['player']]} can drop only on a blank."
    ),
    Code.CHIP_REQUIRED: lambda d, n: (
        f'{n[d["player"]]} carries {d["load"]} chips. Say which to drop with "chip" ({_indexes(d["load"])}).'
    ),
    Code.NO_SUCH_CHIP: lambda d, n: (
        f"{n[d['player']]} carries {counted(d['load'], 'chip')}, "
        f'so "chip" must be {_indexes(d["load"])}, not {d["chip"]}.'
    ),
    Code.ROUND_NOT_OVER: lambda d, n: f"The round is not over: {n[d['turn']]} has a turn to finish (air: {d['air']}).",
    Code.LISTED_TWICE: lambda d, n: f"{n[d['player']]} is listed twice. Give each diver one entry.",
    Code.NOT_ABOARD: lambda d, n: f"{n[d['player']]} is not aboard, so they turn no chips over.",
    Code.WRONG_VALUE_COUNT: lambda d, n: (
        f"{n[d['player']]} needs {counted(d['needed'], 'value')}, one for each chip (in stacks too), not {d['given']}."
    ),
    Code.IMPOSSIBLE_VALUE: _impossible_value,
    Code.NOT_DROWNED: lambda d, n: f"{n[d['player']]} is not in the water, so they choose no order of sinking.",
    Code.WRONG_SINK_ORDER: _wrong_sink_order,
    Code.OUTCOME_REQUIRED: _outcome_required,
}


def _status_mismatch(d: Any, n: Names) -> str:
    if d["status"] == "ready" and d["position"] == SUBMARINE:
        return f'{n[d["player"]]} is "ready", so has not dived and cannot be carrying chips.'
    place = "in the submarine" if d["position"] == SUBMARINE else f"on space {d['position']}"
    return f'{n[d["player"]]} cannot be "{d["status"]}" {place}.'


_PHASE_MISMATCHES = {
    "has_left": "{player} has left the game, so it cannot be their turn.",
    "no_path": 'The phase cannot be "{phase}" when the path has no spaces.',
    "is_back": "{player} is back aboard and takes no more turns this round.",
    "searches_aboard": "{player} cannot be searching before leaving the submarine.",
    "round_goes_on": "The round cannot have ended: there is air left, and {player} is not back.",
    "still_in_water": "The game cannot be over while {player} is in the water.",
    "game_goes_on": "The game cannot be over before round 3 while the path has spaces.",
}

FAULTS: dict[str, Phrase] = {
    FaultCode.DUPLICATE_ID: lambda d, n: f'Two divers have the id "{d["id"]}".',
    FaultCode.TOO_FEW_DIVERS: lambda d, n: f"A game needs {d['needed']} divers. For two, set rules.two_divers to true.",
    FaultCode.UNKNOWN_PLAYER: _unknown_player,
    FaultCode.OFF_PATH: lambda d, n: (
        f"{n[d['player']]} is on space {d['position']}, but the path has only {counted(d['deepest'], 'space')}."
    ),
    FaultCode.SPACE_SHARED: lambda d, n: f"{n[d['other']]} and {n[d['player']]} are both on space {d['position']}.",
    FaultCode.STATUS_MISMATCH: _status_mismatch,
    FaultCode.PHASE_MISMATCH: lambda d, n: _PHASE_MISMATCHES[d["reason"]].format(
        player=n[d["player"]], phase=d["phase"]
    ),
    FaultCode.CHIP_COUNT: lambda d, n: (
        f"The path, loads and treasure hold {counted(d['count'], 'chip')} of level {d['level']}; "
        f"the box has {d['needed']}."
        + (" To play with fewer, set rules.free_setup to true." if d["count"] < d["needed"] else "")
    ),
    FaultCode.BLANK_COUNT: lambda d, n: (
        f"The path has {counted(d['count'], 'blank')}, but should have {d['needed']}: "
        "one for each chip or stack carried."
    ),
    FaultCode.IMPOSSIBLE_VALUE: _impossible_value,
}
