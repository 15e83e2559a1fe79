"""`make bench`: the service, a bare Flask echo and the peer, side by side in one run."""

from collections import defaultdict
from statistics import mean, median

import click
import orjson
from tqdm import trange

from bench import workloads
from bench.costs import Cost, advice_costs, gesture_costs, heavy_costs
from bench.measures import BENCH, Load, allocated_bytes, echo_server, load, run_with_lines, seconds_for
from bench.start import Start, starts
from bench.workloads import LOGS, MID_GAME
from tools import report
from tools.clients import COLOSSAL, DEEP_SEA
from tools.processes import Running, divemaster, free_port, peak_megabytes, running

HEAVY_IN_THE_DOCS = 5


def peer_in(mode: str) -> list[str]:
    """The peer is fastest in production mode. In its default mode it also checks that states serialize."""
    return ["env", f"NODE_ENV={mode}", "node", str(BENCH / "peer" / "peer.js")]


def throughputs(service: Running, rounds: int, seconds: int) -> tuple[dict[str, float], Load]:
    """Answer the medians of the rounds. Each round measures everything once, so that drift hits all alike."""
    peer_port, fights = free_port(), [workloads.fight()]
    log_length = mean(len(log["actions"]) for log in LOGS)
    rates, rulings = defaultdict(list), []
    with (
        echo_server() as echo,
        running([*peer_in("production"), "serve", str(peer_port)], peer_port) as peer,
    ):
        for _ in trange(rounds, desc="rounds"):
            rates["echo"].append(load(echo.url, MID_GAME, seconds).rate)
            rulings.append(load(service.url + DEEP_SEA + "adjudicate", MID_GAME, seconds))
            rates["peer"].append(load(peer.url, MID_GAME, seconds).rate)
            rates["echo of a fight"].append(load(echo.url, fights, seconds).rate)
            rates["fight"].append(load(service.url + COLOSSAL + "adjudicate", fights, seconds).rate)
            rates["replay"].append(load(service.url + DEEP_SEA + "replay", LOGS, seconds).rate * log_length)
            rates["batch"].append(
                load(service.url + DEEP_SEA + "batch", [{"items": MID_GAME}], seconds).rate * len(MID_GAME)
            )
            # This waits until the service has answered wrk's last requests.
            seconds_for(service, DEEP_SEA + "adjudicate", orjson.dumps(MID_GAME[0]))
            for mode in ("production", "development"):
                rates[mode].append(float(run_with_lines([*peer_in(mode), "reduce"], MID_GAME, str(seconds))))
    return {name: median(values) for name, values in rates.items()}, Load(*map(median, zip(*rulings, strict=True)))


def growth(service: Running) -> list[list[str]]:
    sheet = "《銛打ち》 種別：攻撃 MR：1R AP：3 対象：単体\n移動：下2まで 判定：3CH+2 射程：1 ダメージ：8\n"
    cases = {
        "`sheet`, 2,000 and 20,000 characters": (
            COLOSSAL + "sheet",
            {"text": (sheet * 400)[:2000]},
            {"text": (sheet * 400)[:20_000]},
        ),
        "`batch`, 20 and 200 items": (DEEP_SEA + "batch", {"items": MID_GAME[:20]}, {"items": MID_GAME}),
        "`replay`, 200 and 2,000 actions": (DEEP_SEA + "replay", workloads.idle_log(200), workloads.idle_log(2000)),
        "a fight, 24 and 240 options, 4 and 40 parts": (
            COLOSSAL + "adjudicate",
            workloads.fight(),
            workloads.fight(12, 20, 40),
        ),
    }
    rows = []
    for name, (path, *requests) in cases.items():
        bodies = [orjson.dumps(request) for request in requests]
        usual, tenfold = (seconds_for(service, path, body, repeats=21) for body in bodies)
        small, large = (allocated_bytes(path, body) for body in bodies)
        time = f"{usual * 1000:.1f} to {tenfold * 1000:.1f} ms: {tenfold / usual:.1f} times"
        rows.append([name, time, f"{small / 1000:,.0f} to {large / 1000:,.0f} kB: {large / small:.1f} times"])
    return rows


