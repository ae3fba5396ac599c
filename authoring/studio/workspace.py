"""The project that is open in the studio, kept in step with its files."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from authoring.diagnostics import UsageError
from authoring.editing import saving
from authoring.pipeline.drafts import Draft, identified
from authoring.pipeline.project import CheckedProject, Manuscript, check_project, read_project
from authoring.reading.files import find_files, root_of
from authoring.reading.ids import id_key
from authoring.reading.records import Item
from authoring.studio.gallery import Entry, EntryKey, entries_of, revision


class ConflictError(Exception):
    """The item on disk is not the one that the page began from."""


class Workspace:
    def __init__(self, path: Path) -> None:
        self.path, self.root = path, root_of(path)
        self.version = 0
        self.entries: dict[EntryKey, Entry] = {}
        self.trouble: str | None = None
        """Why the project as a whole cannot be read just now."""
        self._stamps = self._stamp_files()
        self._open()

    def refresh(self, surely: bool = False) -> None:
        """Reads the project again if a content file has changed, or else only if told to."""
        stamps = self._stamp_files()
        if stamps == self._stamps and not surely:
            return
        self._stamps = stamps
        try:
            self._open(self._manuscript)
        except (UsageError, OSError) as error:
            self.trouble = str(error)
            self.version += 1

    def reopened(self, choices: Mapping[str, Any]) -> CheckedProject:
        return check_project(self._manuscript, choices)

    def entry(self, kind: str, item_id: str | None) -> Entry | None:
        return self.entries.get((kind, id_key(item_id))) if item_id else None

    def draft(self, kind: str, item_id: str | None, values: Mapping[str, Any]) -> Draft:
        entry = self.entry(kind, item_id)
        old, content = entry.item if entry else None, self.project.content
        written = dict(values)
        for name, sketcher in self.project.catalog.sketchers(kind):
            if isinstance(values.get(name), Mapping):
                written[name] = sketcher.text_of(values[name], content)
        home = saving.file_of(old) if old else saving.home_for(content, kind, self.path)
        return Draft.of(kind, old, written, home, self.root)

    def save(self, kind: str, item_id: str | None, seen: str, values: Mapping[str, Any]) -> Item:
        """`seen` is the revision that the page began from. Gives the item as it now is."""
        old = self._unchanged(kind, item_id, seen)
        draft = self.draft(kind, item_id, values)
        item, problems = identified(self.project.content, draft)
        if item is None:
            raise UsageError(f"This cannot be saved: {problems[-1].message}. {problems[-1].hint}")
        self._store(draft.node.position.source.path, kind, old, draft)
        entry = self.entry(kind, item.id)
        return entry.item if entry and entry.item else item

    def delete(self, kind: str, item_id: str, seen: str) -> None:
        if old := self._unchanged(kind, item_id, seen):
            self._store(saving.file_of(old), kind, old, None)

    def _unchanged(self, kind: str, item_id: str | None, seen: str) -> Item | None:
        self.refresh()
        entry = self.entry(kind, item_id)
        if item_id and not (
            entry and entry.item and not entry.is_lost and revision(entry.item) == seen
        ):
            raise ConflictError
        return entry.item if entry else None

    def _store(self, path: Path, kind: str, old: Item | None, draft: Draft | None) -> None:
        if not path.resolve().is_relative_to(self.root):
            raise UsageError(f"{path} lies outside the project, and is not written to.")
        try:
            saving.store(path, kind, old, draft.node if draft else None, self.project.content.keys)
        except saving.StaleError:
            raise ConflictError from None
        finally:
            self.refresh(surely=True)

    def _open(self, earlier: Manuscript | None = None) -> None:
        self._manuscript = read_project([self.path], earlier)
        self.project = check_project(self._manuscript)
        self.entries = entries_of(self.project, self.entries)
        self.pictures = {e.drawn.name: e.drawn.page for e in self.entries.values() if e.drawn}
        self.trouble = None
        self.version += 1

    def _stamp_files(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        with suppress(UsageError, OSError):
            for path, _ in find_files([self.path]):
                status = path.stat(follow_symlinks=path.exists())
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
