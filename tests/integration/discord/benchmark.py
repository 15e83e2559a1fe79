"""`make bench-discord`: the bot with its own service, while 50 tables move at once. It needs Linux's /proc.

It is here, and not in bench/, because it needs the stand-in.
"""

import os
import re
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import click

from tests.integration.discord.limits import SECONDS_TO_RESPOND
from tests.integration.discord.people import Bot, Channel
from tests.integration.discord.stand_in import StandIn
from tests.integration.discord.tables import open_table
from tools import report
from tools.processes import DIVEMASTER

TABLES = 50
MOST_MEGABYTES = 200


def megabytes(bot):
    """The sum of the resident memory of all its processes, so a page that two of them share counts twice."""
    kilobytes = 0
    for pid in bot.family():
        with suppress(OSError, IndexError):
            kilobytes += int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])
    return kilobytes * 1024 / 1e6


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def play(channel, together):
    """A dive's start, a turn, and the two bots' turns. Names differ, so no picture serves two tables."""
    host = channel.person(f"あおい{channel.id[-4:]}", "ja")
    together.wait()
    lobby = open_table(host, "海底探険")
    together.wait()
    host.press(lobby, "開始")
    board = channel.board()
    together.wait()
    began = time.monotonic()
    host.press(board, "ダイス")
    board = channel.board()
    seconds = time.monotonic() - began
    together.wait()
    host.press(board, "拾う")
    channel.board("次の行動")
    return seconds


def measure(discord, bot):
    channels, together, peak = [Channel(discord) for _ in range(TABLES)], threading.Barrier(TABLES, timeout=120), 0
    with ThreadPoolExecutor(TABLES) as pool:
        games = [pool.submit(play, channel, together) for channel in channels]
        while not all(game.done() for game in games):
            peak = max(peak, megabytes(bot))
            time.sleep(0.1)
    last_board = max(game.result() for game in games)
    pictures = {post.files["board.png"] for channel in channels for post in channel.writes if post.files}
    assert (len(pictures), discord.faults) == (4 * TABLES, [])
    slowest = max(each.seconds_to_respond for each in discord.interactions.values())
    per_picture = cpu_seconds(bot.started("divemaster_discord.picture")) / len(pictures)
    return peak, slowest, last_board, per_picture


@click.command(help=__doc__)
@click.option("--no-write", is_flag=True, help="Leave the docs as they are.")
def main(no_write):
    discord = StandIn(service_url=None)
    with tempfile.TemporaryDirectory() as folder:
        bot = Bot(discord, Path(folder))
        bot.start("--divemaster", DIVEMASTER)
        try:
            bot.logged("The service answers")
            peak, slowest, last_board, per_picture = measure(discord, bot)
        finally:
            bot.process.terminate()
            bot.process.wait()
            discord.close()
    result = (
        f"`make bench-discord`: with {TABLES} dives moving at once, the bot and its service held {peak:.0f} MB."
        f" Acknowledgements took up to\n{slowest:.1f} of Discord's {SECONDS_TO_RESPOND} seconds, and boards up to"
        f" {last_board:.0f} seconds, at {per_picture:.2f} seconds of CPU each.\nMeasured on {report.machine()}."
    )
    print(result)
    if not no_write:
        report.publish("playing/discord.md", "measured", result)
    if peak > MOST_MEGABYTES or slowest > SECONDS_TO_RESPOND:
        sys.exit(f"It must stay within {MOST_MEGABYTES} MB and {SECONDS_TO_RESPOND} seconds.")


if __name__ == "__main__":
    main()
