"""A book's files: claiming their names early, and saving them together at the end."""

import re
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bookgen.core import files
from bookgen.core.run import Run
from bookgen.core.seal import is_sealed
from bookgen.jobs.destinations import Naming, key_path
from bookgen.jobs.ownership import book_at, check_unasked, rescued
from bookgen.layout.documents.interior import Interior
from bookgen.publishing.bookfile import Book, book_bytes
from bookgen.publishing.images import Camera, Shot, developed, shot_name
from bookgen.publishing.printing import printed
from bookgen.render.png import contact_sheet


@dataclass(frozen=True)
class Destination:
    naming: Naming
    preview: bool = False
    images: bool = False
    key: bool = False


class _Paths(NamedTuple):
    documents: list[Path]  # the PDF, the book file, and perhaps the key and the preview
    image_folder: Path
    images: list[Path]  # each puzzle's, then its answer's


@dataclass(frozen=True)
class Built:
    book: Book
    files: Sequence[Path]  # the PDF first
    kept: Sequence[Path]  # where an earlier book's puzzles went
    words: Sequence[str] = ()  # what was read


def claimed(destination: Destination, count: int, inputs: Sequence[Path] = ()) -> _Paths:
    """The paths of a book of `count` puzzles, each known to be writable and bookgen's to replace."""
    pdf = destination.naming.pdf()
    documents, folder = [pdf, pdf.with_suffix(".json")], pdf.with_name(f"{pdf.stem}-png")
    if destination.key:
        documents.append(key_path(pdf))
    if destination.preview:
        documents.append(pdf.with_name(f"{pdf.stem}-preview.png"))
    numbers = range(1, count + 1) if destination.images else ()
    images = [folder / f"{shot_name(number, answer)}.png" for number in numbers for answer in (False, True)]
    files.check_writable([*documents, *images], inputs)
    check_unasked([*documents[1:], *images])
    return _Paths(documents, folder, images)


def save(book: Book, interior: Interior, destination: Destination, run: Run) -> Built:
    theme = interior.frame.theme
    pdfs, book = printed(book, interior, run)
    contents = [pdfs[0], book_bytes(book, destination.naming.pdf().parent), *pdfs[1:]]
    if destination.preview:
        contents.append(contact_sheet(interior.specimens(), theme.typefaces))
    with files.sole_use([destination.naming.pdf().parent]), ExitStack() as held:
        documents, folder, images = claimed(destination, len(book.puzzles))
        held.enter_context(files.sole_use([folder]))
        kept, earlier = rescued(documents[0], book), book_at(documents[1])
        whole = [*kept, *zip(documents, contents, strict=True)]
        if images:
            shots = [Shot(record, answer) for record in book.puzzles for answer in (False, True)]
            with developed(Camera(theme), shots, run) as pictures:
                files.save(chain(whole, zip(images, pictures, strict=True)))
            _drop_stale_images(folder, images)
        else:
            files.save(whole)
        if earlier and earlier.key_sha256 and not destination.key:
            _drop_if_ours(key_path(documents[0]))  # it is the key to other pages
    return Built(book, [*documents, folder] if images else documents, [path for path, _ in kept])


def _drop_stale_images(folder: Path, fresh: Sequence[Path]) -> None:
    """A longer book that this one replaces may have left images of puzzles that are gone."""
    for path in set(folder.iterdir()) - set(fresh):
        if re.fullmatch(r"\d{3,5}(-answer)?\.png", path.name):
            _drop_if_ours(path)


def _drop_if_ours(path: Path) -> None:
    with suppress(OSError):
        if is_sealed(path.read_bytes()):
            path.unlink()
