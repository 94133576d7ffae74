"""Lanes and labels. A lane is the straight strip that holds all of a jump's ink, and a label holds a square's number.

A label sits in whichever corner of its cell the lanes leave free.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from bookgen.core.drawing import Box, Point
from bookgen.core.grid import Cell

TYPE = 0.37  # the size of the numbers, in cells
_DIGIT = 0.65 * TYPE  # the width of the widest
_LABEL_HEIGHT = 0.35
_INSET = 0.04

_NARROW, _WIDE = 0.195, 0.28  # half of a lane's width; a snake winds better in a wide one
_LADDER = 0.175
_ACROSS = (0.78, 0.64, 0.5, 0.36, 0.22)  # where in its cell an end may lie
_DOWN = (0.2, 0.34, 0.48)  # for the upper end; the lower one lies as far from the bottom
_DEPTH = 0.5  # how much of each end lies in its own cell, so that no one mistakes the square


class Lane(NamedTuple):
    top: Point
    bottom: Point
    reach: float  # to each side of its middle line
    length: float
    heading: Point
    bounds: Box

    @classmethod
    def between(cls, top: Point, bottom: Point, reach: float) -> "Lane":
        run, drop, length = bottom[0] - top[0], bottom[1] - top[1], math.dist(top, bottom)
        wide, high = reach * abs(drop) / length, reach * abs(run) / length
        left, highest = min(top[0], bottom[0]) - wide, min(top[1], bottom[1]) - high
        bounds = Box(left, highest, abs(run) + 2 * wide, abs(drop) + 2 * high)
        return cls(top, bottom, reach, length, (run / length, drop / length), bounds)

    def at(self, distance: float, aside: float = 0) -> Point:
        """The point so far down the lane, and so far to one side."""
        across, down = self.heading
        return self.top[0] + across * distance - down * aside, self.top[1] + down * distance + across * aside

    def covers(self, box: Box) -> bool:
        """Two rectangles overlap unless there is a gap along a side of one of them."""
        (left, top, width, height), (across, down) = box, self.heading
        x, y = left + width / 2 - self.top[0], top + height / 2 - self.top[1]
        if abs(y * across - x * down) >= self.reach + (width * abs(down) + height * abs(across)) / 2:
            return False
        beyond = abs(x * across + y * down - self.length / 2) - self.length / 2
        if beyond >= (width * abs(across) + height * abs(down)) / 2:
            return False
        own = self.bounds
        return -width < left - own.x < own.width and -height < top - own.y < own.height

    def cells(self) -> Iterator[Cell]:
        left, top, width, height = self.bounds
        rows, columns = (
            range(math.floor(top), math.ceil(top + height)),
            range(math.floor(left), math.ceil(left + width)),
        )
        return ((row, column) for row in rows for column in columns if self.covers(Box(column, row, 1, 1)))

    def moved_to(self, cell: Cell) -> "Lane":
        row, column = cell
        top, bottom = ((x + column, y + row) for x, y in (self.top, self.bottom))
        return Lane.between(top, bottom, self.reach)

    def mirrored(self) -> "Lane":
        """About the middle of the first column."""
        top, bottom = ((1 - x, y) for x, y in (self.top, self.bottom))
        return Lane.between(top, bottom, self.reach)


@cache
def corners(cell: Cell, digits: int = 2) -> Sequence[Box]:
    """Where a cell's label may go, best first. The top right is last, since it runs into the next cell's number."""
    (row, column), width = cell, digits * _DIGIT + 0.06
    left, right = column + _INSET, column + 1 - _INSET - width
    top, bottom = row + _INSET, row + 1 - _INSET - _LABEL_HEIGHT
    return [Box(x, y, width, _LABEL_HEIGHT) for x, y in ((left, top), (left, bottom), (right, bottom), (right, top))]


def free_corner(cell: Cell, digits: int, lanes: Sequence[Lane]) -> Box | None:
    return next((box for box in corners(cell, digits) if not any(lane.covers(box) for lane in lanes)), None)


@cache
def clear_lane(down: int, across: int, is_snake: bool) -> Lane | None:
    """A lane from cell (0, 0) to cell (down, across) that leaves each cell a corner, if there is one."""
    for reach in (_WIDE, _NARROW) if is_snake else (_LADDER,):
        clear = _clear_lanes(down, abs(across), reach)
        if across < 0:
            clear = [lane.mirrored() for lane in clear]
        if clear:
            return min(clear, key=_disturbance)
    return None


def crowded_lane(top: Cell, bottom: Cell) -> Lane:
    """For a board without room. All ends lie alike in their cells, which keeps them as far apart as can be."""
    direct = Lane.between((top[1] + 0.64, top[0] + 0.64), (bottom[1] + 0.64, bottom[0] + 0.64), _NARROW)
    return Lane.between(direct.at(-0.25), direct.at(direct.length + 0.12), _NARROW)


@cache
def _clear_lanes(down: int, across: int, reach: float) -> Sequence[Lane]:
    tops = [(x, y) for x in _ACROSS for y in _DOWN]
    bottoms = [(across + x, down + 1 - y) for x, y in tops]
    lanes = (Lane.between(top, bottom, reach) for top, bottom in product(tops, bottoms))
    return [lane for lane in lanes if _has_plain_ends(lane) and _leaves_corners(lane)]


def _has_plain_ends(lane: Lane) -> bool:
    across, down = lane.heading
    for (x, y), inward in ((lane.top, _DEPTH), (lane.bottom, -_DEPTH)):
        if not (0.05 < x % 1 + inward * across < 0.95 and 0.05 < y % 1 + inward * down < 0.95):
            return False
    return True


def _leaves_corners(lane: Lane) -> bool:
    return not any(all(map(lane.covers, corners(cell))) for cell in lane.cells())


def _disturbance(lane: Lane) -> tuple[int, int, float]:
    """The best lane takes the fewest cells, then moves the fewest labels, then is the longest."""
    cells = list(lane.cells())
    return len(cells), sum(lane.covers(corners(cell)[0]) for cell in cells), -round(lane.length, 6)
