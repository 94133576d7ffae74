"""From a book to its PDF, noting on each puzzle where it was printed."""

import hashlib
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from bookgen.book.bookfile import Book
from bookgen.book.compose import compose, titles
from bookgen.book.generation import Run
from bookgen.book.record import Position
from bookgen.book.style import fonts_for, tidy
from bookgen.core.page import Page, Placed
from bookgen.layout.interior import Interior, lay_out
from bookgen.layout.paper import parse_paper
from bookgen.layout.setting import Setting
from bookgen.render.pdf import pdf_bytes

Places = dict[tuple[int, bool], tuple[int, Position]]  # (puzzle's number, is the answer) -> (page, position)


def interior_of(book: Book, setting: Setting) -> Interior:
    return lay_out(compose(book, setting), setting, parse_paper(book.design.paper))


def printed(book: Book, setting: Setting, run: Run) -> tuple[bytes, Book]:
    """The PDF, and the book file that goes with it."""
    interior = interior_of(book, setting)
    title, subtitle = titles(book, setting.words)
    metadata = {"Title": title, "Subject": subtitle, "Author": tidy(book.design.author), "Creator": "bookgen"}
    places: Places = {}
    with run.progress("Setting pages", len(interior.leaves)) as tick:
        data = pdf_bytes(noting(interior.pages(), places, tick), fonts_for(book.design), metadata)
    return data, stamped(book, data, len(interior.leaves), places)


def noting(pages: Iterable[Page], places: Places, tick: Callable[[], None]) -> Iterator[Page]:
    """Pass the pages on, and note in `places` where each drawing is."""
    for number, page in enumerate(pages, 1):
        for mark in page.marks:
            if isinstance(mark, Placed):
                places[mark.number, mark.answer] = (number, (round(mark.x, 2), round(mark.y, 2), round(mark.cell, 4)))
        yield page
        tick()


def stamped(book: Book, pdf: bytes, pages: int, places: Places) -> Book:
    puzzles = []
    for record in book.puzzles:
        (page, at), (answer_page, answer_at) = places[record.number, False], places[record.number, True]
        puzzles.append(replace(record, page=page, at=at, answer_page=answer_page, answer_at=answer_at))
    return replace(book, pages=pages, pdf_sha256=hashlib.sha256(pdf).hexdigest(), puzzles=puzzles)
