"""Grids of single marks, such as `.`, `#` and `Q`, typed with or without separators."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, Size
from bookgen.reading.grids.block import Dialect, Fit, Grid
from bookgen.reading.grids.find import read_grid, read_grids


@dataclass(frozen=True)
class Marks:
    spellings: Mapping[str, str]  # each mark that people type, and the one that it stands for
    advice: str

    def grids(self, text: str, judge: Callable[[Grid], Fit]) -> Iterator[Grid | BookgenError]:
        return read_grids(text, Dialect(self._is_cell, self.advice, judge, self._unpack))

    def answer(self, text: str, size: Size) -> Grid:
        return read_grid(text, self._is_cell, self.advice, size, self._unpack)

    def cells(self, grid: Grid, mark: str) -> frozenset[Cell]:
        return frozenset(cell for cell, text in grid.items() if self.spellings.get(text or ".") == mark)

    def _is_cell(self, text: str) -> bool:
        return not text or text in self.spellings

    def _is_packed(self, word: str) -> bool:
        known = sum(mark in self.spellings for mark in word)
        return 3 * known >= 2 * len(word) > 0 or (len(word) > 2 and 3 * sum(map(word.count, ".#")) >= len(word))

    def _unpack(self, cells: Sequence[str]) -> tuple[str, ...]:
        """Part a row that is one word. If it has a slip in it, that too is parted, so that it can be named."""
        if len(cells) == 1 and self._is_packed(cells[0]):
            return tuple(cells[0])
        return tuple(cells)


def spelled(*families: str) -> dict[str, str]:
    """Spellings from strings such as "#xX", whose first mark is the one that the others stand for."""
    return {spelling: family[0] for family in families for spelling in family}
