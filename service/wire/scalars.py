"""marshmallow fields for JSON's scalars. They accept exactly what their JSON Schema does; the stock ones do not."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from marshmallow import fields, missing

from service.wire.flaws import FlawCode, echoed, flawed

JsonSchema = dict[str, Any]
# Turns a schema or a tagged union into a reference to its component in the spec.
Refer = Callable[[Any], JsonSchema]

CONTROL_CHARACTER = r"[\u0000-\u001f\u007f-\u009f]"
_find_control_character = re.compile(CONTROL_CHARACTER).search


class WireField(fields.Field[Any]):
    """Subclasses override `deserialize` itself, since the number of calls for each field is a request's main cost."""

    def __init__(self, description: str = "", *, fixed_default: bool = True) -> None:
        super().__init__(required=True)
        self.description = description
        # False when the default depends on another field, so that the spec cannot state it.
        self.fixed_default = fixed_default

    def mismatch(self, value: object, expected: str) -> Any:
        """What a value of another type means: an absent field, or a flaw."""
        if value is missing:
            if self.required:
                raise flawed(FlawCode.MISSING_FIELD)
        elif value is not None or not self.allow_none:
            raise flawed(FlawCode.WRONG_TYPE, expected=expected, given=echoed(value))
        return missing

    def load_in_bulk(self, values: list[Any]) -> Iterable[Any] | None:
        """A list's items all at once, or None when they need a look one by one."""
        return None

    def json_schema(self, refer: Refer) -> JsonSchema:
        raise NotImplementedError


class Integer(WireField):
    def __init__(self, least: int, most: int, description: str = "", *, fixed_default: bool = True) -> None:
        super().__init__(description, fixed_default=fixed_default)
        self.least, self.most = least, most

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if type(value) is not int and not (type(value) is float and value.is_integer()):
            return self.mismatch(value, "integer")
        if not self.least <= value <= self.most:
            raise flawed(FlawCode.OUT_OF_BOUNDS, least=self.least, most=self.most, given=echoed(value))
        return int(value)

    def load_in_bulk(self, values: list[Any]) -> Iterable[Any] | None:
        least, most = self.least, self.most
        for value in values:
            if type(value) is not int or not least <= value <= most:
                return None
        return values

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Boolean(WireField):
    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        return value if type(value) is bool else self.mismatch(value, "boolean")

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "boolean"}


class Text(WireField):
    def __init__(self, least: int, most: int, description: str = "", *, one_line: bool = False) -> None:
        super().__init__(description)
        self.least, self.most, self.one_line = least, most, one_line

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if type(value) is not str:
            return self.mismatch(value, "string")
        if not self.least <= len(value) <= self.most:
            raise flawed(FlawCode.WRONG_LENGTH, of="string", least=self.least, most=self.most, length=len(value))
        if self.one_line and (found := _find_control_character(value)):
            raise flawed(FlawCode.CONTROL_CHARACTER, character=f"U+{ord(found[0]):04X}")
        return value

    def json_schema(self, refer: Refer) -> JsonSchema:
        schema: JsonSchema = {"type": "string", "minLength": self.least, "maxLength": self.most}
        # Not an anchored pattern: in some validators `$` lets a final newline through.
        return schema | {"not": {"type": "string", "pattern": CONTROL_CHARACTER}} if self.one_line else schema


class Secret(Text):
    """Text that no reply may repeat, not even to complain of its type."""

    def mismatch(self, value: object, expected: str) -> Any:
        if value is missing or value is None:
            return super().mismatch(value, expected)
        raise flawed(FlawCode.WRONG_TYPE, expected=expected)


class Id(Text):
    """An id or a name."""

    def __init__(self, description: str = "") -> None:
        super().__init__(1, 64, description, one_line=True)


class Choice(WireField):
    def __init__(self, choices: Iterable[str], description: str = "") -> None:
        super().__init__(description)
        self.choices = tuple(choices)

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if type(value) is not str:
            return self.mismatch(value, "string")
        if value not in self.choices:
            raise flawed(FlawCode.NOT_A_CHOICE, choices=self.choices, given=echoed(value))
        return value

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "string", "enum": list(self.choices)}


class Checked(WireField):
    """A field that is validated but not loaded: a tag that the model's class already carries, or `lang`."""

    def __init__(self, field: WireField, *, required: bool = True) -> None:
        super().__init__(field.description)
        self.field = field
        self.required = field.required = required
        self.allow_none = field.allow_none = not required

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        self.field.deserialize(value)
        return missing

    def json_schema(self, refer: Refer) -> JsonSchema:
        return self.field.json_schema(refer)
