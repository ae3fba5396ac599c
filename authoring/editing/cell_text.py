"""A value as the text of one cell, which reads back as that value."""

import re
from collections.abc import Mapping
from typing import Any

from authoring.reading.schemas import Schema, member_schema
from authoring.reading.tables.cells import is_formatted
from authoring.reading.tables.formatting import protected

_NEEDS_QUOTES = re.compile(r"""[,;:=\n{}]|^[\s"'\[]|\s$""")


def as_cell(value: Any, name: str, field: Schema) -> str:
    if isinstance(value, Mapping):
        pairs = ((key, part, member_schema(field, key)) for key, part in value.items())
        return ", ".join(f"{key}: {_in_a_pair(part, key, member)}" for key, part, member in pairs)
    if isinstance(value, list):
        separator = "\n" if any(isinstance(part, Mapping) for part in value) else ", "
        return separator.join(as_cell(part, name, field.get("items", {})) for part in value)
    if isinstance(value, bool):
        return str(value).lower()
    text = str(value).rstrip("\n")
    return protected(text) if is_formatted(name, field) else text


def _in_a_pair(value: Any, name: str, field: Schema) -> str:
    text = as_cell(value, name, field)
    if isinstance(value, Mapping):
        return f"{{{text}}}"
    if isinstance(value, list):
        return f"[{text}]"
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text
