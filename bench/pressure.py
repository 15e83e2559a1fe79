"""Part of `make bench`: what one worker holds, and how long others wait, beside clients that are slow or greedy."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from statistics import median

import click
import orjson
from tqdm import tqdm

from bench import heavy_advice
from bench.alphabets import in_every_alphabet
from bench.costs import every_heavy_case
from bench.measures import load
from bench.workloads import MID_GAME
from tools import report
from tools.clients import (
    DEEP_SEA,
    INSPECT,
    MIB,
    REPLAY,
    SETUP,
    connect,
    get,
    head,
    in_chunks,
    long_replay,
    post,
    reply_on,
    stalled,
    wide_fight,
)
from tools.processes import Running, divemaster, nginx_before, peak_megabytes

ADJUDICATE = DEEP_SEA + "adjudicate"
STALL_SECONDS = 4

RULING = post(orjson.dumps(MID_GAME[0]), path=ADJUDICATE)
WIDE = post(wide_fight(), path=INSPECT)
LONGEST = post(long_replay(), path=REPLAY)
HEAVY = [post(each.body, path=each.path) for case in every_heavy_case() for _, each in in_every_alphabet(case)]
UNFINISHED_BODY = post(b" " * MIB)[:-1]
UNFINISHED_HEAD = head(*(f"X-{number}: {'x' * 7900}" for number in range(4)))[:-2]

# A pressure runs its clients against a server, and returns the statuses that they got.
Pressure = Callable[[Running], list[int]]


def ask(server: Running, request: bytes) -> tuple[int, float]:
    """Send one request on a new connection, and return its status and its seconds."""
    started = time.perf_counter()
    with connect(server, request) as connection, reply_on(connection) as response:
        response.read()
    return response.status, time.perf_counter() - started


def stall(starts: Sequence[bytes], server: Running) -> list[int]:
    statuses = []
    with stalled(server, starts) as connections:
        time.sleep(STALL_SECONDS)
        for connection in connections:
            connection.setblocking(False)
            with suppress(OSError, ValueError):  # It has no reply yet, or was closed without one.
                statuses.append(int(connection.recv(12)[9:]))
    return statuses


def at_once(requests: Sequence[bytes], clients: int, server: Running) -> list[int]:
    with ThreadPoolExecutor(clients) as pool:
        return [status for status, _ in pool.map(partial(ask, server), requests)]


def behind_nginx(server: Running) -> list[int]:
    with nginx_before(server) as proxy:
        return at_once([WIDE] * 32, 16, proxy)


def refusals(server: Running) -> list[int]:
    return at_once([post(orjson.dumps({"players": ["x" * 1_000_000]}))] * 100, 1, server)


@contextmanager
def fullest(server: Running) -> Iterator[None]:
    """Leave the pools just short of full, and have 1,000 more clients each hold all that needs no pool."""
    holders = [post(wide_fight(5), path=INSPECT), *[UNFINISHED_BODY] * 6, *[post(b" " * 500_000)[:-1]] * 7]
    crowded = post(SETUP, *(f"X-{number}: {'x' * 150}" for number in range(98)))
    with stalled(server, holders), stalled(server, [crowded[:-1]] * 1000):
        ask(server, RULING)  # Once this is answered, the worker has taken in all the clients before it.
        yield


def load_everything(server: Running) -> None:
    """Make the worker build the spec and load the bot, which it does only when they are first asked for."""
    advice = next(heavy_advice.advice())
    if at_once([get("/openapi.json"), post(advice.body, path=advice.path)], 1, server) != [200, 200]:
        raise RuntimeError("The worker did not give its spec or its advice")


def longest_replies(server: Running) -> list[int]:
    """Two are read, which leaves the heap at its largest. Then three more are asked for, and never read."""
    load_everything(server)
    with fullest(server):
        statuses = at_once([LONGEST] * 2, 1, server)
    with fullest(server), stalled(server, [LONGEST] * 3) as unread:
        return statuses + [int(connection.recv(12)[9:]) for connection in unread]


def heavy_requests(server: Running) -> list[int]:
    load_everything(server)
    pending, statuses = [*HEAVY, WIDE, LONGEST], []
    while pending:
        # The worker soon closes stalled connections, so they are opened anew every few seconds.
        with fullest(server):
            deadline = time.monotonic() + STALL_SECONDS
            while pending and time.monotonic() < deadline:
                statuses.append(ask(server, pending.pop(0))[0])
    return statuses


def slow_reader(server: Running) -> list[int]:
    with connect(server, WIDE) as connection, reply_on(connection) as response:
        while response.read(30_000):
            time.sleep(0.1)
        if response.length:
            raise RuntimeError(f"A steady reader lost {response.length:,} bytes")
        return [response.status]


PRESSURES: dict[str, Pressure] = {
    "None": partial(stall, []),
    "30 do not read an 8 MB reply": partial(stall, [WIDE] * 30),
    "1 reads it at 300 kB/s": slow_reader,
    "16 read it promptly behind nginx, twice each": behind_nginx,
    "64 send 1 MiB promptly, twice each": partial(at_once, [post(SETUP.ljust(MIB))] * 128, 64),
    "300 stall on the last byte of 1 MiB": partial(stall, [UNFINISHED_BODY] * 300),
    "1,000 stall in a short body": partial(stall, [RULING[:-1]] * 1000),
    "2,500 stall in 31 kB of headers": partial(stall, [UNFINISHED_HEAD] * 2500),
    "1 sends 100 invalid bodies of 1 MB": refusals,
    "5 ask for a 24 MB reply, beside 1,014 stalls chosen to hold the most": longest_replies,
    "Every heavy request in every alphabet, beside those stalls": heavy_requests,
}


def under(name: str, pressure: Pressure) -> list[str]:
    waits = []
    with divemaster() as server, ThreadPoolExecutor(1) as pool:
        pressing = pool.submit(pressure, server)
        while not pressing.done():
            status, seconds = ask(server, RULING)
            if status != 200:
                raise RuntimeError(f"An ordinary ruling got {status} beside: {name}")
            waits.append(seconds * 1000)
            time.sleep(0.05)
        statuses = ", ".join(f"{count:,} × {status}" for status, count in sorted(Counter(pressing.result()).items()))
        return [
            name,
            statuses or "none",
            f"{peak_megabytes(server):.0f}",
            f"{median(waits):,.0f}",
            f"{max(waits):,.0f}",
        ]


def chunked_bodies() -> list[list[str]]:
    rows = []
    with divemaster() as server:
        rate = load(server.url + ADJUDICATE, MID_GAME, 3).rate
        for kibibytes, chunk in ((12, 1), (256, 1), (1024, 1), (1024, 128)):
            request = in_chunks(SETUP.ljust(kibibytes * 1024), chunk)
            statuses, times = zip(*(ask(server, request) for _ in range(5)), strict=True)
            cost = [f"{median(times) * 1000:.0f}", f"{median(times) * rate:,.0f}"]
            rows.append([f"{kibibytes:,} KiB in {chunk}-byte chunks", str(statuses[0]), *cost])
    return rows


@click.command()
@click.option("--write/--no-write", default=True, help="Write the pressures' results into docs/hosting/operating.md.")
def main(write: bool) -> None:
    rows = [under(name, pressure) for name, pressure in tqdm(PRESSURES.items(), desc="pressures")]
    header = ["Other clients", "Their replies", "Peak MB", "A ruling's median ms", "Its slowest ms"]
    results = f"Measured on {report.machine()}.\n\n{report.markdown_rows(header, rows)}"
    print(
        results,
        report.markdown_rows(["Chunked body", "Status", "ms", "Ordinary rulings"], chunked_bodies()),
        sep="\n\n",
    )
    if write:
        report.publish("hosting/operating.md", "pressure", results)


if __name__ == "__main__":
    main()
