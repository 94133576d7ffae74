"""Sudoku's variants, their rules, and the words that this folder uses.

region  a jigsaw's irregular box
cage    a killer's cells that add up to a clue, with no repeat
grid    one of a samurai's five sudoku
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bookgen.core.grid import Cell, Size
from bookgen.logic.engine.rules import Filling, Sheet, Sum, Unit, boxes, rows_and_columns, units

SAMURAI_SIDE = 21
CORNERS = ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))  # of a samurai's grids
GRIDS = [[(top + row, left + column) for row, column in Size(9, 9).cells()] for top, left in CORNERS]
SAMURAI_CELLS = sorted({cell for grid in GRIDS for cell in grid})


class Cage(NamedTuple):
    cells: tuple[Cell, ...]
    total: int


@dataclass(frozen=True)
class Variant:
    side: int
    givens: Filling = field(default_factory=dict)
    regions: Mapping[Cell, int] = field(default_factory=dict)
    cages: tuple[Cage, ...] = ()  # of two cells or more: a cage of one is a given

    @property
    def size(self) -> Size:
        return Size(self.side, self.side)

    @property
    def cells(self) -> list[Cell]:
        return SAMURAI_CELLS if self.side == SAMURAI_SIDE else self.size.cells()

    @property
    def digits(self) -> range:
        return range(1, min(self.side, 9) + 1)

    @property
    def diagonals(self) -> list[tuple[Cell, ...]]:
        rows = range(self.side)
        return [tuple((row, row) for row in rows), tuple((row, self.side - 1 - row) for row in rows)]


def x_rules(puzzle: Variant) -> Sheet:
    cells, diagonals = puzzle.cells, [Unit("diagonal", cells) for cells in puzzle.diagonals]
    return Sheet(
        cells, puzzle.digits, [*rows_and_columns(cells), *boxes(cells, puzzle.side), *diagonals], puzzle.givens
    )


def jigsaw_rules(puzzle: Variant) -> Sheet:
    cells = puzzle.cells
    return Sheet(
        cells, puzzle.digits, [*rows_and_columns(cells), *units("region", cells, puzzle.regions.get)], puzzle.givens
    )


def samurai_rules(puzzle: Variant) -> Sheet:
    lines = [line for number, grid in enumerate(GRIDS) for line in rows_and_columns(grid, number)]
    return Sheet(puzzle.cells, puzzle.digits, [*lines, *boxes(puzzle.cells, 9)], puzzle.givens)


def killer_rules(puzzle: Variant) -> Sheet:
    cells, cages = puzzle.cells, [Sum(*cage) for cage in puzzle.cages]
    return Sheet(cells, puzzle.digits, [*rows_and_columns(cells), *boxes(cells, puzzle.side), *cages], puzzle.givens)
