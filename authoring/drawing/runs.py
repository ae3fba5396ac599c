"""A phrase as measured words: markup resolved, and each letter given a font that has it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from authoring.diagnostics import Phrase, Position, Problem, suggest
from authoring.drawing.codes import DrawingCode
from authoring.drawing.fonts import SHIPPED, Font, Role
from authoring.drawing.look import Look
from authoring.drawing.markup import TextSpan, spans
from authoring.drawing.scene import Symbol

ICON_WIDTH = 1.15

_PLAIN = re.compile(r"[\w',.-]++(?: [\w',.-]++)*+", re.ASCII)
_CHUNKS = re.compile(r"\n| +|[^ \n-]*-+|[^ \n-]+")
# Soft hyphens, zero-width marks and variation selectors come with pasted text, and print nothing.
_TIDY = str.maketrans("\t\u2028\u2029\v", " \n\n\n", "\r\u00ad\u200b\u2060\ufeff\ufe0e\ufe0f")
# Right-to-left, Indic and South-East Asian scripts, whose letters must be joined or reordered.
_NEEDS_SHAPING = "[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]"


class GlyphRun(NamedTuple):
    """Letters in one font, or one icon. Widths are in ems."""

    content: str | Symbol
    font: Font
    width: float


class Word(NamedTuple):
    """Runs that stay on one line, and the space or line break before them."""

    runs: list[GlyphRun]
    space: GlyphRun | None
    breaks: int


def one_run(look: Look, phrase: Phrase, role: Role) -> GlyphRun | None:
    """Most names and ids need none of what `words` does, and a deck has thousands of them."""
    text, font = phrase.text, look.fonts[role]
    is_plain = _PLAIN.fullmatch(text) and font.letters.issuperset(text)
    return GlyphRun(text, font, font.width(text)) if is_plain else None


def words(look: Look, phrase: Phrase, role: Role) -> tuple[list[Word], list[Problem]]:
    text = phrase.text
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", text).translate(_TIDY)
    parts = list(spans(text.strip())) if phrase.styled else [TextSpan(text.strip())]
    found: list[Word] = []
    space, breaks, joined = None, 0, False
    for run in (run for span in parts for run in _runs(look, span, role)):
        if run.content == "\n":
            space, breaks, joined = None, breaks + 1, False
        elif run.content == " ":
            space, joined = run, False
        else:
            if not joined:
                found.append(Word([], space, breaks))
            found[-1].runs.append(run)
            space, breaks = None, 0
            joined = not (isinstance(run.content, str) and run.content[1:].endswith("-"))
    unknown = [span.text for span in parts if span.icon and span.text not in look.icons]
    return found, [
        *_unprintable(found, phrase.position),
        *(_unknown_icon(look, name, phrase.position) for name in unknown),
    ]


def _runs(look: Look, span: TextSpan, base: Role) -> Iterator[GlyphRun]:
    role = _emphasised(base, span)
    font = look.fonts[role]
    if span.icon and span.text in look.icons:
        yield GlyphRun(look.icons[span.text](look), font, ICON_WIDTH)
        return
    for chunk in _CHUNKS.findall(f":{span.text}:" if span.icon else span.text):
        letters = " " if chunk[0] == " " else chunk
        if letters == "\n" or font.letters.issuperset(letters):
            yield GlyphRun(letters, font, font.width(letters))
            continue
        stack = (font, SHIPPED[role], SHIPPED["text"], SHIPPED["display"])
        for chosen, group in groupby(letters, partial(_first_with, stack)):
            part = "".join(group)
            yield GlyphRun(part, chosen, chosen.width(part))


def _first_with(stack: tuple[Font, ...], letter: str) -> Font:
    return next((font for font in stack if letter in font.letters), stack[0])


def _emphasised(base: Role, span: TextSpan) -> Role:
    if base == "display":
        return base
    bold, italic = span.bold or "bold" in base, span.italic or "italic" in base
    if bold:
        return "bold-italic" if italic else "bold"
    return "italic" if italic else "text"


def _unprintable(found: list[Word], position: Position) -> Iterator[Problem]:
    runs = [(run.content, run.font) for word in found for run in word.runs]
    texts = [(text, font) for text, font in runs if isinstance(text, str)]
    letters = "".join([text for text, _ in texts])
    if shaped := None if letters.isascii() else re.search(_NEEDS_SHAPING, letters):
        yield DrawingCode.MISSING_GLYPH.at(
            position,
            f"{_named(shaped[0])} belongs to a script whose letters must be joined or reordered,"
            " which mazepress cannot do",
            "Write it in Latin, Greek or Cyrillic letters, or put the words in an `art:` image.",
        )
    elif missing := dict.fromkeys(c for text, font in texts for c in text if c not in font.letters):
        yield DrawingCode.MISSING_GLYPH.at(
            position,
            f"no font has {', '.join(map(_named, list(missing)[:3]))}"
            + (f" and {len(missing) - 3} more" if len(missing) > 3 else ""),
            "Remove or replace it, or name a font that has it under `theme: fonts:`.",
        )


def _named(letter: str) -> str:
    shown = f"`{letter}` " if letter.isprintable() else ""
    return f"{shown}(U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed').lower()})"


def _unknown_icon(look: Look, name: str, position: Position) -> Problem:
    return DrawingCode.UNKNOWN_ICON.at(
        position,
        f"there is no icon `:{name}:`, so it prints as typed",
        f"{suggest(name, sorted(look.icons))} To keep the colons, write `\\:{name}:`.",
    )
