"""Put a manuscript's pages in order, and settle what they say about each other."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from bookgen.core.page import Page
from bookgen.layout.engine.blocks import Block, DoesNotFit
from bookgen.layout.engine.frame import Frame, Leaf, frame_for
from bookgen.layout.manuscript import Guide, Manuscript, Section
from bookgen.layout.pages.contents import Listing, contents_pages
from bookgen.layout.pages.front import copyright_pages, dedication_page, text_pages, title_page
from bookgen.layout.pages.guide import lesson_pages, rules_pages
from bookgen.layout.pages.heads import span
from bookgen.layout.pages.key import hint_pages, key_pages
from bookgen.layout.pages.puzzles import Directory, section_pages
from bookgen.press.paper import Paper
from bookgen.press.printers import Printer
from bookgen.theme.theme import Theme

BLANK = Leaf("blank")


@dataclass
class Interior:
    frame: Frame
    leaves: list[Leaf] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)

    def pages(self) -> Iterator[Page]:
        return (self.frame.page(leaf, number) for number, leaf in enumerate(self.leaves, 1))

    def specimens(self) -> list[Page]:
        """One page of each type, and a full page of each section's puzzles."""
        by_role: dict[str, int] = {}
        by_section: dict[str | None, int] = {}  # under None, the first opener
        for number, leaf in enumerate(self.leaves, 1):
            if leaf.role == "puzzles":
                by_section.setdefault(None if leaf.bookmark else leaf.foot, number)
            elif leaf.body:
                by_role.setdefault(leaf.role, number)
        numbers = sorted([*by_role.values(), *list(by_section.values())[:12]])
        return [self.frame.page(self.leaves[number - 1], number) for number in numbers]

    @property
    def directory(self) -> dict[Hashable, int]:
        numbered = enumerate(self.leaves, 1)
        return {label: number for number, leaf in numbered if leaf.body for label in leaf.body.labels}

    @property
    def parted(self) -> int:
        """How many puzzles have their words or clues on another page."""
        return sum(isinstance(label, tuple) and label[0] == "lists" for label in self.directory)

    def turn_to_right_hand(self) -> None:
        if len(self.leaves) % 2:
            self.leaves.append(BLANK)

    def add(self, role: str, bodies: Iterable[Block], foot: str | None = None, listed: Listing | None = None) -> None:
        """Append pages. If they are `listed`, the first gets a bookmark and a line in the contents."""
        if listed:
            self.listings.append(listed._replace(page=len(self.leaves) + 1))
        for at, body in enumerate(bodies):
            self.leaves.append(Leaf(role, body, foot, listed.title if listed and not at else ""))


def lay_out(manuscript: Manuscript, theme: Theme, paper: Paper, printer: Printer) -> Interior:
    """Page numbers appear on other pages, and their count sets the gutter. So set the book until all is still."""
    interior, thickest = Interior(frame_for(theme, paper, printer)), 0
    for _ in range(10):
        earlier, frame = interior, frame_for(theme, paper, printer, thickest)
        interior = _set(manuscript, frame, earlier.directory, earlier.listings)
        if printer.binds:
            interior.turn_to_right_hand()
        thickest = max(thickest, len(interior.leaves))
        is_still = (interior.directory, interior.listings) == (earlier.directory, earlier.listings)
        if is_still and frame == frame_for(theme, paper, printer, thickest):
            return interior
    raise DoesNotFit("the page numbers do not settle. Set `per_page`, or change `count` a little.")


def _set(manuscript: Manuscript, frame: Frame, directory: Directory, listings: list[Listing]) -> Interior:
    book, words = Interior(frame), frame.theme.words
    open_part = book.turn_to_right_hand if frame.theme.template.page.open_right else lambda: None
    book.add("title", [title_page(frame, manuscript)])
    book.add("copyright", copyright_pages(frame, manuscript))
    if manuscript.dedication:
        open_part()
        book.add("dedication", [dedication_page(frame, manuscript.dedication)])
    open_part()
    book.add("contents", contents_pages(frame, listings), "")
    if manuscript.introduction:
        title = words("book.introduction")
        book.add("introduction", text_pages(frame, title, manuscript.introduction), title, Listing(title))
    if manuscript.guide:
        _add_guide(book, manuscript.guide, Listing(words("book.how_to_play")), Listing(words("book.how_to_solve")))
    for section in manuscript.sections:
        open_part()
        listed = Listing(section.title, span(frame.theme, section.entries), section.level)
        listed = listed._replace(puzzles=tuple(_titled(section, directory)))
        if section.guide:
            _add_guide(book, section.guide, listed, None)
        book.add("puzzles", section_pages(frame, section, directory), section.title, None if section.guide else listed)
    if hinted := [entry for entry in manuscript.entries if entry.hint]:
        open_part()
        book.add("hints", hint_pages(frame, hinted), words("book.hints"), Listing(words("book.hints")))
    open_part()
    answers = key_pages(frame, manuscript.sections, manuscript.answers_per_page, directory)
    book.add("answers", answers, manuscript.title, Listing(words("book.answers")))
    return book


def _titled(section: Section, directory: Directory) -> Iterator[Listing]:
    """The puzzles of a section by their own titles, unless all have the same."""
    titles = [entry.puzzle.footprint.title for entry in section.entries]
    if len(titles) == 1 or len(set(titles)) > 1:
        for entry, title in zip(section.entries, titles, strict=True):
            if title:
                yield Listing(title, str(entry.number), page=directory.get(("puzzle", entry.number), 1))


def _add_guide(book: Interior, guide: Guide, rules: Listing, lesson: Listing | None) -> None:
    title = rules.title if lesson or rules.title == guide.name else f"{rules.title} · {guide.name}"
    book.add("rules", rules_pages(book.frame, guide, title), rules.title, rules)
    if guide.lesson:
        book.add("lesson", lesson_pages(book.frame, guide), (lesson or rules).title, lesson)
