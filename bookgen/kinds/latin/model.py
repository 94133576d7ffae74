"""Two puzzles on a Latin square, and their rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bookgen.core.grid import Cell, Size
from bookgen.logic.engine.rules import Clue, Sheet, rows_and_columns

Digits = Mapping[Cell, int]

PLUS, MINUS, TIMES, DIVIDE = SIGNS = ("+", "−", "×", "÷")
NO_SIGN = ""  # any of the four

_SMALL = 81  # no difference or quotient comes of digits whose sum or product is over this


@lru_cache(maxsize=16_384)
def _after(target: int, sign: str, state: Any, value: int) -> Any:
    total, product, largest = state
    if total is not None:
        total += value
        if not ((sign in (PLUS, NO_SIGN) and total <= target) or (sign in (MINUS, NO_SIGN) and total <= _SMALL)):
            total = None
    if product is not None:
        product *= value
        may_divide = sign in (DIVIDE, NO_SIGN) and product <= _SMALL
        if not (may_divide or (sign in (TIMES, NO_SIGN) and target % product == 0)):
            product = None
    if total is None and product is None:
        return None
    return total, product, 0 if sign in (PLUS, TIMES) else max(largest, value)


@dataclass(frozen=True)
class Cage(Clue):
    """The cells make the target. A difference or a quotient is the largest number less, or divided by, the rest."""

    target: int
    sign: str

    start = (0, 1, 0)  # the sum, the product and the largest so far. One that is of no more use is None.

    def after(self, state: Any, at: int, value: int) -> Any:
        return _after(self.target, self.sign, state, value)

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
