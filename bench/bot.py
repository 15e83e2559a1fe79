"""`make bench-bot`: how often the suggestions win against fixed-rule divers."""

from functools import partial
from multiprocessing import Pool
from statistics import mean, stdev

import click
from tqdm import tqdm

from bench import report
from bench.opponents import bot_share

ROWS = {
    "mixed": ("each drawn from `depth` 5, 9, 12, 15, 17 and `load` 1, 2, 3", "55%", "70%"),
    "best": ("all `depth` 9, `load` 2", "30%", "45%"),
}


@click.command()
@click.option("--games", default=1000, show_default=True, type=click.IntRange(2), help="For each kind of table.")
@click.option("--seeds", default="report", show_default=True, help="The games' seeds start with this. Tune on others.")
@click.option("--write/--no-write", default=True, help="Write the table into docs/advice.md.")
def main(games: int, seeds: str, write: bool) -> None:
    rows = []
    with Pool() as pool:
        for table, (opponents, floor, aim) in ROWS.items():
            played = pool.imap(partial(bot_share, table), (f"{seeds}-{game}" for game in range(games)))
            shares = list(tqdm(played, desc=table, total=games))
            won, margin = mean(shares), 1.96 * stdev(shares) / games**0.5
            rows.append([opponents, f"{won:.1%} of {games:,}", f"{won - margin:.1%} to {won + margin:.1%}", floor, aim])
    results = report.table(["Three opponents", "The bot won", "95% interval", "Must reach", "Aim"], rows)
    print(results)
    if write:
        report.publish("advice.md", "bench-bot", results)


if __name__ == "__main__":
    main()
