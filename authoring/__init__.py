"""Author, prove and print maze games.

The names in `__all__` are the public API, and keep working from release to release. Every module
inside this package is private.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from authoring.api import (
        ContentError,
        Problem,
        Project,
        PullError,
        UsageError,
        compare,
        load,
        pull,
    )

__version__ = "0.1.0"
__all__ = [
    "ContentError",
    "Problem",
    "Project",
    "PullError",
    "UsageError",
    "compare",
    "load",
    "pull",
]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `mazepress --help` and worker processes start quickly.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from authoring import api

    return getattr(api, name)
