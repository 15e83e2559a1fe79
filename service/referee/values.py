"""Building and changing immutable values, faster than `dataclasses` does."""

from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["assemble", "replace"]

Value = TypeVar("Value")

_new, _set = object.__new__, object.__setattr__


def assemble(kind: type[Value], fields: dict[str, Any]) -> Value:
    """A frozen dataclass from every one of its fields, without its slow `__init__`."""
    value = _new(kind)
    _set(value, "__dict__", fields)
    return value


if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """`dataclasses.replace`, several times faster: mypy has checked the names, so `__init__` is skipped."""
        changed = _new(type(value))
        fields = changed.__dict__
        fields |= value.__dict__
        fields |= changes
        return changed
