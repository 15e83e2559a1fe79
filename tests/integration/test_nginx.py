"""Two replicas behind real nginx, with the shipped configuration. Only its addresses are changed."""

import itertools
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
import requests

from tests.support.remote import play_game
from tools.processes import divemaster, nginx_before

NEW = "/v1/deep-sea-adventure/new"


@pytest.fixture
def replicas():
    with divemaster("--log-requests") as first, divemaster("--log-requests") as second:
        yield first, second


@pytest.fixture
def nginx(replicas):
    with nginx_before(*replicas) as proxy:
        yield proxy


def test_a_replica_is_killed_mid_game_and_every_game_ends_as_on_one_server(server, replicas, nginx):
    seeds = [f"table {number}" for number in range(20)]
    answered = itertools.count()

    def kill_one_in_time():
        if next(answered) == 400:
            replicas[0].kill()

    with ThreadPoolExecutor(len(seeds)) as pool:
        behind_nginx = list(pool.map(lambda seed: play_game(nginx.url, seed, kill_one_in_time), seeds))
    assert replicas[0].process.returncode == -9
    assert replicas[0].log.read_text().count("adjudicate") > 100
    assert next(answered) > 800
    assert behind_nginx == [play_game(server.url, seed) for seed in seeds]


@pytest.mark.parametrize("path", ["/", "/games/referee/"])
def test_the_plain_paths_are_served_and_limited(server, path):
    with nginx_before(server, path=path) as nginx:
        url = f"{nginx.url}{path}plain{NEW}"
        assert requests.post(url, json={"players": [{"id": each, "name": None} for each in "abc"]}).status_code == 200
        assert requests.post(url, b" " * (2**20 + 1)).json()["error"]["code"] == "too_large"


def test_a_flood_gets_a_json_429_that_browsers_can_read(nginx):
    with ExitStack() as stack:
        connections = [stack.enter_context(socket.create_connection(("127.0.0.1", nginx.port), 20)) for _ in range(400)]
        for connection in connections:
            connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert requests.options(nginx.url + NEW).status_code == 200
        responses = [HTTPResponse(connection) for connection in connections]
        for response in responses:
            response.begin()
        assert {response.status for response in responses} == {200, 429}
        refused = next(response for response in responses if response.status == 429)
        assert json.load(refused)["error"]["code"] == "too_many_requests"
    assert [refused.headers[name] for name in ("Content-Type", "Access-Control-Allow-Origin", "Retry-After")] == [
        "application/json; charset=utf-8",
        "*",
        "1",
    ]


def test_metrics_are_private_and_the_proxys_own_errors_are_json(replicas, nginx):
    def code_of(response):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        return response.status_code, response.json()["error"]["code"]

    for path in ("/metrics", "//metrics", "/%6detrics", "/metrics?x", "/metrics/", "/plain/metrics"):
        assert code_of(requests.get(nginx.url + path)) == (404, "not_found")
    assert code_of(requests.post(nginx.url + NEW, b" " * (2**20 + 1))) == (413, "too_large")
    assert code_of(requests.post(nginx.url + NEW, b" " * 2**20)) == (400, "invalid_json")
    for replica in replicas:
        replica.kill()
    assert code_of(requests.post(nginx.url + NEW, b"{}")) == (502, "unavailable")


def test_a_plain_request_id_runs_through_the_proxy_and_any_other_is_replaced(nginx):
    for path in ("/healthz", "/metrics"):
        kept, replaced = (
            requests.get(nginx.url + path, headers={"X-Request-Id": given}).headers["X-Request-Id"]
            for given in ("table-7.a_b", 'a"b')
        )
        assert kept == "table-7.a_b"
        assert re.fullmatch("[0-9a-f]{32}", replaced)


def test_a_page_elsewhere_reads_every_error_behind_its_preflight(browser, server, replicas, nginx):
    page = browser.new_page()
    page.goto(server.url + "/healthz")

    def code_at(path, method="POST"):
        script = """async ([url, method]) => {
            const reply = await fetch(url, {method, headers: {"Content-Type": "application/json"}, body: "{}"});
            return (await reply.json()).error.code;
        }"""
        return page.evaluate(script, [nginx.url + path, method])

    assert code_at("/nowhere") == code_at("/metrics") == "not_found"
    assert code_at("/healthz", "PUT") == "method_not_allowed"
    for replica in replicas:
        replica.kill()
    assert code_at(NEW) == "unavailable"
    page.close()


@pytest.mark.parametrize("path", ["/", "/games/referee/"])
def test_try_it_out_posts_under_the_path_of_its_page(browser, server, path):
    with nginx_before(server, path=path) as nginx:
        page = browser.new_page()
        page.goto(f"{nginx.url}{path}docs#/deep-sea-adventure/deepSeaNew")
        with page.expect_response(lambda response: response.request.method == "POST") as posted:
            page.get_by_role("button", name="Execute").click()
        assert (posted.value.url, posted.value.status) == (nginx.url + path + NEW[1:], 200)
        page.close()
