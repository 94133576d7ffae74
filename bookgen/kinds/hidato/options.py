"""What a Hidato or a Numbrix can be asked to be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bookgen.core.errors import BookgenError
from bookgen.core.levels import EASY, EXPERT, HARD, LEVELS, MEDIUM, Level
from bookgen.core.options import ShapedOptions, Sizes
from bookgen.kinds.hidato.boards import coverable

_FEWEST_CELLS = {EASY: 0, MEDIUM: 9, HARD: 12, EXPERT: 16}


@dataclass(frozen=True)
class HidatoOptions(ShapedOptions):
    sizes = Sizes(9, range(4, 21), square=False)
    by_age = ((4, EASY), (6, EASY), (6, MEDIUM), (8, MEDIUM), (9, HARD))
    diagonal: ClassVar[bool] = True
    least_given: ClassVar[float] = 0.23  # as a share of the cells

    givens: int | None = None  # exactly this many

    @property
    def area(self) -> int:
        """The number of cells; for a random shape, the usual number."""
        if not self.shape:
            return self.size.area
        return len(self.shape.cells) if self.shape.cells else self.size.area * 4 // 5

    def prepared(self) -> Self:
        ready = replace(self, shape=coverable(self.shape, self.size, self.diagonal)) if self.shape else self
        fewest, most = max(2, int(ready.area * self.least_given)), ready.area - 1
        if self.givens is not None and not fewest <= self.givens <= most:
            raise BookgenError(
                f"{self.givens} givens cannot be reached on a board of {ready.area} cells. "
                f"Ask for {fewest} to {most}; the lowest of those are rare.",
                field="givens",
            )
        return ready

    def levels(self) -> Sequence[Level]:
        return [level for level in LEVELS if self.area >= _FEWEST_CELLS[level]]

    def attempts(self) -> int:
        """A few seconds' worth: an attempt costs about the square of the board's area."""
        if self.givens is None:
            return max(25, min(1500, 1_000_000 // self.area**2))
        return max(3, min(500, 120_000 // self.area**2))

    def pinned(self) -> str | None:
        return None if self.givens is None else "givens"


@dataclass(frozen=True)
class NumbrixOptions(HidatoOptions):
    by_age = ((4, EASY), (6, EASY), (7, MEDIUM), (8, MEDIUM), (9, HARD))
    diagonal = False
    least_given = 0.08
