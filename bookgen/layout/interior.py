"""Put a manuscript's pages in order, and settle what they say about each other."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from bookgen.core.page import Page
from bookgen.layout.blocks import Block, DoesNotFit
from bookgen.layout.frame import Frame, Leaf, frame_for
from bookgen.layout.front import Listing, contents_pages, copyright_pages, title_page
from bookgen.layout.guide import rules_pages
from bookgen.layout.manuscript import Guide, Manuscript
from bookgen.layout.paper import Paper
from bookgen.layout.puzzles import Directory, key_pages, only_level, section_pages, span
from bookgen.layout.setting import Setting

BLANK = Leaf("blank")


@dataclass
class Interior:
    frame: Frame
    leaves: list[Leaf] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)

    def pages(self) -> Iterator[Page]:
        return (self.frame.page(leaf, number) for number, leaf in enumerate(self.leaves, 1))

    @property
    def directory(self) -> dict[Hashable, int]:
        numbered = enumerate(self.leaves, 1)
        return {label: number for number, leaf in numbered if leaf.body for label in leaf.body.labels}

    def turn_to_right_hand(self) -> None:
        if len(self.leaves) % 2:
            self.leaves.append(BLANK)

    def add(self, role: str, bodies: Iterable[Block], foot: str | None = None, listed: Listing | None = None) -> None:
        """Append pages. If they are `listed`, the first gets a bookmark and a line in the contents."""
        if listed:
            self.listings.append(listed._replace(page=len(self.leaves) + 1))
        for at, body in enumerate(bodies):
            self.leaves.append(Leaf(role, body, foot, listed.title if listed and not at else ""))


def lay_out(manuscript: Manuscript, setting: Setting, paper: Paper) -> Interior:
    """Page numbers appear on other pages, so set the book again until they stop moving."""
    interior = Interior(frame_for(setting, paper))
    for _ in range(8):
        earlier, interior = interior, _set(manuscript, interior.frame, interior.directory, interior.listings)
        if (interior.directory, interior.listings) == (earlier.directory, earlier.listings):
            return interior
    raise DoesNotFit("the page numbers do not settle. Set --per-page, or change --count a little.")


def _set(manuscript: Manuscript, frame: Frame, directory: Directory, listings: list[Listing]) -> Interior:
    book, words = Interior(frame), frame.setting.words
    book.add("title", [title_page(frame, manuscript)])
    book.add("copyright", copyright_pages(frame, manuscript))
    book.turn_to_right_hand()
    book.add("contents", contents_pages(frame, listings), "")
    if manuscript.guide:
        _add_guide(book, manuscript.guide, Listing(words("book.how_to_play")))
    for section in manuscript.sections:
        book.turn_to_right_hand()
        listed = Listing(section.title, span(frame.setting, section.entries), only_level(section))
        if section.guide:
            _add_guide(book, section.guide, listed)
        book.add("puzzles", section_pages(frame, section, directory), section.title, None if section.guide else listed)
    book.turn_to_right_hand()
    answers = key_pages(frame, manuscript.sections, manuscript.answers_per_page, directory)
    book.add("answers", answers, manuscript.title, Listing(words("book.answers")))
    return book


def _add_guide(book: Interior, guide: Guide, listed: Listing) -> None:
    book.add("rules", rules_pages(book.frame, guide, listed.title), listed.title, listed)
