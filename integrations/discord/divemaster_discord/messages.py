"""What the bot has to say, as plain data that can wait in the database."""

import asyncio
import secrets
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from divemaster_discord.painter import paint


class Control(Struct):
    """A button, or an option of a select. `press` comes back when it is used, so it works after a restart too."""

    label: str
    press: str
    detail: str | None = None


class Row(Struct):
    """A select if it has a placeholder, and otherwise a row of buttons."""

    controls: list[Control]
    placeholder: str | None = None


class Board(Struct, dict=True):
    svg: str
    text: str

    @cached_property
    def png(self) -> asyncio.Task[bytes]:
        """It is drawn once, however often its post is tried, and is never stored."""
        return asyncio.create_task(paint(self.svg))


class Message(Struct):
    """Its text is never read as Markdown."""

    text: str
    rows: list[Row] = []
    board: Board | None = None
    files: dict[str, str] = {}
    # Discord ignores a post whose nonce it has just seen, so a post that was cut short can be sent again.
    nonce: str = field(default_factory=lambda: secrets.token_hex(12))
    mentions: list[int] = []
    # With `is_edit`, it replaces the channel's latest post of this kind, if that still exists.
    kind: Literal["lobby", "turn"] | None = None
    is_edit: bool = False


class Form(Struct):
    """Boxes to paste a long text into. `press` comes back with what they hold."""

    title: str
    press: str
    labels: list[str]
    example: str
    drafts: list[str] = []
