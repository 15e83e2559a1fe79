"""Keeps the bot connected to Discord and to a service. A failure is retried, or ends the bot with its cause."""

import asyncio
import logging
import signal
import socket
import time
from subprocess import PIPE

import aiohttp
import discord
import msgspec

from divemaster_discord.bot import Bot
from divemaster_discord.channels import DISCORD_FAILURES, Channels
from divemaster_discord.service import Misdirected, Refusal, Service, Unavailable
from divemaster_discord.store import Store

LONGEST_PAUSE_SECONDS = 60
# This runs the service, and stops it when the bot's pipe closes, so it does not outlive a bot that was killed.
UNTIL_INPUT_CLOSES = 'exec 3<&0; (read -r _ <&3; kill $$ 2>/dev/null) & exec "$@"'

log = logging.getLogger(__name__)


class Fatal(Exception):
    """Trying again cannot help. The text says what will."""


async def run(token: str, store: Store, address: str | None, command: str) -> None:
    """Without an address, the command starts a service."""
    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as tasks:
        service = Service(session, address or "")
        jobs = [
            tasks.create_task(_check(service) if address else _keep_own_service(service, command)),
            tasks.create_task(_stay_connected(token, Channels(service, store))),
        ]
        for ending in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(ending, lambda: [job.cancel() for job in jobs])


async def _stay_connected(token: str, channels: Channels) -> None:
    """discord.py resumes a dropped connection, but ends in a traceback if the first one fails. So this retries."""
    pause = 1
    while True:
        began, cause = time.monotonic(), "it closed the connection"
        try:
            async with Bot(channels) as bot:
                await bot.start(token, reconnect=False)
        except discord.LoginFailure:
            raise Fatal("Discord does not accept DISCORD_TOKEN. Reset it on the application's Bot page.") from None
        except (discord.ConnectionClosed, *DISCORD_FAILURES) as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        pause = 1 if time.monotonic() - began > LONGEST_PAUSE_SECONDS else pause
        log.warning("Cannot reach Discord (%s). Trying again in %s s.", cause, pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


async def _check(service: Service) -> None:
    """The bot runs meanwhile, so a table can be ended and saved while the service is gone."""
    pause = 1
    while failure := await _probe(service):
        log.warning("No service answers at %s (%s). Trying again in %s s.", service.address, failure, pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


async def _keep_own_service(service: Service, command: str) -> None:
    while True:
        # The port is new each time, since the workers of a killed service hold theirs for a while.
        with socket.create_server(("127.0.0.1", 0)) as probe:
            bind = f"127.0.0.1:{probe.getsockname()[1]}"
        service.address = f"http://{bind}"
        process = await asyncio.create_subprocess_exec(
            "sh", "-c", UNTIL_INPUT_CLOSES, "sh", command, "serve", "--bind", bind, stdin=PIPE, process_group=0
        )
        assert process.stdin
        try:
            while await _probe(service):
                if process.returncode is not None:
                    raise Fatal(f"`{command} serve` ended with status {process.returncode} before it answered.")
                await asyncio.sleep(0.2)
            # `wait` would wait for the pipe too, which the subshell holds.
            while process.returncode is None:
                await asyncio.sleep(1)
            log.warning("The bot's own service ended with status %s. Starting it again.", process.returncode)
        finally:
            process.stdin.close()
            await process.wait()


async def _probe(service: Service) -> Unavailable | None:
    """What keeps the service from answering for now, if anything does."""
    try:
        games = await service.games("en")
    except (Misdirected, Refusal, msgspec.DecodeError) as error:
        raise Fatal(f"What answers at {service.address} is not a Divemaster service ({error}).") from None
    except Unavailable as error:
        return error
    if any(game.gm and not game.script_example for game in games):
        raise Fatal(f"The service at {service.address} is too old. The bot needs version 1.3.0 or later.")
    log.info("The service answers at %s.", service.address)
    return None
