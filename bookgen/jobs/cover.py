"""Make the cover of a finished book."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageOps

from bookgen.core import files
from bookgen.core.drawing import CENTRE
from bookgen.core.errors import located
from bookgen.core.page import Page
from bookgen.core.run import Run, unsaid
from bookgen.jobs.destinations import cover_path, is_folder, with_suffix
from bookgen.jobs.ownership import check_unasked, free_name, may_replace
from bookgen.layout.documents.cover import DESIGNS
from bookgen.making.gate import reconfirmed
from bookgen.press.wrap import Wrap
from bookgen.publishing.bookfile import book_file, read_book
from bookgen.publishing.covering import (
    OWN_PICTURE,
    design_of,
    designer,
    front_of,
    pages_in_pdf,
    with_books_choices,
    wrap_of,
)
from bookgen.publishing.jacket import samples_of
from bookgen.publishing.theming import note_idle_font, revised
from bookgen.render.pdf import pdf_bytes
from bookgen.render.png import png_bytes, rasterise, sheet_of
from bookgen.requests.request import CoverRequest
from bookgen.theme.palette import BLACK
from bookgen.theme.theme import FIGURES, Theme

_LISTING_HEIGHT = 2560  # pixels
_PREVIEW_HEIGHT = 720


@dataclass(frozen=True)
class Covered:
    files: Sequence[Path]
    wrap: Wrap
    design: str


def cover(request: CoverRequest, run: Run) -> Covered:
    with run.stage("Designing the cover"):
        return _covered(request, run)


def _covered(request: CoverRequest, run: Run) -> Covered:
    source = book_file(request.source)
    book = revised(read_book(source), request)
    book = replace(book, pages=request.pages or pages_in_pdf(source, book, run.note))
    request = with_books_choices(request, book)
    wrap, design = wrap_of(book, run.note), design_of(book, request)
    inputs = [source, source.with_suffix(".pdf"), *filter(None, [request.image])]
    folder = _claimed(source, request, inputs)[0].parent
    with located(source):
        samples = reconfirmed(samples_of(book.puzzles), run)
    designed = designer(book, request, wrap, samples, run.note)
    page, theme = designed(design, run.note)
    contents = [pdf_bytes([page], theme.typefaces), png_bytes(front_of(page, theme, wrap, _LISTING_HEIGHT))]
    if request.ages and request.title_on == "none":
        run.note("`ages` has no effect, since the front has no text.")
    if request.font:
        note_idle_font(theme, run.note)
    if request.preview:
        names = [name for name in DESIGNS if request.image or name != OWN_PICTURE]
        fronts = [front_of(*designed(name, unsaid), wrap, _PREVIEW_HEIGHT) for name in names]
        contents.append(sheet_of(list(map(partial(_named, theme), fronts, names)), most_across=4))
    with files.sole_use([folder]):
        paths = _claimed(source, request, inputs)
        files.save(zip(paths, contents, strict=True))
    return Covered(paths, wrap, design)


def _named(theme: Theme, front: Image.Image, name: str) -> Image.Image:
    """With the option that chooses its design under it."""
    strip = Page(
        front.width, 56, [theme.in_colours(BLACK).text(f"--design {name}", front.width / 2, 28, 28, FIGURES, CENTRE)]
    )
    both = ImageOps.expand(front, (0, 0, 0, round(strip.height)))
    both.paste(rasterise(strip, theme.typefaces, front.width), (0, front.height))
    return both


def _claimed(source: Path, request: CoverRequest, inputs: Sequence[Path]) -> list[Path]:
    """The cover, its front and any preview. A default name replaces an earlier cover, but never the user's own file."""
    out = request.out

    def is_free(pdf: Path) -> bool:
        return not pdf.with_suffix(".json").exists() and may_replace(pdf) and may_replace(pdf.with_suffix(".png"))

    if out and not is_folder(out):
        pdf = with_suffix(out, ".pdf")
    else:
        pdf = free_name((out or source.parent) / cover_path(source).name, is_free)
    paths = [pdf, pdf.with_suffix(".png"), *([pdf.with_name(f"{pdf.stem}-preview.png")] if request.preview else [])]
    files.check_writable(paths, inputs)
    check_unasked(paths[1:])
    return paths
