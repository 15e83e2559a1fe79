"""Running a WSGI application under gunicorn."""

import logging.config
import os
import shutil
import tempfile
from collections.abc import Callable
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service.logs import LOG_CONFIG
from service.settings import Settings
from service.worker import EXCHANGE_SECONDS, HEADER_SECONDS, FairWorker


class _JsonLogger(Logger):  # type: ignore[misc]
    """Not gunicorn's `logconfig_dict`, which would also make it build an access line for every request."""

    def setup(self, cfg: object) -> None:
        self.loglevel = logging.INFO
        logging.config.dictConfig(LOG_CONFIG)


class Server(BaseApplication):  # type: ignore[misc]
    """`create` runs in each worker, after gevent has patched it and the metrics' folder is set."""

    def __init__(self, settings: Settings, create: Callable[[], WSGIApplication]) -> None:
        self._settings, self._create = settings, create
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": self._settings.bind,
            "workers": self._settings.workers,
            "worker_class": FairWorker,
            "keepalive": HEADER_SECONDS,
            "graceful_timeout": HEADER_SECONDS + EXCHANGE_SECONDS + 1,
            "logger_class": _JsonLogger,
            "sendfile": False,  # It would overtake the head that the worker holds back.
            "forwarder_headers": "",  # A client's SCRIPT_NAME header would make gunicorn answer 500.
            "control_socket_disable": True,
            "proc_name": "divemaster",
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._create()

    def run(self) -> None:
        master = os.getpid()
        folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="divemaster-metrics-")
        try:
            super().run()
        finally:
            if os.getpid() == master:  # Forked workers leave through here too.
                shutil.rmtree(folder, ignore_errors=True)
