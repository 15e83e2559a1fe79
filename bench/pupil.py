"""A network as it is being taught."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import numpy as np
import optax

from service.deep_sea.advice.network import Network
from service.deep_sea.advice.tables import Reals

# The rate falls from this to 0.
RATE = 0.008
# What was learned is a running mean of the weights, over this share of the training.
MEMORY = 0.003

Layers = list[Reals]


class Subject(NamedTuple):
    """`error` takes a batch's outputs and its right answers. `decay` draws the weights toward 0."""

    units: Sequence[int]
    outputs: int
    error: Callable[[Any, Any], Any]
    decay: float


class Pupil:
    """Its weights take each signal less its usual value, which learns faster."""

    def __init__(self, subject: Subject, usual: Reals, batches: int, luck: np.random.Generator) -> None:
        self._subject, self._usual, self._share = subject, usual, 1 / (1 + MEMORY * batches)
        shapes = [(inputs + 1, 2 * units) for inputs, units in pairwise((len(usual), *subject.units))]
        shapes.append((subject.units[-1] + 1, subject.outputs))
        layers = [luck.normal(0, (2 * rows) ** -0.5, (rows, sums)).astype(np.float32) for rows, sums in shapes]
        self._muon = optax.contrib.muon(optax.linear_schedule(RATE, 0, batches), weight_decay=subject.decay)
        self._learning = layers, layers, self._muon.init(layers)
        self._improve = jax.jit(self._improved)

    def learn(self, signals: Reals, answers: Reals) -> None:
        self._learning = self._improve(*self._learning, signals, answers)

    def layers(self) -> Layers:
        """For a `Network`, which takes the signals as they are."""
        layers = [np.array(layer) for layer in self._learning[1]]
        layers[0][-1] -= self._usual @ layers[0][:-1]
        return layers

    def _improved(self, layers: Layers, mean: Layers, momentum: Any, signals: Reals, answers: Reals) -> Any:
        changes, momentum = self._muon.update(jax.grad(self._error)(layers, signals, answers), momentum, layers)
        layers = optax.apply_updates(layers, changes)
        return layers, optax.incremental_update(layers, mean, self._share), momentum

    def _error(self, layers: Layers, signals: Reals, answers: Reals) -> Any:
        *hidden, last = layers
        signals = signals - self._usual
        for layer in hidden:
            signals = Network.units(signals @ layer[:-1] + layer[-1])
        return self._subject.error(signals @ last[:-1] + last[-1], answers).mean()
