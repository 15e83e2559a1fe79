"""The same API as OpenAPI 3.0, for generators whose languages have no unions, such as C#, Java and Go.

It is derived from the exact document, and gives the shape of each message but not all that the service refuses.
"""

from typing import Any

from service.web.openapi.document import Json
from service.web.openapi.request_schemas import Components
from service.web.plain_paths import PLAIN
from service.wire.scalars import JsonSchema

_ABOUT = """\
Divemaster's API in plain terms, for code generators. An action is one object, a choice of words is a string, and \
every object is open, so that a client keeps the fields that later releases add. Under `/plain`, a `null` or an \
empty list counts as absent in an optional field, and in an action's field that belongs to another type. \
`openapi.yaml` has the bounds and the examples."""


def plain_document(exact: Json) -> Json:
    schemas: Components = exact["components"]["schemas"]
    merged = {ref for schema in schemas.values() for ref in _members(schema).values()}
    return {
        "openapi": "3.0.3",
        "info": exact["info"] | {"description": _ABOUT},
        # It names no server, because NSwag would then take the address out of the client's constructor.
        **{key: exact[key] for key in ("security", "tags")},
        "paths": {
            PLAIN + path if path.startswith("/v1/") else path: _without_extras(item)
            for path, item in exact["paths"].items()
        },
        "components": {
            "responses": exact["components"]["responses"],
            "schemas": {
                name: _flat_action(schema, schemas) if _members(schema) else _object(schema)
                for name, schema in schemas.items()
                if name not in merged
            },
        },
    }


def _without_extras(part: Any) -> Any:
    """Drop the examples, which may use forms that only the exact document has, and leave every picture as text."""
    if not isinstance(part, dict):
        return part
    return {key: _without_extras(value) for key, value in part.items() if key not in ("examples", "image/svg+xml")}


def _members(schema: JsonSchema) -> dict[str, str]:
    """Map each `type` in a union of actions to the name of its schema."""
    mapping = schema.get("discriminator", {}).get("mapping", {})
    return {tag: ref.rpartition("/")[2] for tag, ref in mapping.items()}


def _flat_action(union: JsonSchema, schemas: Components) -> JsonSchema:
    properties: dict[str, JsonSchema] = {}
    rows = ["One of the game's actions. Set only the fields of its `type`; `?` marks an optional one.", ""]
    for tag, member in _members(union).items():
        action = schemas[member]
        fields = {name: field for name, field in action["properties"].items() if name != "type"}
        for name, field in fields.items():
            if _kind(properties.setdefault(name, field)) != _kind(field):
                raise TypeError(f"{tag} gives {name} another type than an earlier action does")
            if properties[name].get("description") != field.get("description"):
                properties[name] = _kind(field)
        listed = ", ".join(name if name in action["required"] else f"{name}?" for name in fields)
        rows.append(f"- `{tag}` ({listed}): {action['description']}")
    tags = {"type": {"type": "string", "enum": list(_members(union))}}
    return _object({"description": "\n".join(rows), "properties": tags | properties, "required": ["type"]})


def _object(schema: JsonSchema) -> JsonSchema:
    required = schema.get("required", [])
    return {
        "type": "object",
        "description": schema["description"],
        "properties": {name: _property(field, name in required) for name, field in schema["properties"].items()},
        **({"required": required} if required else {}),
        "additionalProperties": True,
    }


def _property(field: JsonSchema, is_required: bool) -> JsonSchema:
    plain = _kind(field)
    if "$ref" in plain:
        return plain  # OpenAPI 3.0 allows nothing beside a reference.
    if plain["type"] != "array" and "default" in field:
        plain["default"] = field["default"]
    elif plain["type"] in ("integer", "number", "boolean") and not is_required:
        plain["nullable"] = True  # Otherwise C# could not tell an absent number from 0.
    words = ", ".join(f"`{word}`" for word in field.get("items", field).get("enum", []) if word is not None)
    about = " ".join(filter(None, [field.get("description"), words and f"One of: {words}."]))
    return plain | {"description": about} if about else plain


def _kind(field: JsonSchema) -> JsonSchema:
    """Keep only a field's type. An object loses its short forms, such as a player given by id."""
    if "oneOf" in field:
        [only] = [form for form in field["oneOf"] if "$ref" in form]
        return _kind(only)
    if "$ref" in field:
        return {"$ref": field["$ref"]}
    [name] = {field["type"]} if isinstance(field["type"], str) else set(field["type"]) - {"null"}
    if name == "array":
        return {"type": name, "items": _kind(field["items"])}
    # Without a format, Go would round a chance to 32 bits.
    return {"type": name, "format": "double"} if name == "number" else {"type": name}
