"""Make the cover of a finished book."""

import hashlib
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from bookgen.core import files
from bookgen.core.errors import BookgenError
from bookgen.core.page import Page
from bookgen.core.run import Note, Run
from bookgen.jobs.destinations import is_folder, with_suffix
from bookgen.jobs.ownership import check_unasked, free_name, may_replace
from bookgen.layout.documents.cover import cover_page
from bookgen.press.paper import parse_paper
from bookgen.press.printers import printer_named
from bookgen.press.wrap import Wrap, wrap_for
from bookgen.publishing.bookfile import Book, read_book
from bookgen.publishing.jacket import jacket_for
from bookgen.publishing.theming import classic_theme, revised
from bookgen.reading.text import read_bytes
from bookgen.render.pdf import pdf_bytes
from bookgen.render.png import png_bytes, rasterise
from bookgen.render.proof import Document
from bookgen.requests.request import CoverRequest
from bookgen.theme.theme import Theme

_LISTING_HEIGHT = 2560  # pixels


@dataclass(frozen=True)
class Covered:
    files: Sequence[Path]
    wrap: Wrap


def cover(request: CoverRequest, run: Run) -> Covered:
    source = request.source.with_suffix(".json") if request.source.suffix.lower() == ".pdf" else request.source
    book = revised(read_book(source), request)
    book = replace(book, pages=request.pages or _pages_in_pdf(source, book, run.note))
    wrap, theme = _wrap(book, run.note), classic_theme(book.edition, book.sources)
    inputs = [source, source.with_suffix(".pdf"), *filter(None, [request.image])]
    folder = _claimed(source, request.out, inputs)[0].parent
    page = cover_page(theme, wrap, jacket_for(book, theme, wrap, request, run))
    contents = pdf_bytes([page], theme.typefaces), _front(page, wrap, theme)
    with files.sole_use([folder]):
        paths = _claimed(source, request.out, inputs)
        files.save(zip(paths, contents, strict=True))
    return Covered(paths, wrap)


def _pages_in_pdf(source: Path, book: Book, note: Note) -> int:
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


def _wrap(book: Book, note: Note) -> Wrap:
    edition = book.edition
    printer, paper = printer_named(edition.printer), parse_paper(edition.paper)
    if book.is_worksheet or edition.booklet:
        raise BookgenError("a worksheet or booklet has no spine to cover. Build the puzzles as a plain book first.")
    if not 1 <= book.pages <= 10_000:
        raise BookgenError("the book file gives no page count. Build the book again.")
    if not printer.binds:
        note(
            "The book was laid out for home printing, so its spine follows KDP's rule. Build with `printer` to sell it."
        )
    elif fault := printer.length_fault(book.pages, paper, edition.stock):
        raise BookgenError(fault, "pages")
    if doubt := printer.trim_doubt(paper):
        note(f"Warning: {doubt}.")
    if printer.binds and book.pages % 2:
        note(f"A leaf has two sides, so the spine is for {book.pages + 1} pages.")
    return wrap_for(printer, paper, book.pages + book.pages % 2 if printer.binds else book.pages, edition.stock)


def _front(page: Page, wrap: Wrap, theme: Theme) -> bytes:
    """The front alone, as a PNG for a shop's listing."""
    scale = _LISTING_HEIGHT / max(wrap.trim)
    left, top, width, height = (round(length * scale) for length in wrap.front)
    whole = rasterise(page, theme.typefaces, round(page.width * scale))
    return png_bytes(whole.crop((left, top, left + width, top + height)))


def _claimed(source: Path, out: Path | None, inputs: Sequence[Path]) -> list[Path]:
    """The cover and its front. A default name replaces an earlier cover, but never a book or the user's own file."""

    def is_free(pdf: Path) -> bool:
        return not pdf.with_suffix(".json").exists() and may_replace(pdf) and may_replace(pdf.with_suffix(".png"))

    if out and not is_folder(out):
        pdf = with_suffix(out, ".pdf")
    else:
        pdf = free_name((out or source.parent) / f"{source.stem}-cover.pdf", is_free)
    paths = [pdf, pdf.with_suffix(".png")]
    files.check_writable(paths, inputs)
    check_unasked(paths[1:])
    return paths
