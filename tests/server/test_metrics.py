"""Real gunicorn on loopback: metrics, whatever becomes of the workers and the temporary folder."""

import os
import signal

import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.deep_sea import do, table_of
from tools.clients import NEW, SETUP
from tools.processes import divemaster, wait_until

ADJUDICATE = "/v1/deep-sea-adventure/adjudicate"


def samples_in(text):
    return {
        (each.name, *sorted(each.labels.values())): each.value
        for family in text_string_to_metric_families(text)
        for each in family.samples
    }


def test_metrics_add_up_across_workers_and_have_no_invented_label():
    with divemaster("--workers", "2") as server:
        wait_until(lambda: len(server.workers()) == 2, "both workers")
        # Pausing each worker in turn makes the other one answer.
        for worker in server.workers():
            os.kill(worker, signal.SIGSTOP)
            requests.post(server.url + ADJUDICATE, json={"state": table_of(), "action": do("roll")})
            items = [{"state": table_of(), "action": do("roll", "invented")}] * 3
            requests.post(server.url + "/v1/deep-sea-adventure/batch?invented", json={"items": items})
            requests.get(server.url + "/v1/invented/new")
            requests.get(server.url + "/static/invented")
            os.kill(worker, signal.SIGCONT)
        text = requests.get(server.url + "/metrics").text
    samples = samples_in(text)
    assert samples["divemaster_requests_total", ADJUDICATE, "200"] == 2
    assert samples["divemaster_requests_total", "404", "unmatched"] == 2
    assert samples["divemaster_request_seconds_count", ADJUDICATE] == 2
    assert samples["divemaster_verdicts_total", "deep-sea-adventure", "legal"] == 2
    assert samples["divemaster_verdicts_total", "deep-sea-adventure", "unknown_player"] == 6
    assert samples["divemaster_request_seconds_bucket", "+Inf", ADJUDICATE] == 2
    assert samples["divemaster_request_seconds_bucket", ADJUDICATE, "10.0"] == 2
    assert samples["divemaster_request_seconds_sum", ADJUDICATE] > 0
    assert "invented" not in text


def test_rulings_and_counts_outlive_the_temporary_folder_and_a_worker(tmp_path):
    folder = tmp_path / "temporary"
    folder.mkdir()
    with divemaster(env={"TMPDIR": str(folder)}) as server:
        assert requests.post(server.url + NEW, SETUP).status_code == 200
        assert list(folder.iterdir()) == []
        folder.rmdir()
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_until(lambda: len(server.workers()) == 2, "a new worker")
        assert requests.post(server.url + NEW, SETUP).status_code == 200
        assert samples_in(requests.get(server.url + "/metrics").text)["divemaster_requests_total", NEW, "200"] == 2


def test_a_replacement_worker_leaves_a_live_workers_counts_alone():
    with divemaster("--workers", "2") as server:
        wait_until(lambda: len(server.workers()) == 2, "both workers")
        # The worker that was forked first has the first page. The log may name it second.
        os.kill(min(server.workers()), signal.SIGKILL)
        survivor = max(server.workers())
        wait_until(lambda: len(server.workers()) == 3, "a new worker")
        # Each worker counts a route that is new to it. On one page, the second would overwrite the first's row.
        for paused, route in ((survivor, "/health"), (server.workers()[-1], "/v1/games")):
            os.kill(paused, signal.SIGSTOP)
            requests.get(server.url + route)
            os.kill(paused, signal.SIGCONT)
        samples = samples_in(requests.get(server.url + "/metrics").text)
    assert samples["divemaster_requests_total", "/health", "200"] == 1
    assert samples["divemaster_requests_total", "/v1/games", "200"] == 1
