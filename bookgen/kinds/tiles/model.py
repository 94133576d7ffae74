"""Sliding tiles. A position is the tiles row by row, with 0 for the gap. A move is the tile that slides."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

Position = bytes
Moves = Sequence[int]


@dataclass(frozen=True)
class Tiles:
    start: Position
    goal: Position
    goal_is_assumed: bool = field(default=False, compare=False)

    @property
    def side(self) -> int:
        return math.isqrt(len(self.start))


def in_rows(side: int) -> Position:
    return bytes([*range(1, side * side), 0])
