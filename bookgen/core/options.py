"""What a kind's generator can be asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, Self

from bookgen.core.grid import Size
from bookgen.core.levels import LEVELS, Level
from bookgen.core.outline import Outline


@dataclass(frozen=True)
class Sizes:
    """The sizes that a kind generates."""

    default: int
    sides: Sequence[int]
    square: bool = True

    def nearest(self, size: Size) -> Size:
        def side(wanted: float) -> int:
            return min(self.sides, key=lambda side: abs(side - wanted))

        if self.square:
            middling = side((size.columns + size.rows) / 2)
            return Size(middling, middling)
        return Size(side(size.columns), side(size.rows))

    def __str__(self) -> str:
        sides = f"{self.sides[0]} to {self.sides[-1]}"
        if not isinstance(self.sides, range):
            sides = ", ".join(map(str, self.sides))
        return sides if self.square else f"{sides}, square or not"


@dataclass(frozen=True)
class Options:
    """Each kind has a subclass. Its fields are the fields of a request that the kind takes, by the same names."""

    sizes: ClassVar[Sizes]
    by_age: ClassVar[Sequence[tuple[int, Level]]]  # a fitting side and level for ages 5-6, 7-8, 9-10, 11-12 and 13-14
    grows_with_level: ClassVar[bool] = False  # a harder puzzle of the same size takes more room on the page

    size: Size

    @classmethod
    def takes(cls, name: str) -> bool:
        return any(field.name == name for field in fields(cls))

    def __str__(self) -> str:
        return str(self.size)

    def prepared(self) -> Self:
        """These options with all settled that can be settled once. Raises if no puzzle can meet them."""
        return self

    def levels(self) -> Sequence[Level]:
        return LEVELS

    def attempts(self) -> int:
        """How many may fail before a level is out of reach."""
        return 1000

    def supply(self, level: Level) -> int | None:
        """How many different puzzles exist, where that is few and can be counted."""
        return None

    def pinned(self) -> str | None:
        """The field, if any, that the user has fixed in place of the level. A level is then only a ceiling."""
        return None


@dataclass(frozen=True)
class ShapedOptions(Options):
    """For a kind whose board may have any outline."""

    shape: Outline | None = None

    def __str__(self) -> str:
        return f"{self.size} in the shape {self.shape.name}" if self.shape else str(self.size)
