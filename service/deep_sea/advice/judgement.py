"""How good a position is for the bot."""

from functools import cache
from pathlib import Path

from service.deep_sea.advice.network import Network
from service.deep_sea.advice.tables import Reals

FILE = Path(__file__).with_suffix(".npz")


class Judgement(Network):
    def prospects(self, sights: Reals) -> Reals:
        """For each position: about the chance of winning the game, plus a little for each point in the end."""
        return self.outputs(sights)[:, 0]


@cache
def learned() -> Judgement:
    return Judgement.load(FILE)
