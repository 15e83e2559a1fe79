"""marshmallow fields for lists, nested objects and tagged unions."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from itertools import chain
from typing import Any

import orjson
from marshmallow import ValidationError, missing

from service.wire.flaws import MAX_PROBLEMS, Flaw, FlawCode, flawed, flaws_in, rejection, under
from service.wire.scalars import Choice, Integer, JsonSchema, Refer, WireField
from service.wire.shape import Shape

# Set by `?dialect=lua`, for encoders that write an empty list as `{}`.
lua_dialect = ContextVar("lua_dialect", default=False)

_REMEMBERED = 1024


class List(WireField):
    """Loads a tuple. The length is checked before the items, and checking stops once there are enough flaws."""

    def __init__(
        self, item: WireField, least: int, most: int, description: str = "", *, flaws_per_item: int = MAX_PROBLEMS
    ) -> None:
        super().__init__(description)
        self.item, self.least, self.most, self.flaws_per_item = item, least, most, flaws_per_item

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if type(value) is not list:
            if value != {} or not lua_dialect.get():
                return self.mismatch(value, "array")
            value = []
        if not self.least <= len(value) <= self.most:
            raise flawed(FlawCode.WRONG_LENGTH, of="array", least=self.least, most=self.most, length=len(value))
        return tuple(self.item.load_in_bulk(value) or self._load_each(value)) if value else ()

    def item_loader(self) -> Callable[[Any], Any]:
        return self.item.deserialize

    def _load_each(self, values: list[Any]) -> list[Any]:
        load, loaded = self.item_loader(), []
        flaws: list[Flaw] = []
        for index, value in enumerate(values):
            try:
                loaded.append(load(value))
            except ValidationError as error:
                flaws += under(index, flaws_in(error)[: self.flaws_per_item])
                if len(flaws) >= MAX_PROBLEMS:
                    break
        if flaws:
            raise rejection(flaws)
        return loaded

    def load_in_bulk(self, values: list[Any]) -> Iterable[Any] | None:
        if not isinstance(self.item, Integer):
            return None
        least, most = self.least, self.most
        for value in values:
            if type(value) is not list or not least <= len(value) <= most:
                return None
        return None if self.item.load_in_bulk(list(chain.from_iterable(values))) is None else map(tuple, values)

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "array", "items": self.item.json_schema(refer), "minItems": self.least, "maxItems": self.most}


class Log(List):
    """A list whose items repeat, as a game's actions do. Within one request, each spelling is loaded once."""

    def item_loader(self) -> Callable[[Any], Any]:
        return _remembering(self.item.deserialize, self.most)


class Nested(WireField):
    def __init__(self, shape: type[Shape], description: str = "") -> None:
        super().__init__(description)
        self.shape = shape()
        self._read = _remembering(self.shape.read, _REMEMBERED) if shape.few_values else self.shape.read

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        return self._read(value) if type(value) is dict else self.mismatch(value, "object")

    def json_schema(self, refer: Refer) -> JsonSchema:
        return refer(self.shape)


class Tagged(WireField):
    """One of several objects, told apart by `type`."""

    def __init__(self, name: str, shapes: Iterable[type[Shape]], description: str = "") -> None:
        super().__init__(description)
        self.component = name
        self.shapes = {shape.model.type: shape() for shape in shapes}
        self._tag = Choice(self.shapes)

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if type(value) is not dict:
            return self.mismatch(value, "object")
        try:
            tag = self._tag.deserialize(value.get("type", missing))
        except ValidationError as error:
            raise rejection(under("type", flaws_in(error))) from None
        return self.shapes[tag].read(value)

    def json_schema(self, refer: Refer) -> JsonSchema:
        return refer(self)


class IdOrObject(Nested):
    """An object, or just the text of its `id`."""

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if type(value) is str:
            return self.shape.model(self._id.deserialize(value))
        return self._read(value) if type(value) is dict else self.mismatch(value, "string_or_object")

    @property
    def _id(self) -> Any:
        return self.shape.fields["id"]

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"oneOf": [self._id.json_schema(refer), refer(self.shape)]}


def _remembering(load: Callable[[Any], Any], size: int) -> Callable[[Any], Any]:
    """`load`, answering from memory for JSON that it has accepted before. Only bytes tell 1, 1.0 and true apart."""
    known: dict[bytes, Any] = {}

    def remembering(value: Any) -> Any:
        try:
            spelling = orjson.dumps(value)
        except orjson.JSONEncodeError:  # Nested too deeply to write.
            return load(value)
        loaded = known.get(spelling)
        if loaded is None:
            loaded = load(value)
            if len(known) >= size:
                known.clear()
            known[spelling] = loaded
        return loaded

    return remembering
