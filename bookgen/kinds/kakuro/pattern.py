"""Where a kakuro's white cells lie: in one piece, the same upside down, and with no run of one cell."""

from functools import cache

from bookgen.core.grid import ORTHOGONAL, Cell, Size, parts
from bookgen.core.rng import Rng
from bookgen.kinds.kakuro.model import runs_of

_WHITE = 0.72  # of the cells inside the clue edge, as in published puzzles
_LEEWAY = 0.04
_MEAN_RUN = 3.0, 3.8  # with longer runs, a fill is seldom unique
_TRIES = 0.4  # for each cell


def pattern(size: Size, longest: int, slab: Size, rng: Rng) -> set[Cell] | None:
    """Darken cells, each with its opposite, until no run is too long and no `slab` is all white. It may fail."""
    white = {(row, column) for row, column in size.cells() if row and column}
    inside = len(white)
    crowded = _blocks(size, slab) + _blocks(size, Size(longest + 1, 1))
    for _ in range(round(_TRIES * inside)):
        if not crowded and len(white) <= (_WHITE + _LEEWAY) * inside:
            return white if _MEAN_RUN[0] <= 2 * len(white) / len(runs_of(white)) <= _MEAN_RUN[1] else None
        row, column = rng.choice(rng.choice(crowded) if crowded else sorted(white))
        rest = _darkened(white, [(row, column), (size.rows - row, size.columns - column)])
        if len(rest) >= (_WHITE - _LEEWAY) * inside and _spans(rest, size) and len(parts(rest)) == 1:
            white, crowded = rest, [block for block in crowded if rest.issuperset(block)]
    return None


@cache
def _blocks(size: Size, block: Size) -> list[list[Cell]]:
    """Every place for a block inside the clue edge, either way round."""
    return [
        [(top + row, left + column) for row, column in turned.cells()]
        for turned in (block, Size(block.rows, block.columns))
        for top in range(1, size.rows - turned.rows + 1)
        for left in range(1, size.columns - turned.columns + 1)
    ]


def _darkened(white: set[Cell], cells: list[Cell]) -> set[Cell]:
    """Without the cells, or any that they leave alone in a run."""
    rest = white.difference(cells)
    for row, column in cells:
        for down, right in ORTHOGONAL:
            if (beside := (row + down, column + right)) in rest and (row + 2 * down, column + 2 * right) not in rest:
                rest.remove(beside)
                cells.append(beside)
    return rest


def _spans(white: set[Cell], size: Size) -> bool:
    rows, columns = {row for row, _ in white}, {column for _, column in white}
    return (len(rows), len(columns)) == (size.rows - 1, size.columns - 1)
