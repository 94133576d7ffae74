"""From each pupil's puzzles to the two documents of a worksheet, and their PDFs."""

import base64
import dataclasses
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from bookgen.core.errors import about
from bookgen.core.kind import AnyKind
from bookgen.core.run import Run, ticked
from bookgen.layout.documents.worksheet import LooseLeaves, lay_out_key, lay_out_sheets
from bookgen.layout.engine.frame import frame_for
from bookgen.layout.manuscript import Handout
from bookgen.layout.pages.sheet import Sheets
from bookgen.making.record import Record
from bookgen.press.paper import parse_paper
from bookgen.press.printers import PRINTERS
from bookgen.publishing.bookfile import Book
from bookgen.publishing.figures import entry_of
from bookgen.publishing.guides import guide_for
from bookgen.publishing.printing import Places, noting, stamped
from bookgen.publishing.theming import theme_for
from bookgen.reading.prose import tidy
from bookgen.render.pdf import pdf_bytes


@dataclass(frozen=True)
class Worksheet:
    title: str
    sheets: LooseLeaves
    key: LooseLeaves
    sharers: Sequence[Sequence[Handout]]  # the handouts that have the same puzzles, and so one place in the key


def sheets_for(book: Book, kinds: Sequence[AnyKind]) -> Sheets:
    edition = book.edition
    theme = theme_for(edition, book.sources)
    frame = frame_for(theme, parse_paper(edition.paper), PRINTERS["home"])
    guides = {guide.name: guide for guide in (guide_for(kind, theme) for kind in kinds)}
    title = tidy(edition.title or "") or (next(iter(guides)) if len(guides) == 1 else theme.words("worksheet.title"))
    with about("title"):
        theme.typefaces.check(title)
    return Sheets(dataclasses.replace(frame, inside=frame.margin), title, guides, edition.per_page)


def handed_to(name: str, number: int, records: Sequence[Record]) -> list[Record]:
    """A pupil's puzzles, marked with the pupil and with their sheet's code. Its letters tell it from last week's."""
    digest = hashlib.sha256("".join(record.id for record in records).encode()).digest()
    code = f"{number:02}-{base64.b32encode(digest).decode()[:3]}"
    return [replace(record, student=name or number, sheet=code) for record in records]


def sets_in(book: Book) -> list[list[Record]]:
    """The puzzles of each pupil."""
    return [list(records) for _, records in groupby(book.puzzles, lambda record: record.sheet)]


def typeset(book: Book, sheets: Sheets) -> Worksheet:
    theme, handouts = sheets.frame.theme, []
    sharers: dict[tuple[str, ...], list[Handout]] = {}
    for number, records in enumerate(sets_in(book), 1):
        name = records[0].student if isinstance(records[0].student, str) else ""
        theme.typefaces.check(name)
        label = name or theme.words("worksheet.pupil", number=number)
        handouts.append(Handout(name, label, records[0].sheet or "", [entry_of(record, theme) for record in records]))
        sharers.setdefault(tuple(record.id for record in records), []).append(handouts[-1])
    groups = list(sharers.values())
    keyed = list(_keyed(groups, theme.words("worksheet.everyone")))
    key = lay_out_key(sheets, keyed, book.edition.answers_per_page)
    return Worksheet(sheets.title, lay_out_sheets(sheets, handouts), key, groups)


def _keyed(groups: Sequence[Sequence[Handout]], everyone: str) -> Iterator[Handout]:
    """One entry in the key for each different set. A shared one goes by the letters that end its sheets' codes."""
    for first, *others in groups:
        label = everyone if len(groups) == 1 else ", ".join(handout.label for handout in (first, *others))
        yield dataclasses.replace(first, label=label, code=first.code.partition("-")[2]) if others else first


def printed(book: Book, worksheet: Worksheet, run: Run) -> tuple[bytes, bytes, Book]:
    """The sheets, the key, and the book file that goes with them."""
    frame, places = worksheet.sheets.frame, Places()
    documents = worksheet.sheets, worksheet.key
    with run.stage("Setting pages", sum(len(document.bodies) for document in documents)) as tick:
        sheets, key = (
            pdf_bytes(noting(ticked(document.pages(), tick), places), frame.theme.typefaces, {"Title": worksheet.title})
            for document in documents
        )
    for first, *others in worksheet.sharers:
        for other in others:
            for keyed, entry in zip(first.entries, other.entries, strict=True):
                places[entry.number, True] = places[keyed.number, True]
    book = replace(book, key_sha256=hashlib.sha256(key).hexdigest())
    return sheets, key, stamped(book, sheets, len(worksheet.sheets.bodies), frame.paper, places)
