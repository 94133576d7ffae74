"""Two puzzles on a Latin square, and their rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bookgen.core.grid import Cell, Size
from bookgen.logic.engine.rules import Clue, Sheet, rows_and_columns

Digits = Mapping[Cell, int]

PLUS, MINUS, TIMES, DIVIDE = SIGNS = ("+", "−", "×", "÷")
NO_SIGN = ""  # any of the four

_SMALL = 81  # no difference or quotient comes of digits whose sum or product is over this


@dataclass(frozen=True)
class Cage(Clue):
    """The cells make the target. A difference or a quotient is the largest number less, or divided by, the rest."""

    target: int
    sign: str

    start = (0, 1, 0)  # the sum, the product and the largest so far. One that is of no more use is None.

    def after(self, state: Any, at: int, value: int) -> Any:
        total, product, largest = state
        total = None if total is None or not self._may_sum_to(total + value) else total + value
        product = None if product is None or not self._may_multiply_to(product * value) else product * value
        if total is None and product is None:
            return None
        return total, product, 0 if self.sign in (PLUS, TIMES) else max(largest, value)

    def _may_sum_to(self, total: int) -> bool:
        return (self._allows(PLUS) and total <= self.target) or (self._allows(MINUS) and total <= _SMALL)

    def _may_multiply_to(self, product: int) -> bool:
        return (self._allows(TIMES) and self.target % product == 0) or (self._allows(DIVIDE) and product <= _SMALL)

    def _allows(self, sign: str) -> bool:
        return self.sign in (sign, NO_SIGN)

    def is_met(self, state: Any) -> bool:
        total, product, largest = state
        return bool(
            (self._allows(PLUS) and total == self.target)
            or (self._allows(TIMES) and product == self.target)
            or (self._allows(MINUS) and total == 2 * largest - self.target)
            or (self._allows(DIVIDE) and product and largest * largest == self.target * product)
        )


@dataclass(frozen=True)
class Less(Clue):
    """The first of two cells holds the smaller number."""

    def after(self, state: int, at: int, value: int) -> int | None:
        if at == 0:
            return value
        return 0 if state < value else None


@dataclass(frozen=True)
class Square:
    side: int

    @property
    def size(self) -> Size:
        return Size(self.side, self.side)

    @property
    def values(self) -> range:
        return range(1, self.side + 1)


@dataclass(frozen=True)
class Calcudoku(Square):
    cages: tuple[Cage, ...]  # in reading order, as are the cells of each


@dataclass(frozen=True)
class Futoshiki(Square):
    givens: Digits
    signs: tuple[Less, ...]  # in the order of their cells


def calcudoku_rules(puzzle: Calcudoku) -> Sheet:
    cells = puzzle.size.cells()
    return Sheet(cells, puzzle.values, [*rows_and_columns(cells), *puzzle.cages])


def futoshiki_rules(puzzle: Futoshiki) -> Sheet:
    cells = puzzle.size.cells()
    return Sheet(cells, puzzle.values, [*rows_and_columns(cells), *puzzle.signs], puzzle.givens)
