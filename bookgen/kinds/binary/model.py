"""A binary puzzle, and its rules."""

from dataclasses import dataclass

from bookgen.core.grid import Size
from bookgen.logic.engine.rules import Clue, Filling, Sheet, Total, rows_and_columns


@dataclass(frozen=True)
class Binary:
    size: Size
    givens: Filling


@dataclass(frozen=True)
class NotAlike(Clue):
    """The cells do not all hold the same."""

    def after(self, state: int, at: int, value: int) -> int:
        return state | 1 << value

    def is_met(self, state: int) -> bool:
        return state == 0b11


def rules(puzzle: Binary) -> Sheet:
    cells = puzzle.size.cells()
    lines = [line.cells for line in rows_and_columns(cells)]
    half_are_ones = [Total(line, len(line) // 2) for line in lines]
    never_three_alike = [NotAlike(line[at : at + 3]) for line in lines for at in range(len(line) - 2)]
    return Sheet(cells, range(2), [*half_are_ones, *never_three_alike], puzzle.givens)
