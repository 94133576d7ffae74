"""The words that a kind states its rules in. Nothing here reasons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar

from bookgen.core.grid import Cell, Size

Filling = Mapping[Cell, int]

BOXES = {4: Size(2, 2), 6: Size(3, 2), 9: Size(3, 3), 12: Size(4, 3), 16: Size(4, 4)}  # by the grid's side


@dataclass(frozen=True)
class Unit:
    """Cells that hold each value exactly once."""

    kind: str  # row, column, box, region or diagonal
    cells: tuple[Cell, ...]
    grid: int = 0  # where several overlap


@dataclass(frozen=True)
class Clue(ABC):
    """A rule that reads its cells in turn, keeping a state, as a person checks an answer."""

    cells: tuple[Cell, ...]

    start: ClassVar[Hashable] = 0
    has_no_repeats: ClassVar[bool] = False

    @abstractmethod
    def after(self, state: Any, at: int, value: int) -> Hashable | None:
        """The state once the cell `at` has been read, or None if the rule is then broken."""

    def is_met(self, state: Any) -> bool:
        """Once all the cells have been read."""
        return True

    @cached_property
    def gist(self) -> Hashable:
        """Equal for clues that differ only in where they lie."""
        return type(self), len(self.cells), *(getattr(self, each.name) for each in fields(self)[1:])


@dataclass(frozen=True)
class Total(Clue):
    """The cells add up to this."""

    total: int

    def after(self, state: int, at: int, value: int) -> int | None:
        return state + value if state + value <= self.total else None

    def is_met(self, state: int) -> bool:
        return state == self.total


@dataclass(frozen=True)
class Sum(Clue):
    """The cells add up to this, and no value repeats."""

    total: int

    start = (0, 0)  # the sum so far, and the values used, as bits
    has_no_repeats = True

    def after(self, state: tuple[int, int], at: int, value: int) -> tuple[int, int] | None:
        so_far, used = state
        return None if used >> value & 1 or so_far + value > self.total else (so_far + value, used | 1 << value)

    def is_met(self, state: tuple[int, int]) -> bool:
        return state[0] == self.total


@dataclass(frozen=True)
class Sheet:
    cells: Sequence[Cell]
    values: range
    rules: Sequence[Unit | Clue]
    givens: Filling = field(default_factory=dict)
    allowed: Mapping[Cell, Collection[int]] = field(default_factory=dict)  # for cells that may not take every value

    @property
    def units(self) -> list[Unit]:
        return [rule for rule in self.rules if isinstance(rule, Unit)]

    @property
    def clues(self) -> list[Clue]:
        return [rule for rule in self.rules if isinstance(rule, Clue)]

    def options(self, cell: Cell) -> list[int]:
        allowed = self.allowed.get(cell, self.values)
        return [value for value in ([self.givens[cell]] if cell in self.givens else self.values) if value in allowed]


def units(kind: str, cells: Iterable[Cell], name: Callable[[Cell], Hashable], grid: int = 0) -> list[Unit]:
    """A unit of the cells that have each name."""
    return [Unit(kind, group, grid) for group in grouped(cells, name).values()]


def rows_and_columns(cells: Sequence[Cell], grid: int = 0) -> list[Unit]:
    return units("row", cells, lambda cell: cell[0], grid) + units("column", cells, lambda cell: cell[1], grid)


def box_of(cell: Cell, side: int) -> Cell:
    return cell[0] // BOXES[side].rows, cell[1] // BOXES[side].columns


def boxes(cells: Sequence[Cell], side: int) -> list[Unit]:
    return units("box", cells, lambda cell: box_of(cell, side))


def grouped(cells: Iterable[Cell], name: Callable[[Cell], Hashable]) -> dict[Hashable, tuple[Cell, ...]]:
    groups: dict[Hashable, tuple[Cell, ...]] = {}
    for cell in cells:
        groups[name(cell)] = (*groups.get(name(cell), ()), cell)
    return groups
