"""Build a book: find every fault that can be found early, then generate, lay out and write."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from bookgen.book.bookfile import Book, Part, book_bytes, ids_in
from bookgen.book.generation import Run, generate, numbered, stand_ins
from bookgen.book.images import Look, Shot, write_images
from bookgen.book.naming import OUTPUT, pdf_path, recipe_of, stem_for
from bookgen.book.orders import orders_for
from bookgen.book.plan import Batch, Design
from bookgen.book.printing import interior_of, printed
from bookgen.book.record import Record
from bookgen.book.style import fonts_for, own_sources, setting_for
from bookgen.core.files import staged
from bookgen.core.version import __version__


@dataclass(frozen=True)
class Output:
    """Which files to write, and which files must not be written over."""

    path: Path | None = None
    png: bool = False
    inputs: Sequence[Path] = ()


@dataclass(frozen=True)
class Built:
    book: Book
    files: Sequence[Path]  # the PDF first


def build(design: Design, batch: Batch, seed: int, exclude: Sequence[Path], output: Output, run: Run) -> Built:
    book = Book(seed=seed, version=__version__, design=design, sources=own_sources(design, {}), puzzles=[])
    excluded, orders = ids_in(exclude), orders_for(batch, run.note)
    book = replace(book, recipe=recipe_of(book, orders, sorted(excluded)))
    mock_up = _filled(book, [stand_ins(some) for some in orders])
    stem = stem_for([order for some in orders for order in some], seed)
    return _publish(mock_up, lambda: _filled(book, generate([batch], seed, run, excluded)[0]), stem, output, run)


def _filled(book: Book, parts: Sequence[Sequence[Record]]) -> Book:
    puzzles = numbered([record for part in parts for record in part])
    return replace(book, parts=[Part(len(part)) for part in parts], puzzles=puzzles)


def _publish(mock_up: Book, finish: Callable[[], Book], stem: str, output: Output, run: Run) -> Built:
    """Try the layout on `mock_up` and the destination on empty files, and only then `finish` the real book."""
    setting = setting_for(mock_up.design, mock_up.sources)
    interior_of(mock_up, setting)
    pdf = pdf_path(output.path, OUTPUT / f"{stem}.pdf", mock_up.recipe)
    folder = pdf.with_name(f"{pdf.stem}-png")
    images = [folder / f"{shot.name}.png" for shot in _shots(mock_up)] if output.png else []
    with staged([pdf, pdf.with_suffix(".json"), *images], output.inputs) as (pdf_draft, json_draft, *image_drafts):
        data, book = printed(finish(), setting, run)
        pdf_draft.write_bytes(data)
        json_draft.write_bytes(book_bytes(book))
        if images:
            write_images(Look(setting, fonts_for(book.design)), _shots(book), image_drafts, run)
    if images:
        _drop_stale_images(folder, images)
    return Built(book, [pdf, pdf.with_suffix(".json"), *([folder] if images else [])])


def _shots(book: Book) -> list[Shot]:
    return [Shot(record, answer) for record in book.puzzles for answer in (False, True)]


def _drop_stale_images(folder: Path, fresh: Sequence[Path]) -> None:
    """A longer book that this one replaces may have left images of puzzles that are gone."""
    for path in set(folder.iterdir()) - set(fresh):
        if re.fullmatch(r"\d{3,5}(-answer)?\.png", path.name):
            with suppress(OSError):
                path.unlink()
