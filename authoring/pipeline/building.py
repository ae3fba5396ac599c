"""Builds a checked project into a folder."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from authoring.diagnostics import UsageError
from authoring.pipeline.exports import FORMATS, Files, Job, Progress
from authoring.pipeline.output_folder import LEDGER, recover, replace_build
from authoring.pipeline.printing import orders_for, plans_for
from authoring.pipeline.project import CheckedProject
from authoring.pipeline.reprints import NOTHING_YET, reprint
from authoring.press.binding import PrintRun, print_run, selection_from
from authoring.press.idle_options import idle_options, lost_bleed
from authoring.press.manifest import OnTheTable, read_manifest, to_manifest
from authoring.press.orders import Order
from authoring.reading.files import MANIFEST, find_files

SELECTION = "selection"


class Built(NamedTuple):
    orders: Sequence[Order]
    """What was printed of each game."""
    runs: Sequence[PrintRun]
    """What to print, if PDF was made: each whole game, or else the selection."""
    files: Mapping[str, Sequence[str]]
    """By format, their paths in the folder."""
    removed: Mapping[str, Sequence[str]]
    """By deck, the ids that have gone since the manifest that was given."""
    notices: Sequence[str]


def build(
    project: CheckedProject,
    folder: Path,
    only: Sequence[str] = (),
    changed_since: Path | None = None,
    progress: Progress = lambda label, total: nullcontext(lambda done: None),
) -> Built:
    """Afterwards the folder holds this build, and any files that no build made."""
    options, manifest = project.options, folder / MANIFEST
    orders_for(project, only)  # A request that cannot be met leaves the folder untouched.
    recover(folder)
    if changed_since:
        earlier = read_manifest(changed_since)
    else:
        earlier = _recorded_in(manifest) if only else NOTHING_YET
    project, orders, printed, removed, remarks = reprint(
        project, only, earlier, bool(changed_since)
    )
    if not orders and manifest.exists():
        return Built([], [], {}, removed, remarks)
    plans = plans_for(project, orders) if {"pdf", "cut"} & set(options.format) else []
    runs = list(map(print_run, plans))
    chosen = [selection_from(SELECTION, plans, runs)] if plans and (only or changed_since) else []
    documents = [document for run in (*runs, *chosen) for document in run.documents]
    has_pdf = "pdf" in options.format
    job = Job(orders, documents, options, folder, progress, project.editions)
    written: dict[str, list[str]] = defaultdict(list)

    def files() -> Files:
        for name in options.format:
            for file in FORMATS[name](job):
                written[name].append(file[0])
                yield file
        yield MANIFEST, to_manifest(documents if has_pdf else [], printed)

    ours = (folder / LEDGER).exists() or _recorded_in(manifest).cards
    notices = replace_build(folder, files(), disposable=[MANIFEST] if ours else [])
    notices += remarks
    notices += idle_options(options, orders, plans)
    notices += (line for plan in plans for line in lost_bleed(plan))
    return Built(orders, (chosen or runs) if has_pdf else [], written, removed, notices)


def require_apart(folder: Path, paths: Sequence[Path]) -> None:
    """Build output is never read, so a build among the content would hide that content."""
    target = folder.resolve()
    if not target.is_dir() or not any(target.is_relative_to(path.resolve()) for path in paths):
        return
    files = (file.path for file in find_files(paths) if file.path.exists())
    if any(path.resolve().is_relative_to(target) for path in files):
        raise UsageError(f"{folder} holds the project's content. Choose another folder with `-o`.")


def _recorded_in(manifest: Path) -> OnTheTable:
    try:
        return read_manifest(manifest)
    except UsageError:
        return NOTHING_YET
