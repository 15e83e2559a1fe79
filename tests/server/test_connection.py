"""Real gunicorn on loopback, changed to read a request in a way that the worker does not expect."""

import sys

import pytest

from tests.support.sockets import log_lines, status_on
from tools.clients import SETUP, connect, post
from tools.processes import divemaster, free_port, running

# gunicorn passes a size to this method only when it reads a body.
CHANGED_GUNICORN = """
from gunicorn.http.unreader import SocketUnreader
from service.cli import main

def chunk(self, size=None):
    if not ({condition}):
        return self.sock.recv(8192)
    buffer = bytearray(8192)
    return bytes(buffer[: self.sock.recv_into(buffer)])

SocketUnreader.chunk = chunk
main()
"""


@pytest.mark.parametrize("condition", ["True", "size"], ids=["for a head", "for a body"])
def test_a_gunicorn_that_reads_another_way_fails_loudly(condition):
    port = free_port()
    script = CHANGED_GUNICORN.format(condition=condition)
    with running([sys.executable, "-c", script, "serve", "--bind", f"127.0.0.1:{port}"], port) as server:
        with connect(server, post(SETUP.ljust(20_000))) as connection:
            assert status_on(connection) == 500
        assert log_lines(server, "failure outside the application")[-1]["exception"] == "AttributeError"


def test_gunicorn_keeps_its_own_parser_when_another_is_installed(tmp_path):
    (tmp_path / "gunicorn_h1c.py").write_text("raise RuntimeError('the other parser was chosen')")
    with divemaster(env={"PYTHONPATH": str(tmp_path)}) as server, connect(server, post(SETUP)) as connection:
        assert status_on(connection) == 200
