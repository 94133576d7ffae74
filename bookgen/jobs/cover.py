"""Make the cover of a finished book."""

import dataclasses
import hashlib
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageOps

from bookgen.core import files
from bookgen.core.drawing import CENTRE
from bookgen.core.errors import BookgenError, located, unknown
from bookgen.core.page import Page
from bookgen.core.run import Note, Run, unsaid
from bookgen.jobs.destinations import is_folder, with_suffix
from bookgen.jobs.ownership import check_unasked, free_name, may_replace
from bookgen.layout.documents.cover import DESIGNS, cover_page
from bookgen.layout.documents.cover.jacket import Cover
from bookgen.making.gate import reconfirmed
from bookgen.making.record import Record
from bookgen.press.paper import parse_paper
from bookgen.press.wrap import Wrap, wrap_for
from bookgen.publishing.bookfile import Book, read_book
from bookgen.publishing.jacket import cover_theme, design_named, image_at, jacket_for, samples_of
from bookgen.publishing.theming import note_idle_font, revised, template_of
from bookgen.reading.text import read_bytes
from bookgen.render.pdf import pdf_bytes
from bookgen.render.png import png_bytes, rasterise, sheet_of
from bookgen.render.proof import Document
from bookgen.requests.request import CoverRequest
from bookgen.theme.palette import BLACK
from bookgen.theme.theme import FIGURES, Theme

_LISTING_HEIGHT = 2560  # pixels
_PREVIEW_HEIGHT = 720
OWN_PICTURE = "picture"
TITLE_PLACES = ("band", "picture", "none")


@dataclass(frozen=True)
class Covered:
    files: Sequence[Path]
    wrap: Wrap
    design: str


def cover(request: CoverRequest, run: Run) -> Covered:
    with run.stage("Designing the cover"):
        return _covered(request, run)


def _covered(request: CoverRequest, run: Run) -> Covered:
    source = request.source.with_suffix(".json") if request.source.suffix.lower() == ".pdf" else request.source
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


def with_books_choices(request: CoverRequest, book: Book) -> CoverRequest:
    """With the colour and picture of the book's plan, where the request has none of its own."""
    edition = book.edition
    request = dataclasses.replace(request, colour=request.colour or edition.cover_colour)
    if request.image or not edition.cover_image:
        return request
    design = edition.design or OWN_PICTURE
    title_on = request.title_on or (edition.cover_title if design.lower() == OWN_PICTURE else None)
    return dataclasses.replace(request, image=Path(edition.cover_image), design=design, title_on=title_on)


def designer(
    book: Book, request: CoverRequest, wrap: Wrap, samples: Sequence[Record], note: Note
) -> Callable[[str, Note], tuple[Page, Theme]]:
    """Makes the book's cover in a design."""
    image = image_at(request.image, note) if request.image else None

    def designed(design: str, note: Note) -> tuple[Page, Theme]:
        theme = cover_theme(book, design, request.colour, note)
        cropped = (lambda box: image(box, note)) if image else None
        jacket = dataclasses.replace(
            jacket_for(book, theme, samples), image=cropped, title_on=request.title_on or "band"
        )
        return cover_page(Cover(theme, wrap, jacket), design), theme

    return designed


def design_of(book: Book, request: CoverRequest) -> str:
    usual = book.edition.design or template_of(book.edition, book.sources).look.cover
    design = design_named(request.design or (OWN_PICTURE if request.image else usual))
    if design == OWN_PICTURE and not request.image:
        raise BookgenError(f"the design '{design}' needs your own `image`.", "design")
    if request.title_on and design != OWN_PICTURE:
        raise BookgenError(f"`title_on` applies only to an `image` in the design '{OWN_PICTURE}'.", "title_on")
    if request.title_on not in (None, *TITLE_PLACES):
        raise unknown("place for the title", str(request.title_on), TITLE_PLACES, field="title_on")
    return design


def pages_in_pdf(source: Path, book: Book, note: Note) -> int:
    """The spine must fit the PDF as it now is, and pages may have been added to it in another program."""
    pdf = source.with_suffix(".pdf")
    if not pdf.is_file():
        return book.pages
    try:
        data = read_bytes(pdf, megabytes=650)
        if hashlib.sha256(data).hexdigest() == book.pdf_sha256:
            return book.pages
        with closing(Document(data)) as document:
            pages = len(document)
    except BookgenError as error:
        note(f"Warning: {pdf} {error} The spine is for the {book.pages} pages of {source}; `pages` sets another count.")
        return book.pages
    if pages != book.pages:
        note(f"Warning: {pdf} now has {pages} pages, not {book.pages}. The spine is for {pages}; `pages` sets another.")
    return pages


def check_has_spine(book: Book) -> None:
    if book.is_worksheet or book.edition.booklet:
        raise BookgenError("a worksheet or booklet has no spine to cover. Build the puzzles as a plain book first.")


def wrap_of(book: Book, note: Note) -> Wrap:
    edition = book.edition
    printer, paper = edition.press, parse_paper(edition.paper)
    check_has_spine(book)
    if not 1 <= book.pages <= 10_000:
        raise BookgenError("the book file gives no page count. Build the book again.")
    if not printer.binds:
        note(
            "The book was laid out for home printing, so its spine follows KDP's rule. Build with `printer` to sell it."
        )
    elif fault := printer.length_fault(book.pages, paper):
        raise BookgenError(fault, "pages")
    if doubt := printer.trim_doubt(paper):
        note(f"Warning: {doubt}.")
    if printer.wants_barcode and not edition.isbn:
        note(f"{printer.name} wants a barcode on a book that is sold. Give the plan an 'isbn', and the cover gets one.")
    if printer.binds and book.pages % 2:
        note(f"A leaf has two sides, so the spine is for {book.pages + 1} pages.")
    return wrap_for(printer, paper, book.pages + book.pages % 2 if printer.binds else book.pages)


def front_of(page: Page, theme: Theme, wrap: Wrap, pixels: int) -> Image.Image:
    """The front alone, so many pixels on its longer side."""
    scale = pixels / max(wrap.panel)
    left, top, width, height = (round(length * scale) for length in wrap.front)
    left += 1  # clear of the spine's colour
    return rasterise(page, theme.typefaces, round(page.width * scale)).crop((left, top, left + width, top + height))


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
        pdf = free_name((out or source.parent) / f"{source.stem}-cover.pdf", is_free)
    paths = [pdf, pdf.with_suffix(".png"), *([pdf.with_name(f"{pdf.stem}-preview.png")] if request.preview else [])]
    files.check_writable(paths, inputs)
    check_unasked(paths[1:])
    return paths
