"""A language file to fill in."""

from collections.abc import Iterator

from authoring.diagnostics import UsageError, shorten
from authoring.editing.spelling import as_json
from authoring.pipeline.languages import language_named, missing_phrases, missing_words
from authoring.reading.content import Content
from authoring.reading.ids import id_from


def language_template(content: Content, code: str) -> str:
    """All that the language lacks. Each entry is left empty, which still counts as missing."""
    if not code or id_from(code) != code.lower():
        raise UsageError(f"`{shorten(code)}` is not a language code, such as `fr` or `pt-br`.")
    return "\n".join(_lines(content, code)) + "\n"


def _lines(content: Content, code: str) -> Iterator[str]:
    language = language_named(content, code)
    yield "# Write each translation in quotes after its colon. Keep {placeholders} and :icons:."
    yield f"languages:\n  - id: {as_json(code)}\n    words:"
    for key, text in missing_words(content, language).items():
        yield f"      # {as_json(text)}\n      {key}:"
    yield "    phrases:"
    for text in missing_phrases(content, language):
        # YAML limits a key to 1024 characters, unless a question mark announces it.
        yield f"      {as_json(text)}:" if len(text) < 400 else f"      ? {as_json(text)}\n      :"
