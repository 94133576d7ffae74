"""All of a sudoku's candidates in one integer: bit `(row * side + column) * side + digit - 1`.

A need is a set of candidates of which exactly one is true: the digits of a cell, or the places of a digit in a
row, column or box. The needs of one family are all the same pattern of bits, moved along. So a few shifts count
the candidates of every need at once.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from bookgen.core.bits import bitset, members
from bookgen.core.grid import Cell
from bookgen.kinds.sudoku.model import Digits, Sudoku

FAMILIES = ("box", "row", "column", "cell")  # in the order in which a person finds singles


class Family(NamedTuple):
    offsets: Sequence[int]  # of a need's candidates, from its first
    pattern: int  # the same, as bits
    firsts: int  # the first candidate of each need


@dataclass(frozen=True, eq=False)
class Layout:
    side: int
    families: Sequence[Family]
    needs: Sequence[Sequence[int]]  # for each candidate, its need in each family
    clashes: Sequence[int]  # for each candidate

    @property
    def everything(self) -> int:
        return (1 << self.side**3) - 1

    def candidate(self, cell: Cell, digit: int) -> int:
        return (cell[0] * self.side + cell[1]) * self.side + digit - 1

    def cell(self, candidate: int) -> Cell:
        return divmod(candidate // self.side, self.side)

    def digit(self, candidate: int) -> int:
        return candidate % self.side + 1

    def digits(self, placed: Iterable[int]) -> Digits:
        return {self.cell(candidate): self.digit(candidate) for candidate in placed}

    def after(self, open_: int, placed: Iterable[int]) -> int:
        """The open candidates that are left once some are placed."""
        gone = 0
        for candidate in placed:
            gone |= self.clashes[candidate] | 1 << candidate
        return open_ & ~gone

    def singles(self, open_: int, families: Iterable[Family] | None = None) -> int:
        """The candidates that are alone in some need."""
        found = 0
        for offsets, pattern, firsts in families or self.families:
            once = twice = 0
            for offset in offsets:
                moved = open_ >> offset
                twice |= once & moved
                once |= moved
            found |= ((once ^ twice) & firsts) * pattern
        return found & open_

    def settle(self, open_: int) -> tuple[int, int]:
        """Place singles while there are any. Gives what is then open, and what was placed."""
        placed, clashes = 0, self.clashes
        while open_ and (singles := self.singles(open_)):
            while singles:
                candidate = singles.bit_length() - 1
                placed |= 1 << candidate
                open_ &= ~clashes[candidate]
                singles &= open_ & ~placed
            open_ &= ~placed
        return open_, placed

    def open_cells(self, open_: int) -> int:
        """How many cells have an open candidate."""
        offsets, _, firsts = self.families[-1]
        spread = 0
        for offset in offsets:
            spread |= open_ >> offset
        return (spread & firsts).bit_count()

    def narrow_needs(self, open_: int, most: int) -> list[int]:
        """The open candidates of each need that has from two to `most`."""
        found = dict.fromkeys(need & open_ for candidate in members(open_) for need in self.needs[candidate])
        return [need for need in found if 2 <= need.bit_count() <= most]


@cache
def layout_of(side: int) -> Layout:
    blank = Sudoku(side, {})
    groups: dict[tuple[int, object], list[int]] = {}
    keys = []
    for candidate in range(side**3):
        cell, digit = divmod(candidate // side, side), candidate % side
        keys.append(list(enumerate([(blank.box(cell), digit), (cell[0], digit), (cell[1], digit), cell])))
        for key in keys[-1]:
            groups.setdefault(key, []).append(candidate)
    bits = {key: bitset(group) for key, group in groups.items()}
    needs = [[bits[key] for key in its] for its in keys]
    families = [
        Family(list(members(pattern)), pattern, bitset(group[0] for (n, _), group in groups.items() if n == family))
        for family, pattern in enumerate(needs[0])
    ]
    clashes = [(box | row | column | cell) ^ 1 << n for n, (box, row, column, cell) in enumerate(needs)]
    return Layout(side, families, needs, clashes)


def opening(puzzle: Sudoku) -> tuple[Layout, int]:
    layout = layout_of(puzzle.side)
    return layout, layout.after(layout.everything, (layout.candidate(*given) for given in puzzle.givens.items()))
