"""From a request's bytes to JSON, within the limits on size."""

from typing import Any

import orjson
from werkzeug import Request

from service.runtime import limits
from service.web.admission import wait_for_room
from service.web.language import language
from service.web.suspects import suspect
from service.wire.decoding import decoded
from service.wire.errors import Refusal
from service.wire.flaws import Flaw, FlawCode
from service.wire.problems import invalid_request

MAX_BYTES = limits.MAX_BYTES
MAX_VALUES = 50_000

_NO_SPACE = str.maketrans("", "", " \t\r\n")


def read_json(request: Request) -> Any:
    """Read the body as JSON whatever its Content-Type, so that `curl -d` and a browser's `text/plain` both work."""
    text = _decode(request, _read_bytes(request))
    # The values are counted before parsing, since a megabyte of tiny values would take 50 MB once parsed.
    if len(text) >= 2 * MAX_VALUES and count_values(text) > MAX_VALUES:
        raise Refusal("too_large", of="values", most=MAX_VALUES)
    return _parse(request, text)


def _read_bytes(request: Request) -> bytes:
    """The worker has received the body already, and its stream raises whatever went wrong."""
    try:
        raw = request.stream.read()
        if len(raw) > MAX_BYTES:
            raise limits.TooManyBytes
        wait_for_room(request, len(raw))
    except limits.TooManyBytes:
        raise Refusal("too_large", of="bytes", most=MAX_BYTES) from None
    except limits.TooMuchFraming:
        raise Refusal("too_large", of="framing", most=limits.MAX_FRAMING) from None
    except limits.NoRoom:
        raise Refusal("unavailable") from None
    except TimeoutError:
        raise Refusal("request_timeout", seconds=limits.BODY_SECONDS, rate=limits.FAIR_RATE // 1000) from None
    except EOFError:
        raise Refusal("invalid_json") from None
    return raw


def _decode(request: Request, raw: bytes) -> str:
    try:
        return decoded(raw)
    except UnicodeDecodeError as error:
        likely = suspect(request, "end" if error.end == len(raw) else "encoding")
        raise Refusal("invalid_json", encoding=error.encoding.upper(), byte=error.start, suspect=likely) from None


def _parse(request: Request, text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise invalid_request([Flaw(FlawCode.TOO_DEEP)], language(request)) from None
        likely = None
        if error.pos >= len(text) and not text.isascii():
            likely = suspect(request, "end")
        elif error.pos <= 1 and text:
            likely = suspect(request, "start")
        raise Refusal("invalid_json", cause=error.msg, line=error.lineno, column=error.colno, suspect=likely) from None


def count_values(text: str) -> int:
    """Outside strings, each value but the root follows a comma, or opens a list or object that is not empty."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    bare = "s".join(unescaped.split('"')[::2]).translate(_NO_SPACE)
    return 1 + bare.count(",") + bare.count("[") + bare.count("{") - bare.count("[]") - bare.count("{}")
