"""Queens as text: rows of `.`, `Q` and `#`, or rows of region letters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase

from bookgen.core.errors import BookgenError
from bookgen.core.grid import grid_text, symmetries, tabulate
from bookgen.kinds.queens.model import Placement, Queens
from bookgen.reading.grids.block import Dialect, Fit, Grid, square_side
from bookgen.reading.grids.find import read_grids
from bookgen.reading.grids.marks import Marks, spelled
from bookgen.reading.text import each

LARGEST = 100
_MARKS = Marks(spelled(".-_0?", "Qq♛♕1", "#xX*"), "A square is . for empty, Q for a queen or # for blocked.")


def empty(side: int) -> Queens:
    if not 0 <= side <= LARGEST:
        raise BookgenError(f"a board of {side} squares a side is outside the limit of 0 to {LARGEST}.")
    return Queens(side)


def _is_square(grid: Grid) -> Fit:
    return Fit.YES if grid.size.rows == grid.size.columns else Fit.NO


def read_chess(text: str) -> Iterator[Queens | BookgenError]:
    def puzzle(grid: Grid) -> Queens:
        return Queens(square_side(grid, LARGEST), (), _MARKS.cells(grid, "Q"), _MARKS.cells(grid, "#"))

    return each(puzzle, _MARKS.grids(text, _is_square))


def read_regions(text: str) -> Iterator[Queens | BookgenError]:
    def unpack(cells: Sequence[str]) -> tuple[str, ...]:
        is_one_word = len(cells) == 1 and len(cells[0]) > 2 and not re.search("[A-Z][a-z]{2}|^```", cells[0])
        return tuple(cells[0] if is_one_word else cells)

    is_cell = re.compile("[A-Za-z]?|[0-9]{1,2}").fullmatch
    dialect = Dialect(is_cell, "A square is the letter or number of its region.", _is_square, unpack, headings=False)
    return each(_regions, read_grids(text, dialect))


def _regions(grid: Grid) -> Queens:
    side = square_side(grid, len(ascii_uppercase))
    for cell, name in grid.items():
        if not name:
            raise grid.error(f"square {cell[1] + 1} belongs to no region.", cell)
    names = {name for _, name in grid.items()}
    if len(names) != side:
        raise grid.error(f"a board of {side} rows needs {side} regions, and this one has {len(names)}.")
    rows = [row.cells for row in grid.rows]
    return Queens(side, tuple(map("".join, rows)) if all(len(name) == 1 for name in names) else lettered(rows))


def lettered(rows: Iterable[Iterable[object]]) -> tuple[str, ...]:
    """Regions renamed A, B, C in the order in which they are met."""
    letters: dict[object, str] = {}
    return tuple("".join(letters.setdefault(name, ascii_uppercase[len(letters) % 26]) for name in row) for row in rows)


def read_answer(puzzle: Queens, text: str) -> Placement:
    return _MARKS.cells(_MARKS.answer(text, puzzle.size), "Q")


def write(puzzle: Queens) -> str:
    return "\n".join(puzzle.regions) or write_answer(puzzle, puzzle.givens)


def write_answer(puzzle: Queens, queens: Placement) -> str:
    return grid_text(tabulate(puzzle.size, lambda cell: "Q" if cell in queens else ".#"[cell in puzzle.blocked]))


def canonical(puzzle: Queens) -> str:
    views = symmetries(write(puzzle).split("\n"))
    return min(grid_text(lettered(rows) if puzzle.regions else rows) for rows in views)
