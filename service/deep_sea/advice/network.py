"""The small neural networks that `make train-bot` teaches."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from service.deep_sea.advice.tables import Reals

# On these grids every product and sum is exact in a float32. So the fast matrix routines can be used, and each machine
# answers alike whatever order it adds up in.
_WEIGHT_GRID, _SIGNAL_GRID = 512, 128


class Network:
    """Layers of gated units, then one of plain sums."""

    def __init__(self, layers: Sequence[Reals]) -> None:
        """Each layer has a row of weights for each input, and then a row of biases."""
        self.layers = [_on_grid(layer.astype(np.float32), _WEIGHT_GRID) for layer in layers]

    @classmethod
    def load(cls, file: Path) -> Self:
        with np.load(file) as layers:
            return cls(list(layers.values()))

    def save(self, file: Path) -> None:
        np.savez_compressed(file, *self.layers)

    def outputs(self, signals: Reals) -> Reals:
        *hidden, last = self.layers
        for layer in hidden:
            signals = self.units(through(layer, signals))
        return through(last, signals)

    @staticmethod
    def units(sums: Reals) -> Reals:
        """A unit is one rectified sum times another sum, which suits chances that multiply."""
        half = sums.shape[-1] // 2
        units: Reals = sums[..., :half].clip(min=0) * sums[..., half:]
        return units


def through(layer: Reals, signals: Reals) -> Reals:
    sums: Reals = _on_grid(signals, _SIGNAL_GRID) @ layer[:-1]
    sums += layer[-1]
    return sums


def _on_grid(numbers: Reals, steps: int) -> Reals:
    scaled = numbers * np.float32(steps)
    np.rint(scaled, out=scaled)
    scaled *= np.float32(1 / steps)
    return scaled
