"""`make train-bot`: teach the bot to read its rivals, and to judge a position."""

from pathlib import Path

import click

from bench.judgement_training import train_judgement
from bench.reading_training import train_reading, watch_games
from service.deep_sea.advice import judgement, reading

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group(chain=True)
def main() -> None:
    """Each command writes the bot's own file, unless it is given another."""


@main.command("reading")
@click.option("--games", default=400_000, show_default=True, type=click.IntRange(1))
@click.option("--batches", default=8000, show_default=True, type=click.IntRange(1))
@click.option("--batch-size", default=4096, show_default=True, type=click.IntRange(1))
@click.option("--output", default=reading.FILE, type=_FILE)
def teach_reading(games: int, batches: int, batch_size: int, output: Path) -> None:
    train_reading(watch_games(games), batches, batch_size).save(output)


@main.command("judgement")
@click.option("--steps", default=400, show_default=True, type=click.IntRange(1))
@click.option("--games", default=800, show_default=True, type=click.IntRange(1), help="For each table in each step.")
@click.option("--output", default=judgement.FILE, type=_FILE)
def teach_judgement(steps: int, games: int, output: Path) -> None:
    train_judgement(steps, games).save(output)


if __name__ == "__main__":
    main()
