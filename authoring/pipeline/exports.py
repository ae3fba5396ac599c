"""The output formats. Each turns a job into named files, and imports its renderer when asked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from authoring.pipeline.printing import as_pdf
from authoring.press.binding import Document
from authoring.press.options import PrintOptions
from authoring.press.orders import Order
from authoring.press.piece import Stock
from authoring.press.singles import VENDOR_DPI, singles, vendor_singles
from authoring.render.png import Raster, to_pngs

Files = Iterator[tuple[str, bytes]]
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Takes a label and a total, and gives a function to call with each amount done."""


class Job(NamedTuple):
    orders: Sequence[Order]
    documents: Sequence[Document]
    options: PrintOptions
    folder: Path
    progress: Progress


def _pdf(job: Job) -> Files:
    with job.progress("PDF", sum(len(document.sides) for document in job.documents)) as advance:
        for document in job.documents:
            yield document.path, as_pdf(document, advance)


def _svg(job: Job) -> Files:
    from authoring.render.svg import to_svg

    faces = [(order.game, one) for order in job.orders for one in singles(order, job.options)]
    with job.progress("SVG", len(faces)) as advance:
        for game, (kind, face, page) in faces:
            svg = to_svg(page, face.name or face.id, live_text=job.options.svg_text == "live")
            yield f"{game}/svg/{kind}/{face.id}.svg", svg.encode()
            advance(1)


def _png(job: Job) -> Files:
    vendor = job.options.vendor
    dpi = VENDOR_DPI if vendor else job.options.dpi
    images = {
        f"{order.game}/png/{kind}/{face.id}.png": Raster.at_dpi(page, dpi)
        for order in job.orders
        for kind, face, page in (
            vendor_singles(order, vendor, job.options.guides)
            if vendor
            else singles(order, job.options)
        )
    }
    yield from _rasterised(job, "PNG", images)


def _tts(job: Job) -> Files:
    from authoring.press.tabletop import saved_game, with_guides

    images: dict[str, Raster] = {}
    for order in job.orders:
        if all(deck.stock is Stock.PAPER for deck in order.decks):
            continue
        folder = f"{order.game}/tts"
        base_url = job.options.base_url or (job.folder / folder).resolve().as_uri()
        saved = saved_game(with_guides(order) if job.options.guides else order, base_url)
        yield f"{folder}/{order.game}.json", saved.saved_object
        images |= {f"{folder}/{name}": Raster(*image) for name, image in saved.images.items()}
    yield from _rasterised(job, "Tabletop Simulator", images)


def _rasterised(job: Job, label: str, images: dict[str, Raster]) -> Files:
    with job.progress(label, len(images)) as advance:
        for name, png in zip(images, to_pngs(list(images.values())), strict=True):
            yield name, png
            advance(1)


FORMATS: dict[str, Callable[[Job], Files]] = {"pdf": _pdf, "svg": _svg, "png": _png, "tts": _tts}
