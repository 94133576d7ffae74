"""From each pupil's puzzles to the two PDFs of a worksheet."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from bookgen.layout.documents.worksheet import Handout, Stationery, key_sheets, sheets
from bookgen.making.record import Record
from bookgen.publishing.bookfile import Book
from bookgen.publishing.compose import entry_of
from bookgen.publishing.printing import Places, noting, stamped
from bookgen.publishing.theming import fonts_for
from bookgen.render.pdf import pdf_bytes

Sets = Sequence[Sequence[Record]]  # the puzzles of each pupil


def printed_sheets(book: Book, stationery: Stationery, names: Sequence[str], sets: Sets) -> tuple[bytes, bytes, Book]:
    """The sheets, the key, and the book file that goes with them."""
    setting, fonts = stationery.frame.setting, fonts_for(book.design)
    handouts = [
        Handout(
            name,
            name or setting.words("worksheet.pupil", number=number),
            records[0].sheet or "",
            [entry_of(record, setting) for record in records],
        )
        for number, (name, records) in enumerate(zip(names, sets, strict=True), 1)
    ]
    sharers: dict[object, list[Handout]] = {}
    for handout, records in zip(handouts, sets, strict=True):
        sharers.setdefault(tuple(record.id for record in records), []).append(handout)
    keyed = list(_keyed(list(sharers.values()), setting.words("worksheet.everyone")))
    pages, places = sheets(stationery, handouts), Places()
    data, key = (
        pdf_bytes(
            noting((stationery.page(*page) for page in some), places, lambda: None), fonts, {"Title": stationery.title}
        )
        for some in (pages, key_sheets(stationery, keyed, book.design.answers_per_page))
    )
    for first, *others in sharers.values():
        for other in others:
            places |= {
                (b.number, True): places[a.number, True] for a, b in zip(first.entries, other.entries, strict=True)
            }
    book = replace(
        book, puzzles=[record for records in sets for record in records], key_sha256=hashlib.sha256(key).hexdigest()
    )
    return data, key, stamped(book, data, len(pages), stationery.frame.paper, places)


def _keyed(groups: Sequence[Sequence[Handout]], everyone: str) -> Iterator[Handout]:
    """One entry in the key for each different set. A shared one goes by the letters that end its sheets' codes."""
    for first, *others in groups:
        label = everyone if len(groups) == 1 else ", ".join(handout.label for handout in (first, *others))
        yield changed(first, label=label, code=first.code.partition("-")[2]) if others else first
