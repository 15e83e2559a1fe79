"""`make bench`: the service, Flask's ceiling and the peer, side by side in one run."""

import sys
from collections import defaultdict
from statistics import mean, median

import click
import orjson
from tqdm import trange

from bench import heaviest, heavy_advice, heavy_fights, report, workloads
from bench.heaviest import COLOSSAL, DEEP_SEA, Heavy
from bench.measures import BENCH, Load, allocated_bytes, load, peak_megabytes, run_with_lines, seconds_for
from bench.processes import Running, divemaster, free_port, running
from bench.workloads import LOGS, MID_GAME


def peer_in(mode: str) -> list[str]:
    """Production mode is its fastest. By default it also checks that states serialize."""
    return ["env", f"NODE_ENV={mode}", "node", str(BENCH / "peer" / "peer.js")]


def throughputs(service: Running, rounds: int, seconds: int) -> tuple[dict[str, float], Load]:
    """Medians over rounds. Each round measures everything once, so that drift hits all alike."""
    ceiling_port, peer_port = free_port(), free_port()
    log_length = mean(len(log["actions"]) for log in LOGS)
    rates, rulings = defaultdict(list), []
    with (
        running([sys.executable, "-m", "bench.ceiling", str(ceiling_port)], ceiling_port) as ceiling,
        running([*peer_in("production"), "serve", str(peer_port)], peer_port) as peer,
    ):
        for _ in trange(rounds, desc="rounds"):
            rates["ceiling"].append(load(ceiling.url, MID_GAME, seconds).rate)
            rulings.append(load(service.url + DEEP_SEA + "adjudicate", MID_GAME, seconds))
            rates["peer"].append(load(peer.url, MID_GAME, seconds).rate)
            rates["fight"].append(load(service.url + COLOSSAL + "adjudicate", [workloads.fight()], seconds).rate)
            rates["replay"].append(load(service.url + DEEP_SEA + "replay", LOGS, seconds).rate * log_length)
            rates["batch"].append(
                load(service.url + DEEP_SEA + "batch", [{"items": MID_GAME}], seconds).rate * len(MID_GAME)
            )
            seconds_for(service, DEEP_SEA + "adjudicate", orjson.dumps(MID_GAME[0]))  # Waits out wrk's last requests.
            for mode in ("production", "development"):
                rates[mode].append(float(run_with_lines([*peer_in(mode), "reduce"], MID_GAME, str(seconds))))
    return {name: median(values) for name, values in rates.items()}, Load(*map(median, zip(*rulings, strict=True)))


def gesture_costs(service: Running, rounds: int) -> list[list[str]]:
    """Each is measured right after its game's ruling."""
    rows = []
    for game, rulings, gestures in (
        (DEEP_SEA, MID_GAME, workloads.dive_gestures()),
        (COLOSSAL, [workloads.fight()], workloads.fight_gestures()),
    ):
        costs = defaultdict(list)
        for _ in range(rounds):
            ruling = load(service.url + game + "adjudicate", rulings, 1).rate
            for name, (route, bodies) in gestures.items():
                costs[name].append(ruling / load(service.url + game + route, bodies, 1).rate)
        rows += [[f"{game.split('/')[2]}: {name}", f"{median(each):.1f}"] for name, each in costs.items()]
    return rows


def heavy_cost(service: Running, case: Heavy) -> tuple[float, float]:
    """In ordinary rulings, and in seconds. The machine's speed drifts, so each timing has its own rate of rulings."""
    rulings, seconds = [], []
    for _ in range(3):
        rate = load(service.url + DEEP_SEA + "adjudicate", MID_GAME, 1).rate
        seconds.append(seconds_for(service, *case[1:], repeats=3))
        rulings.append(rate * seconds[-1])
    return median(rulings), median(seconds)


def advice_costs(service: Running) -> tuple[tuple[float, float], tuple[float, float]]:
    """Of the median mid-game state, and of the slowest among those and the states built to be slow."""
    real = [Heavy("", DEEP_SEA + "advise", orjson.dumps({"state": each["state"]})) for each in MID_GAME]
    real.sort(key=lambda case: seconds_for(service, case.path, case.body, repeats=3))
    slow = [*real[-3:], *heavy_advice.advice()]
    return heavy_cost(service, real[len(real) // 2]), max(heavy_cost(service, case) for case in slow)


def in_rulings(rulings: float, seconds: float) -> str:
    return f"{rulings:,.0f} ordinary rulings ({seconds * 1000:.0f} ms)"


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


@click.command()
@click.option("--rounds", default=5, show_default=True)
@click.option("--seconds", default=3, show_default=True, help="For each measurement in each round.")
@click.option("--write/--no-write", default=True, help="Write the tables into docs/performance.md.")
def main(rounds: int, seconds: int, write: bool) -> None:
    with divemaster() as service:
        rates, ruling = throughputs(service, rounds, seconds)
        heavy = {
            f"{case.path.split('/')[2]}: {case.name}": heavy_cost(service, case)
            for case in (*heaviest.every_case(), *heavy_fights.every_case(), *heavy_advice.autoplay())
        }
        usual_advice, slowest_advice = advice_costs(service)
        gestures = gesture_costs(service, rounds)
        growing = growth(service)
        memory = peak_megabytes(service)

    share = ruling.rate / rates["ceiling"]
    batch, replay = rates["batch"] / ruling.rate, rates["replay"] / rates["production"]
    figures = [
        ["`adjudicate`, Deep Sea Adventure", f"{ruling.rate:,.0f} a second, {share:.2f} of the ceiling"],
        ["its median and p99", f"{ruling.median * 1000:.1f} and {ruling.p99 * 1000:.1f} ms"],
        [
            "`adjudicate`, Colossal Hunter: a move and an attack, 4 hunters, 24 options",
            f"{rates['fight']:,.0f} a second",
        ],
        ["`batch`", f"{rates['batch']:,.0f} rulings a second, {batch:.1f} times the first row"],
        ["`replay`", f"{rates['replay']:,.0f} actions a second, {replay:.1f} times the peer's reducer"],
        ["the heaviest request", in_rulings(*max(heavy.values()))],
        ["a worker's peak memory", f"{memory:.0f} MB"],
        [
            "the peer's reducer in Node's default mode",
            f"{rates['development']:,.0f} actions a second; "
            f"`replay` is {rates['replay'] / rates['development']:.1f} times that",
        ],
        [
            "the peer, single requests",
            f"{rates['peer']:,.0f} a second, {rates['peer'] / ruling.rate:.1f} times the first row",
        ],
        ["`advise`, the median of 200 mid-game states", in_rulings(*usual_advice)],
        ["`advise`, the slowest of those and of states built to be slow", in_rulings(*slowest_advice)],
    ]
    costs = [
        [name, f"{time * 1000:.0f}", f"{rulings:,.0f}"]
        for name, (rulings, time) in sorted(heavy.items(), key=lambda each: each[1], reverse=True)
    ]
    results = "\n\n".join(
        [
            f"Measured on {report.machine()}: the median of {rounds} rounds of {seconds} seconds.",
            report.table(["Work", "Measured"], figures),
            report.table(["A typical gesture", "Rulings of its game"], gestures),
            report.table(["Heavy request", "ms", "Ordinary rulings"], costs),
            report.table(["Ten times the input", "Time", "Memory held"], growing),
        ]
    )
    print(results)
    if write:
        report.publish("performance.md", "bench", results)


if __name__ == "__main__":
    main()
