"""Writes a file whole or not at all, and never over someone else's."""

import os
from pathlib import Path

from authoring.diagnostics import UsageError


def write_atomically(path: Path, data: bytes) -> None:
    """Keeps the permissions of a file that it replaces, and writes through a link."""
    target = path.resolve()
    if target.is_char_device() or target.is_fifo():
        path.write_bytes(data)
        return
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(f"Cannot write {path}: {error.strerror}.") from None


def require_replaceable(path: Path, signature: bytes, what: str) -> None:
    """Raises `UsageError` if a file is there that does not bear our signature."""
    if path.is_file() and path.stat().st_size and signature not in path.read_bytes():
        raise UsageError(f"{path} exists, and is not {what}. Name another file with `-o`.")
