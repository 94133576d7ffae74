"""Whether the snakes and ladders of a crowded board can still be told apart in print."""

import math
from itertools import permutations

from bookgen.core.drawing import Point
from bookgen.kinds.snakes.model import Board

_LEAST_GAP = 0.7  # cells


def is_tangled(board: Board) -> bool:
    """Whether any jump passes so near another's end that a reader could mistake where it leads."""
    jumps = [(board.cell(start), board.cell(end)) for start, end in board.jumps.items()]
    return any(_gap(end, *other) < _LEAST_GAP for ends, other in permutations(jumps, 2) for end in ends)


def _gap(point: Point, a: Point, b: Point) -> float:
    """The distance from a point to the segment from `a` to `b`."""
    along = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / math.dist(a, b) ** 2
    share = min(1, max(0, along))
    return math.dist(point, (a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
