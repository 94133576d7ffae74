"""Cells, sizes and the geometry that square grids share. Cells count from 0 here, from 1 in print."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bookgen.core.errors import BookgenError, excerpt

T = TypeVar("T")
Cell = tuple[int, int]  # (row, column)

ORTHOGONAL: tuple[Cell, ...] = ((-1, 0), (0, -1), (1, 0), (0, 1))
DIAGONAL: tuple[Cell, ...] = ((-1, -1), (-1, 1), (1, -1), (1, 1))
ALL_AROUND = ORTHOGONAL + DIAGONAL


@dataclass(frozen=True)
class Size:
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def area(self) -> int:
        return self.columns * self.rows

    def cells(self) -> list[Cell]:
        """Every cell, in reading order."""
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]


def parse_size(text: str) -> Size:
    """Read `9` or `COLSxROWS`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9}))?\s*", text)
    if not match:
        raise BookgenError(f"{excerpt(text)} is not a size. Write 9, or 12x8 for 12 columns and 8 rows.")
    return Size(int(match[1]), int(match[2] or match[1]))


def extent(cells: Collection[Cell]) -> Size:
    """The smallest grid, starting at (0, 0), that holds `cells`."""
    return Size(max(column for _, column in cells) + 1, max(row for row, _ in cells) + 1)


def cropped(cells: Collection[Cell]) -> frozenset[Cell]:
    """`cells` moved up and left as far as they go."""
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return frozenset((row - top, column - left) for row, column in cells)


def place(cell: Cell) -> str:
    """A cell as messages name it."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def neighbours(cell: Cell, cells: Collection[Cell], steps: Iterable[Cell] = ORTHOGONAL) -> list[Cell]:
    row, column = cell
    return [other for down, right in steps if (other := (row + down, column + right)) in cells]


def parts(cells: Iterable[Cell], steps: Sequence[Cell] = ORTHOGONAL) -> list[set[Cell]]:
    """The connected parts of `cells`, in the reading order of their first cells."""
    unseen, found = set(cells), []
    while unseen:
        part = [min(unseen)]
        unseen.remove(part[0])
        for cell in part:
            fresh = neighbours(cell, unseen, steps)
            unseen.difference_update(fresh)
            part += fresh
        found.append(set(part))
    return found


def enclosed_holes(cells: Collection[Cell], size: Size) -> list[Cell]:
    """The holes with board all around them. Left white in print, they would look like cells."""
    framed = {(row - 1, column - 1) for row, column in Size(size.columns + 2, size.rows + 2).cells()}
    _outside, *inside = parts(framed.difference(cells))
    return [cell for part in inside for cell in part]


def tabulate(size: Size, mark: Callable[[Cell], T]) -> list[list[T]]:
    """The rows of a grid whose cells hold `mark(cell)`."""
    return [[mark((row, column)) for column in range(size.columns)] for row in range(size.rows)]


def grid_text(rows: Iterable[Iterable[str]], separator: str = "") -> str:
    return "\n".join(separator.join(row) for row in rows)


def symmetries(rows: Sequence[Sequence[T]]) -> Iterator[Sequence[Sequence[T]]]:
    """The eight rotations and reflections of a grid."""
    for _ in range(4):
        rows = list(zip(*reversed(rows), strict=True))
        yield rows
        yield rows[::-1]