def rate_rows(rates: dict[str, float], ruling: Load) -> list[list[str]]:
    fight, batch, replay, peer = rates["fight"], rates["batch"], rates["replay"], rates["peer"]
    return [
        [
            "`adjudicate`, Deep Sea Adventure",
            f"{ruling.rate:,.0f} a second, {ruling.rate / rates['echo']:.2f} of the echo",
        ],
        ["its median and p99", f"{ruling.median * 1000:.1f} and {ruling.p99 * 1000:.1f} ms"],
        ["`adjudicate`, Colossal Hunter", f"{fight:,.0f} a second, {fight / rates['echo of a fight']:.2f} of the echo"],
        ["`batch`", f"{batch:,.0f} rulings a second, {batch / ruling.rate:.1f} times the first row"],
        [
            "`replay`",
            f"{replay:,.0f} actions a second, {replay / rates['production']:.1f} times the peer's reducer "
            f"({replay / rates['development']:.1f} in Node's default mode)",
        ],
        ["the peer, single requests", f"{peer:,.0f} a second, {peer / ruling.rate:.1f} times the first row"],
    ]


def start_rows(ours: Start, echo: Start) -> list[list[str]]:
    return [
        [
            "from the command to the first ruling",
            f"{ours.seconds:.2f} seconds, {ours.seconds / echo.seconds:.2f} times the echo",
        ],
        ["a worker's memory then", f"{ours.megabytes:.0f} MB, {ours.megabytes / echo.megabytes:.2f} times the echo"],
    ]


def in_rulings(cost: Cost) -> str:
    return f"{cost.rulings:,.0f} ordinary rulings ({cost.seconds * 1000:.0f} ms)"


def heavy_results(costs: list[tuple[Cost, str, str]]) -> str:
    rows = [[name, alphabet, f"{cost.seconds * 1000:.0f}", f"{cost.rulings:,.0f}"] for cost, name, alphabet in costs]
    return report.markdown_rows(["Heavy request", "Its worst alphabet", "ms", "Ordinary rulings"], rows)


@click.command()
@click.option("--rounds", default=5, show_default=True)
@click.option("--seconds", default=2, show_default=True, help="How long each rate is measured in each round.")
@click.option("--write/--no-write", default=True, help="Write the main results into docs/hosting/performance.md.")
@click.option("--smoke", is_flag=True, help="Only check that it all runs: one short round, one alphabet, no writing.")
def main(rounds: int, seconds: int, write: bool, smoke: bool) -> None:
    if smoke:
        rounds, seconds, write = 1, 1, False
    started = starts(rounds)
    with divemaster() as service:
        rates, ruling = throughputs(service, rounds, seconds)
        gestures = gesture_costs(service, rounds)
        heavy = heavy_costs(service, rounds, most_alphabets=1 if smoke else None)
        usual_advice, slowest_advice = advice_costs(service, rounds)
        growing = growth(service)
        memory = peak_megabytes(service)

    figures = [
        *rate_rows(rates, ruling),
        *start_rows(*started),
        ["its peak memory, after the whole benchmark", f"{memory:.0f} MB"],
        ["`advise`, the median of 200 mid-game states", in_rulings(usual_advice)],
        ["`advise`, the slowest of those and of states built to be slow", in_rulings(slowest_advice)],
    ]
    summary = [
        f"Measured on {report.machine()}: the median of {rounds} rounds.",
        report.markdown_rows(["Work", "Measured"], figures),
        report.markdown_rows(
            ["A typical gesture", "Rulings of its game"], [[name, f"{cost:.1f}"] for name, cost in gestures.items()]
        ),
    ]
    growth_results = report.markdown_rows(["Ten times the input", "Time", "Memory held"], growing)
    print(*summary, heavy_results(heavy), growth_results, sep="\n\n")
    if write:
        costliest = [
            f"These are the costliest of {len(heavy)} heavy requests.",
            heavy_results(heavy[:HEAVY_IN_THE_DOCS]),
        ]
        report.publish("hosting/performance.md", "bench", "\n\n".join(summary + costliest))


if __name__ == "__main__":
    main()
