"""Scenes as PNG: the PDF, rasterised by PDFium on every core."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Literal, NamedTuple, Self

from authoring.cores import shared
from authoring.diagnostics import UsageError
from authoring.drawing.bitmaps import PRINT_DPI
from authoring.drawing.geometry import INCH
from authoring.drawing.scene import Page
from authoring.press.singles import most_dpi

Pixels = tuple[int, int]

_BATCH_PIXELS = 12_000_000
"""Pages go to a worker as one PDF of about this many pixels, in which they share their art."""


class Raster(NamedTuple):
    page: Page
    pixels: Pixels
    encoding: Literal["png", "jpeg"] = "png"

    @classmethod
    def at_dpi(cls, page: Page, dpi: int) -> Self:
        if (most := most_dpi(page.size)) < dpi:
            raise UsageError(
                f"A piece of {page.size} is too large for a PNG at {dpi} dpi."
                f" Use `--dpi {most}` or less."
            )
        width, height = (round(side / INCH * dpi) for side in page.size)
        return cls(page, (width, height))


def to_pngs(rasters: Sequence[Raster]) -> Iterator[bytes]:
    """In order. Memory does not grow with the job."""
    batches = _batches(rasters)
    # Scenes hold functions and cannot be sent to another process, but a PDF can.
    tasks = ((_as_pdf(batch), [r[1:] for r in batch]) for batch in batches)
    for pngs in shared(_rasterise, tasks, len(batches)):
        yield from pngs


def _as_pdf(batch: Sequence[Raster]) -> bytes:
    from authoring.render.pdf import to_pdf

    dpi = max(round(r.pixels[0] / r.page.size.width * INCH) for r in batch)
    return to_pdf((raster.page for raster in batch), dpi=max(dpi, PRINT_DPI))


def _batches(rasters: Sequence[Raster]) -> list[list[Raster]]:
    batches: list[list[Raster]] = []
    room = 0
    for raster in rasters:
        area = raster.pixels[0] * raster.pixels[1]
        if area > room:
            batches.append([])
            room = _BATCH_PIXELS
        batches[-1].append(raster)
        room -= area
    return batches


def _rasterise(task: tuple[bytes, Sequence[tuple[Pixels, str]]]) -> list[bytes]:
    import pypdfium2
    from pypdfium2 import raw

    pdf, sizes = task
    pngs = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page, ((width, height), encoding) in zip(document, sizes, strict=True):
            # `page.render` rounds sizes up, and a card printer refuses one pixel too many.
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            dpi = round(width / page.get_width() * 72)
            file = BytesIO()
            bitmap.to_pil().save(
                file, encoding, dpi=(dpi, dpi), compress_level=3, quality=85, subsampling=0
            )
            pngs.append(file.getvalue())
            bitmap.close()
            page.close()
    return pngs
