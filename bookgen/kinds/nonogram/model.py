"""A nonogram, and its rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

from bookgen.core.grid import Cell, Size
from bookgen.logic.engine.rules import Clue, Sheet

BLANK, SHADED = 0, 1

Shading = Mapping[Cell, int]
Lengths = tuple[int, ...]  # of a line's blocks, in order


@dataclass(frozen=True)
class Nonogram:
    rows: tuple[Lengths, ...]
    columns: tuple[Lengths, ...]
    name: str = ""  # of its picture

    @property
    def size(self) -> Size:
        return Size(len(self.columns), len(self.rows))


@dataclass(frozen=True)
class Blocks(Clue):
    """The shaded cells of a line form blocks of these lengths, in this order."""

    lengths: Lengths
    kind: str  # row or column

    start = (0, 0)  # the blocks that are closed, and the cells so far of the next

    def after(self, state: tuple[int, int], at: int, value: int) -> tuple[int, int] | None:
        closed, run = state
        wanted = self.lengths[closed] if closed < len(self.lengths) else 0
        if value == SHADED:
            return (closed, run + 1) if run < wanted else None
        return state if not run else (closed + 1, 0) if run == wanted else None

    def is_met(self, state: tuple[int, int]) -> bool:
        closed, run = state
        return self.lengths[closed:] == ((run,) if run else ())


def rules(puzzle: Nonogram) -> Sheet:
    cells, width = tuple(puzzle.size.cells()), len(puzzle.columns)
    rows = [Blocks(cells[at * width : (at + 1) * width], clue, "row") for at, clue in enumerate(puzzle.rows)]
    columns = [Blocks(cells[at::width], clue, "column") for at, clue in enumerate(puzzle.columns)]
    return Sheet(cells, range(BLANK, SHADED + 1), rows + columns)


def lengths_in(line: Iterable[object]) -> Lengths:
    return tuple(len(list(run)) for is_shaded, run in groupby(line) if is_shaded)
