"""`make bench-bot`: how often the suggestions win against other divers."""

import random
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from statistics import mean, stdev
from typing import NamedTuple

import click
from tqdm import tqdm

from bench.opponents import BOT, PLAYERS, beginner, best, mixed, varied
from bench.strangers import air_watcher, dropper
from service.deep_sea.bot.dice import Dice
from service.deep_sea.bot.suggestion import suggest
from service.deep_sea.rules.actions import Action
from service.deep_sea.rules.play import RULESET
from service.deep_sea.rules.scoring import winners
from service.deep_sea.rules.setup import Player, Setup
from service.deep_sea.rules.state import State
from service.referee.chance import simulation_seed
from service.referee.ruleset import adjudicate
from tools import report

DrawOpponent = Callable[[random.Random], Callable[[State], Action]]


class Row(NamedTuple):
    draw: DrawOpponent
    opponents: str


ROWS = {
    "beginners": Row(beginner, "Fixed rule: `depth` 1, `quota` 2, `load` 0"),
    "varied": Row(varied, "Fixed rules from `depth` 1, 3, 5, 9, 12, 15, `quota` 1, 1, 2, 3 and `load` 1, 2, 3"),
    "best": Row(best, "Fixed rule: `depth` 9, `quota` 1, `load` 2"),
    "mixed": Row(mixed, "Fixed rules from `depth` 5, 9, 12, 15, 17, `quota` 1 and `load` 1, 2, 3"),
    "air-watchers": Row(air_watcher, "Air watchers from `level` 2, 3 and `alarm` 20, 22, 24"),
    "droppers": Row(dropper, "Droppers from `level` 2, 3 and `load` 2, 3, 4"),
}


def bot_share(draw: DrawOpponent, seed: str) -> float:
    """One game, and the bot's share of the win. It chooses exactly as `advise` would with this seed."""
    chance = random.Random(seed)
    opponents = {player: draw(chance) for player in PLAYERS if player != BOT}
    state, _ = RULESET.start(Setup(tuple(map(Player, PLAYERS)), starter=chance.choice(PLAYERS)))
    while state.phase != "over":
        if state.turn == BOT:
            action = suggest(state, Dice(simulation_seed(state.step, seed)))
        else:
            action = opponents[state.turn](state)
        assert action is not None
        state = adjudicate(RULESET, state, action, seed).state
    won = winners(state)
    return (BOT in won) / len(won)


@click.command()
@click.option("--games", default=1000, show_default=True, type=click.IntRange(2), help="For each kind of opponents.")
@click.option("--seeds", default="report", show_default=True, help="The games' seeds start with this. Tune on others.")
@click.option("--against", multiple=True, type=click.Choice(list(ROWS)), help="Play only these; write nothing.")
@click.option("--processes", type=click.IntRange(1), help="By default, one for each core.")
@click.option("--write/--no-write", default=True, help="Write the results into docs/reference/advice.md.")
def main(games: int, seeds: str, against: tuple[str, ...], processes: int | None, write: bool) -> None:
    rows = []
    with Pool(processes) as pool:
        for kind in against or ROWS:
            draw, opponents = ROWS[kind]
            played = pool.imap(partial(bot_share, draw), (f"{seeds}-{game}" for game in range(games)))
            shares = list(tqdm(played, desc=kind, total=games))
            won, margin = mean(shares), 1.96 * stdev(shares) / games**0.5
            rows.append([opponents, f"{won:.1%} of {games:,}", f"{won - margin:.1%} to {won + margin:.1%}"])
    results = report.markdown_rows(["Three opponents", "The bot won", "95% interval"], rows)
    print(results)
    if write and not against:
        report.publish("reference/advice.md", "bench-bot", results)


if __name__ == "__main__":
    main()
