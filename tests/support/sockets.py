"""Reading what a real server sent and logged."""

import json
from contextlib import suppress

from tools.clients import reply_on


def read_to_end(connection):
    received = b""
    with suppress(ConnectionResetError):
        while piece := connection.recv(65536):
            received += piece
    return received


def status_on(connection):
    with reply_on(connection) as response:
        response.read()
        return response.status


def error_on(connection):
    with reply_on(connection) as response:
        return response.status, json.load(response)["error"]


def log_lines(server, message):
    *finished, _ = server.log.read_text().split("\n")  # The server may be in the middle of writing the last one.
    return [line for line in map(json.loads, finished) if line["message"] == message]
