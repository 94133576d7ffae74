"""The strict text forms: rows of cells and lines of clues, with no blank line inside a puzzle and no guessing.

Cells may be parted by spaces, or by what a spreadsheet saves.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.grid import Cell, Size, grid_text, tabulate
from bookgen.reading.text import Line, each, lines_of, paragraphs, run_together

P = TypeVar("P")

EMPTY, NO_CELL = ".", "#"


def puzzles_in(text: str, parse: Callable[[Sequence[Line]], P]) -> Iterator[P | BookgenError]:
    """Each line has its cells parted by single spaces."""
    return each(parse, paragraphs(lines_of(run_together(text))))


def marks_in(rows: Sequence[Line], size: Size) -> dict[Cell, str]:
    """The cells of a grid that must be of this size."""
    for line in rows[: size.rows]:
        if (count := len(line.text.split())) != size.columns:
            raise line.error(
                f"has {count} cells, and should have {size.columns}. Part them with spaces, and use . for empty."
            )
    if len(rows) != size.rows:
        raise rows[min(len(rows) - 1, size.rows)].error(f"the grid has {len(rows)} rows, and should have {size.rows}.")
    return {(row, column): mark for row, line in enumerate(rows) for column, mark in enumerate(line.text.split())}


def numbers_in(rows: Sequence[Line], size: Size, values: range, blanks: str = EMPTY) -> dict[Cell, int]:
    """The numbers of a grid. Any other cell is one of the `blanks`."""
    return _numbers(rows, size, values, blanks, f"{_span(values)}, or {' or '.join(blanks)}")


def _span(values: range) -> str:
    return f"a number from {values[0]} to {values[-1]}"


def _numbers(rows: Sequence[Line], size: Size, values: range, blanks: str, allowed: str) -> dict[Cell, int]:
    numbers = {}
    for cell, mark in marks_in(rows, size).items():
        if re.fullmatch(r"[0-9]{1,6}", mark) and int(mark) in values:
            numbers[cell] = int(mark)
        elif mark not in list(blanks):
            raise rows[cell[0]].error(f"cell {cell[1] + 1} is {excerpt(mark)}, and should be {allowed}.")
    return numbers


def side_of(first: Line, sides: Sequence[int]) -> int:
    """A square grid's, from its first row."""
    if (side := len(first.text.split())) not in sides:
        raise first.error(f"has {side} cells, and a row of this kind has {', '.join(map(str, sides))}.")
    return side


def answer_in(text: str, size: Size, values: range) -> dict[Cell, int]:
    """A filled grid. Any number is read: whether it is one of the puzzle's `values` is the verifier's to say."""
    rows = [line for line in lines_of(run_together(text)) if line.text]
    if not rows:
        raise BookgenError("holds no answer. Give the filled grid.")
    return _numbers(rows, size, range(10**6), EMPTY + NO_CELL, _span(values))


def numbers_text(size: Size, numbers: Mapping[Cell, int], is_cell: Callable[[Cell], bool] = lambda cell: True) -> str:
    return grid_text(tabulate(size, lambda cell: str(numbers.get(cell, EMPTY)) if is_cell(cell) else NO_CELL), " ")
