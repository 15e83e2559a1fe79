"""gunicorn's gevent worker, made fair between connections and firm with slow ones."""

import gc
from contextlib import suppress
from socket import socket
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

# From the end of the headers to the end of the reply. With the wait for headers, a stall lasts under 15 seconds.
EXCHANGE_SECONDS = 9
HEADER_SECONDS = 5

_DRAINED_PIECE = 4096


class FairWorker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        # What start-up built lives for good, and a request makes few cycles, so the collector has little to do.
        gc.freeze()
        gc.set_threshold(20_000)
        super().run()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        with suppress(gevent.Timeout), gevent.Timeout(EXCHANGE_SECONDS):
            joined = _JoinedWrites(sock)
            try:
                super().handle_request(listener_name, req, joined, addr)
            finally:
                joined.flush()
            _drain(req.body)
            gevent.sleep(0)  # A busy connection never blocks, and would starve the others.
            return
        raise StopIteration  # gunicorn's signal to close the connection.


class _JoinedWrites:
    """A socket that sends a reply's head together with its body.

    A proxy can retry a request only until it has the head, so a worker killed between the two would fail it.
    """

    def __init__(self, sock: socket) -> None:
        self._sock = sock
        self._head: bytes | None = None

    def sendall(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            data, self._head = self._head + data, b""
            self._sock.sendall(data)

    def flush(self) -> None:
        if self._head:
            self.sendall(b"")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)


def _drain(body: Any) -> None:
    """Read what a refusal left unread, or the client may lose the reply. gunicorn's own drain never yields."""
    try:
        while not body.failed and body.read(_DRAINED_PIECE):
            gevent.sleep(0)
    except Exception:
        raise StopIteration from None
