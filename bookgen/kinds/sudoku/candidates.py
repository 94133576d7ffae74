"""All of a sudoku's candidates in one integer: bit `(row * side + column) * side + digit - 1`.

A need is a set of candidates of which exactly one is true: the digits of a cell, or the places of a digit in a
row, column or box. The needs of one family are all the same pattern of bits, moved along. So a few shifts count
the candidates of every need at once. These are the first two rows of a 4x4 grid, lowest bit first:

                            row 0                  row 1
    digit                   1234 1234 1234 1234    1234 1234 1234 1234
    the first cell          xxxx .... .... ....    .... .... .... ....
    1 in the first row      x... x... x... x...    .... .... .... ....
    1 in the first column   x... .... .... ....    x... .... .... ....    and so on
    1 in the first box      x... x... .... ....    x... x... .... ....

A need is marked by its first bit, and multiplying such marks by the pattern gives the whole needs back.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from bookgen.core.grid import Cell
from bookgen.kinds.sudoku.model import Digits, Sudoku
from bookgen.logic.bits import bitset, members, only, without

FAMILIES = ("box", "row", "column", "cell")  # in the order in which a person finds singles
BOX, ROW, COLUMN, CELL = range(4)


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
            gone |= self.clashes[candidate] | (1 << candidate)
        return open_ & ~gone

    def clashing_with_all(self, open_: int, candidates: Iterable[int]) -> int:
        for candidate in candidates:
            open_ &= self.clashes[candidate]
        return open_

    def unit(self, candidate: int, family: int) -> int:
        """A candidate's box, row or column, as a value that is the same for every digit."""
        return self.needs[candidate][family] >> (candidate % self.side)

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
        box, row, column, cell = self.families
        quick, rest = (box, cell), (row, column)  # boxes and cells have most of the singles
        while open_ and (singles := self.singles(open_, quick) or self.singles(open_, rest)):
            while singles:
                candidate = singles.bit_length() - 1
                placed |= 1 << candidate
                open_ &= ~clashes[candidate]
                singles &= open_ & ~placed
            open_ &= ~placed
        return open_, placed

    def tally(self, open_: int, family: int) -> tuple[int, ...]:
        """The needs of a family that have at least one, two, three, four and five open candidates, by their firsts."""
        offsets, _, firsts = self.families[family]
        one = two = three = four = five = 0
        for offset in offsets:
            moved = (open_ >> offset) & firsts
            five |= four & moved
            four |= three & moved
            three |= two & moved
            two |= one & moved
            one |= moved
        return one, two, three, four, five

    def cell_to_guess(self, open_: int, empty: int) -> int:
        """The candidates of one cell, with only two if possible. None are given if an `empty` cell has run out."""
        one, two, three, *_ = self.tally(open_, CELL)
        if one.bit_count() < empty:
            return 0
        exactly_two = two & ~three
        return self.needs[only(exactly_two or one)][CELL] & open_

    def narrow(self, open_: int, most: int, family: int) -> int:
        """The open candidates of a family's needs that have from two to `most`."""
        counts = self.tally(open_, family)
        firsts = counts[1] ^ counts[most]  # at least two, but not more than `most`
        return (firsts * self.families[family].pattern) & open_

    def narrow_needs(self, open_: int, most: int, families: Iterable[int] = range(4)) -> Iterator[int]:
        """The same, need by need."""
        for family in families:
            counts, pattern = self.tally(open_, family), self.families[family].pattern
            yield from ((pattern << first) & open_ for first in members(counts[1] ^ counts[most]))


@cache
def layout_of(side: int) -> Layout:
    blank = Sudoku(side, {})
    groups: dict[tuple[int, object], list[int]] = {}
    keys = []  # for each candidate, the (family, name) of its four needs
    for candidate in range(side**3):
        cell, digit = divmod(candidate // side, side), candidate % side
        row, column = cell
        keys.append([(BOX, (blank.box(cell), digit)), (ROW, (row, digit)), (COLUMN, (column, digit)), (CELL, cell)])
        for key in keys[-1]:
            groups.setdefault(key, []).append(candidate)
    bits = {key: bitset(group) for key, group in groups.items()}
    needs = [[bits[key] for key in own_keys] for own_keys in keys]
    families = []
    for family, pattern in enumerate(needs[0]):
        firsts = bitset(group[0] for (its_family, _), group in groups.items() if its_family == family)
        families.append(Family(list(members(pattern)), pattern, firsts))
    clashes = [without(box | row | column | cell, own) for own, (box, row, column, cell) in enumerate(needs)]
    return Layout(side, families, needs, clashes)


def opening(puzzle: Sudoku) -> tuple[Layout, int]:
    layout = layout_of(puzzle.side)
    return layout, layout.after(layout.everything, (layout.candidate(*given) for given in puzzle.givens.items()))
