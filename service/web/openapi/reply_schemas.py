"""JSON Schemas of what only the service sends, from type hints. They are open, so that replies can grow."""

import dataclasses
import inspect
from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from service.referee.verdict import ActionT, Doubt, Event, StateT, Violation
from service.web.openapi.request_schemas import Components, RequestSchemas, reference
from service.wire.encoder import inline_fields
from service.wire.endpoint import GameApi
from service.wire.replies import DetailsT, Narrated, Problem, Shared, WordedViolation
from service.wire.scalars import JsonSchema

_SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string"}


def _unwrapped(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is Narrated else hint


class ReplySchemas:
    """The schemas of replies that hold nothing of any one game."""

    def __init__(self, components: Components) -> None:
        self._components = components

    def of(self, hint: Any) -> JsonSchema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.of(arguments[0]) | {"description": arguments[1]}
        if origin is Literal:
            return {"type": "string", "enum": list(arguments)}
        if origin in (tuple, Sequence):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is Narrated:
            return self.of(_unwrapped(hint))
        if origin in (Union, UnionType):
            kinds = list(dict.fromkeys(_unwrapped(kind) for kind in arguments if kind is not NoneType))
            return self.of(kinds[0]) if len(kinds) == 1 else self.union_of(kinds)
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        return self.object_of(origin or hint)

    def union_of(self, kinds: list[Any]) -> JsonSchema:
        raise TypeError(f"The spec has no schema for the union of {kinds}")

    def object_of(self, kind: Any) -> JsonSchema:
        if not dataclasses.is_dataclass(kind) or not isinstance(kind, type):
            raise TypeError(f"The spec has no schema for {kind}")
        return self.add(kind.__name__, kind.__doc__, *self.fields_of(kind))

    def fields_of(self, kind: Any) -> tuple[dict[str, JsonSchema], list[str]]:
        """Give a dataclass's properties, and which of them are always there. Inline fields are left out."""
        hints, bare = get_type_hints(kind, include_extras=True), get_type_hints(kind)
        names = [field.name for field in dataclasses.fields(kind) if field.name not in inline_fields(kind)]
        required = [name for name in names if NoneType not in get_args(bare[name])]
        return {name: self.of(hints[name]) for name in names}, required

    def add(self, name: str, about: str | None, properties: dict[str, JsonSchema], required: list[str]) -> JsonSchema:
        schema = {"type": "object", "description": inspect.cleandoc(about or ""), "properties": properties}
        if self._components.setdefault(name, schema := schema | ({"required": required} if required else {})) != schema:
            raise ValueError(f"Two schemas are named {name}")
        return reference(name)


class GameReplySchemas(ReplySchemas):
    """The schemas of one game's replies, which share its state and action schemas with requests."""

    def __init__(self, components: Components, game: GameApi, requests: RequestSchemas) -> None:
        super().__init__(components)
        self._game = game
        self._shared = ReplySchemas(components)
        self._known: dict[Any, JsonSchema] = {
            StateT: requests.refer(game.state_schema()),
            ActionT: requests.refer(game.action_field),
            **requests.by_model,
        }
        details = {name: self.of(hint) for name, hint in get_type_hints(game.details, include_extras=True).items()}
        self._known[DetailsT] = self.add("Details", game.details.__doc__, details, [])
        self._known[Violation] = self.add("Violation", WordedViolation.__doc__, *self.fields_of(WordedViolation))
        self._known[Doubt] = self._shared.of(Problem)
        self._known[Event] = self._event()

    def union_of(self, kinds: list[Any]) -> JsonSchema:
        actions = {shape.model for shape in self._game.action_field.shapes.values()}
        return self.of(ActionT) if set(kinds) == actions else super().union_of(kinds)

    def object_of(self, kind: Any) -> JsonSchema:
        if kind in self._known:
            return dict(self._known[kind])
        is_shared = isinstance(kind, type) and issubclass(kind, Shared)
        return self._shared.object_of(kind) if is_shared else super().object_of(kind)

    def fields_of(self, kind: Any) -> tuple[dict[str, JsonSchema], list[str]]:
        properties, required = super().fields_of(kind)
        for name in inline_fields(kind):
            hint = get_type_hints(kind)[name]
            inner, *optional = get_args(hint) or [hint]
            added, always = self.fields_of(self._game.inlined[inner])
            properties, required = properties | added, required + ([] if optional else always)
        return properties, required

    def add(self, name: str, about: str | None, properties: dict[str, JsonSchema], required: list[str]) -> JsonSchema:
        return super().add(self._game.prefix + name, about, properties, required)

    def _event(self) -> JsonSchema:
        """Describe all events as one object, since a closed union would crash generated clients on a later one."""
        properties = {
            "type": {"type": "string", "description": "Later releases may add types. Ignore those you do not know."},
            "text": {"type": "string", "description": "A sentence to post in a chat."},
        }
        rows = ["Something that happened.", "", "| `type` | Fields | Meaning |", "|---|---|---|"]
        for kind in self._game.events:
            fields, _ = self.fields_of(kind)
            if clashes := [name for name in fields if properties.setdefault(name, fields[name]) != fields[name]]:
                raise TypeError(f"{kind.type} gives {clashes} another type than an earlier event does")
            rows.append(f"| `{kind.type}` | {', '.join(f'`{name}`' for name in fields)} | {kind.__doc__} |")
        return self.add("Event", "\n".join(rows), properties, ["type", "text"])
