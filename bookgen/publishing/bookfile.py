"""The book file: `NAME.json` beside `NAME.pdf`, with all that a reprint needs."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from bookgen.core.errors import BookgenError, located
from bookgen.core.levels import parse_level
from bookgen.kinds import kind_named
from bookgen.making.record import Record
from bookgen.reading.settings import in_plain_words
from bookgen.reading.text import read_text
from bookgen.requests.plan import MOST_PUZZLES, Design, PerPage

FORMAT = 1


class Part(Struct, frozen=True, omit_defaults=True):
    """A run of puzzles of one kind, which came from one section of the plan."""

    count: int
    title: str | None = None
    per_page: PerPage | None = None


class Book(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    seed: int
    pages: int = 0
    version: str = ""  # of the release that made the puzzles
    recipe: str = ""  # a hash of the request, which tells a repeat of this book from a different one
    pdf_sha256: str = ""  # ties this file to its PDF
    key_sha256: str = ""  # a worksheet has its answers in a PDF of their own
    same_for_all: bool = False  # on a worksheet: pupils share their puzzles
    laid_out_by: str = ""  # the release that made the PDF
    page_size: tuple[float, float] | None = None  # in points
    design: Design = Design()
    sources: dict[str, str] = {}  # the text of the user's own template and language, so that they cannot be lost
    parts: list[Part] = []
    puzzles: list[Record]


class _Header(Struct):
    format: int


def book_bytes(book: Book) -> bytes:
    return msgspec.json.format(msgspec.json.encode(book), indent=1) + b"\n"


def read_book(path: Path) -> Book:
    with located(path):
        return parse_book(read_text(path, megabytes=50))


def parse_book(text: str) -> Book:
    try:
        version = msgspec.json.decode(text, type=_Header).format
        if version > FORMAT:
            raise BookgenError(f"is in format {version}, from a newer release. Upgrade bookgen to open it.")
        book = msgspec.json.decode(text, type=Book)
    except msgspec.ValidationError as error:
        raise BookgenError(f"is not a book file: {in_plain_words(error)}") from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise BookgenError("is cut short or is not a book file. Use the .json that 'bookgen build' wrote.") from None
    if not 1 <= len(book.puzzles) <= MOST_PUZZLES:
        raise BookgenError(f"holds {len(book.puzzles):,} puzzles, and the limit is 1 to {MOST_PUZZLES:,}.")
    for record in book.puzzles:
        with located(f"puzzle {record.number}"):
            kind_named(record.kind)
            parse_level(record.difficulty)
    return book


def ids_in(paths: Iterable[Path]) -> set[str]:
    return {record.id for path in paths for record in read_book(path).puzzles}
