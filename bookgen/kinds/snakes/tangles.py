"""Whether snakes and ladders keep clear enough of each other to be told apart in print."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from bookgen.core.drawing import Point
from bookgen.kinds.snakes.model import Board

Jump = tuple[int, int]

_MOST_CROSSINGS = 1  # of one jump by others: more make a board hard to read


def is_tangled(board: Board) -> bool:
    """Whether any jump passes so near another's end that a reader could mistake where it leads."""
    return any(_tangle(board.side, *pair) > _MOST_CROSSINGS for pair in combinations(board.jumps.items(), 2))


def has_room(side: int, jump: Jump, others: Sequence[Jump]) -> bool:
    """Whether a jump can be drawn so that every end on the board stays unmistakable."""
    if not all(1 < square < side * side for square in jump) or not _is_steep(side, jump):
        return False
    crossings = 0
    for other in others:
        crossings += _tangle(side, jump, other)
        if crossings > _MOST_CROSSINGS:
            return False
    return True


@cache
def _points(side: int) -> dict[int, Point]:
    return {square: Board(side * side, {}).cell(square) for square in range(1, side * side + 1)}


def _is_steep(side: int, jump: Jump) -> bool:
    (row, column), (other_row, other_column) = (_points(side)[square] for square in jump)
    rise, run = abs(row - other_row), abs(column - other_column)
    return 1 <= rise <= side * 0.65 and run <= rise + 1 and rise + run >= 2


def _tangle(side: int, one: Jump, other: Jump) -> int:
    """0 for jumps that keep apart, 1 for a clean crossing, and more than is allowed for one that passes an end."""
    points = _points(side)
    a, b, c, d = points[one[0]], points[one[1]], points[other[0]], points[other[1]]
    if max(a[0], b[0]) < min(c[0], d[0]) or max(c[0], d[0]) < min(a[0], b[0]):
        return 0
    if max(a[1], b[1]) < min(c[1], d[1]) or max(c[1], d[1]) < min(a[1], b[1]):
        return 0
    if min(_gap(a, c, d), _gap(b, c, d), _gap(c, a, b), _gap(d, a, b)) < 0.7:
        return _MOST_CROSSINGS + 1
    crosses = _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0
    return 1 if crosses else 0


def _turn(a: Point, b: Point, c: Point) -> float:
    """The cross product: its sign tells on which side of the line from `a` to `b` the point `c` lies."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _gap(point: Point, a: Point, b: Point) -> float:
    """The distance from a point to the segment from `a` to `b`."""
    along = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / math.dist(a, b) ** 2
    if along < 0:
        return math.dist(point, a)
    if along > 1:
        return math.dist(point, b)
    return abs(_turn(a, b, point)) / math.dist(a, b)
