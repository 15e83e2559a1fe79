"""The marshmallow schema under every JSON object of a request."""

import copy
import dataclasses
from itertools import islice
from typing import Any, ClassVar

from marshmallow import EXCLUDE, Schema, ValidationError

from service.referee.values import assemble
from service.wire.flaws import MAX_PROBLEMS, Flaw, FlawCode, flaws_in, rejection, shortened
from service.wire.scalars import Checked, Choice, WireField


class Shape(Schema):
    """Loads one closed object into `model`, a dataclass whose defaults say which fields are optional.

    `null` means absent in an optional field, except in one of a state that has a default.
    The docstring of a subclass, or else of its model, describes it in the spec.
    """

    model: ClassVar[type[Any]]
    in_state: ClassVar[bool] = False
    # For objects with few possible values, such as an area: each spelling goes through the schema once.
    few_values: ClassVar[bool] = False

    class Meta:
        register = False
        unknown = EXCLUDE  # `read` reports unknown fields itself: in order, with a hint, and at most 50.

    def __init__(self) -> None:
        self._template = {field.name: field.default for field in dataclasses.fields(self.model)}
        self.defaults = {name: value for name, value in self._template.items() if value is not dataclasses.MISSING}
        super().__init__()
        self._by_keys: dict[frozenset[str], Shape] = {}

    def on_bind_field(self, field_name: str, field_obj: Any) -> None:
        if field_name in self.defaults:
            field_obj.required = False
            field_obj.allow_none = not self.in_state or self.defaults[field_name] is None

    def read(self, data: dict[str, Any]) -> Any:
        keys = frozenset(data)
        schema, flaws = self._by_keys.get(keys), None
        if schema is None:
            schema, flaws = self._narrowed(keys.intersection(self.fields)), self._unknown_fields(data)
        try:
            values = schema.load(data)
        except ValidationError as error:
            raise rejection((flaws or []) + flaws_in(error)) from None
        if flaws:
            raise rejection(flaws)
        return self.build(values)

    def build(self, values: dict[str, Any]) -> Any:
        return assemble(self.model, self._template | values)

    def _narrowed(self, keys: frozenset[str]) -> "Shape":
        """This schema without the optional fields that are absent, since marshmallow would call each of them."""
        if keys not in self._by_keys:
            narrowed = self._by_keys[keys] = copy.copy(self)
            narrowed.load_fields = {
                name: field for name, field in self.fields.items() if field.required or name in keys
            }
        return self._by_keys[keys]

    def _unknown_fields(self, data: dict[str, Any]) -> list[Flaw]:
        unknown = islice((key for key in data if key not in self.fields), MAX_PROBLEMS)
        known = tuple(self.fields)
        return [Flaw(FlawCode.UNKNOWN_FIELD, {"name": key, "known": known}, (key,)) for key in map(shortened, unknown)]


def tag(value: str) -> WireField:
    """The field that says which kind of object this is."""
    return Checked(Choice([value]))
