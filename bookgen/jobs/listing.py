"""Make the images and the facts that a shop wants for a finished book."""

import hashlib
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from bookgen.core import files
from bookgen.core.errors import BookgenError, about, located
from bookgen.core.page import INCH
from bookgen.core.run import Run, ticked, unsaid
from bookgen.core.seal import sealed
from bookgen.jobs.destinations import cover_path
from bookgen.jobs.ownership import check_unasked
from bookgen.layout.documents.booklet import folded
from bookgen.making.gate import reconfirmed
from bookgen.press.paper import parse_paper
from bookgen.press.printers import NO_BLEED
from bookgen.publishing import covering
from bookgen.publishing.bookfile import Book, book_file, read_book
from bookgen.publishing.jacket import cover_theme, samples_of
from bookgen.publishing.listing import IMAGES, PIXELS, Goods, facts
from bookgen.publishing.printing import printed, typeset
from bookgen.publishing.theming import theme_for
from bookgen.reading.pictures import open_picture
from bookgen.reading.text import PDF_MEGABYTES, read_bytes
from bookgen.render.png import png_bytes
from bookgen.render.proof import Document
from bookgen.requests.request import CoverRequest, ListingRequest
from bookgen.theme.photos import opaque
from bookgen.theme.theme import Theme


def listing(request: ListingRequest, run: Run) -> Sequence[Path]:
    source = book_file(request.source)
    stored = read_book(source)
    if stored.is_worksheet:
        raise BookgenError(f"{source} is a worksheet, and has no cover to show. Build its puzzles as a book first.")
    folder = request.out or source.with_name(f"{source.stem}-listing")
    paths = [*(folder / f"{name}.png" for name in IMAGES), folder / "facts.txt"]
    files.check_writable(paths, [source, *filter(None, [request.cover])])
    check_unasked(paths)
    theme = theme_for(stored.edition, stored.sources, run.note)
    with run.stage("Getting ready"):
        pdf, book = _pages(source, stored, theme, run)
        front, in_its_typefaces = _front(source, book, request, run)
    with closing(Document(pdf)) as document, run.stage("Drawing images", len(IMAGES)) as tick:
        goods = Goods(book, theme, in_its_typefaces, front, partial(_trimmed, document, book))
        contents = [png_bytes(drawn(goods)) for drawn in ticked(IMAGES.values(), tick)]
    pages = book.pages if stored.edition.booklet else covering.pages_in_pdf(source, stored, unsaid)
    as_sold = replace(book, pages=pages, edition=replace(book.edition, booklet=stored.edition.booklet))
    with files.sole_use([folder]):
        check_unasked(paths)
        files.save(zip(paths, [*contents, sealed(facts(as_sold, theme.words).encode())], strict=True))
    return paths


def _pages(source: Path, book: Book, theme: Theme, run: Run) -> tuple[bytes, Book]:
    """The very PDF that is sold, if it is there and has one page to a side. Otherwise the book is set again."""
    pdf, edition = source.with_suffix(".pdf"), book.edition
    if edition.booklet:
        width, height = folded(parse_paper(edition.paper))
        book = replace(book, edition=replace(edition, booklet=False, paper=f"{width / INCH:.3f}x{height / INCH:.3f}"))
    else:
        with located(pdf):
            data = read_bytes(pdf, PDF_MEGABYTES) if pdf.is_file() else b""
        if hashlib.sha256(data).hexdigest() == book.pdf_sha256:
            return data, book
        run.note(f"Warning: {pdf} is missing or has been changed, so the pages shown are set afresh from {source}.")
    with located(source):
        book = replace(book, puzzles=reconfirmed(book.puzzles, run))
    (data, *_), book = printed(book, typeset(book, theme), run)
    return data, book


def _trimmed(document: Document, book: Book, number: int) -> Image.Image:
    paper, bleed = parse_paper(book.edition.paper), book.edition.press.bleed if book.edition.bleed else NO_BLEED
    page = document.picture(min(max(number, 1), len(document)) - 1, PIXELS * 2 // 3)
    left, top, width, height = (
        int(each * page.height / bleed.sheet(paper).height) for each in bleed.trim(paper, number)
    )
    return page.crop((left, top, left + width, top + height))


def _front(source: Path, book: Book, request: ListingRequest, run: Run) -> tuple[Image.Image, Theme]:
    """The one that was last made for the book, unless another is named; or else the book's own design."""
    choices = covering.with_books_choices(CoverRequest(source=source), book)
    design, made = covering.design_of(book, choices), cover_path(source).with_suffix(".png")
    if path := request.cover or (made if made.is_file() else None):
        with about("cover"), located(path):
            picture = opaque(open_picture(path, run.note)).convert("RGB")
        paper = parse_paper(book.edition.paper)
        if abs(picture.width / picture.height / (paper.width / paper.height) - 1) > 0.1:
            raise BookgenError(f"{path} is not the shape of a {paper} front. Give `cover` the front alone.", "cover")
        if not request.cover and made.stat().st_mtime < source.stat().st_mtime:
            run.note(f"Warning: {made} is older than the book. If the book has changed, make its cover again.")
        front = picture.resize((round(PIXELS * picture.width / picture.height), PIXELS))
        return front, cover_theme(book, design, None, unsaid)
    wrap = covering.wrap_of(book, unsaid)
    page, theme = covering.designer(book, choices, wrap, samples_of(book.puzzles), run.note)(design, run.note)
    return covering.front_of(page, theme, wrap, PIXELS), theme
