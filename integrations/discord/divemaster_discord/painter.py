"""Boards as PNG files, drawn one at a time by one lasting process."""

import asyncio
import logging
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from subprocess import PIPE

_waiter = ThreadPoolExecutor(max_workers=1)

log = logging.getLogger(__name__)


async def paint(svg: str) -> bytes:
    """Empty if the board cannot be drawn."""
    try:
        return await asyncio.get_running_loop().run_in_executor(_waiter, _png, svg)
    except (EOFError, OSError, pickle.UnpicklingError):
        log.warning("The process that draws the boards has stopped, so one board goes as text.")
        return b""


def _png(svg: str) -> bytes:
    if _process().poll() is not None:
        _process.cache_clear()
    process = _process()
    assert process.stdin
    assert process.stdout
    process.stdin.write(pickle.dumps(svg))
    process.stdin.flush()
    return bytes(pickle.load(process.stdout))


@cache
def _process() -> subprocess.Popen[bytes]:
    """It ends when its input closes. In a group of its own, it gets no Ctrl-C."""
    command = [sys.executable, "-m", "divemaster_discord.picture"]
    return subprocess.Popen(command, stdin=PIPE, stdout=PIPE, process_group=0)
