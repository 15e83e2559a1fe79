"""A loader for well-formed JSON that is about ten times faster than marshmallow, and is built from its fields.

It never refuses a request. It leaves any container that it is not sure of to marshmallow, which offers it each part of
that container in turn, so one flaw in a large request stays cheap. marshmallow also loads all that has a hook.
"""

import inspect
import os
from collections.abc import Callable, Container
from functools import cache
from typing import Any

from marshmallow import ValidationError, fields, missing

from service.referee.ids import find_control_character
from service.wire import containers, scalars
from service.wire.shape import Shape

# The tests must pass with the fast path off too.
enabled = os.environ.get("DIVEMASTER_FAST_PATH") != "off"

Reader = Callable[[Any], Any]
# A plain value loads as it is. Testing its type and its set in a loop is twice as fast as calling a reader.
Plain = tuple[type | None, Container[Any]]

_NOTHING_PLAIN: Plain = (None, ())
_LARGEST_PLAIN = 255
_new, _set = object.__new__, object.__setattr__


class _Unsure(Exception):
    pass


def install(field: fields.Field[Any]) -> Reader:
    """Give every container in the field its shortcut, and answer the field's reader."""
    build = _BUILDERS.get(type(field))
    if build is None:
        return field.deserialize
    read = build(field)
    # A list of containers gets no shortcut, because its items have theirs. Trying both would slow a broken batch.
    if isinstance(field, containers.Container) and not isinstance(getattr(field, "item", None), containers.Container):
        field.shortcut = lambda value: _attempt(read, value)
    return field.deserialize if _has_options(field) else read


def _attempt(read: Reader, value: Any) -> Any:
    try:
        return read(value) if enabled else None
    except (_Unsure, KeyError, ValidationError):
        return None


def _has_options(field: fields.Field[Any]) -> bool:
    return bool(field.validators or field.pre_load or field.post_load)


def _is_customized(shape: Shape) -> bool:
    """Say whether the schema or its model has a hook, or a field has a key or a default of its own."""
    own = [kind for kind in type(shape).__mro__ if kind not in Shape.__mro__]
    has_hook = any(inspect.isroutine(value) for kind in own for name, value in vars(kind).items() if name != "derive")
    return (
        has_hook
        or hasattr(shape.model, "__post_init__")
        or any(
            field.data_key or field.attribute or field.dump_only or field.load_default is not missing
            for field in shape.fields.values()
        )
    )


def _plain(field: fields.Field[Any]) -> Plain:
    if type(field) not in _BUILDERS or _has_options(field):
        return _NOTHING_PLAIN
    if isinstance(field, scalars.Integer):
        return int, _small_numbers(field.least, field.most)
    if isinstance(field, scalars.Choice):
        return str, frozenset(field.choices)
    return (bool, (False, True)) if isinstance(field, scalars.Boolean) else _NOTHING_PLAIN


@cache
def _small_numbers(least: int, most: int) -> frozenset[int]:
    """A set is searched three times faster than a range. The field's reader takes the rare larger numbers."""
    return frozenset(range(max(least, -_LARGEST_PLAIN), min(most, _LARGEST_PLAIN) + 1))


def _only_plain(field: fields.Field[Any]) -> Reader:
    def read(value: Any) -> Any:
        raise _Unsure

    return read


def _integer(field: scalars.Integer) -> Reader:
    least, most = field.least, field.most

    def read(value: Any) -> int:
        if (type(value) is int or (type(value) is float and value.is_integer())) and least <= value <= most:
            return int(value)
        raise _Unsure

    return read


def _text(field: scalars.Text) -> Reader:
    least, most, one_line = field.least, field.most, field.one_line

    def read(value: Any) -> str:
        if type(value) is not str or not least <= len(value) <= most:
            raise _Unsure
        if one_line and not value.isprintable() and find_control_character(value):
            raise _Unsure
        return value

    return read


def _list(field: containers.List) -> Reader:
    least, most, read_item = field.least, field.most, install(field.item)
    kind, plain = _plain(field.item)

    def read(items: Any) -> tuple[Any, ...]:
        if (type(items) is not list and not containers.is_lua_empty_list(items)) or not least <= len(items) <= most:
            raise _Unsure
        if kind is None:
            return tuple([read_item(item) for item in items]) if items else ()
        for item in items:
            if type(item) is not kind or item not in plain:
                return tuple([item if type(item) is kind and item in plain else read_item(item) for item in items])
        return tuple(items)

    return read


def _tagged(field: containers.Tagged) -> Reader:
    readers = {tag: _object(shape) for tag, shape in field.shapes.items()}

    def read(data: Any) -> Any:
        if type(data) is not dict or type(tag := data["type"]) is not str:
            raise _Unsure
        return readers[tag](data)

    return read


def _object(shape: Shape) -> Reader:
    parts = {name: (*_plain(field), install(field)) for name, field in shape.fields.items()}
    if _is_customized(shape):
        return shape.load
    model, defaults = shape.model, shape.defaults
    required = [name for name, field in shape.fields.items() if field.required]
    nullable = {name: defaults.get(name) for name, field in shape.fields.items() if field.allow_none}
    checked_only = [name for name in shape.fields if name not in defaults]
    derive = None if type(shape).derive is Shape.derive else shape.derive

    def read(data: Any) -> Any:
        if type(data) is not dict:
            raise _Unsure
        for name in required:
            if name not in data:
                raise _Unsure
        values = defaults | data
        for name, value in data.items():
            kind, plain, read_value = parts[name]
            if type(value) is not kind or value not in plain:
                values[name] = nullable[name] if value is None else read_value(value)
        for name in checked_only:
            values.pop(name, None)
        if derive:
            derive(values, data)
        # A frozen dataclass's `__init__` would cost more than all of the above.
        loaded = _new(model)
        _set(loaded, "__dict__", values)
        return loaded

    return read


# A field is looked up by its exact class, since a subclass may load differently. No reader is given a plain value.
_BUILDERS: dict[type, Callable[[Any], Reader]] = {
    scalars.Boolean: _only_plain,
    scalars.Choice: _only_plain,
    scalars.Integer: _integer,
    scalars.Id: _text,
    scalars.Secret: _text,
    scalars.Text: _text,
    containers.List: _list,
    containers.Nested: lambda field: _object(field.shape),
    containers.Tagged: _tagged,
}
