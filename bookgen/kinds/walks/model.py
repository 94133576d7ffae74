"""Two puzzles of walking from S to G among walls: the cheapest route, and the maze."""

from collections.abc import Sequence
from dataclasses import dataclass

from bookgen.core.grid import Cell, Size

STRAIGHT, DIAGONAL = 10, 14  # what a step of a route costs

Walk = Sequence[Cell]


@dataclass(frozen=True)
class Map:
    size: Size
    floor: frozenset[Cell]  # every square that is not a wall
    start: Cell
    goal: Cell
    diagonal: bool  # a route may step diagonally; in a maze every step is straight, and counts as 1
