"""Teaching the judgement, by temporal differences."""

import multiprocessing
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from typing import Any

import jax
import numpy as np
import optax
from tqdm import trange

from bench.imagined_games import Lessons, lessons
from service.deep_sea.advice.judgement import Judgement, prospects_of
from service.deep_sea.advice.tables import Reals

UNITS = (112, 80, 64)
OUTPUTS = 2
# Each step learns from the games of this many steps: so many positions for each new game, which is each about twice.
REMEMBERED, POSITIONS = 4, 55
BATCH = 2048
# TD's lambda starts at 1, while the judgement is worth nothing, and comes this share nearer to LAMBDA with each step.
LAMBDA, FADING = 0.7, 0.04
# The rate falls from this to 0.
RATE, DECAY = 0.008, 0.02
# The judgement is a running mean of the weights, over this share of the training.
MEMORY = 0.003

Layers = list[Reals]


class _Untaught(Judgement):
    def prospects(self, sights: Reals) -> Reals:
        return np.zeros(len(sights))


class _Pupil:
    """The weights as they are being learned. They take each sight less its usual value, which learns faster."""

    def __init__(self, usual: Reals, batches: int, luck: np.random.Generator) -> None:
        self._usual, self._share = usual, 1 / (1 + MEMORY * batches)
        shapes = [(inputs + 1, 2 * units) for inputs, units in pairwise((len(usual), *UNITS))]
        shapes.append((UNITS[-1] + 1, OUTPUTS))
        layers = [luck.normal(0, (2 * rows) ** -0.5, (rows, sums)).astype(np.float32) for rows, sums in shapes]
        self._muon = optax.contrib.muon(optax.linear_schedule(RATE, 0, batches), weight_decay=DECAY)
        self._learning = layers, layers, self._muon.init(layers)
        self._improve = jax.jit(self._improved)

    def learn(self, sights: Reals, prospects: Reals) -> None:
        self._learning = self._improve(*self._learning, sights, prospects)

    def judgement(self) -> Judgement:
        layers = [np.array(layer) for layer in self._learning[1]]
        layers[0][-1] -= self._usual @ layers[0][:-1]
        return Judgement(layers)

    def _improved(self, layers: Layers, mean: Layers, momentum: Any, sights: Reals, prospects: Reals) -> Any:
        changes, momentum = self._muon.update(jax.grad(self._error)(layers, sights, prospects), momentum, layers)
        layers = optax.apply_updates(layers, changes)
        return layers, optax.incremental_update(layers, mean, self._share), momentum

    def _error(self, layers: Layers, sights: Reals, prospects: Reals) -> Any:
        *hidden, last = layers
        signals: Reals = sights - self._usual
        for layer in hidden:
            signals = Judgement.units(signals @ layer[:-1] + layer[-1])
        return ((prospects_of(signals @ last[:-1] + last[-1]) - prospects) ** 2).mean()


def _a_batch(remembered: deque[Lessons], luck: np.random.Generator) -> tuple[Reals, Reals]:
    rows = [luck.integers(len(each.sights), size=BATCH // REMEMBERED) for each in remembered]
    drawn = [(each.sights[some], each.prospects[some]) for each, some in zip(remembered, rows, strict=True)]
    sights, prospects = map(np.concatenate, zip(*drawn, strict=True))
    return sights, prospects


def train_judgement(steps: int, games: int) -> Judgement:
    """One core plays the next step's games while the other learns from the last."""
    luck, first = np.random.default_rng(0), lessons(_Untaught([]), games, 1, 0)
    remembered = deque([first] * REMEMBERED, REMEMBERED)
    batches = 1 + POSITIONS * len(first.wins) // BATCH
    pupil = _Pupil(first.sights.mean(axis=0), steps * batches, luck)
    # JAX runs threads, which a fork would not survive.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for step in (progress := trange(1, steps + 1, mininterval=10)):
            trust = LAMBDA + (1 - LAMBDA) * (1 - FADING) ** step
            playing = pool.submit(lessons, pupil.judgement(), games, trust, step)
            for _ in range(batches):
                pupil.learn(*_a_batch(remembered, luck))
            remembered.append(playing.result())
            progress.set_postfix(won=f"{np.mean([each.wins for each in remembered]):.1%}", refresh=False)
    return pupil.judgement()
