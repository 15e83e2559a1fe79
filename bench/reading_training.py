"""Teaching the reading to tell from one state what the whole game so far has shown."""

from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
import optax
from numpy.typing import NDArray
from tqdm import tqdm, trange

from bench.imagined_games import TABLES
from bench.pupil import Pupil, Subject
from bench.watched_games import watch
from service.deep_sea.advice.habits import COMMON
from service.deep_sea.advice.reading import Reading
from service.deep_sea.advice.tables import Numbers, Reals

SUBJECT = Subject((192, 128, 64), len(COMMON), optax.softmax_cross_entropy, decay=0.05)

# A chance is kept as its logarithm, in steps of this size.
_STEP = 1 / 16
_CHANCES = np.exp(-_STEP * np.arange(256, dtype=np.float32))


class Looks(NamedTuple):
    """With a bit for each clue and a byte for each chance, fourteen million looks fit in memory."""

    clues: NDArray[np.uint8]
    chances: NDArray[np.uint8]

    def unpacked(self, rows: Numbers, width: int) -> tuple[Reals, Reals]:
        clues, chances = np.unpackbits(self.clues[rows], axis=1, count=width), _CHANCES[self.chances[rows]]
        return clues.astype(np.float32), chances / chances.sum(axis=1, keepdims=True)


def _looks(divers: int, seed: int) -> Looks:
    clues, chances, _ = watch(divers, seed)
    steps = np.rint(-np.log(chances.clip(min=_CHANCES[-1])) / _STEP)
    return Looks(np.packbits(clues, axis=1), steps.astype(np.uint8))


def watch_games(games: int) -> Looks:
    # JAX runs threads, which a fork would not survive.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        watched = tqdm(pool.map(_looks, cycle(TABLES), range(games), chunksize=100), total=games, mininterval=10)
        return Looks(*map(np.concatenate, zip(*watched, strict=True)))


def train_reading(looks: Looks, batches: int, batch_size: int) -> Reading:
    luck, width = np.random.default_rng(0), watch(TABLES[0], 0).clues.shape[1]

    def a_batch() -> tuple[Reals, Reals]:
        return looks.unpacked(luck.integers(len(looks.clues), size=batch_size), width)

    pupil = Pupil(SUBJECT, a_batch()[0].mean(axis=0), batches, luck)
    for _ in trange(batches, mininterval=10):
        pupil.learn(*a_batch())
    return Reading(pupil.layers())
