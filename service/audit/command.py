"""An audit from its arguments to its lines on the terminal."""

import io
import sys
from collections.abc import Iterable, Sequence

import click

from service.audit import texts
from service.audit.checks import check
from service.audit.errors import BadInput, Stop
from service.audit.inputs import AnyGame, read_hashes, read_log
from service.audit.report import report
from service.wire.phrasebook import Lang
from service.wire.texts.grammar import inert


def run(path: str | None, arguments: Sequence[str], games: Iterable[AnyGame], lang: Lang) -> int:
    """Print the report, or the one line that says why there is none. Answer the exit status."""
    try:
        raw = _read(path, lang)
        hashes = read_hashes(arguments, lang)
        game, log = read_log(raw, games, lang)
        lines = list(report(game, log, check(game, log, hashes, lang), lang))
    except Stop as stop:
        click.echo(inert(str(stop)), err=True)
        return stop.status
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The terminal's encoding may lack a name's letters.
    click.echo("\n".join(map(inert, lines)))
    return 0


def _read(path: str | None, lang: Lang) -> bytes:
    if path is None:
        raise BadInput(texts.NO_FILE.of(lang))
    try:
        with click.open_file(path, "rb") as file:
            raw: bytes = file.read()
    except OSError as error:
        text = texts.NO_SUCH_FILE if isinstance(error, FileNotFoundError) else texts.CANNOT_OPEN
        raise BadInput(text.of(lang).format(path=path, cause=error.strerror)) from None
    return raw
