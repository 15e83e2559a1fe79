"""Running a WSGI application under gunicorn."""

import logging.config
import os
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service.runtime.logs import LOG_CONFIG
from service.runtime.tally import TALLY
from service.server.crowd import MOST_CONNECTIONS, STOP_SECONDS, fit_connections
from service.server.worker import FairWorker
from service.settings import Settings

log = logging.getLogger("divemaster")


class _JsonLogger(Logger):  # type: ignore[misc]
    """gunicorn's `logconfig_dict` could set up the log, but would make it build an access line for every request."""

    def setup(self, cfg: object) -> None:
        self.loglevel = logging.INFO
        logging.config.dictConfig(LOG_CONFIG)
        logging.captureWarnings(True)


def _give_a_page(arbiter: Any, worker: Any) -> None:
    """Give a new worker the first free page of the tally, so that a replacement takes over the old one's counts."""
    taken = {other.page for other in arbiter.WORKERS.values()}
    worker.page = min(set(range(len(taken) + 1)) - taken)


def _warn_of_few_connections(arbiter: Any) -> None:
    if (connections := arbiter.cfg.worker_connections) < MOST_CONNECTIONS:
        log.warning("few open files allowed", extra={"facts": {"connections": connections}})


class Server(BaseApplication):  # type: ignore[misc]
    """`create` runs in each worker, after gevent has patched it."""

    def __init__(self, settings: Settings, create: Callable[[], WSGIApplication]) -> None:
        self._settings, self._create = settings, create
        # If gunicorn saw this variable, it would answer 500 to every path outside the prefix, /health among them.
        self._prefix = os.environ.pop("SCRIPT_NAME", "").rstrip("/")
        # A worker has one core. NumPy's matrix routines would start a thread for every core, in every worker.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # There are spare pages, because old and new workers overlap while they are being replaced.
        TALLY.share(pages=4 * settings.workers + 12)
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": self._settings.bind,
            "workers": self._settings.workers,
            "worker_class": FairWorker,
            "worker_connections": fit_connections(),
            "keepalive": self._settings.keep_alive,
            "graceful_timeout": STOP_SECONDS + 2,
            "logger_class": _JsonLogger,
            "sendfile": False,  # A file sent that way would overtake the head that `Connection` holds back.
            "secure_scheme_headers": {},  # gunicorn would refuse a request whose proxies disagree about the scheme.
            "forwarder_headers": "",  # A client's SCRIPT_NAME header would make gunicorn answer 500.
            "http_parser": "python",  # If gunicorn_h1c were installed, some malformed requests would get no refusal.
            "control_socket_disable": True,
            "proc_name": "divemaster",
            "on_starting": _warn_of_few_connections,
            "pre_fork": _give_a_page,
            "post_fork": lambda arbiter, worker: TALLY.turn_to(worker.page),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        # These are imported here so that gevent has patched the standard library first.
        from werkzeug.middleware.dispatcher import DispatcherMiddleware
        from werkzeug.middleware.proxy_fix import ProxyFix

        app = self._create()
        if not self._prefix:
            return app
        # `/prefix` redirects to `/prefix/`, and that address must keep the scheme that the client used.
        return ProxyFix(DispatcherMiddleware(app, {self._prefix: app}), x_for=0, x_proto=1)
