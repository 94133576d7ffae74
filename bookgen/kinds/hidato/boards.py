"""Which boards a path can cover, and trimming a shape until one can."""

from collections.abc import Collection, Set
from dataclasses import replace
from typing import NamedTuple

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, Size, cropped, extent, neighbours, parts, place
from bookgen.core.outline import Outline
from bookgen.core.rng import Rng
from bookgen.kinds.hidato.cube import board_of
from bookgen.kinds.hidato.model import steps
from bookgen.kinds.hidato.paths import longest_path


class Obstacle(NamedTuple):
    reason: str
    culprits: Collection[Cell]  # the board would be better without some of these


def obstacle(cells: Set[Cell], diagonal: bool) -> Obstacle | None:
    """A quick proof that no path covers `cells`, if there is one."""
    moves = steps(diagonal)
    pieces = parts(cells, moves)
    if len(pieces) > 1:
        return Obstacle(f"it falls into {len(pieces)} parts that do not connect", min(pieces, key=len))
    dead_ends = [cell for cell in sorted(cells) if len(neighbours(cell, cells, moves)) == 1]
    if len(dead_ends) > 2:
        return Obstacle(f"it has {len(dead_ends)} dead ends, and a path has only two ends", dead_ends)
    dark = {cell for cell in cells if sum(cell) % 2}
    fewer, more = sorted((dark, cells - dark), key=len)
    if not diagonal and len(more) - len(fewer) > 1:
        colours = f"{len(more)} cells of one colour and {len(fewer)} of the other"
        return Obstacle(f"as a chessboard it has {colours}, and every step changes colour", more)
    return _too_many_branches(cells, diagonal)


def _too_many_branches(cells: Set[Cell], diagonal: bool) -> Obstacle | None:
    """A part that hangs on by a single cell must hold an end of the path."""
    moves = steps(diagonal)
    branches = []
    for cell in sorted(cells):
        if len(parts(neighbours(cell, cells, steps(True)), moves)) > 1:  # only then can it be a neck
            pieces = parts(cells - {cell}, moves)
            if len(pieces) > 2:
                return Obstacle(f"{len(pieces)} parts meet only at {place(cell)}", min(pieces, key=len))
            if len(pieces) == 2:
                branches += pieces
    tips = [branch for branch in branches if not any(other < branch for other in branches)]
    if len(tips) > 2:
        return Obstacle(f"{len(tips)} parts hang on by one cell, and a path has only two ends", min(tips, key=len))
    return None


def _missed(cells: frozenset[Cell], diagonal: bool, tries: int) -> Obstacle | None:
    """What stands in the way of covering `cells`, by proof or by trying."""
    if found := obstacle(cells, diagonal):
        return found
    board = board_of(cells, diagonal)
    missed: set[Cell] = set()
    for attempt in range(tries):
        path = longest_path(board, Rng(f"cover/{attempt}"))
        if len(path) == len(cells):
            return None
        missed |= cells - set(map(board.cell, path))
    return Obstacle("a long search found no path through every cell", missed)


def _trimmed(cells: frozenset[Cell], diagonal: bool) -> frozenset[Cell] | None:
    """A shape less the few edge cells that keep a path from covering it, as symmetric as it was."""
    width, enough = extent(cells).columns, 0.8 * len(cells)
    symmetric = cells == {(row, width - 1 - column) for row, column in cells}
    while found := _missed(cells, diagonal, tries=3):
        row, column = min(found.culprits, key=lambda cell: (len(neighbours(cell, cells, steps(True))), cell))
        cells -= {(row, column), (row, width - 1 - column if symmetric else column)}
        if len(cells) < enough:
            return None
    return cropped(cells)


def _evened(cells: frozenset[Cell]) -> frozenset[Cell]:
    """A shape with its middle column doubled, which balances its colours, and its sides shaved to make room."""
    width = extent(cells).columns
    left = {(row, column) for row, column in cells if 0 < column <= width // 2}
    right = {(row, column + 1) for row, column in cells if width // 2 <= column < width - 1}
    return cropped(left | right)


def coverable(outline: Outline, size: Size, diagonal: bool) -> Outline:
    """An outline that a path can cover. Settled once, an impossible request fails at once and with its reason."""
    if not outline.cells:
        return outline
    if outline.exact:
        if found := _missed(outline.cells, diagonal, tries=6):
            problem = f"no path can cover this board (. is a cell, # a hole): {found.reason}."
            raise BookgenError(f"{outline.name}: {problem}", field="shape")
        return outline
    cells = _trimmed(outline.cells, diagonal) or _trimmed(_evened(outline.cells), diagonal)
    if cells is None:
        raise BookgenError(f"no path can cover the shape {outline.name} at {size}. Try a larger `size`.", field="shape")
    return replace(outline, cells=cells)
