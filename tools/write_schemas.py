"""Writes `schemas/` from the shared schemas and those of the games."""

from authoring.games.catalog import Catalog
from authoring.scaffold.editor_schemas import editor_schemas
from tools.examples import REPOSITORY

if __name__ == "__main__":
    for name, data in editor_schemas(Catalog()).items():
        (REPOSITORY / "schemas" / name).write_bytes(data)
