"""Teaching the reading, from games in which each diver's habit is known."""

from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from multiprocessing import get_context

import numpy as np
from sklearn.neural_network import MLPClassifier
from tqdm import tqdm, trange

from bench.imagined_games import TABLES
from bench.watched_games import watch
from service.deep_sea.advice.habits import COMMON
from service.deep_sea.advice.reading import Reading

LAYERS = (128, 64)
# The reading goes through all its games this many times.
PASSES = 12
# Batches grow from the one size to the other, which steadies the end as a falling learning rate would.
FIRST_BATCH, LAST_BATCH = 256, 4096


def train_reading(games: int) -> Reading:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        watched = tqdm(pool.map(watch, cycle(TABLES), range(games), chunksize=100), total=games, mininterval=10)
        clues, habits = map(np.concatenate, zip(*watched, strict=True))
    network = MLPClassifier(hidden_layer_sizes=LAYERS, alpha=1e-3, random_state=np.random.RandomState(0))
    for step in (progress := trange(PASSES)):
        batch = FIRST_BATCH + (LAST_BATCH - FIRST_BATCH) * step**2 // (PASSES - 1) ** 2
        network.set_params(batch_size=min(batch, len(clues)))
        network.partial_fit(clues, habits, classes=range(len(COMMON)))
        progress.set_postfix(loss=f"{network.loss_:.3f}", refresh=False)
    return Reading([np.vstack(layer) for layer in zip(network.coefs_, network.intercepts_, strict=True)])
