"""Bounds on files, far above real use. The bounds on single values are in the schemas."""

FILE_BYTES = 10_000_000
NESTING = 30
ALIASED_VALUES = 200_000
"""How many values a YAML file's aliases may stand for, all together."""
IMAGE_BYTES = 30_000_000
IMAGE_PIXELS = 40_000_000
