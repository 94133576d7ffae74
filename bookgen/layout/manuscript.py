"""What a book says, before it has pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from bookgen.core.levels import Level
from bookgen.layout.exhibit import Figure


@dataclass(frozen=True)
class Entry:
    number: int
    level: Level
    name: str  # of its kind, as printed
    puzzle: Figure
    answer: Figure


@dataclass(frozen=True)
class Guide:
    """The rules of one kind."""

    name: str
    rules: str
    example: Figure
    answer: Figure
    levels: Sequence[tuple[Level, str]]


@dataclass(frozen=True)
class Section:
    title: str
    entries: Sequence[Entry]
    note: str = ""
    guide: Guide | None = None  # a section that brings in a new kind opens with its rules
    per_page: int | None = None


@dataclass(frozen=True)
class Manuscript:
    title: str
    subtitle: str
    author: str
    imprint: Sequence[str]  # the paragraphs of the copyright page
    emblems: Sequence[Figure]  # to decorate the title page
    guide: Guide | None  # in a book of one kind, the rules come first
    sections: Sequence[Section]
    answers_per_page: int | None = None

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    def texts(self) -> list[str]:
        """All that the author wrote, for checking against the fonts."""
        return [self.title, self.subtitle, self.author, *self.imprint, *(s.title for s in self.sections)]
