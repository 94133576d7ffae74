"""A kakuro, and its rules."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.core.grid import Cell, Size
from bookgen.logic.engine.rules import Sheet, Sum

Digits = Mapping[Cell, int]

DIGITS = range(1, 10)
ACROSS, DOWN = (0, 1), (1, 0)


class Run(NamedTuple):
    """White cells side by side, between two that are not."""

    way: Cell  # ACROSS or DOWN
    cells: tuple[Cell, ...]

    @property
    def head(self) -> Cell:
        """The cell before it, where its sum is printed."""
        return self.cells[0][0] - self.way[0], self.cells[0][1] - self.way[1]


@dataclass(frozen=True)
class Kakuro:
    size: Size  # with the clue edge
    sums: Mapping[Run, int]

    @property
    def white(self) -> list[Cell]:
        return sorted({cell for run in self.sums for cell in run.cells})


def runs_of(white: Collection[Cell]) -> list[Run]:
    """In the reading order of their first cells."""
    runs = []
    for row, column in sorted(white):
        for down, right in (ACROSS, DOWN):
            if (row - down, column - right) not in white:
                cells = [(row, column)]
                while (following := (cells[-1][0] + down, cells[-1][1] + right)) in white:
                    cells.append(following)
                runs.append(Run((down, right), tuple(cells)))
    return runs


def rules(puzzle: Kakuro) -> Sheet:
    return Sheet(puzzle.white, DIGITS, [Sum(run.cells, total) for run, total in puzzle.sums.items()])
