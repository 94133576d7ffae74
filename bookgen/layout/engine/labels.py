"""The line above a puzzle or an answer: its number, its level in words and stars, and where to turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.core.drawing import CENTRE, RIGHT, Path
from bookgen.core.levels import LEVELS, Level
from bookgen.core.page import Link, Mark
from bookgen.core.shapes import circle, rounded, star
from bookgen.layout.engine.blocks import Block
from bookgen.theme.theme import BADGE, HEADING, MUTED, Theme

STARS_WIDE = 1.1 * len(LEVELS)  # in star heights


def stars(theme: Theme, level: Level, x: float, y: float, size: float) -> Iterator[Mark]:
    """A star for each level reached, and a dot for each of the rest: a small hollow star would print as solid."""
    middles = [(x + size * (1.1 * other - 0.55), y + size * 0.04) for other in LEVELS]
    marks = [star(middle, size * 0.54, 0.45) for middle in middles[:level]]
    yield Path(theme.ink("solid"), marks + [circle(middle, size * 0.11) for middle in middles[level:]])


@dataclass(frozen=True)
class Label:
    theme: Theme
    title: str
    size: float
    badge: bool = False
    level: Level | None = None
    notes: Sequence[str] = ("",)  # what stands at the right: the first of these that fits
    link: int = 0  # the page that the note leads to

    @property
    def _note_size(self) -> float:
        return min(self.size, self.theme.type.small)

    @property
    def _title_width(self) -> float:
        width = self.theme.width(self.title, self.size, HEADING)
        return max(width + self.size * 0.8, self.size * 1.9) if self.badge else width

    @property
    def _level_name(self) -> str:
        return self.theme.words(f"levels.{self.level.label}") if self.level else ""

    @property
    def _left_width(self) -> float:
        if not self.level:
            return self._title_width
        return self._title_width + self.theme.width(self._level_name, self.size) + self.size * (1 + 0.8 * STARS_WIDE)

    def _with(self, note: str) -> float:
        return self._left_width + (self.size + self.theme.width(note, self._note_size) if note else 0)

    @property
    def narrowest(self) -> float:
        return max(self._left_width, self.theme.width(self.notes[-1], self._note_size))

    def least_for(self, width: float) -> float:
        """How much of `width` the label needs, to be no taller than it would be with all of it."""
        return min(width, self._with(self.notes[-1]))

    def block(self, width: float) -> Block:
        theme, size = self.theme, self.size
        note = next((note for note in self.notes if self._with(note) <= width + 0.01), None)
        first = size * (1.6 if self.badge else 1.3)
        second = 0 if note is not None else self._note_size * 1.4  # the note drops to a line of its own

        def paint(x: float, y: float) -> Iterator[Mark]:
            middle = y + first / 2
            if self.badge:
                yield Path(theme.ink("solid"), [rounded(x, y, self._title_width, first, size * 0.3)])
                yield theme.text(self.title, x + self._title_width / 2, middle, size, BADGE, CENTRE)
            else:
                yield theme.text(self.title, x, middle, size, HEADING)
            if self.level:
                left = x + self._title_width + size * 0.6
                yield theme.text(self._level_name, left, middle, size)
                left += theme.width(self._level_name, size) + size * 0.4
                yield from stars(theme, self.level, left, middle, size * 0.8)
            if text := self.notes[-1] if note is None else note:
                middle += second / 2 + first / 2 if second else 0
                yield theme.text(text, x + width, middle, self._note_size, MUTED, RIGHT)
                if self.link:
                    wide = theme.width(text, self._note_size)
                    yield Link(x + width - wide, middle - size * 0.6, wide, size * 1.2, self.link)

        return Block(first + second + size * (0.35 if self.badge else 0.1), paint)
