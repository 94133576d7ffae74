"""From a book to its PDF, noting on each puzzle where it was printed."""

import hashlib
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from bookgen.book.bookfile import Book
from bookgen.book.compose import compose, titles
from bookgen.book.generation import Run
from bookgen.book.record import Position
from bookgen.book.style import fonts_for, tidy
from bookgen.core.errors import BookgenError
from bookgen.core.page import Page, Placed
from bookgen.core.version import __version__
from bookgen.layout.interior import Interior, lay_out
from bookgen.layout.paper import Paper, parse_paper
from bookgen.layout.printers import printer_named
from bookgen.layout.setting import Setting
from bookgen.render.pdf import pdf_bytes

Places = dict[tuple[int, bool], tuple[int, Position]]  # (puzzle's number, is the answer) -> (page, position)


def interior_of(book: Book, setting: Setting) -> Interior:
    return lay_out(compose(book, setting), setting, parse_paper(book.design.paper), printer_named(book.design.printer))


def printed(book: Book, setting: Setting, run: Run) -> tuple[bytes, Book]:
    """The PDF, and the book file that goes with it."""
    interior, printer = interior_of(book, setting), printer_named(book.design.printer)
    if fault := printer.length_fault(len(interior.leaves), interior.frame.paper, book.design.stock):
        raise BookgenError(f"{fault} Change --count or --per-page.")
    title, subtitle = titles(book, setting.words)
    metadata = {"Title": title, "Subject": subtitle, "Author": tidy(book.design.author), "Creator": "bookgen"}
    places: Places = {}
    with run.progress("Setting pages", len(interior.leaves)) as tick:
        data = pdf_bytes(
            noting(interior.pages(), places, tick), fonts_for(book.design), None if printer.binds else metadata
        )
    return data, stamped(book, data, len(interior.leaves), interior.frame.paper, places)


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
    size, digest = (round(paper.width, 2), round(paper.height, 2)), hashlib.sha256(pdf).hexdigest()
    return replace(book, pages=pages, page_size=size, pdf_sha256=digest, laid_out_by=__version__, puzzles=puzzles)
