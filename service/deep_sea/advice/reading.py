"""Reading each diver's habit from the clues."""

from functools import cache
from pathlib import Path

import numpy as np

from service.deep_sea.advice.clues import clues
from service.deep_sea.advice.network import Network
from service.deep_sea.advice.tables import Numbers
from service.deep_sea.rules.state import State

FILE = Path(__file__).with_suffix(".npz")
# People are not rules, so the likeliest habit is at most this many times as likely as any other.
DOUBT = 10_000


class Reading(Network):
    def likely_habits(self, state: State) -> Numbers:
        """[seat, habit]: a weight for each, as seen by the diver whose turn it is."""
        logs = self.outputs(clues(state).astype(np.float32)).astype(np.float64)
        weights: Numbers = np.ceil(DOUBT * np.exp(logs - logs.max(axis=1, keepdims=True))).astype(np.int64).clip(min=1)
        return weights


@cache
def learned() -> Reading:
    return Reading.load(FILE)
