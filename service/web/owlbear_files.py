"""The built Owlbear Rodeo extension, served at /owlbear/ so that a GM deploys one thing and pastes one address."""

import re
from collections.abc import Container
from pathlib import Path

import orjson
from flask import Flask, Response, request

from service.web.cors import cors_headers
from service.web.exchange import note_for_log
from service.web.language import language
from service.web.pages import send_file
from service.web.routes import worded_reply
from service.wire.endpoint import JSON
from service.wire.replies import Error, ErrorReply

BUILT = Path(__file__).with_name("owlbear")

_ALLOW_ORIGIN = "Access-Control-Allow-Origin"
_POLICY = "default-src 'self'; base-uri 'none'"
_NOT_BUILT = {
    "en": "The Owlbear Rodeo extension is not built. Run `make owlbear`, which needs Node.",
    "ja": "Owlbear Rodeo の拡張機能がビルドされていません。`make owlbear` を実行してください（Node が必要です）。",
}
_is_path = re.compile(r"(/[\w.~%-]+)+", re.ASCII).fullmatch


def add_owlbear(app: Flask, cors_origins: Container[str]) -> None:
    @app.get("/owlbear/")
    @app.get("/owlbear/<path:name>")
    def owlbear(name: str = "index.html") -> Response:
        response = _file(name) if (BUILT / "manifest.json").is_file() else _not_built()
        # Owlbear's own page fetches the manifest and the icon, even where its origin may not call the API.
        # A browser rejects a reply that has this header twice, so it is added only if the reply will get no other.
        if _ALLOW_ORIGIN not in dict(cors_headers(request.environ, cors_origins)):
            response.headers[_ALLOW_ORIGIN] = "*"
        return response


def _file(name: str) -> Response:
    if name == "manifest.json":
        return _manifest()
    response = send_file(BUILT, name, _POLICY)
    if _names_this_build(name):
        # The browser then asks no more, so a panel still opens while the service is down.
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


def _names_this_build(name: str) -> bool:
    """An asset has its content's hash in its name, and the manifest gives each page the build's as `v`."""
    page = f'"./{name}?v={request.args.get("v")}"'
    return name.startswith("assets/") or page in (BUILT / "manifest.json").read_text("utf-8")


def _manifest() -> Response:
    """Give the manifest's paths from the site's root, which holds whatever scheme and host a proxy has."""
    forwarded = request.headers.get("X-Forwarded-Prefix", "").rstrip("/")
    prefix = forwarded if _is_path(forwarded) else request.script_root
    opening = orjson.dumps(f"{prefix}/owlbear/").removesuffix(b'"')
    content = (BUILT / "manifest.json").read_bytes().replace(b'"./', opening)
    return Response(content, content_type=JSON, headers={"Cache-Control": "no-cache", "Vary": "X-Forwarded-Prefix"})


def _not_built() -> Response:
    note_for_log(request.environ, error="not_found")
    return worded_reply(ErrorReply(Error("not_found", _NOT_BUILT[language(request)], ())), 404)
