"""One connection's pace: its send buffer, its lag, its eviction, and what it sends after its last reply."""

import errno
import socket
import sys
from contextlib import contextmanager

import gevent
import pytest

from service.runtime.limits import MAX_BYTES
from service.runtime.memory import MEDIUM, SMALL, WAIT_SECONDS, Pool, Pools
from service.server import connection, pace
from service.server.connection import Connection
from service.server.pace import READ_SIZE, CutOff, PacedSocket


@contextmanager
def unread(kind=gevent.socket.socket):
    """The server's end of a TCP connection whose client reads nothing."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.connect(listener.getsockname())
        with kind(fileno=listener.accept()[0].detach()) as ours:
            yield ours


class WithoutTcpOptions(gevent.socket.socket):
    def setsockopt(self, level, *arguments):
        if level == socket.IPPROTO_TCP:
            raise OSError(errno.ENOPROTOOPT, "Protocol not available")
        super().setsockopt(level, *arguments)


@pytest.mark.parametrize("kind", [gevent.socket.socket, WithoutTcpOptions], ids=["Python", "the kernel"])
def test_the_kernel_holds_little_for_a_slow_reader_whoever_lacks_the_option(monkeypatch, kind):
    monkeypatch.delattr(socket, "TCP_NOTSENT_LOWAT", raising=False)
    with unread(kind) as ours:
        PacedSocket(ours)
        assert ours.send(bytes(8_000_000)) < 8 * READ_SIZE
        if sys.platform == "linux" and kind is not WithoutTcpOptions:
            assert ours.getsockopt(socket.IPPROTO_TCP, 25) == 2 * READ_SIZE


class AsOnMacOs(gevent.socket.socket):
    """It refuses every option once both directions are shut."""

    is_shut = resets = False

    def shutdown(self, how):
        self.is_shut = how == socket.SHUT_RDWR
        super().shutdown(how)

    def setsockopt(self, level, option, value):
        if self.is_shut:
            raise OSError(errno.EINVAL, "Invalid argument")
        self.resets |= (level, option) == (socket.SOL_SOCKET, socket.SO_LINGER)
        super().setsockopt(level, option, value)


def test_an_evicted_reader_is_cut_off_with_a_reset_on_macos_too():
    with unread(AsOnMacOs) as ours:
        paced = PacedSocket(ours)
        gevent.spawn(paced.evict, "crowded")  # It runs when the send first has to wait.
        with pytest.raises(CutOff, match="crowded"):
            paced.sendall(bytes(8_000_000))
        assert ours.resets


def test_a_wait_for_room_does_not_count_against_the_client(monkeypatch):
    client = SteadyClient(rate=SMALL, size=MAX_BYTES)
    monkeypatch.setattr(pace, "monotonic", lambda: client.seconds)
    full = Pool(0)
    full.wait_for_room = lambda: setattr(client, "seconds", client.seconds + WAIT_SECONDS)
    monkeypatch.setattr(connection, "REQUESTS", Pools(full, full))
    waiting = Connection(PacedSocket(client), idle_seconds=75)
    waiting.request = "a POST"
    waiting.expect(MEDIUM, MEDIUM)

    waiting.recv(SMALL)
    waiting.recv(SMALL)  # These bytes need the pool.
    assert client.seconds == 2 + WAIT_SECONDS
    assert waiting.paced.lag() < 1

    full.wait_for_room()  # The application may wait too, before it starts its reply.
    waiting.sendall(b"HTTP/1.1 200 OK")
    assert waiting.paced.lag() == 0


def test_discarding_a_flood_takes_turns_with_others():
    ours, theirs = gevent.socket.socketpair()
    with ours, theirs:
        theirs.sendall(b"unwanted")
        theirs.shutdown(gevent.socket.SHUT_WR)
        other = gevent.spawn(lambda: None)
        PacedSocket(ours).drain()  # It never has to wait for bytes.
    assert other.ready()


class SteadyClient:
    """A socket whose client sends at one rate until its body ends. Each read takes a second on its own clock."""

    def __init__(self, rate, size):
        self.rate, self.left, self.seconds = rate, size, 0

    def recv(self, size):
        self.seconds += 1
        data = bytes(min(self.rate, self.left, size))
        self.left -= len(data)
        return data

    setblocking = setsockopt = shutdown = fileno = lambda *arguments: None


@pytest.mark.parametrize(
    ("rate", "seconds", "is_all_read"),
    [(3000, 351, True), (1, 31, False)],
    ids=["the largest body at 3 kB/s", "a trickle"],
)
def test_a_slow_body_is_discarded_to_its_end_but_a_trickle_is_not(monkeypatch, rate, seconds, is_all_read):
    client = drained(monkeypatch, SteadyClient(rate, MAX_BYTES))
    assert (client.seconds, client.left == 0) == (seconds, is_all_read)


def test_an_endless_flood_is_discarded_for_30_seconds(monkeypatch):
    assert drained(monkeypatch, SteadyClient(100_000, 10**9)).seconds == 30


def drained(monkeypatch, client):
    monkeypatch.setattr(pace, "monotonic", lambda: client.seconds)
    monkeypatch.setattr(pace, "wait_read", lambda *arguments: None)
    PacedSocket(client).drain()
    return client
