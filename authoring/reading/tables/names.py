"""The names that people give their files, tabs and columns. The schemas list the aliases."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from authoring.diagnostics import singular
from authoring.reading.schemas import Schema, member_schema, schema_for, types_of

SETTINGS = "settings"

FieldPath = tuple[str, ...]
"""The way to a field: `("health",)` or `("effect", "heal")`."""

_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NOT_A_NAME = re.compile(r"\b(v?\d+|cards?|deck|list|csv)\b")


def folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def is_set_aside(name: str) -> bool:
    """The author has marked this column, tab or file as their own."""
    return name.startswith(("_", "#", "x-", "X-"))


def kind_named(name: str, keys: Sequence[str]) -> str | None:
    """`Maze Cards`, `monster`, `02 heroes (1)`, and `My game - Tiles` as Google Sheets exports."""
    known = {_core(alias): key for key in keys for alias in _kind_names(key)}
    return (known | {SETTINGS: SETTINGS, "setting": SETTINGS}).get(_core(name.rpartition(" - ")[2]))


def kind_mentioned(name: str, keys: Sequence[str]) -> str | None:
    return next(filter(None, (kind_named(word, keys) for word in re.split(r"[\W_]+", name))), None)


def field_named(heading: str, kind: str) -> FieldPath | None:
    """`Hit Points`, `Effect: Heal`, `Monster name`, and `Health (HP)` with a remark."""
    known, heading = columns_of(kind), heading[:200]
    for name in (folded(heading), folded(_REMARK.sub("", heading))):
        for prefix in ("", "card", folded(singular(kind)), folded(kind.partition("-")[0])):
            if name.startswith(prefix) and name[len(prefix) :] in known:
                return known[name[len(prefix) :]]
    return None


@cache
def columns_of(kind: str) -> Mapping[str, FieldPath]:
    """By folded heading. A nested field is also known by its own name, if that is free."""
    found = list(_columns(schema_for(kind)["items"], ()))
    short = {name: path for path, names in found for name in names}
    return short | {
        "".join(map(folded, path[:-1])) + name: path for path, names in found for name in names
    }


def headings_for(keys: Sequence[str]) -> set[str]:
    """Folded: each column of any kind, and each setting, whose name begins its row."""
    names = {name for key in filter(is_tabular, keys) for name in columns_of(key)}
    for key in keys:
        names.update(folded(key + "".join(path)) for path, _ in _columns(schema_for(key), ()))
    return names


def schema_at(schema: Schema, path: FieldPath) -> Schema:
    return schema_at(member_schema(schema, path[0]), path[1:]) if path else schema


def is_tabular(key: str) -> bool:
    schema = schema_for(key)
    return "items" in schema and schema.get("x-tabular", True)


def _kind_names(key: str) -> list[str]:
    names = [key, *schema_for(key).get("x-aliases", ())] if is_tabular(key) else []
    return [*names, *map(singular, names)]


def _core(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])|[\W_]", " ", name[:200]).casefold()
    return folded(_NOT_A_NAME.sub("", re.sub(r"\bv (?=\d)", "", spaced))).removesuffix("cards")


def _columns(schema: Schema, outer: FieldPath) -> Iterator[tuple[FieldPath, list[str]]]:
    for name, field in schema.get("properties", {}).items():
        if types_of(field) == ["object"]:
            yield from _columns(field, (*outer, name))
        yield (*outer, name), [folded(alias) for alias in (name, *field.get("x-aliases", ()))]
