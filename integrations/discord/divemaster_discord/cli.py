"""The `divemaster-discord` command."""

import argparse
import logging
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import discord

from divemaster_discord.bot import Bot
from divemaster_discord.table import Store


def main() -> None:
    parser = argparse.ArgumentParser(description="Host Divemaster's games on Discord, with the token in DISCORD_TOKEN.")
    parser.add_argument("--service", metavar="URL", help="A running service. Without it, the bot starts its own.")
    parser.add_argument("--divemaster", metavar="PATH", default="divemaster", help="The command that starts one.")
    parser.add_argument("--tables", metavar="FILE", type=Path, default="discord-tables.sqlite", help="The database.")
    options = parser.parse_args()
    # The token is taken out of the environment so that no child process has it.
    if not (token := os.environ.pop("DISCORD_TOKEN", "")):
        parser.error("Set DISCORD_TOKEN to the bot's token. docs/playing/discord.md says how to get one.")
    if options.service and not options.service.startswith(("http://", "https://")):
        parser.error("--service takes an address such as http://127.0.0.1:8000.")
    if not options.service and not shutil.which(options.divemaster):
        parser.error(f"There is no command {options.divemaster}. Give --divemaster, or a running --service.")
    try:
        store = Store(options.tables)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot use {options.tables}: {error}. Check --tables, and that no other bot has this file open.")

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with nullcontext(options.service) if options.service else _local_service(options.divemaster) as address:
        try:
            Bot(address, store).run(token, root_logger=True, log_level=logging.INFO)
        except discord.LoginFailure:
            sys.exit("Discord does not accept DISCORD_TOKEN. Reset the token on the application's Bot page.")


@contextmanager
def _local_service(command: str) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    # The shell stops the service when its input closes, which happens even if the bot is killed outright.
    watch = 'trap "" INT; "$@" & read -r _; kill $! 2>/dev/null; wait'
    with subprocess.Popen(["sh", "-c", watch, "sh", command, "serve", "--bind", address], stdin=subprocess.PIPE):
        yield f"http://{address}"
