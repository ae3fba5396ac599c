"""What a solver or a simulation found, in a form that any front end can show."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Heading(NamedTuple):
    text: str


class Note(NamedTuple):
    text: str


class ResultTable(NamedTuple):
    """The first column names each row, and the others hold figures."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Diagram(NamedTuple):
    """A picture in fixed-width text."""

    text: str


Finding = Heading | Note | ResultTable | Diagram


class Findings(NamedTuple):
    data: Mapping[str, Any]
    """For programs: top-level keys of the JSON output, with numbers unrounded."""
    blocks: Sequence[Finding]
    """For people: the same results, rounded and explained."""


_TYPES = {Heading: "heading", Note: "note", ResultTable: "table", Diagram: "diagram"}


def type_of(finding: Finding) -> str:
    """What programs and templates know it by."""
    return _TYPES[type(finding)]
