"""Puts a build's files in place all together, and touches nothing that a build did not make.

A hidden ledger holds the digest of each file that was written. It names the new files before
any is moved, so a build that is cut short leaves only whole files that the next one knows.
"""

import json
import os
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path

from authoring.atomic import write_atomically
from authoring.diagnostics import UsageError

LEDGER = ".mazepress-files"
_DRAFTS = ".mazepress-drafts"

Ledger = dict[str, list[str]]
"""For each path, the digests that it may have if it is still as a build left it."""


def replace_build(
    folder: Path, files: Iterable[tuple[str, bytes]], disposable: Collection[str] = ()
) -> list[str]:
    """Returns notices for the user. Files named in `disposable` are replaced whatever they hold."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _taking_turns(folder), _drafts(folder) as drafts:
            digests = {}
            for name, data in files:
                digests[name] = sha256(data).hexdigest()
                (drafts / _draft_name(name)).write_bytes(data)
            return _commit(folder, digests, disposable)
    except OSError as error:
        if not error.strerror:  # It is already worded for the user.
            raise
        place = Path(error.filename2 or error.filename or folder)
        place = folder if _DRAFTS in place.parts else place
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise OSError(
            f"Cannot write to {place}: {cause}. Mend that, or choose another folder with `-o`."
        ) from None


def _commit(folder: Path, digests: dict[str, str], disposable: Collection[str]) -> list[str]:
    ledger = _read_ledger(folder)
    ours = {digest for known in ledger.values() for digest in known}
    found = {name: _digest(folder / name) for name in {**ledger, **digests}}
    edited = [
        name
        for name, digest in found.items()
        if digest and digest not in ours and digest != digests.get(name) and name not in disposable
    ]
    _refuse_strangers(folder, [name for name in edited if name not in ledger])
    _make_folders(folder, digests)

    _write_ledger(folder, ledger | {n: [*ledger.get(n, ()), d] for n, d in digests.items()})
    notices = [_spare(folder / name, in_the_way=name in digests) for name in edited]
    for name in ledger.keys() - digests.keys():
        if found[name] in ledger[name]:
            _remove(folder, name)
    for name, digest in digests.items():
        if found[name] != digest or not (folder / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / _DRAFTS / _draft_name(name)).replace(folder / name)
    _write_ledger(folder, {name: [digest] for name, digest in digests.items()})
    return notices


def _refuse_strangers(folder: Path, names: list[str]) -> None:
    if names:
        others = f" (and {len(names) - 1:,} more)" if len(names) > 1 else ""
        raise UsageError(
            f"{folder / names[0]}{others} is in the way, and no build made it, so nothing was"
            " written. Move it, or choose another folder with `-o`."
        )


def _make_folders(folder: Path, names: Iterable[str]) -> None:
    """Finds a folder that cannot be written while the previous output is still whole."""
    for parent in sorted({(folder / name).parent for name in names}):
        parent.mkdir(parents=True, exist_ok=True)
        if not os.access(parent, os.W_OK):
            raise PermissionError(None, "Permission denied", str(parent))


def _spare(path: Path, in_the_way: bool) -> str:
    if not in_the_way:
        return f"{path} is no longer built, but it has been changed, so it is left as it is."
    names = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
    aside = path.rename(next(name for name in names if not os.path.lexists(name)))
    return f"{path} had been changed since it was built. That version is now {aside.name}."


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _digest(path: Path) -> str | None:
    """None if nothing is there. A link or a folder gets a mark that no file's digest equals."""
    if not os.path.lexists(path):
        return None
    if path.is_symlink() or not path.is_file():
        return "not a file"
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _read_ledger(folder: Path) -> Ledger:
    """Whatever is damaged, or leads out of the folder, counts as not ours."""
    try:
        entries = json.loads((folder / LEDGER).read_bytes())
        root = folder.resolve()
        inside = cache(lambda parent: (root / parent).resolve().is_relative_to(root))
        return {
            name: [digest for digest in digests if len(digest) == 64 and digest.isalnum()]
            for name, digests in entries.items()
            if inside(Path(name).parent) and Path(name).name not in ("", "..")
        }
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _write_ledger(folder: Path, ledger: Ledger) -> None:
    write_atomically(folder / LEDGER, json.dumps(ledger).encode())


def _draft_name(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:32]


@contextmanager
def _drafts(folder: Path) -> Iterator[Path]:
    drafts = folder / _DRAFTS
    shutil.rmtree(drafts, ignore_errors=True)  # A build that was killed left it.
    drafts.mkdir()
    try:
        yield drafts
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


@contextmanager
def _taking_turns(folder: Path) -> Iterator[None]:
    """Waits for any other build of this folder, where the system can lock one."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
