"""Sheets that have been laid out for printing, held in memory until the page has fetched them."""

from itertools import count

from authoring.diagnostics import UsageError
from authoring.pipeline.printing import as_pdf, how_to_print, print_selection
from authoring.press.binding import Document
from authoring.render.png import Raster, to_pngs
from authoring.studio.actions import Json, field
from authoring.studio.workspace import Workspace

_KEPT = 4
_SHOWN_PAGES = 60
_DPI = 60


class Proofs:
    def __init__(self) -> None:
        self._documents: dict[int, Document] = {}
        self._numbers = count(1)

    def lay_out(self, workspace: Workspace, asked: Json) -> Json:
        workspace.refresh()
        project = workspace.reopened(field(asked, "choices", dict))
        if error := next((problem for problem in project.problems if problem.is_error), None):
            raise UsageError(f"Mend this first. {error.position}: {error.message}. {error.hint}")
        documents, sheets = print_selection(project, list(map(str, field(asked, "only", list))))
        fresh = dict(zip(self._numbers, documents, strict=False))
        self._documents = dict([*self._documents.items(), *fresh.items()][-_KEPT:])
        return {
            "sheets": sheets,
            "how": how_to_print(project.options),
            "documents": [
                {
                    "name": document.path,
                    "url": f"/proofs/{number}.pdf",
                    "pageCount": len(document.sides),
                    "pages": [
                        {"url": f"/proofs/{number}/{index}.png", "size": side.page.size}
                        for index, side in enumerate(document.sides[:_SHOWN_PAGES])
                    ],
                }
                for number, document in fresh.items()
            ],
        }

    def pdf(self, number: int) -> bytes:
        return as_pdf(self._documents[number])

    def png(self, number: int, index: int) -> bytes:
        return next(to_pngs([Raster.at_dpi(self._documents[number].sides[index].page, _DPI)]))
