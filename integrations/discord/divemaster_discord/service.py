"""The service's routes, and the fields of its replies that the bot reads. States and actions pass through unread."""

from typing import Any, TypeVar

import aiohttp
from msgspec import Struct, field, json

TIMEOUT_SECONDS = 20

Json = dict[str, Any]
ReplyT = TypeVar("ReplyT")


class Refusal(Exception):
    """Nothing was changed. The text says why, and is for the sender alone."""


class Unavailable(Exception):
    """The service is down, busy or too slow."""


class Misdirected(Unavailable):
    """Something answers at the address, but it is not the service."""


class Worded(Struct):
    text: str


class Seating(Struct):
    field: str
    least: int
    usual: int
    most: int
    fewer_with: str | None = None


class Sheets(Struct):
    field: str
    example: str


class Value(Worded):
    json: str | None = None


class Setting(Struct):
    pointer: str
    values: list[Value]


class Game(Struct):
    id: str
    title: str
    seats: Seating
    gm: bool
    bots: bool
    ask_first: list[str]
    settings: list[Setting]
    sheet: Sheets | None = None
    script_example: str | None = None


class Games(Struct):
    games: list[Game]


class Details(Struct):
    needs: list[str] = []
    command: str | None = None


class Violation(Worded):
    code: str
    details: Details = field(default_factory=Details)


class Verdict(Struct):
    """The reply of `new`, `command`, `replay`, `script` or `autoplay`."""

    state: Json = {}
    action: Json | None = None
    actions: list[Json] = []
    events: list[Worded] = []
    violation: Violation | None = None
    line: int | None = None

    @property
    def told(self) -> list[str]:
        return [event.text for event in self.events]

    @property
    def played(self) -> list[Json]:
        return [self.action] if self.action else self.actions


class Choice(Worded):
    actions: list[Json]
    command: str | None = None
    detail: str | None = None


class Example(Worded):
    command: str


class Place(Worded):
    to: Any


class Actor(Worded):
    id: str


class Menu(Struct):
    choices: list[Choice]
    more: bool = False
    examples: list[Example] = []
    places: list[Place] = []
    awaited: list[str] = []
    actors: list[Actor] | None = None
    violation: Violation | None = None
    result: Json | None = None


class Reading(Struct):
    """What the `sheet` route understood."""

    read_as: list[str]
    notes: list[Worded]


class Error(Worded):
    problems: list[Worded] = []


class Failure(Struct):
    error: Error


class Service:
    def __init__(self, session: aiohttp.ClientSession, address: str) -> None:
        self.session = session
        self.address = address.rstrip("/")

    async def games(self, lang: str) -> list[Game]:
        return json.decode(await self.fetch("games", lang), type=Games).games

    async def post(self, kind: type[ReplyT], route: str, lang: str, body: Json) -> ReplyT:
        return json.decode(await self.fetch(route, lang, body), type=kind)

    async def fetch(self, route: str, lang: str, body: Json | None = None) -> bytes:
        try:
            async with self.session.request(
                "GET" if body is None else "POST",
                f"{self.address}/v1/{route}",
                data=body and json.encode(body),
                headers={"Accept-Language": lang},
                timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
            ) as response:
                reply = await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unavailable(f"{route}: {type(error).__name__}") from None
        if response.status in (400, 409, 413):
            refused = json.decode(reply, type=Failure).error
            raise Refusal("\n".join(problem.text for problem in refused.problems) or refused.text)
        if response.status != 200:
            is_passing = response.status >= 500 or response.status in (408, 429)
            raise (Unavailable if is_passing else Misdirected)(f"{route}: status {response.status}")
        return reply
