"""Make the cover of a finished book."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bookgen.core import files
from bookgen.core.errors import BookgenError
from bookgen.core.page import Page
from bookgen.core.run import Note, Run
from bookgen.jobs.destinations import free_name, is_folder, with_suffix
from bookgen.layout.documents.cover import cover_page
from bookgen.press.paper import parse_paper
from bookgen.press.printers import printer_named
from bookgen.press.wrap import Wrap, wrap_for
from bookgen.publishing.bookfile import Book, read_book
from bookgen.publishing.jacket import jacket_for
from bookgen.publishing.theming import classic_theme, revised
from bookgen.render.pdf import pdf_bytes
from bookgen.render.png import png_bytes, rasterise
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
    wrap, theme = _wrap(book, run.note), classic_theme(book.edition, book.sources)
    pdf = _path(source, request.out)
    paths = [pdf, pdf.with_suffix(".png")]
    files.check_writable(paths, [source, source.with_suffix(".pdf"), *filter(None, [request.image])])
    page = cover_page(theme, wrap, jacket_for(book, theme, wrap, request, run))
    files.save(zip(paths, (pdf_bytes([page], theme.typefaces), _front(page, wrap, theme)), strict=True))
    return Covered(paths, wrap)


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
        raise BookgenError(fault)
    return wrap_for(printer, paper, book.pages, edition.stock)


def _front(page: Page, wrap: Wrap, theme: Theme) -> bytes:
    """The front alone, as a PNG for a shop's listing."""
    scale = _LISTING_HEIGHT / max(wrap.trim)
    left, top, width, height = (round(length * scale) for length in wrap.front)
    whole = rasterise(page, theme.typefaces, round(page.width * scale))
    return png_bytes(whole.crop((left, top, left + width, top + height)))


def _path(source: Path, out: Path | None) -> Path:
    """By default beside the book. That replaces an earlier cover, but never a book."""
    if out and not is_folder(out):
        return with_suffix(out, ".pdf")
    default = (out or source.parent) / f"{source.stem}-cover.pdf"
    return free_name(default, lambda path: not path.with_suffix(".json").exists())
