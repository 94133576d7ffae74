"""Monster Hunt, on a 4x4 board. Headings count anticlockwise from up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.core.grid import Cell, Size

BOARD = Size(4, 4)
HEADINGS = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))
STEPS = {"U": (-1, 0), "L": (0, -1), "D": (1, 0), "R": (0, 1)}  # in the order that breaks ties


class Monster(NamedTuple):
    cell: Cell
    heading: int  # from 0


@dataclass(frozen=True)
class Hunt:
    turns: int
    hunter: Cell
    monsters: Sequence[Monster]


class Outcome(NamedTuple):
    routes: Sequence[str]
    alive: int
