"""The schemas as files, for editors to complete and check content with."""

import json

from authoring.games.catalog import Catalog


def editor_schemas(catalog: Catalog) -> dict[str, bytes]:
    return {
        name: f"{json.dumps(schema, indent=2, ensure_ascii=False)}\n".encode()
        for name, schema in sorted(catalog.schema_files.items())
    }
