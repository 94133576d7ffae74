"""A book before its puzzles exist. Laid out with stand-ins, it shows at once what would not fit or be printed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import replace as changed
from typing import NamedTuple

from msgspec.structs import replace

from bookgen.core.errors import BookgenError
from bookgen.kinds import kind_named
from bookgen.layout.engine.blocks import DoesNotFit
from bookgen.making.generation import Run, generate, numbered, stand_ins
from bookgen.making.orders import Note, orders_for
from bookgen.making.record import Record
from bookgen.press.paper import parse_paper
from bookgen.press.printers import printer_named
from bookgen.publishing.bookfile import Book, Part
from bookgen.publishing.printing import interior_of
from bookgen.requests.plan import MOST_PUZZLES, Section, shares
from bookgen.theme.theme import Setting

_SAMPLE = 240  # a longer book's length is first judged from one of this many puzzles


class Chapter(NamedTuple):
    section: Section  # of one kind
    own: Sequence[Record] = ()


@dataclass(frozen=True)
class Draft:
    book: Book
    setting: Setting
    chapters: Sequence[Chapter]

    @property
    def wanted(self) -> list[Section]:
        """The sections to generate."""
        return [section for section, own in self.chapters if not own]

    @property
    def count(self) -> int:
        return sum(section.count or 0 for section in self.wanted)

    def mock_up(self) -> Book:
        return self._filled(iter([stand_ins(orders_for(section, lambda note: None)) for section in self.wanted]))

    def finished(self, run: Run, exclude: set[str]) -> Book:
        return self._filled(iter(generate(self.wanted, self.book.seed, run, exclude)))

    def _filled(self, generated: Iterator[list[Record]]) -> Book:
        runs = [(section, own or next(generated)) for section, own in self.chapters]
        parts = [Part(len(records), section.title, section.per_page) for section, records in runs]
        return replace(self.book, parts=parts, puzzles=numbered([record for _, records in runs for record in records]))

    def pages(self) -> int:
        return len(interior_of(self.mock_up(), self.setting).leaves)

    def with_count(self, count: int) -> "Draft":
        """This draft as `--count` would make it."""
        counts = iter(shares(max(count, len(self.wanted)), len(self.wanted)))
        chapters = [c if c.own else Chapter(replace(c.section, count=next(counts))) for c in self.chapters]
        return changed(self, chapters=chapters)


def tried(draft: Draft, note: Note) -> Draft:
    """The draft once it is known to fit its pages and its printer. A size that was not asked for may shrink."""
    try:
        _check_length(draft)
    except DoesNotFit:
        draft = changed(draft, chapters=[_shrunk(draft, chapter, note) for chapter in draft.chapters])
        _check_length(draft)
    return draft


def _shrunk(draft: Draft, chapter: Chapter, note: Note) -> Chapter:
    section, design = chapter.section, draft.book.design
    if chapter.own or section.size or section.per_page or design.per_page or design.answers_per_page:
        return chapter
    sizes = kind_named(str(section.kind)).sizes
    for side in (side for side in reversed(sizes.sides) if side <= sizes.default):
        with suppress(BookgenError):
            changed(draft, chapters=[Chapter(replace(section, size=side, count=4))]).pages()
            if side == sizes.default:
                break
            note(f"{section.kind} is {side}x{side}, since its usual size does not fit this paper and template.")
            return Chapter(replace(section, size=side))
    return chapter


def _check_length(draft: Draft) -> None:
    design = draft.book.design
    printer, paper = printer_named(design.printer), parse_paper(design.paper)
    fewest, most = printer.page_limits(paper, design.stock)
    pages, about = 0, ""
    if draft.count > 2 * _SAMPLE:  # the longest books would take seconds to try in full
        few, more = (draft.with_count(count).pages() for count in (_SAMPLE // 2, _SAMPLE))
        pages, about = more + (more - few) * (draft.count - _SAMPLE) // (_SAMPLE // 2), "about "
    if not about or most * 0.7 < pages < most * 1.3:
        pages, about = draft.pages(), ""
    if not fewest <= pages <= most:
        advice = "Add puzzles or lower --per-page." if pages < fewest else "Take puzzles out or raise --per-page."
        if draft.wanted and (count := _count_that_works(draft, pages, fewest + 2, int(most * 0.96))):
            advice = f"--count {count} would work."
        raise BookgenError(
            f"the book would have {about}{pages} pages, and {printer.name} takes {fewest} to {most}. {advice}"
        )


def _count_that_works(draft: Draft, pages: int, fewest: int, most: int) -> int | None:
    """The limits have a little room taken off, since real puzzles may differ from stand-ins by a page."""
    count = draft.count
    for _ in range(40):
        count = max(count + 2, count * 9 // 8) if pages < fewest else int(count * most / pages * 0.98)
        if not len(draft.wanted) <= count <= MOST_PUZZLES:
            break
        if fewest <= (pages := draft.with_count(count).pages()) <= most:
            return count
    return None
