"""What a book says, before it has pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.core.levels import Level
from bookgen.layout.engine.exhibit import Figure


@dataclass(frozen=True)
class Entry:
    number: int
    level: Level
    name: str  # of its kind, as printed
    puzzle: Figure
    answer: Figure
    hint: str = ""


class Panel(NamedTuple):
    """One step of a worked example."""

    title: str
    text: str
    figure: Figure


@dataclass(frozen=True)
class Guide:
    """The rules of one kind."""

    name: str
    summary: str  # the rules in a line
    rules: str
    example: Figure
    answer: Figure
    levels: Sequence[tuple[Level, str]]
    lesson: Sequence[Panel]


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
    dedication: str = ""
    introduction: str = ""
    answers_per_page: int | None = None

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    def texts(self) -> list[str]:
        """All that the author wrote, for checking against the fonts."""
        front = [self.title, self.subtitle, self.author, *self.imprint, self.dedication, self.introduction]
        prose = (text for entry in self.entries for text in entry.puzzle.footprint.prose)
        return [*front, *(section.title for section in self.sections), *dict.fromkeys(prose)]
