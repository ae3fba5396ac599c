"""An item that is being edited, checked against its project and drawn, but not yet saved."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from authoring.diagnostics import Position, Problem, Source
from authoring.drawing.scene import Page
from authoring.games.contract import Focus
from authoring.pipeline.editions import make_edition
from authoring.pipeline.project import CheckedProject, standing, unknown_waivers
from authoring.press.singles import singles
from authoring.reading.assets import Assets
from authoring.reading.content import Content
from authoring.reading.ids import id_key
from authoring.reading.items import duplicate_id, is_playable, read_item
from authoring.reading.nodes import Fields, fields_of
from authoring.reading.records import Item
from authoring.reading.sets import set_of


class Draft(NamedTuple):
    kind: str
    replaces: Item | None
    node: Fields
    root: Path

    @classmethod
    def of(
        cls, kind: str, replaces: Item | None, values: Mapping[str, Any], home: Path, root: Path
    ) -> "Draft":
        """`home` is the file that it will be saved in, from which its `art` is found."""
        return cls(kind, replaces, fields_of(values, Position(Source(home))), root)


class Preview(NamedTuple):
    problems: Sequence[Problem]
    """Its own, and those that it would cause elsewhere."""
    picture: Page | None = None
    focus: Focus[Any] | None = None


def identified(content: Content, draft: Draft) -> tuple[Item | None, list[Problem]]:
    """The draft as an item, unless it has no id of its own."""
    assets, home = Assets(content.assets), set_of(content.sets, draft.node.position.source.path)
    item, problems, _ = read_item(content.keys[draft.kind], draft.node, draft.root, assets, home)
    if item is None:
        return None, problems
    key = id_key(item.id)
    for other in content.every(draft.kind):
        if other is not draft.replaces and id_key(other.id) == key:
            return None, [*problems, duplicate_id(item, other)]
    return item, problems


def preview(project: CheckedProject, draft: Draft) -> Preview:
    game = project.catalog.owners[draft.kind]
    item, problems = identified(project.content, draft)
    if item is None:
        return Preview(problems)
    problems += unknown_waivers([item], project.catalog)
    if not is_playable(project.content.keys[draft.kind], item):
        return Preview(standing(problems))
    content = _with(project.content, draft, item, project.catalog.kinds_of(game))
    edition = make_edition(game, content, project.styling, project.options, item.owner)
    known = {_gist(problem) for problem in project.remarks}
    problems += [
        problem
        for problem in edition.problems
        if problem.position.owner == item.owner or _gist(problem) not in known
    ]
    faces = singles(edition.plan.order, replace(project.options, bleed=0))
    picture = next((page for _, face, page in faces if face.id == item.id), None)
    return Preview(standing(problems), picture, edition.focus)


def _with(content: Content, draft: Draft, item: Item, kinds: Sequence[str]) -> Content:
    others = content.items[draft.kind]
    items = [item if other is draft.replaces else other for other in others]
    items += [item] * (item not in items)
    # The draft may be the very mend, and checks of the whole are what the editor is there for.
    damaged = content.damaged - set(kinds)
    return replace(content, items={**content.items, draft.kind: items}, damaged=damaged)


def _gist(problem: Problem) -> tuple[object, ...]:
    return problem.code, problem.position.owner, problem.message
