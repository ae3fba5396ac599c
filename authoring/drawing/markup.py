"""The markup of card text: `**bold**`, `*italic*` and `:icon:`. A backslash keeps a sign as is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Emphasis must hug its words and stand clear of others, so that `2*3*4` and `5 * 2` stay as typed.
_MARKUP = re.compile(
    r"\\(?P<escaped>[*:\\])"
    r"|(?<![\w*])(?P<stars>\*{1,3})(?P<inner>[^\s*](?:.{0,600}?[^\s\\])??)(?P=stars)(?![\w*])"
    r"|(?<![^\W\d]):(?P<icon>[a-z][a-z0-9-]{0,63}):",
    re.DOTALL,
)


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    """The text is an icon's name."""


def spans(text: str, bold: bool = False, italic: bool = False) -> Iterator[Span]:
    done = 0
    for found in _MARKUP.finditer(text):
        if found.start() > done:
            yield Span(text[done : found.start()], bold, italic)
        if stars := found["stars"]:
            yield from spans(found["inner"], bold or len(stars) > 1, italic or len(stars) != 2)
        else:
            yield Span(found["icon"] or found["escaped"], bold, italic, icon=bool(found["icon"]))
        done = found.end()
    if done < len(text):
        yield Span(text[done:], bold, italic)


def escape(text: str) -> str:
    """Text that prints as typed, even inside a styled phrase."""
    return re.sub(r"[*:\\]", r"\\\g<0>", text)
