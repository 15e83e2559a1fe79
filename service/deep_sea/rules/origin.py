"""Working back from a first state to its set-up, so that an audit can lay the game out again (D15)."""

from service.deep_sea.rules.setup import Player, Setup
from service.deep_sea.rules.state import State


def setup_of(state: State) -> Setup:
    """The set-up that starts with this state, if any does."""
    players = tuple(Player(diver.id, diver.name, diver.meta) for diver in state.divers)
    return Setup(players, state.turn, state.rules)
