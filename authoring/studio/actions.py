"""What the page can ask for. Each action takes a request's JSON and gives the answer's."""

from collections.abc import Callable, Mapping
from typing import Any

from authoring.diagnostics import Problem, UsageError, singular
from authoring.drawing.scene import Group, Page, Use, digest
from authoring.findings import Finding, type_of
from authoring.games.catalog import GAMES
from authoring.games.grading import Grade
from authoring.pipeline import drafts
from authoring.pipeline.languages import language_codes
from authoring.pipeline.project import KINDS
from authoring.pipeline.saving import file_of
from authoring.pipeline.sketches import board_of, sketch_of, suggestion
from authoring.pipeline.themes import shipped_themes
from authoring.reading.conformance import checker_for
from authoring.reading.nodes import as_written
from authoring.reading.records import Item
from authoring.render.svg import to_svg
from authoring.studio.gallery import file_revision, listing, revision, why_read_only
from authoring.studio.workspace import Workspace

Json = Mapping[str, Any]


def overview(workspace: Workspace, asked: Json) -> Json:
    project = workspace.project
    settings = project.content.settings
    return {
        "version": workspace.version,
        "path": workspace.path.as_posix(),
        "trouble": workspace.trouble,
        "games": {name: settings[name]["title"] for name in GAMES},
        "kinds": {
            kind: {"game": game, "noun": singular(kind), "schema": checker_for(kind).schema}
            for game, kinds in GAMES.items()
            for kind in kinds
        },
        "board": board_of(project.content),
        "pieces": listing(project, workspace.entries),
        "problems": [_problem(problem) for problem in project.problems[:200]],
        "print": {
            "schema": checker_for("print").schema,
            "values": {**settings["print"].values, "theme": settings["theme"]["base"]},
            "themes": shipped_themes(),
            "languages": language_codes(project.content),
        },
    }


def item(workspace: Workspace, asked: Json) -> Json:
    entry = workspace.entry(_kind(asked), field(asked, "id", str))
    if not (entry and entry.item):
        return {"item": None}
    return {"item": _item(entry.item, why_read_only(entry, entry.item))}


def preview(workspace: Workspace, asked: Json) -> Json:
    draft = workspace.draft(_kind(asked), _id(asked), field(asked, "values", dict))
    problems, picture, focus = drafts.preview(workspace.project, draft)
    written = as_written(draft.node)
    fields = checker_for(draft.kind).schema["properties"]
    drawings = [written.get(name, "") for name in fields if fields[name].get("x-editor") == "maze"]
    drawing = next((each for each in drawings if isinstance(each, str)), None)
    return {
        "problems": [_problem(problem) for problem in problems[:50]],
        **(_layers(workspace, picture) if picture else {"picture": None}),
        "findings": [_block(block) for block in focus.findings] if focus else [],
        "gauge": focus.gauge._asdict() if focus and focus.gauge else None,
        "spots": focus.spots if focus else [],
        "drawing": drawing,
        "sketch": None if drawing is None else sketch_of(drawing),
    }


def save(workspace: Workspace, asked: Json) -> Json:
    kind, item_id = _kind(asked), _id(asked)
    workspace.refresh()
    before = workspace.entry(kind, item_id)
    is_merged = before and before.item and file_revision(before.item) != asked.get("fileRevision")
    saved = workspace.save(kind, item_id, str(asked.get("revision")), field(asked, "values", dict))
    return {"item": _item(saved, None), "merged": bool(is_merged)}


def delete(workspace: Workspace, asked: Json) -> Json:
    workspace.delete(_kind(asked), field(asked, "id", str), field(asked, "revision", str))
    return {}


def generate(workspace: Workspace, asked: Json) -> Json:
    if (grade := field(asked, "grade", str)) not in list(Grade):
        raise UsageError("A grade is `easy` or `hard`.")
    return suggestion(workspace.project.content, grade, field(asked, "seed", int))


ACTIONS: dict[str, Callable[[Workspace, Json], Json]] = {
    action.__name__: action for action in (overview, item, preview, save, delete, generate)
}


def field(asked: Json, name: str, wanted: type) -> Any:
    if not isinstance(asked.get(name), wanted):
        raise UsageError(f"The request needs `{name}`.")
    return asked[name]


def _layers(workspace: Workspace, picture: Page) -> Json:
    """A card's scenery is slow to paint and seldom changes, so the browser gets it only once."""
    match picture.nodes:
        case (Group((Use() as scenery, *rest)) as whole,):
            below, above = (
                Page(picture.size, (whole._replace(nodes=n),)) for n in ((scenery,), tuple(rest))
            )
            name = digest(below.nodes)
            workspace.pictures[name] = below
            return {"picture": to_svg(above), "scenery": f"/pictures/{name}.svg"}
    return {"picture": to_svg(picture), "scenery": None}


def _kind(asked: Json) -> str:
    if asked.get("kind") not in KINDS:
        raise UsageError("There is no such kind of item.")
    return str(asked["kind"])


def _id(asked: Json) -> str | None:
    return None if asked.get("id") is None else str(field(asked, "id", str))


def _item(found: Item, read_only: str | None) -> Json:
    return {
        "id": found.id,
        "values": as_written(found.node),
        "file": file_of(found).as_posix(),
        "revision": revision(found),
        "fileRevision": file_revision(found),
        "readOnly": read_only,
    }


def _problem(problem: Problem) -> Json:
    owner = problem.position.owner
    place = {"place": str(problem.position), "kind": owner.kind if owner else None}
    return {**problem.as_data(), **place, "spots": problem.spots}


def _block(block: Finding) -> Json:
    return {"type": type_of(block), **block._asdict()}
