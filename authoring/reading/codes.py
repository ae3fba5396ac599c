"""What can go wrong when files are read."""

from authoring.diagnostics import Code, Severity

_ERROR = Severity.ERROR


class ReadingCode(Code):
    SYNTAX = "syntax", _ERROR, "A file cannot be read as its format.", False
    SCHEMA = "schema", _ERROR, "A field is unknown, missing or has a wrong value.", False
    DUPLICATE_ID = "duplicate-id", _ERROR, "Two items of one kind share an id.", False
    LIMIT = "limit", _ERROR, "A file or value is past one of the stated limits.", False
    ART_UNUSABLE = "art-unusable", _ERROR, "An image is missing, broken or not allowed.", False
