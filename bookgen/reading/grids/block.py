"""Read one block of rows as a grid: use its size line, drop its headings, and tell padding from empty cells.

Where a block can be read in several ways, the kind's own `Dialect.judge` picks one. If it cannot, the reader asks.
It never guesses in silence.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import product
from string import ascii_uppercase

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.grid import Cell, Size
from bookgen.reading.grids.rows import Row, Unpack

_MOST_PADDING = 6  # empty rows or columns at one edge that may yet be part of the board
ASK = "Delete the padding, or put 0 in every empty cell of the board."


class Fit(IntEnum):
    """How well a grid would do as a puzzle."""

    NO = 0
    MAYBE = 1
    YES = 2  # the content itself proves the size, as when the largest given equals the number of cells


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells as typed, which remembers its lines for error messages."""

    rows: Sequence[Row]

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0].cells), len(self.rows))

    def items(self) -> Iterator[tuple[Cell, str]]:
        return (((r, c), text) for r, row in enumerate(self.rows) for c, text in enumerate(row.cells))

    def error(self, message: str, cell: Cell = (0, 0)) -> BookgenError:
        return BookgenError(f"line {self.rows[cell[0]].line}: {message}")


@dataclass(frozen=True)
class Dialect:
    """How one kind's grids are written."""

    is_cell: Callable[[str], object]
    advice: str  # what a cell may hold
    judge: Callable[[Grid], Fit]
    unpack: Unpack = tuple  # for cells written without separators
    headings: bool = True  # whether a first row of A, B, C or 1, 2, 3 may be a table's heading


def grid_of(block: Sequence[Row], dialect: Dialect) -> Grid:
    """The one way to read a block."""
    size: list[int] = []
    head = block[0]
    while len(block) > 1 and size_numbers(block[0]) and len(block[0].cells) != len(block[-1].cells):
        head, size, block = block[0], size_numbers(block[0]), block[1:]
    grid = _choose(_unlabelled(block, dialect), dialect, size)
    if len(size) == 2 and sorted(size) != sorted((grid.size.columns, grid.size.rows)):
        found = f"{grid.size.rows} rows of {grid.size.columns} cells follow"
        raise BookgenError(f"line {head.line}: gives the size {size[0]} by {size[1]}, but {found}.")
    for cell, text in grid.items():
        if not dialect.is_cell(text):
            raise grid.error(f"cell {cell[1] + 1} is {excerpt(text)}. {dialect.advice}", cell)
    return grid


def size_numbers(row: Row) -> list[int]:
    """A row's one or two numbers, if that is all it holds: it may be a count or a size line."""
    match = re.fullmatch(r"([0-9]{1,4})(?: ?[xX ] ?([0-9]{1,4}))?", " ".join(row.cells).strip())
    return [int(number) for number in match.groups() if number] if match else []


def is_heading(cells: Sequence[str]) -> bool:
    """Whether cells count A, B, C or 1, 2, 3 or 0, 1, 2, as the headings of a table do."""
    written = [cell.upper() for cell in (cells if cells[0] else cells[1:])]
    counts = (ascii_uppercase, *([str(n + first) for n in range(len(written))] for first in (0, 1)))
    return len(written) > 2 and any(written == list(count[: len(written)]) for count in counts)


def _unlabelled(rows: Sequence[Row], dialect: Dialect) -> Grid:
    """A rectangle, without the row and column headings or padded size line that a table may have."""
    head, body = rows[0], rows[1:]
    headed = is_heading(head.cells) or sorted(size_numbers(head)) == sorted((len(head.cells), len(body)))
    if headed and dialect.headings and len(body) > 1:
        if is_heading([row.cells[0] for row in body]) and (not head.cells[0] or len(head.cells) < len(body[0].cells)):
            return _rectangle([row._replace(cells=row.cells[1:]) for row in body])
        if not all(map(dialect.is_cell, head.cells)):
            return _rectangle(body)
        if dialect.judge(_rectangle(rows)) != Fit.YES and dialect.judge(Grid(body)) == Fit.YES:
            return Grid(body)
    return _rectangle(rows)


def _rectangle(rows: Sequence[Row]) -> Grid:
    widths = Counter(len(row.cells) for row in rows)
    if len(widths) == 1:
        return Grid(rows)
    written = [row._replace(cells=tuple(filter(None, row.cells))) for row in rows if not row.blank]
    if len({len(row.cells) for row in written}) == 1 and any(not c.isdigit() for r in written for c in r.cells):
        gapless = all("  " not in " ".join(row.cells).strip() for row in rows)
        if gapless and 2 * len(written[0].cells) > max(widths):
            return Grid(written)  # stray separators, at the ends of some lines only
    usual = widths.most_common(1)[0][0]
    odd = next(row for row in rows if len(row.cells) != usual)
    raise BookgenError(
        f"line {odd.line}: has {len(odd.cells)} cells where other rows have {usual}. Give every cell a mark."
    )


def _choose(grid: Grid, dialect: Dialect, size: Sequence[int]) -> Grid:
    """Decide which of a spreadsheet's wholly empty outer rows and columns belong to the board."""
    readings = list(_trimmed(grid))
    if len(readings) == 1:
        return readings[0]
    tightest = readings[-1]
    if len(size) == 2:
        readings = [r for r in readings if sorted(size) == sorted((r.size.columns, r.size.rows))] or [grid]
    fits = [dialect.judge(reading) for reading in readings]
    best = [reading for reading, fit in zip(readings, fits, strict=True) if fit == max(fits)]
    if tightest in best and all(text for _, text in tightest.items()):
        return tightest
    if len(best) == 1:
        return best[0]
    if grid.rows[0].framed and grid in best:
        return grid
    if max(fits) == Fit.NO:
        return tightest
    raise grid.error("the empty rows or columns at this grid's edge may be padding or part of the board. " + ASK)


def _trimmed(grid: Grid) -> Iterator[Grid]:
    """The grid with each choice of its empty outer rows and columns cut off, the tightest last."""
    rows = [at for at, row in enumerate(grid.rows) if not row.blank]
    if not rows or all(all(row.cells) for row in grid.rows):
        yield grid
        return
    columns = sorted({column for (_, column), text in grid.items() if text})

    def outwards(inner: int, outer: int) -> range:
        reach = min(abs(outer - inner), _MOST_PADDING)
        return range(inner - reach, inner + 1) if outer < inner else range(inner + reach, inner - 1, -1)

    for top, bottom, left, right in product(
        outwards(rows[0], 0),
        outwards(rows[-1], grid.size.rows - 1),
        outwards(columns[0], 0),
        outwards(columns[-1], grid.size.columns - 1),
    ):
        yield Grid([row._replace(cells=row.cells[left : right + 1]) for row in grid.rows[top : bottom + 1]])


def square_side(grid: Grid, most: int) -> int:
    """The side of a grid that must be square."""
    if grid.size.rows != grid.size.columns:
        raise grid.error(f"the grid has {grid.size.rows} rows of {grid.size.columns} cells, but must be square.")
    if grid.size.rows > most:
        raise grid.error(f"the grid is {grid.size}, and the limit is {most} a side.")
    return grid.size.rows
