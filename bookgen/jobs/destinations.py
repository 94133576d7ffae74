"""Where a job's files go."""

import hashlib
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

from bookgen.core.errors import BookgenError
from bookgen.core.files import Folder
from bookgen.core.run import unsaid
from bookgen.core.version import __version__
from bookgen.making.lots import Lot
from bookgen.making.orders import orders_for
from bookgen.publishing.bookfile import read_book

OUTPUT = Path("output")


def stem_for(lots: Iterable[Lot], seed: int) -> str:
    """Such as `hidato-9x9-seed7`."""
    boards = {(lot.kind, order.pattern.options.size) for lot in lots for order in orders_for(lot, unsaid)}
    kinds = {kind for kind, _ in boards}
    if len(boards) == 1:
        what = "{}-{}".format(*boards.pop())
    elif len(kinds) == 1:
        what = kinds.pop()
    else:
        what = "mixed" if kinds else "book"
    return f"{what}-seed{seed}"


def recipe_of(*request: object) -> str:
    """A hash that tells a repeat of a book from a different one."""
    return hashlib.sha256(ascii((__version__, request)).encode()).hexdigest()[:16]


def free_name(path: Path, is_free: Callable[[Path], bool] = lambda path: not path.exists()) -> Path:
    """`path`, or the first of `path-2`, `path-3`... that is free."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(filter(is_free, names))


def pdf_path(out: Path | None, default: Path, recipe: str) -> Path:
    """Where a PDF with a book file beside it goes. A default name replaces only a repeat of the same book."""

    def is_free(path: Path) -> bool:
        if not path.exists() and not path.with_suffix(".json").exists():
            return True
        try:
            return read_book(path.with_suffix(".json")).recipe == recipe
        except BookgenError:
            return False

    if out is None:
        return free_name(default, is_free)
    return free_name(out / default.name, is_free) if is_folder(out) else with_suffix(out, ".pdf")


def key_path(worksheet: Path) -> Path:
    return worksheet.with_stem(f"{worksheet.stem}-key")


def is_folder(path: Path) -> bool:
    try:
        return isinstance(path, Folder) or path.is_dir()
    except OSError:  # writing there will report it
        return False


def with_suffix(path: Path, suffix: str) -> Path:
    """`path`, ending in `suffix`. Another format's ending is a mistake; anything else is part of the name."""
    if path.suffix.lower() == suffix:
        return path
    if path.suffix.lower() in (".pdf", ".png", ".svg", ".json", ".toml", ".txt", ".jpg", ".jpeg", ".gif"):
        raise BookgenError(f"{path} would be a {suffix} file. Give `out` a name that ends in {suffix}.", "out")
    return path.with_name(path.name + suffix)
