"""The `divemaster-discord` command."""

import argparse
import asyncio
import os
import shutil
import sqlite3
import sys
from pathlib import Path

import discord

from divemaster_discord.running import Fatal, run
from divemaster_discord.store import Store, back_up


def main() -> None:
    parser = argparse.ArgumentParser(description="Host Divemaster's games on Discord, with the token in DISCORD_TOKEN.")
    parser.add_argument("--service", metavar="URL", help="A running service. Without it, the bot starts its own.")
    parser.add_argument("--divemaster", metavar="PATH", default="divemaster", help="The command that starts one.")
    parser.add_argument("--tables", metavar="FILE", type=Path, default="discord-tables.sqlite", help="The database.")
    parser.add_argument("--backup", metavar="FILE", type=Path, help="Only copy the database, even while a bot runs.")
    options = parser.parse_args()
    if options.backup:
        try:
            return back_up(options.tables, options.backup)
        except (OSError, sqlite3.Error) as error:
            sys.exit(f"Cannot copy {options.tables} to {options.backup}: {error}.")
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
        sys.exit(f"Cannot use {options.tables}: {error}. Check --tables.")

    discord.utils.setup_logging()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(run(token, store, options.service, options.divemaster))
    except* Fatal as fatal:
        cause = fatal.exceptions[0]
    else:
        return None
    sys.exit(str(cause))
