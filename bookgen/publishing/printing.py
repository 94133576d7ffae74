"""From a book to its PDF, noting on each puzzle where it was printed."""

import hashlib
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from bookgen.core.errors import BookgenError
from bookgen.core.page import Page, Placed
from bookgen.core.version import __version__
from bookgen.layout.documents.booklet import folded, imposed, sides
from bookgen.layout.documents.interior import Interior, lay_out
from bookgen.making.generation import Run
from bookgen.making.record import Position
from bookgen.press.paper import Paper, parse_paper
from bookgen.press.printers import printer_named
from bookgen.publishing.bookfile import Book
from bookgen.publishing.compose import compose, titles
from bookgen.publishing.theming import fonts_for, tidy
from bookgen.render.pdf import pdf_bytes
from bookgen.theme.theme import Setting

Places = dict[tuple[int, bool], tuple[int, Position]]  # (puzzle's number, is the answer) -> (page, position)


def interior_of(book: Book, setting: Setting) -> Interior:
    paper, printer = parse_paper(book.design.paper), printer_named(book.design.printer)
    if book.design.booklet and printer.binds:
        raise BookgenError(f"{printer.name} binds single pages, so it takes no --booklet. Add --printer home.")
    return lay_out(compose(book, setting), setting, folded(paper) if book.design.booklet else paper, printer)


def printed(book: Book, interior: Interior, run: Run) -> tuple[bytes, Book]:
    """The PDF, and the book file that goes with it."""
    design, paper, count = book.design, interior.frame.paper, len(interior.leaves)
    printer, pages = printer_named(design.printer), interior.pages()
    if fault := printer.length_fault(count, paper, design.stock):
        raise BookgenError(f"{fault} Change --count or --per-page.")
    if design.booklet:
        pages, count, paper = imposed(interior), len(sides(count)), Paper(2 * paper.width, paper.height)
    title, subtitle = titles(book, interior.frame.setting.words)
    metadata = {"Title": title, "Subject": subtitle, "Author": tidy(design.author), "Creator": "bookgen"}
    places: Places = {}
    with run.progress("Setting pages", count) as tick:
        data = pdf_bytes(noting(pages, places, tick), fonts_for(design), None if printer.binds else metadata)
    return data, stamped(book, data, count, paper, places)


def noting(pages: Iterable[Page], places: Places, tick: Callable[[], None]) -> Iterator[Page]:
    """Pass the pages on, and note in `places` where each drawing is."""
    for number, page in enumerate(pages, 1):
        for mark in page.marks:
            if isinstance(mark, Placed):
                places[mark.number, mark.answer] = (number, (mark.x, mark.y, mark.cell))
        yield page
        tick()


def stamped(book: Book, pdf: bytes, pages: int, paper: Paper, places: Places) -> Book:
    puzzles = []
    for record in book.puzzles:
        (page, at), (answer_page, answer_at) = places[record.number, False], places[record.number, True]
        puzzles.append(replace(record, page=page, at=at, answer_page=answer_page, answer_at=answer_at))
    size, digest = (paper.width, paper.height), hashlib.sha256(pdf).hexdigest()
    return replace(book, pages=pages, page_size=size, pdf_sha256=digest, laid_out_by=__version__, puzzles=puzzles)
