"""Snakes and Ladders where you choose each roll. A jump is a snake or a ladder."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bookgen.core.grid import Cell

Rolls = Sequence[int]
Jump = tuple[int, int]  # the square that it starts on, and the one that it leads to


@dataclass(frozen=True)
class Board:
    last: int
    jumps: Mapping[int, int]

    @property
    def side(self) -> int:
        return math.isqrt(self.last - 1) + 1

    @property
    def rows(self) -> int:
        return math.ceil(self.last / self.side)

    def cell(self, square: int) -> Cell:
        """Squares are numbered back and forth from the bottom left."""
        up, along = divmod(square - 1, self.side)
        column = self.side - 1 - along if up % 2 else along
        return self.rows - 1 - up, column
