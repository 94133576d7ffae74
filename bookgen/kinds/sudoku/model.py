"""A sudoku, and its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bookgen.core.grid import Cell, Size
from bookgen.logic.engine.rules import BOXES, Sheet, boxes, rows_and_columns

Digits = Mapping[Cell, int]


@dataclass(frozen=True)
class Sudoku:
    side: int
    givens: Digits
    symbols: tuple[str, ...] = ()  # what stands for each digit from 1 up, if not the digit itself

    @property
    def size(self) -> Size:
        return Size(self.side, self.side)

    def symbol(self, digit: int) -> str:
        return self.symbols[digit - 1] if self.symbols else str(digit)

    def lettered(self, symbols: tuple[str, ...]) -> "Sudoku":
        return replace(self, symbols=symbols)

    def box(self, cell: Cell) -> int:
        """Boxes count from 0, in reading order."""
        box = BOXES[self.side]
        return cell[0] // box.rows * box.rows + cell[1] // box.columns


def rules(puzzle: Sudoku) -> Sheet:
    cells = puzzle.size.cells()
    return Sheet(cells, range(1, puzzle.side + 1), rows_and_columns(cells) + boxes(cells, puzzle.side), puzzle.givens)
