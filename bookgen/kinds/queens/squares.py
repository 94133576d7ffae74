"""A set of squares in one integer. Square `row * side + column` is the bit of that number:

          the squares of a 3x3 board         the middle column
          0  1  2                            bit  8 7 6  5 4 3  2 1 0
          3  4  5                                 0 1 0  0 1 0  0 1 0
          6  7  8

So `a | b` is the squares in either set, `a & b` those in both, and `a & ~b` those of `a` that are not in `b`.
Sets that do not overlap, such as the units of one family, may be joined with `sum`.
"""

from functools import cache

from bookgen.logic.bits import bitset


class Grid:
    """The sets of squares that depend on nothing but the board's side."""

    def __init__(self, side: int) -> None:
        self.side = side
        self.rows = [bitset(range(row * side, (row + 1) * side)) for row in range(side)]
        self.columns = [bitset(range(column, side * side, side)) for column in range(side)]
        self.everything = sum(self.rows)

    def beside(self, squares: int) -> int:
        """The squares that share a side with any of `squares`."""
        left = (squares & ~self.columns[0]) >> 1  # an edge column would wrap round into another row
        right = (squares & ~self.columns[-1]) << 1
        above, below = squares >> self.side, squares << self.side
        return (left | right | above | below) & self.everything

    def piece(self, start: int, within: int) -> int:
        """`start`, and all the squares of `within` that are joined to it."""
        reached = start
        while more := self.beside(reached) & within & ~reached:
            reached |= more
        return reached


@cache
def grid_of(side: int) -> Grid:
    return Grid(side)
