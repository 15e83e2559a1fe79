"""The one place where errors become replies."""

import traceback

from flask import Flask, Response, request
from werkzeug.exceptions import BadRequest, MethodNotAllowed, NotFound

from service.web.exchange import note_for_log
from service.web.language import language
from service.web.routes import json_reply
from service.wire.errors import Refusal
from service.wire.replies import ErrorReply


def add_error_replies(app: Flask) -> None:
    app.register_error_handler(Refusal, _refuse)
    app.register_error_handler(NotFound, lambda _: _refuse(Refusal("not_found")))
    app.register_error_handler(BadRequest, lambda _: _refuse(Refusal("invalid_header")))
    app.register_error_handler(MethodNotAllowed, _wrong_method)
    app.register_error_handler(Exception, _failure)


def _refuse(refusal: Refusal) -> Response:
    note_for_log(request.environ, error=refusal.code)
    return json_reply(ErrorReply(refusal.worded(language(request))), refusal.status)


def _wrong_method(error: MethodNotAllowed) -> Response:
    allowed = sorted(error.valid_methods or ())
    response = _refuse(Refusal("method_not_allowed", allowed=allowed))
    response.headers["Allow"] = ", ".join(allowed)
    return response


def _failure(error: Exception) -> Response:
    # The exception's message stays out of the log, since it could quote a seed or a body.
    cause = error.__cause__ or error
    frames = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in traceback.extract_tb(cause.__traceback__)]
    note_for_log(request.environ, exception=type(cause).__name__, traceback=frames)
    return _refuse(Refusal("internal_error"))
