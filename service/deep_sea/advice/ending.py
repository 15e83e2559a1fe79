"""What the end of the game is worth. That takes a count, and no judgement."""

import numpy as np

from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.forecast import chance_over_zero
from service.deep_sea.advice.judgement import WORTH_OF_A_POINT
from service.deep_sea.advice.scene import Scene
from service.deep_sea.advice.tables import TENTHS, Reals

# The standard deviation, in points, of a chip's value within its level.
CHIP_SPREAD = 1.12


def final_prospects(scene: Scene) -> Reals:
    """A tie counts as half a win: the playouts do not follow the levels that would break it."""
    (total, variance), (rivals_totals, rivals_variances) = _total(scene.own), _total(scene.rivals)
    wins = chance_over_zero(total - rivals_totals, variance + rivals_variances).prod(axis=0)
    prospects: Reals = wins + WORTH_OF_A_POINT * total
    return prospects


def _total(diver: ImaginedDiver) -> tuple[Reals, Reals]:
    """In points, with its variance. Even a certain total gets a little, to divide by."""
    total = (diver.banked_worth + diver.carried_worth * diver.is_aboard) / TENTHS
    return total, np.maximum(CHIP_SPREAD * CHIP_SPREAD * diver.load * diver.is_aboard, 0.001)
