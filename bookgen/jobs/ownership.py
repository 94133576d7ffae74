"""What a job may replace.

A file that the user names as the output is replaced. Any other, beside it or under a default name, is replaced only
if bookgen made it. Either way, the only copy of a book's puzzles is first kept under another name.
"""

from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

from bookgen.core.errors import BookgenError
from bookgen.core.seal import is_sealed
from bookgen.core.version import __version__
from bookgen.publishing.bookfile import Book, read_book
from bookgen.reading.text import PDF_MEGABYTES, read_bytes


def free_name(path: Path, is_free: Callable[[Path], bool] = lambda path: not path.exists()) -> Path:
    """`path`, or the first of `path-2`, `path-3`... that is free."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(filter(is_free, names))


def book_at(path: Path) -> Book | None:
    try:
        return read_book(path) if path.is_file() else None
    except BookgenError:
        return None


def may_replace(path: Path) -> bool:
    """Whether nothing of the user's own would be lost."""
    if not path.is_file() or not path.stat().st_size:
        return True
    if path.suffix == ".json":
        return book_at(path) is not None
    try:
        return is_sealed(read_bytes(path, PDF_MEGABYTES))
    except BookgenError:
        return False


def check_unasked(paths: Iterable[Path]) -> None:
    """Refuse to replace a file that the user neither named nor got from bookgen."""
    for path in paths:
        if not may_replace(path):
            problem = f"{path} would be replaced, and bookgen did not make it or it has been changed since."
            raise BookgenError(f"{problem} Move it, or choose another `out`.", "out")


def check_no_book(path: Path, field: str) -> None:
    if book_at(path):
        raise BookgenError(f"{path} holds a book's puzzles, and would be replaced. Choose another `{field}`.", field)


def rescued(pdf: Path, book: Book) -> list[tuple[Path, bytes]]:
    """A copy, under another name, of the puzzles that saving `book` at `pdf` would otherwise be the end of."""
    book_file = pdf.with_suffix(".json")
    if earlier := book_at(book_file):
        if _puzzles(earlier) <= _puzzles(book):
            return []
        is_past_reprinting = earlier.laid_out_by != __version__ and pdf.is_file()  # in the same look
        stem = f"{pdf.stem}-earlier-seed{earlier.seed}"
        return [_copy(path, stem) for path in ([book_file, pdf] if is_past_reprinting else [book_file])]
    if pdf.is_file() and pdf.stat().st_size and may_replace(pdf):  # its .json is gone, so the pages are all there is
        return [_copy(pdf, f"{pdf.stem}-earlier")]
    return []


def _puzzles(book: Book) -> set[tuple[str, str]]:
    return {(record.kind, record.puzzle) for record in book.puzzles}


def _copy(path: Path, stem: str) -> tuple[Path, bytes]:
    data = read_bytes(path, PDF_MEGABYTES)

    def is_free(other: Path) -> bool:
        return not other.exists() or (other.is_file() and other.read_bytes() == data)

    return free_name(path.with_stem(stem), is_free), data
