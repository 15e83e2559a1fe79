import uuid
from contextlib import ExitStack
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.integration.owlbear.tabs import EXTENSION, Tab
from tools.processes import free_port, output_of, running

expect.set_options(timeout=30_000)

# This lets `Tab.stop_counting` find a frame's repeating timers.
NOTE_INTERVALS = """{
  const start = setInterval;
  window.intervals = [];
  window.setInterval = (...timer) => intervals[intervals.push(start(...timer)) - 1];
}"""


@pytest.fixture(scope="session")
def served(server):
    """The address of the extension, as the service serves it after `make owlbear`."""
    output_of("npm", "run", "build:served", cwd=EXTENSION)
    return f"{server.url}/owlbear"


class StaticFiles(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def static(tmp_path_factory):
    """The address of the extension as plain files, in a folder of a site of its own."""
    site = tmp_path_factory.mktemp("site")
    output_of("npm", "run", "build", "--", "--base", "/divemaster/", "--outDir", site / "divemaster", cwd=EXTENSION)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(StaticFiles, directory=site)) as files:
        Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}/divemaster"
        files.shutdown()


@pytest.fixture(scope="session")
def host():
    port = free_port()
    with running(["node", str(Path(__file__).with_name("server.mjs")), str(port)], port) as stand_in:
        yield stand_in.url


@pytest.fixture
def complaints():
    """This collects the errors of every tab. A test that causes some removes them."""
    complaints = []
    yield complaints
    assert complaints == []


@pytest.fixture(scope="module")
def page_of(browser):
    """Each person has a browser profile. Opening one is slow, so it serves for many tests."""
    with ExitStack() as profiles:

        @cache
        def page_of(name, locale):
            profile = browser.new_context(viewport={"width": 1280, "height": 750}, locale=locale)
            profile.add_init_script(NOTE_INTERVALS)
            return profiles.enter_context(profile).new_page()

        yield page_of


@pytest.fixture
def join(page_of, host, served, complaints):
    """Brings a person into this test's room."""
    room, tabs = uuid.uuid4().hex, []

    def join(name, role="PLAYER", locale="en-GB", extension=served):
        query = urlencode({"room": room, "name": name, "role": role, "manifest": f"{extension}/manifest.json"})
        tabs.append(Tab(page_of(name, locale), f"{host}/?{query}", extension, complaints))
        return tabs[-1]

    yield join
    for tab in tabs:
        tab.forget()


@pytest.fixture
def gm(join):
    return join("Gwen", "GM")


@pytest.fixture
def ana(join):
    return join("Ana")


@pytest.fixture
def ben(join):
    """He reads Japanese."""
    return join("Ben", locale="ja-JP")
