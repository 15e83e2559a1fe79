"""The fixed-rule divers that the bot is measured against, and a game between them and it."""

import random
from dataclasses import dataclass

from service.deep_sea.advice.playouts import Dice
from service.deep_sea.advice.suggestion import suggest
from service.deep_sea.rules.actions import Action, EndRound, Pass, PickUp, Roll, TurnBack
from service.deep_sea.rules.play import RULESET, legal_actions
from service.deep_sea.rules.scoring import winners
from service.deep_sea.rules.setup import Player, Setup
from service.deep_sea.rules.state import State
from service.deep_sea.rules.swimming import can_go_deeper
from service.referee.chance import simulation_seed
from service.referee.ruleset import adjudicate

BOT = "ana"
PLAYERS = (BOT, "ben", "cho", "dev")


@dataclass(frozen=True)
class FixedRule:
    """Take the first chip at `depth` or deeper, turn back next turn, and on the way home fill up to `load`."""

    depth: int
    load: int

    def __call__(self, state: State) -> Action:
        if state.phase == "round_end":
            return EndRound()
        diver, legal = state.divers[state.seat(state.turn)], legal_actions(state)
        if state.phase == "move":
            has_enough = diver.load > 0 or not can_go_deeper(diver.position, state.occupied, state.deepest)
            return TurnBack(diver.id) if has_enough and TurnBack(diver.id) in legal else Roll(diver.id)
        wants = diver.load < self.load if diver.status == "returning" else diver.position >= self.depth
        return PickUp(diver.id) if wants and PickUp(diver.id) in legal else Pass(diver.id)


def mixed(chance: random.Random) -> FixedRule:
    return FixedRule(chance.choice((5, 9, 12, 15, 17)), chance.choice((1, 2, 3)))


def best(chance: random.Random) -> FixedRule:
    return FixedRule(9, 2)


TABLES = {"mixed": mixed, "best": best}


def bot_share(table: str, seed: str) -> float:
    """One game, and the bot's share of the win. It chooses exactly as `advise` would with this seed."""
    chance = random.Random(seed)
    opponents = {player: TABLES[table](chance) for player in PLAYERS if player != BOT}
    state, _ = RULESET.start(Setup(tuple(map(Player, PLAYERS)), starter=chance.choice(PLAYERS)))
    while state.phase != "over":
        if state.turn == BOT:
            action = suggest(state, Dice(simulation_seed(state.step, seed)))
        else:
            action = opponents[state.turn](state)
        assert action is not None
        state = adjudicate(RULESET, state, action, seed).state
    won = winners(state)
    return (BOT in won) / len(won)
