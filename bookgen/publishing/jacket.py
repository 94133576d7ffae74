"""What a book's cover says and shows."""

import io
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from bookgen.core.drawing import Box
from bookgen.core.errors import about, located
from bookgen.core.page import INCH
from bookgen.core.run import Note, Run
from bookgen.kinds import kind_named
from bookgen.layout.documents.cover import Jacket
from bookgen.making.gate import reconfirmed
from bookgen.making.record import Record
from bookgen.press.printers import LEAST_DPI
from bookgen.press.wrap import Wrap
from bookgen.publishing.bookfile import Book
from bookgen.publishing.compose import check_words, titles
from bookgen.publishing.figures import figure_of
from bookgen.publishing.guides import guide_for
from bookgen.publishing.theming import theme_for
from bookgen.reading.pictures import open_picture
from bookgen.reading.prose import reflowed, tidy
from bookgen.requests.request import CoverRequest
from bookgen.theme.palette import PETROL, parse_colour
from bookgen.theme.theme import Theme

_LARGE_PRINT = 18  # points


def jacket_for(book: Book, theme: Theme, wrap: Wrap, request: CoverRequest, run: Run) -> Jacket:
    check_words(book, theme)
    words, levels = theme.words, Counter(record.level for record in book.puzzles)
    is_large_print = theme_for(book.edition, book.sources).type.smallest >= _LARGE_PRINT
    with located(request.source):
        samples = reconfirmed(_samples(book.puzzles), run)
    return Jacket(
        *titles(book, words),
        author=tidy(book.edition.author),
        blurb="\n".join([reflowed(book.edition.back_cover), words("cover.blurb")]),
        badge=(str(len(book.puzzles)), words("cover.puzzles", count=len(book.puzzles))),
        ribbon=words("cover.large_print") if is_large_print else "",
        levels=[(level, f"{words(f'levels.{level.label}')} · {levels[level]}") for level in sorted(levels)],
        samples=[
            (figure_of(record, theme, answer=False), guide_for(kind_named(record.kind), theme).example)
            for record in samples
        ],
        colour=parse_colour(request.colour) if request.colour else PETROL,
        art=_art(request.image, wrap.art_box, run.note) if request.image else None,
    )


def _samples(records: Sequence[Record]) -> list[Record]:
    """Four puzzles, of different kinds where the book has them, and otherwise from all through it."""
    last_first = {record.kind: record for record in reversed(records)}  # each kind's first puzzle
    spread = [records[len(records) * quarter // 4] for quarter in (1, 2, 3, 0)]
    return [*reversed(last_first.values()), *spread][:4]


def _art(path: Path, box: Box, note: Note) -> bytes:
    """The author's image, cropped to fill the front, and flattened because printers refuse transparency."""
    with about("image"), located(path):
        picture = open_picture(path, note)
    dpi = min(picture.width / box.width, picture.height / box.height) * INCH
    if dpi < LEAST_DPI - 0.5:
        needed = f"{round(box.width / INCH * LEAST_DPI)}x{round(box.height / INCH * LEAST_DPI)}"
        note(f"Warning: {path} gives only {dpi:.0f} dpi and may print blurred. {LEAST_DPI} dpi needs {needed} pixels.")
    scale = min(dpi, 2 * LEAST_DPI) / INCH
    picture = ImageOps.fit(picture, (max(1, round(box.width * scale)), max(1, round(box.height * scale))))
    flat, file = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture), io.BytesIO()
    flat.convert("RGB").save(file, "JPEG", quality=95)
    return file.getvalue()
