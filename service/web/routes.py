"""The API's routes."""

from collections.abc import Callable, Sequence
from itertools import product

from flask import Flask, Response, request

from service import __version__
from service.web import metrics
from service.web.body import read_json
from service.web.language import language, note_language
from service.web.plain_paths import PLAIN, drop_unset
from service.wire.containers import lua_dialect
from service.wire.encoder import encode
from service.wire.endpoint import JSON, Endpoint, GameApi
from service.wire.hosting import GameEntry, Games
from service.wire.replies import Health


def add_api(app: Flask, games: Sequence[GameApi]) -> None:
    for game, prefix in product(games, ("", PLAIN)):
        for endpoint in game.endpoints:
            path = prefix + game.path(endpoint.name)
            app.add_url_rule(path, path, _post(game, endpoint, is_plain=prefix == PLAIN), methods=["POST"])
        path = prefix + game.path("rules")
        app.add_url_rule(path, path, _rules(game))

    @app.get("/v1/games")
    @app.get(PLAIN + "/v1/games")
    def list_games() -> Response:
        lang = language(request)
        entries = [GameEntry(game.id, game.name, game.version, **vars(game.hosting(lang))) for game in games]
        return worded_reply(Games(entries))

    @app.get("/health")  # Cloud Run keeps /healthz for itself.
    @app.get("/healthz")
    def health() -> Response:
        return json_reply(Health("ok", __version__))

    @app.get("/metrics")
    def read_metrics() -> Response:
        # A worker starts sooner without the Prometheus library, and many are never asked for their metrics.
        from service.web.exposition import exposition

        return exposition()


def json_reply(reply: object, status: int = 200) -> Response:
    return Response(encode(reply), status, content_type=JSON)


def worded_reply(reply: object, status: int = 200) -> Response:
    """Make a reply that tells caches that its words depend on `Accept-Language`."""
    response = json_reply(reply, status)
    response.headers["Vary"] = "Accept-Language"
    return response


def _post(game: GameApi, endpoint: Endpoint, *, is_plain: bool) -> Callable[[], Response]:
    def view() -> Response:
        current = request._get_current_object()  # type: ignore[attr-defined]  # Each use of the proxy costs time.
        body = read_json(current)
        note_language(current, body)
        lua_dialect.set(bool(current.query_string) and current.args.get("dialect") == "lua")
        if is_plain:
            drop_unset(endpoint.body, body)
        answer = endpoint(body, language(current))
        metrics.count_verdicts(game.id, answer.verdicts)
        return Response(answer.content, content_type=answer.media_type)

    return view


def _rules(game: GameApi) -> Callable[[], Response]:
    return lambda: worded_reply(game.catalogues[language(request)])
