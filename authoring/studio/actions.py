"""What the page can ask for. Each action takes a request's JSON and gives the answer's."""

from collections.abc import Callable, Mapping
from typing import Any

from authoring.diagnostics import Problem, UsageError, singular
from authoring.drawing.scene import Group, Page, Use, digest
from authoring.editing.saving import file_of
from authoring.findings import Finding, type_of
from authoring.games.contract import Commission
from authoring.games.grading import Grade
from authoring.pipeline import drafts
from authoring.press.sheets import plain
from authoring.reading.nodes import as_written
from authoring.reading.records import Item
from authoring.render.svg import to_svg
from authoring.studio.gallery import file_revision, listing, revision, why_read_only
from authoring.studio.workspace import Workspace
from authoring.style.languages import Library
from authoring.style.themes import shipped_themes

Json = Mapping[str, Any]


def overview(workspace: Workspace, asked: Json) -> Json:
    project = workspace.project
    catalog, content = project.catalog, project.content
    settings, surroundings = content.settings, dict[str, Any]()
    for _, sketcher in (each for kind in catalog.owners for each in catalog.sketchers(kind)):
        surroundings |= sketcher.surroundings(content)
    return {
        **surroundings,
        "version": workspace.version,
        "path": workspace.path.as_posix(),
        "trouble": workspace.trouble,
        "games": {edition.name: plain(edition.kit.title) for edition in project.editions}
        | {game.name: settings[game.name]["title"] for game in catalog.games},
        "kinds": {
            kind: {
                "game": game.name,
                "noun": singular(kind),
                "schema": content.keys[kind].record,
                "canGenerate": kind in catalog.generators,
            }
            for kind, game in catalog.owners.items()
        },
        "pieces": listing(project, workspace.entries),
        "problems": [_problem(problem) for problem in project.problems[:200]],
        "notices": [_problem(notice) for notice in project.notices[:200]],
        "print": {
            "schema": content.keys["print"].record,
            "values": {**settings["print"].values, "theme": settings["theme"]["base"]},
            "themes": shipped_themes(content.keys),
            "languages": Library(catalog, content).codes,
        },
    }


def item(workspace: Workspace, asked: Json) -> Json:
    entry = workspace.entry(_kind(workspace, asked), field(asked, "id", str))
    if not (entry and entry.item):
        return {"item": None}
    return {"item": _item(entry.item, why_read_only(entry, entry.item))}


def preview(workspace: Workspace, asked: Json) -> Json:
    draft = workspace.draft(_kind(workspace, asked), _id(asked), field(asked, "values", dict))
    problems, picture, focus = drafts.preview(workspace.project, draft)
    return {
        "problems": [_problem(problem) for problem in problems[:50] if not problem.is_notice],
        "notices": [_problem(problem) for problem in problems[:50] if problem.is_notice],
        **(_layers(workspace, picture) if picture else {"picture": None}),
        "findings": [_block(block) for block in focus.findings] if focus else [],
        "gauge": focus.gauge._asdict() if focus and focus.gauge else None,
        "spots": focus.spots if focus else [],
        **_sketched(workspace, draft),
    }


def save(workspace: Workspace, asked: Json) -> Json:
    kind, item_id = _kind(workspace, asked), _id(asked)
    workspace.refresh()
    before = workspace.entry(kind, item_id)
    is_merged = before and before.item and file_revision(before.item) != asked.get("fileRevision")
    saved = workspace.save(kind, item_id, str(asked.get("revision")), field(asked, "values", dict))
    return {"item": _item(saved, None), "merged": bool(is_merged)}


def delete(workspace: Workspace, asked: Json) -> Json:
    workspace.delete(
        _kind(workspace, asked), field(asked, "id", str), field(asked, "revision", str)
    )
    return {}


def generate(workspace: Workspace, asked: Json) -> Json:
    if (grade := field(asked, "grade", str)) not in list(Grade):
        raise UsageError("A grade is `easy` or `hard`.")
    generators = workspace.project.catalog.generators
    if not (generator := generators.get(str(asked.get("kind", next(iter(generators)))))):
        raise UsageError("That kind of item cannot be generated.")
    commission = Commission(grade=Grade(grade), seed=field(asked, "seed", int))
    made = next(generator.make(workspace.project.content, commission))
    # It is there to be changed, so it claims nothing, and takes its id from its name.
    return {name: "" if name in generator.claims else made[name] for name in made if name != "id"}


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


def _sketched(workspace: Workspace, draft: drafts.Draft) -> Json:
    """The field that is drawn, both as text and as a sketch."""
    for name, sketcher in workspace.project.catalog.sketchers(draft.kind):
        if isinstance(drawing := as_written(draft.node).get(name, ""), str):
            return {"drawing": drawing, "sketch": sketcher.sketch_of(drawing)}
    return {"drawing": None, "sketch": None}


def _kind(workspace: Workspace, asked: Json) -> str:
    if asked.get("kind") not in list(workspace.project.catalog.owners):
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
