"""The JSON Schemas, which are the one definition of every field."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from authoring.bundled import SCHEMAS

Schema = Mapping[str, Any]


@cache
def schema_for(key: str) -> Schema:
    """The schema of one top-level key, with each `$ref` replaced by what it names."""
    file = f"{key}.schema.json"
    schema: Schema = _inline(_load(file), file)
    # With its dialect named, jsonschema would look the validator up again for every value.
    return {keyword: value for keyword, value in schema.items() if keyword != "$schema"}


def member_schema(schema: Schema, name: str) -> Schema:
    """The schema of one field of an object. It is empty if the field is unknown."""
    member = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
    return member if isinstance(member, Mapping) else {}


def with_defaults(values: Mapping[str, Any], schema: Schema) -> dict[str, Any]:
    """For a set of fields whose own fields have defaults too, at any depth."""
    filled = dict(values)
    for name, field in schema["properties"].items():
        if "properties" in field:
            filled[name] = with_defaults(values.get(name, {}), field)
        elif "default" in field:
            filled.setdefault(name, field["default"])
    return filled


def types_of(schema: Schema) -> list[str]:
    declared = schema.get("type", [])
    return [declared] if isinstance(declared, str) else list(declared)


@cache
def _load(file: str) -> Any:
    owned = Path(__file__).parent.parent.glob(f"games/*/schemas/{file}")
    return json.loads(next(owned, SCHEMAS / file).read_bytes())


def _inline(part: Any, file: str) -> Any:
    if isinstance(part, list):
        return [_inline(entry, file) for entry in part]
    if not isinstance(part, dict):
        return part
    own = {key: _inline(value, file) for key, value in part.items() if key not in ("$ref", "$defs")}
    if "$ref" not in part:
        return own
    other, _, pointer = part["$ref"].partition("#")
    target = _load(other or file)
    for step in pointer.split("/")[1:]:
        target = target[step]
    return _inline(target, other or file) | own
