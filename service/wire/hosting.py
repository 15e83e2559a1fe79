"""How a game is set up, told so that a host which has never heard of it can open a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

import orjson

from service.referee.lines import Said
from service.wire.phrasebook import Lang
from service.wire.replies import Shared


@dataclass(frozen=True)
class Seats(Shared):
    """How many can play."""

    field: Annotated[str, "The list in `new` that takes the seats. Without a `sheet`, each entry is a plain id."]
    least: int
    usual: Annotated[int, "The fewest that need no setting."]
    most: int
    fewer_with: Annotated[str | None, "The pointer of a setting that must be true for fewer than `usual`."] = None


@dataclass(frozen=True)
class SheetSeat(Shared):
    """A player joins by pasting a sheet, which the game's `sheet` route reads."""

    field: Annotated[str, "The field of that route's reply that is the seat. It has an `id`."]
    example: Annotated[str, "A short sheet that is read without a note."]


@dataclass(frozen=True)
class SettingValue(Shared):
    """One value of a setting."""

    text: Annotated[str, "A label that also names the setting."]
    json: Annotated[str | None, "The value as JSON text. The default has none: leave the field out."] = None


@dataclass(frozen=True)
class Setting(Shared):
    """Something that the host may choose before the game."""

    pointer: Annotated[str, "A JSON Pointer into the body of `new`."]
    values: Annotated[Sequence[SettingValue], "The default comes first."]


@dataclass(frozen=True, kw_only=True)
class Hosting:
    title: Annotated[str, "The game's name in the request's language."]
    seats: Seats
    sheet: SheetSeat | None = None
    gm: Annotated[bool, "The game has a GM, who sends without an `actor`."]
    bots: Annotated[bool, "The game has the routes `advise` and `autoplay`."]
    ask_first: Annotated[Sequence[str], "The types of action that take a player out of the game. Ask before them."]
    settings: Sequence[Setting]
    script_example: Annotated[str | None, "With a GM: a `script` that is legal in a new game with no settings."] = None


@dataclass(frozen=True)
class GameEntry(Hosting, Shared):
    """A game that the service knows, and how a table of it is opened."""

    id: str
    name: str
    version: Annotated[int, "The `version` of its states."]


@dataclass(frozen=True)
class Games(Shared):
    """Every game that the service knows."""

    games: Sequence[GameEntry]


def setting(pointer: str, lang: Lang, default: Said, others: Mapping[object, Said]) -> Setting:
    values = [SettingValue(label.of(lang), orjson.dumps(value).decode()) for value, label in others.items()]
    return Setting(pointer, [SettingValue(default.of(lang)), *values])
