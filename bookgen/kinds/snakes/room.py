"""The room that jumps take. On a neat board each has a clear lane, and no two lanes enter the same cell."""

from collections.abc import Iterable, Mapping
from functools import cache

from bookgen.core.grid import Cell
from bookgen.kinds.snakes.lanes import Lane, clear_lane, crowded_lane
from bookgen.kinds.snakes.model import Board, Jump
from bookgen.logic.bits import bitset

Plot = frozenset[Cell]  # the cells that a lane enters

_MOST_ROWS, _MOST_COLUMNS = 6, 3  # that a jump of a neat board spans
_RIM = 0.06  # is left to the board's border


def lanes_of(board: Board) -> dict[Jump, Lane]:
    lanes, neat = {}, is_neat(board)
    for jump in board.jumps.items():
        top, bottom = board.cell(max(jump)), board.cell(min(jump))
        lane = clear_lane(bottom[0] - top[0], bottom[1] - top[1], jump[1] < jump[0]) if neat else None
        lanes[jump] = lane.moved_to(top) if lane else crowded_lane(top, bottom)
    return lanes


def is_neat(board: Board) -> bool:
    plots = [_plot(board, jump) for jump in board.jumps.items()]
    return all(plots) and len(frozenset().union(*plots)) == sum(map(len, plots))


@cache
def jumps_from(last: int, start: int, upward: bool) -> Mapping[int, int]:
    """Where a ladder or a snake could lead from a square of an empty board, and its plot as bits."""
    board = Board(last, {})
    ends: Iterable[int] = range(start + 1, last) if upward else range(2, start)
    plots = {end: _plot(board, (start, end)) for end in ends if 1 < start < last}
    return {end: bitset(row * board.side + column for row, column in plot) for end, plot in plots.items() if plot}


def _plot(board: Board, jump: Jump) -> Plot:
    """Empty if the jump is too flat or long to look well, has no clear lane, or strays to the rim, start or star."""
    (row, column), bottom = board.cell(max(jump)), board.cell(min(jump))
    down, across = bottom[0] - row, bottom[1] - column
    if not 1 <= down <= _MOST_ROWS or abs(across) > min(down + 1, _MOST_COLUMNS):
        return frozenset()
    lane = clear_lane(down, across, jump[1] < jump[0])
    if not lane or not _RIM < column + lane.bounds.x < board.side - lane.bounds.width - _RIM:
        return frozenset()
    plot = frozenset((row + rows, column + columns) for rows, columns in _cells(lane))
    return plot if plot <= _open_cells(board.last) else frozenset()


@cache
def _cells(lane: Lane) -> Plot:
    return frozenset(lane.cells())


@cache
def _open_cells(last: int) -> Plot:
    """Those with no picture of their own, and two digits at most."""
    return frozenset(map(Board(last, {}).cell, range(2, min(last, 100))))
