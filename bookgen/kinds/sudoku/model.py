"""A sudoku, and the words that this folder uses.

unit       a row, column or box
candidate  a digit together with a cell where it may still stand
clash      two candidates clash if they share a cell, or share a digit and a unit
strike     to rule a candidate out
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bookgen.core.grid import Cell, Size

Digits = Mapping[Cell, int]

BOXES = {4: Size(2, 2), 6: Size(3, 2), 9: Size(3, 3), 12: Size(4, 3), 16: Size(4, 4)}  # by the grid's side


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
