"""The plain document's paths: the same routes, read as generated clients write.

Such a client also sends the fields that its user did not set: Java a list as `[]`, C# any field as `null`, and Dart
both. Its one class for actions has the fields of every `type`.
"""

from functools import cache
from typing import Any

from service.wire.containers import List, Nested, Tagged
from service.wire.shape import Shape

PLAIN = "/plain"

# For each field that an object need not have, the values that mean that it was not set.
Unset = dict[str, tuple[object, ...]]


def drop_unset(field: object, value: Any) -> None:
    """Delete the unset fields from the JSON that `field` is about to load. Loading still finds every other flaw."""
    if type(value) is list and isinstance(field, List):
        for item in value:
            if type(item) is dict:
                drop_unset(field.item, item)
    elif type(value) is dict and isinstance(field, Nested):
        _drop(value, field.shape, _unset_in_object(field.shape))
    elif type(value) is dict and isinstance(field, Tagged):
        tag = value.get("type")
        if type(tag) is str and (shape := field.shapes.get(tag)):
            _drop(value, shape, _unset_in_action(field, shape))


def _drop(value: dict[str, Any], shape: Shape, unset: Unset) -> None:
    for name, part in list(value.items()):
        if part in unset.get(name, ()):
            del value[name]
        elif type(part) is dict or type(part) is list:
            drop_unset(shape.fields.get(name), part)


@cache
def _unset_in_object(shape: Shape) -> Unset:
    optional = {name: field for name, field in shape.fields.items() if not field.required}
    return {name: (None, []) if isinstance(field, List) else (None,) for name, field in optional.items()}


@cache
def _unset_in_action(union: Tagged, own: Shape) -> Unset:
    return {name: (None, []) for shape in union.shapes.values() for name in shape.fields if name not in own.needed}
