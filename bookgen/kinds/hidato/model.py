"""A Hidato or Numbrix, and the words that this folder uses.

cell       a square of the board; a hole is a square that is not part of it
given      a number printed in the puzzle
placed     given, or deduced since; a cell with no placed number is free
gap        a run of numbers still to place, with a placed number at each end (or 1 or N unplaced)
route      one way to walk a gap through free cells
candidate  a number together with a cell where it may still stand
strike     to rule a candidate out
"""

from collections.abc import Mapping
from dataclasses import dataclass

from bookgen.core.grid import ALL_AROUND, ORTHOGONAL, Cell, Size

Numbers = Mapping[Cell, int]


@dataclass(frozen=True)
class Hidato:
    size: Size
    cells: frozenset[Cell]
    givens: Numbers
    diagonal: bool  # Hidato may step diagonally; Numbrix may not

    @property
    def last(self) -> int:
        return len(self.cells)


def steps(diagonal: bool) -> tuple[Cell, ...]:
    return ALL_AROUND if diagonal else ORTHOGONAL
