"""`make train-bot`: teach the bot to read its rivals, and to judge a position."""

from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path

import click
import numpy as np
from sklearn.neural_network import MLPClassifier, MLPRegressor
from tqdm import tqdm, trange

from bench.imagined_games import Lessons, play
from bench.watched_games import watch
from service.deep_sea.advice import judgement, reading
from service.deep_sea.advice.habits import COMMON
from service.deep_sea.advice.judgement import Judgement
from service.deep_sea.advice.reading import Reading
from service.deep_sea.advice.tables import Reals

LAYERS = (128, 64)
# The numbers of divers at the tables, in turn.
TABLES = (2, 3, 4, 4, 4, 4, 5, 6)
# Batches grow from the one size to the other, which steadies the end as a falling learning rate would.
FIRST_BATCH, LAST_BATCH = 256, 4096
# The judgement is a running mean of the network's weights, over up to this many steps.
MEMORY = 20
# The reading goes through all its games this many times.
PASSES = 12


class _Untaught(Judgement):
    def prospects(self, sights: Reals) -> Reals:
        return np.zeros(len(sights))


def _lessons(judging: Judgement, games: int, step: int) -> Lessons:
    luck = np.random.default_rng(step)
    by_table = [play(judging, divers, games, luck) for divers in TABLES]
    return Lessons(*map(np.concatenate, zip(*by_table, strict=True)))


def _layers(network: MLPClassifier | MLPRegressor) -> list[Reals]:
    return [np.vstack(layer) for layer in zip(network.coefs_, network.intercepts_, strict=True)]


def _batch(step: int, steps: int, rows: int) -> int:
    return min(FIRST_BATCH + (LAST_BATCH - FIRST_BATCH) * step**2 // steps**2, rows)


def train_judgement(steps: int, games: int) -> Judgement:
    """By temporal differences. One core plays the next step's games while the other learns from the last."""
    network = MLPRegressor(hidden_layer_sizes=LAYERS, alpha=1e-5, random_state=np.random.RandomState(0))
    lessons = _lessons(_Untaught([]), games, 0)
    mean = _layers(network.partial_fit(lessons.sights, lessons.prospects))
    with ProcessPoolExecutor(1) as pool:
        for step in (progress := trange(1, steps + 1, mininterval=10)):
            playing = pool.submit(_lessons, Judgement(mean), games, step)
            network.set_params(batch_size=_batch(step, steps, len(lessons.sights)))
            network.partial_fit(lessons.sights, lessons.prospects)
            share = 1 / (1 + MEMORY * step / steps)
            mean = [old + share * (new - old) for old, new in zip(mean, _layers(network), strict=True)]
            lessons = playing.result()
            progress.set_postfix(won=f"{lessons.wins.mean():.1%}", refresh=False)
    return Judgement(mean)


def train_reading(games: int) -> Reading:
    with ProcessPoolExecutor() as pool:
        watched = tqdm(pool.map(watch, cycle(TABLES), range(games), chunksize=100), total=games, mininterval=10)
        clues, habits = map(np.concatenate, zip(*watched, strict=True))
    network = MLPClassifier(hidden_layer_sizes=LAYERS, alpha=1e-3, random_state=np.random.RandomState(0))
    for step in (progress := trange(PASSES)):
        network.set_params(batch_size=_batch(step, PASSES - 1, len(clues)))
        network.partial_fit(clues, habits, classes=range(len(COMMON)))
        progress.set_postfix(loss=f"{network.loss_:.3f}", refresh=False)
    return Reading(_layers(network))


_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group(chain=True)
def main() -> None:
    """Each command writes the bot's own file, unless it is given another."""


@main.command("reading")
@click.option("--games", default=100_000, show_default=True, type=click.IntRange(1))
@click.option("--output", default=reading.FILE, type=_FILE)
def teach_reading(games: int, output: Path) -> None:
    train_reading(games).save(output)


@main.command("judgement")
@click.option("--steps", default=600, show_default=True, type=click.IntRange(1))
@click.option("--games", default=800, show_default=True, type=click.IntRange(1), help="For each table in each step.")
@click.option("--output", default=judgement.FILE, type=_FILE)
def teach_judgement(steps: int, games: int, output: Path) -> None:
    train_judgement(steps, games).save(output)


if __name__ == "__main__":
    main()
