"""Teaching the judgement, by temporal differences."""

import multiprocessing
from collections import deque
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from tqdm import trange

from bench.imagined_games import Lessons, lessons
from bench.pupil import Pupil, Subject
from service.deep_sea.advice.judgement import Judgement, prospects_of
from service.deep_sea.advice.tables import Reals

SUBJECT = Subject((112, 80, 64), 2, lambda outputs, prospects: (prospects_of(outputs) - prospects) ** 2, decay=0.02)
# Each step learns from the games of this many steps: so many positions for each new game, which is each about twice.
REMEMBERED, POSITIONS = 4, 55
BATCH = 2048
# TD's lambda starts at 1, while the judgement is worth nothing, and comes this share nearer to LAMBDA with each step.
LAMBDA, FADING = 0.7, 0.04


class _Untaught(Judgement):
    def prospects(self, sights: Reals) -> Reals:
        return np.zeros(len(sights))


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
    pupil = Pupil(SUBJECT, first.sights.mean(axis=0), steps * batches, luck)
    # JAX runs threads, which a fork would not survive.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for step in (progress := trange(1, steps + 1, mininterval=10)):
            trust = LAMBDA + (1 - LAMBDA) * (1 - FADING) ** step
            playing = pool.submit(lessons, Judgement(pupil.layers()), games, trust, step)
            for _ in range(batches):
                pupil.learn(*_a_batch(remembered, luck))
            remembered.append(playing.result())
            progress.set_postfix(won=f"{np.mean([each.wins for each in remembered]):.1%}", refresh=False)
    return Judgement(pupil.layers())
