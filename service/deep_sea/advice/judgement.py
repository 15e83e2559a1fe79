"""How good a position is for the bot."""

from functools import cache
from pathlib import Path

from service.deep_sea.advice.forecast import chance_over_zero
from service.deep_sea.advice.network import Network
from service.deep_sea.advice.tables import Reals

FILE = Path(__file__).with_suffix(".npz")
# A win is worth 1. A point is worth this much, so that the bot plays sensibly in a game that is already decided.
WORTH_OF_A_POINT = 0.002
# The second output adds what a chance cannot hold, at this scale: the points.
_BESIDES = 0.05


class Judgement(Network):
    def prospects(self, sights: Reals) -> Reals:
        """For each position: about the chance of winning the game, plus a little for each point in the end."""
        return prospects_of(self.outputs(sights))


def prospects_of(outputs: Reals) -> Reals:
    prospects: Reals = chance_over_zero(outputs[:, 0], 1) + _BESIDES * outputs[:, 1]
    return prospects


@cache
def learned() -> Judgement:
    return Judgement.load(FILE)
