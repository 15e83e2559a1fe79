"""Prometheus metrics. Every label is one of the service's own routes, statuses, games or codes."""

import os
from collections.abc import Sequence
from functools import cache

from flask import Response
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

_REQUESTS = Counter("divemaster_requests", "Requests answered.", ["route", "status"])
_LATENCY = Histogram("divemaster_request_seconds", "Time from headers to reply.", ["route"], buckets=_BUCKETS)
_VERDICTS = Counter("divemaster_verdicts", "Verdicts, by `legal` or the violation's code.", ["game", "code"])

# Looking labels up takes a lock and several checks, so each set is looked up once.
_requests, _latency, _verdicts = cache(_REQUESTS.labels), cache(_LATENCY.labels), cache(_VERDICTS.labels)


def count_request(route: str, status: int, seconds: float) -> None:
    _requests(route, status).inc()
    _latency(route).observe(seconds)


def count_verdicts(game: str, codes: Sequence[str]) -> None:
    for code in set(codes):
        _verdicts(game, code).inc(codes.count(code))


def exposition() -> Response:
    """Under `divemaster serve` each worker writes to a shared folder, and any of them answers for all."""
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), content_type="text/plain; version=0.0.4; charset=utf-8")
