"""The outline of a shaped board: fixed, or made at random for each puzzle."""

from dataclasses import dataclass

from bookgen.core.grid import Cell, Size, cropped, extent, neighbours, parts
from bookgen.core.rng import Rng


@dataclass(frozen=True)
class Outline:
    name: str
    cells: frozenset[Cell] | None = None  # None for a fresh random outline each time
    exact: bool = False  # drawn cell by cell, so no kind may trim it

    def board(self, size: Size, rng: Rng) -> frozenset[Cell]:
        return self.cells or _random_board(size, rng)


def _random_board(size: Size, rng: Rng) -> frozenset[Cell]:
    """A rectangle with mirrored bites out of it, which still touches all four sides and has no thin parts."""
    cells, upright = set(size.cells()), rng.random() < 0.5
    enough = size.area * (0.72 + 0.14 * rng.random())
    for _ in range(4 * size.area):
        row, column = rng.choice(sorted(cells))
        if len(neighbours((row, column), cells)) > (2 if rng.random() < 0.8 else 3):
            continue
        rows = (row,) if upright else (row, size.rows - 1 - row)
        rest = cells - {(r, c) for r in rows for c in (column, size.columns - 1 - column)}
        if rest and _is_sturdy(rest, size):
            cells = rest
        if len(cells) <= enough:
            break
    return frozenset(cells)


def _is_sturdy(cells: set[Cell], size: Size) -> bool:
    """Whether every cell lies in a 2x2 block, and those blocks hang together and span `size`."""
    blocks = {(r, c) for r, c in cells if (r + 1, c) in cells and (r, c + 1) in cells and (r + 1, c + 1) in cells}
    covered = {(r + down, c + right) for r, c in blocks for down in (0, 1) for right in (0, 1)}
    return covered == cells and extent(cropped(cells)) == size and len(parts(blocks)) == 1
