"""A game as the web layer sees it: routes that take parsed JSON and answer bytes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from marshmallow import ValidationError

from service.referee.verdict import Event
from service.wire import fast_path
from service.wire.containers import Nested, Tagged
from service.wire.game import Examples, Game
from service.wire.hosting import Hosting
from service.wire.phrasebook import Lang
from service.wire.problems import invalid_request
from service.wire.replies import Catalogue
from service.wire.shape import Shape

# Windows PowerShell reads a reply that names no charset as Latin-1.
JSON = "application/json; charset=utf-8"


class Answer(NamedTuple):
    content: bytes
    media_type: str = JSON
    # The metrics count these. Each is "legal" or a violation's code.
    verdicts: Sequence[str] = ()


class Endpoint:
    """One POST route. `answer` gives it its name, and its description in the spec."""

    def __init__(
        self, answer: Callable[[Any, Lang], Answer], request: type[Shape], reply: type | None, examples: Examples
    ) -> None:
        """`answer` takes the model of `request`. `reply` is the dataclass that it writes, or None for a picture."""
        self.name, self.answer, self.reply, self.examples = answer.__name__, answer, reply, examples
        self._request = request

    @cached_property
    def body(self) -> Nested:
        """The field that loads a request. It is built on first use, so that a worker starts sooner."""
        body = Nested(self._request)
        fast_path.install(body)
        return body

    def __call__(self, body: object, lang: Lang) -> Answer:
        try:
            request = self.body.deserialize(body)
        except ValidationError as error:
            raise invalid_request(error.messages, lang) from None
        return self.answer(request, lang)


@dataclass(frozen=True, kw_only=True)
class GameApi:
    """One game's routes, and the types that its part of the spec is made from."""

    id: str
    name: str
    version: int
    # This begins the names of its schemas in the spec, and so those of generated clients' classes.
    prefix: str
    endpoints: Sequence[Endpoint]
    catalogues: Mapping[Lang, Catalogue]
    hosting: Callable[[Lang], Hosting]

    state_schema: type[Shape]
    action_field: Tagged
    events: Sequence[type[Event]]
    details: type
    # For each type variable of an `Inline` field, the dataclass whose fields this game writes there.
    inlined: Mapping[object, type]
    game: Game[Any, Any, Any]

    def path(self, route: str) -> str:
        return f"/v1/{self.id}/{route}"
