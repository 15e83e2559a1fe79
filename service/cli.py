"""The `divemaster` command."""

import difflib
import os
import re
import socket
import sys
import tempfile
from collections.abc import Callable
from typing import IO, Any, Literal
from wsgiref.types import WSGIApplication

import click

from service import __version__
from service.settings import Settings

PREFIX = "DIVEMASTER_"
MAX_WORKERS = 256

_DEFAULT_HOST, _DEFAULT_PORT = Settings.bind.split(":")
_ADDRESS = re.compile(r"(?P<host>\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9._-]+)(:(?P<port>[0-9]+))?")
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:.]+\]|[a-z0-9._-]+)(:[0-9]{1,5})?")

Command = Callable[..., None]

version_option = click.version_option(__version__, prog_name="divemaster", message="%(prog)s %(version)s")


def _setting(flag: str, **options: Any) -> Callable[[Command], Command]:
    variable = PREFIX + flag.partition("/")[0].removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **options)


def _checked_address(context: click.Context, parameter: click.Parameter, address: str) -> str:
    """Return HOST:PORT. An address that names no port takes it from PORT, which is how hosting services choose it."""
    found = _ADDRESS.fullmatch(address)
    # A number alone was surely meant as a port, though the system would read it as a host.
    if not found or address.isdigit() or (found["port"] and not _is_port(found["port"])):
        raise click.BadParameter(f"{address!r} is not HOST:PORT or HOST, such as 127.0.0.1:8000 or [::1]:8000.")
    port = found["port"] or os.environ.get("PORT", "").strip() or _DEFAULT_PORT
    if not _is_port(port):
        raise click.UsageError(f"The variable PORT is {port!r}, which is not a port number such as 8000.")
    return f"{found['host']}:{port}"


def _is_port(text: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,5}", text)) and int(text) <= 65535


def _checked_origins(context: click.Context, parameter: click.Parameter, listed: str) -> frozenset[str]:
    origins = frozenset(origin.strip().lower() for origin in listed.split(","))
    for origin in origins:
        if origins != {"*"} and not _ORIGIN.fullmatch(origin):
            raise click.BadParameter(
                f"{origin!r} is not an origin. Give * alone, or origins with no path, such as https://vtt.example."
            )
    # Browsers leave a default port out of the Origin header.
    return frozenset(re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", origin) for origin in origins)


_bind_option = _setting(
    "--bind",
    default=_DEFAULT_HOST,
    metavar="HOST[:PORT]",
    callback=_checked_address,
    help=f"Where the service listens. The variable PORT gives a missing port. With neither, it is {Settings.bind}.",
)


@click.group()
@version_option
def main() -> None:
    """A stateless HTTP referee for Deep Sea Adventure and Colossal Hunter's underwater combat."""


@main.command()
@_bind_option
@_setting(
    "--workers",
    default=Settings.workers,
    type=click.IntRange(1, MAX_WORKERS),
    metavar="N",
    help="Processes; one a core.",
)
@_setting(
    "--keep-alive",
    default=Settings.keep_alive,
    type=click.IntRange(1, 86_400),
    metavar="SECONDS",
    help="How long to keep an idle connection. Set it above your load balancer's time.",
)
@_setting(
    "--cors-origins",
    default="*",
    metavar="ORIGIN,...",
    callback=_checked_origins,
    help="The web origins that may read replies.",
)
@_setting("--log-requests/--no-log-requests", default=Settings.log_requests, help="Log every request, not only errors.")
@version_option
def serve(**options: Any) -> None:
    """Start the service. A flag wins over its environment variable."""
    from service.server.launch import Server

    settings = Settings(**options)
    _check_variables({str(parameter.envvar) for parameter in serve.params if parameter.envvar})
    _check_can_listen(settings.bind)
    _check_temporary_folder()
    _check_open_files()

    def create() -> WSGIApplication:
        from service.app import create_app

        return create_app(settings)

    Server(settings, create).run()


@main.command()
@_bind_option
def health(bind: str) -> None:
    """Exit with 0 if the service answers at its address, and with 1 if not. This is the image's health check."""
    from http.client import HTTPConnection, HTTPException

    try:
        connection = HTTPConnection(bind, timeout=10)
        connection.request("GET", "/health")
        status = connection.getresponse().status
    except (OSError, HTTPException) as error:
        raise click.ClickException(f"Nothing answers at {bind}: {error}") from None
    if status != 200:
        raise click.ClickException(f"{bind} answered /health with {status}.")


@main.command()
@click.option("--output", type=click.File("wb", atomic=True), default="-", help="A file, in place of standard output.")
def openapi(output: IO[bytes]) -> None:
    """Write the OpenAPI document as YAML."""
    from service.app import GAMES
    from service.web.openapi.document import as_yaml, document

    output.write(as_yaml(document(GAMES)).encode())


class _Terse(click.Command):
    """A command that names a wrong option in one line, without its usage."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise click.UsageError(error.format_message()) from None


def _locale_language() -> str:
    named = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return "ja" if named.startswith("ja") else "en"


@main.command(cls=_Terse)
@click.argument("path", metavar="GAME.json", required=False)
@click.argument("hashes", metavar="HASH...", nargs=-1)
@click.option(
    "--lang",
    type=click.Choice(["en", "ja"], case_sensitive=False),
    default=_locale_language,
    help="The language of the output. Without it the variable LANG decides, then English.",
)
def audit(path: str | None, hashes: tuple[str, ...], lang: Literal["en", "ja"]) -> None:
    """Check a game's log against the hashes of its seeds.

    GAME.json, or - for standard input, holds the first state, the actions and the seeds. Give the hashes that the host
    published, in order. The status is 0 if every check holds, 1 if one does not, and 2 for a bad file or argument.
    """
    from service.app import GAMES
    from service.audit.command import run

    sys.exit(run(path, hashes, [api.game for api in GAMES], lang))


def _check_variables(known: set[str]) -> None:
    """Refuse a variable that is nearly a setting. Others pass, since Kubernetes sets DIVEMASTER_PORT and more."""
    settings = [variable.removeprefix(PREFIX) for variable in known]
    for variable in sorted(os.environ.keys() - known):
        if variable.startswith(PREFIX) and (
            meant := difflib.get_close_matches(variable.removeprefix(PREFIX), settings)
        ):
            raise click.UsageError(f"{variable} is not a setting. Did you mean {PREFIX}{meant[0]}?")


def _check_can_listen(address: str) -> None:
    """Fail at once. gunicorn would retry for five seconds, and then not say which setting to change."""
    host, _, port = address.rpartition(":")
    family = socket.AF_INET6 if host.startswith("[") else socket.AF_INET
    try:
        socket.create_server((host.strip("[]"), int(port)), family=family).close()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "No such host"
        advice = f"Change --bind, {PREFIX}BIND or PORT."
        raise click.ClickException(f"Cannot listen on {address}: {cause}. {advice}") from None


def _check_temporary_folder() -> None:
    try:
        tempfile.gettempdir()
    except OSError:
        raise click.ClickException("No temporary folder can be written to. Set TMPDIR to one that can.") from None


def _check_open_files() -> None:
    import resource  # Windows lacks this module, and an audit must not need it.

    from service.server.crowd import FEWEST_FILES

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY and most < FEWEST_FILES:
        raise click.ClickException(f"Only {most} files may be open. Raise `ulimit -n` to {FEWEST_FILES} or more.")
