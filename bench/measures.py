"""Ways to measure a running server."""

import http.client
import json
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

import orjson

from service.app import GAMES
from tools.processes import Running, free_port, running

BENCH = Path(__file__).parent
CONNECTIONS = 16


class Load(NamedTuple):
    rate: float
    median: float
    p99: float


def echo_server(env: Mapping[str, str] | None = None) -> AbstractContextManager[Running]:
    port = free_port()
    return running([sys.executable, "-m", "bench.echo", str(port)], port, env)


def run_with_lines(command: list[str], bodies: Iterable[object], *after: str) -> str:
    """Run a command on a file with one request a line, and answer its last line of output."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"\n".join(map(orjson.dumps, bodies)))
        file.flush()
        return subprocess.run(
            [*command, file.name, *after], capture_output=True, check=True, text=True
        ).stdout.splitlines()[-1]


def load(url: str, bodies: Iterable[object], seconds: int) -> Load:
    # On a slow machine a queue of batches outlasts wrk's usual 2 seconds, which would count as a failure.
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "60s"]
    command = ["wrk", *options, "-s", str(BENCH / "post.lua"), url, "--"]
    result = json.loads(run_with_lines(command, bodies))
    if result.pop("errors"):
        raise RuntimeError(f"Some requests to {url} failed")
    return Load(**result)


def seconds_for(server: Running, path: str, body: bytes, status: int = 200, repeats: int = 7) -> float:
    """Answer the median time of one request, from its first byte to the reply's last."""
    times = []
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    for _ in range(repeats):
        started = time.perf_counter()
        connection.request("POST", path, body)
        response = connection.getresponse()
        reply = response.read()
        times.append(time.perf_counter() - started)
        stopped_early = response.status == 200 and _stopped_early(path, body, reply)
        if response.status != status or stopped_early or b'"impossible_state"' in reply:
            raise RuntimeError(
                f"{path} did not do the intended work: {response.status} {reply[:300]!r} {reply[-300:]!r}"
            )
    connection.close()
    return statistics.median(times)


def _stopped_early(path: str, body: bytes, reply: bytes) -> bool:
    """A replay must be legal to its end, and a script up to its last line."""
    if path.endswith("script"):
        return bool(orjson.loads(reply)["applied"] < orjson.loads(body)["text"].count("\n"))
    return path.endswith("replay") and not reply.startswith(b'{"legal":true')


def plays_to_its_end(path: str, body: bytes) -> bool:
    return not _stopped_early(path, body, _reply_in_process(path, body))


def _reply_in_process(path: str, body: bytes) -> bytes:
    (endpoint,) = (each for game in GAMES for each in game.endpoints if game.path(each.name) == path)
    return endpoint(orjson.loads(body), "en").content


def allocated_bytes(path: str, body: bytes) -> int:
    """Trace one request in this process, and answer the most memory that it holds at once."""
    _reply_in_process(path, body)
    tracemalloc.start()
    _reply_in_process(path, body)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
