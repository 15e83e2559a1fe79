"""A socket that knows how far its client has fallen behind the fair rate, and gives up on one that stalls."""

import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

import gevent.socket
from gevent.socket import wait_read, wait_write

from service.runtime.limits import FAIR_RATE, MAX_BYTES, READER_SECONDS

# A connection reads at most this many bytes at a time.
READ_SIZE = 64 * 1024

# After the last reply, what a client still sends is discarded until it has been silent for this long.
_SILENT_SECONDS = 5
# The discarding also ends after this long. A body of a legal size gets more time while it keeps up the slowest rate.
_DRAIN_SECONDS = 30
_SLOWEST_RATE = 1000


class CutOff(OSError):
    """The worker gave up on a reply, and the argument says why. It is an OSError so that gunicorn does not log it."""


class PacedSocket:
    """The client's lag grows with time, and shrinks with each byte that it sends or reads. It is never below zero."""

    def __init__(self, sock: gevent.socket.socket) -> None:
        self._sock = sock
        sock.setblocking(False)  # All waiting is done in `_wait`, where it has a deadline and can be ended early.
        # This is the last moment at which the client would have been on pace, given the bytes that it has moved.
        self.behind_since = monotonic()
        # While the socket waits for its client, this is the kind of shutdown that would end the wait.
        self._waker: int | None = None
        self.evicted_for: str | None = None
        with suppress(OSError):  # macOS refuses every option once the client has reset the connection.
            _shorten_send_buffer(sock)

    @property
    def is_waiting(self) -> bool:
        return self._waker is not None

    def lag(self) -> float:
        return monotonic() - self.behind_since

    def forgive_lag(self) -> None:
        self.behind_since = monotonic()

    def evict(self, cause: str) -> None:
        """Stop waiting for the client. If it was sending, only that direction is shut, so it can still be told why."""
        if self._waker is not None:
            self.evicted_for = cause
            if self._waker == socket.SHUT_RDWR:
                self._reset_at_close()  # macOS refuses the option after this shutdown.
            with suppress(OSError):
                self._sock.shutdown(self._waker)

    def shutdown(self, how: int) -> None:
        self._sock.shutdown(how)

    def recv(self, size: int, deadline: float) -> bytes:
        """Return bytes that have arrived, even after the deadline, since the worker itself may be the late one."""
        while True:
            try:
                data = self._sock.recv(size)
            except BlockingIOError:
                if monotonic() >= deadline:
                    raise TimeoutError from None
                self._wait(wait_read, socket.SHUT_RD, deadline)
            else:
                self._count(len(data))
                return data

    def sendall(self, data: bytes | memoryview) -> None:
        while data:
            try:
                sent = self._sock.send(data)
            except BlockingIOError:
                if self.lag() >= READER_SECONDS:
                    raise self._cut_off("stalled") from None
                self._wait(wait_write, socket.SHUT_RDWR, self.behind_since + READER_SECONDS)
                if self.evicted_for:
                    raise self._cut_off(self.evicted_for) from None
            else:
                data = memoryview(data)[sent:]
                self._count(sent)

    def drain(self) -> None:
        """Discard what the client still sends after its last reply.

        Closing a socket with unread bytes resets the connection. A client that sends its whole body before it reads
        would then get a broken pipe in place of its refusal.
        """
        self.forgive_lag()
        started, discarded = monotonic(), 0
        with suppress(OSError):
            self._sock.shutdown(socket.SHUT_WR)
            while not self.evicted_for and monotonic() - started < _seconds_to_drain(discarded):
                deadline = monotonic() + _SILENT_SECONDS
                # Waiting first gives other connections a turn, even if this client never pauses.
                self._wait(wait_read, socket.SHUT_RD, deadline)
                if not (size := len(self.recv(4 * READ_SIZE, deadline))):
                    return
                discarded += size

    def _wait(self, until_ready: Callable[..., object], waker: int, deadline: float) -> None:
        self._waker = waker
        try:
            until_ready(self._sock.fileno(), max(deadline - monotonic(), 0.001))
        except TimeoutError:
            pass  # The caller tries the socket once more, and then judges the client.
        finally:
            self._waker = None

    def _count(self, moved: int) -> None:
        self.behind_since = min(self.behind_since + moved / FAIR_RATE, monotonic())

    def _cut_off(self, cause: str) -> CutOff:
        self._reset_at_close()
        self._sock.close()
        return CutOff(cause)

    def _reset_at_close(self) -> None:
        """A reset frees the kernel's buffers, and the client cannot mistake it for the reply's end."""
        with suppress(OSError):
            self._sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def _shorten_send_buffer(sock: gevent.socket.socket) -> None:
    """A long buffer would hold megabytes that no pool counts, and would hide a slow reader's progress."""
    try:
        # Some builds of Python, such as conda-forge's, lack the name of this option.
        option = 25 if sys.platform == "linux" else socket.TCP_NOTSENT_LOWAT
        sock.setsockopt(socket.IPPROTO_TCP, option, 2 * READ_SIZE)
    except (AttributeError, OSError):
        # Every system has this one. It comes second because it also slows a fast reader who is far away.
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2 * READ_SIZE)


def _seconds_to_drain(discarded: int) -> float:
    return _DRAIN_SECONDS + (discarded / _SLOWEST_RATE if discarded <= MAX_BYTES else 0)
