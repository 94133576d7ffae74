"""All of a sheet's candidates in one integer: each cell has a bit for each value, and cells follow row by row.

Needs that are the same pattern of bits, moved along, are a family. So a few shifts count the candidates of every need
at once. These are the first two rows of a 4x4 sudoku, lowest bit first:

                            row 0                  row 1
    value                   1234 1234 1234 1234    1234 1234 1234 1234
    the first cell          xxxx .... .... ....    .... .... .... ....
    1 in the first row      x... x... x... x...    .... .... .... ....
    1 in the first column   x... .... .... ....    x... .... .... ....    and so on
    1 in the first box      x... x... .... ....    x... x... .... ....

A need is marked by its first bit, and multiplying such marks by the pattern gives the whole needs back.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from bookgen.core.grid import Cell
from bookgen.logic.bits import bitset, just, members, only, without
from bookgen.logic.engine.rules import Clue, Filling, Sheet, Unit

CELL = "cell"
_ORDER = ("box", "region", "row", "column", "diagonal", CELL)  # in which a person finds singles


class Family(NamedTuple):
    kind: str  # of its units, or CELL
    offsets: Sequence[int]  # of a need's candidates, from its first
    pattern: int  # the same, as bits
    firsts: int  # the first candidate of each need


class Position(NamedTuple):
    open: int
    placed: int


@dataclass(frozen=True, eq=False)
class Board:
    columns: int
    values: range
    everything: int = 0
    families: Sequence[Family] = ()
    clashes: Sequence[int] = ()  # for each candidate
    units: Mapping[int, Unit] = field(default_factory=dict)  # by the need of its lowest value
    clues: Sequence[Clue] = ()
    memory: dict[Hashable, Any] = field(default_factory=dict)  # for techniques, of what they have worked out

    @cached_property
    def width(self) -> int:
        return len(self.values)

    @cached_property
    def _tiers(self) -> Sequence[Sequence[Family]]:
        """Where to look for singles, in turn. Boxes and cells have most, and each odd unit is a family by itself."""
        tiers = (("box", CELL), ("row", "column"), ("region", "diagonal"))
        return [[family for family in self.families if family.kind in kinds] for kinds in tiers]

    def first(self, cell: Cell) -> int:
        return (cell[0] * self.columns + cell[1]) * self.width

    def candidate(self, cell: Cell, value: int) -> int:
        return self.first(cell) + value - self.values.start

    def cell(self, candidate: int) -> Cell:
        return divmod(candidate // self.width, self.columns)

    def value(self, candidate: int) -> int:
        return candidate % self.width + self.values.start

    def filling(self, placed: Iterable[int]) -> Filling:
        return {self.cell(candidate): self.value(candidate) for candidate in placed}

    def of_cells(self, cells: Iterable[Cell]) -> int:
        """All their candidates."""
        return bitset(map(self.first, cells)) * (just(self.width) - 1)

    def values_at(self, candidates: int, cell: Cell) -> list[int]:
        return [self.values[at] for at in members(candidates >> self.first(cell) & just(self.width) - 1)]

    def lowest(self, need: int) -> int:
        """A unit's need, moved to its lowest value. It then marks the unit, or the cells of some of the need."""
        return need >> (need.bit_length() - 1) % self.width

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

    def singles(self, open_: int, families: Iterable[Family] | None = None) -> int:
        found = 0
        for _, offsets, pattern, firsts in self.families if families is None else families:
            once, twice = open_, 0
            for offset in offsets[1:]:
                moved = open_ >> offset
                twice |= once & moved
                once |= moved
            found |= ((once ^ twice) & firsts) * pattern
        return found & open_

    def settle(self, open_: int, placed: int = 0) -> Position:
        """Place singles while there are any."""
        clashes, look, (quick, lines, slow) = self.clashes, self.singles, self._tiers
        while open_ and (singles := look(open_, quick) or look(open_, lines) or look(open_, slow)):
            while singles:
                candidate = singles.bit_length() - 1
                placed |= 1 << candidate
                open_ &= ~clashes[candidate]
                singles &= open_ & ~placed
            open_ &= ~placed
        return Position(open_, placed)

    def narrow_needs(self, open_: int, most: int, kinds: Sequence[str] = _ORDER) -> list[int]:
        """The whole needs, of those kinds, that have from two to `most` open candidates. `most` is 4 or less."""
        if self.memory.get(_tally, (None,))[0] != open_:  # each technique asks in turn about one position
            self.memory[_tally] = open_, [_tally(open_, family) for family in self.families]
        needs = []
        for family, counts in zip(self.families[::-1], self.memory[_tally][1][::-1], strict=True):
            if family.kind in kinds:
                firsts, pattern = counts[1] ^ counts[most], family.pattern
                while firsts:
                    first = firsts.bit_length() - 1
                    needs.append(pattern << first)
                    firsts ^= 1 << first
        return needs[::-1]

    def unmet_need(self, candidates: int) -> tuple[str, int] | None:
        """A need that has none of them, with its kind."""
        for kind, offsets, pattern, firsts in (self.families[-1], *self.families[:-1]):
            met = 0
            for offset in offsets:
                met |= candidates >> offset
            if unmet := firsts & ~met:
                return kind, pattern << next(members(unmet))
        return None

    def need_to_guess(self, open_: int, empty: int) -> int:
        """The candidates of one need, with only two if possible. None are given if an `empty` cell has run out."""
        cells = self.families[-1]
        one, two, three, *_ = _tally(open_, cells)
        if one.bit_count() < empty:
            return 0
        if two & ~three:
            return cells.pattern << only(two & ~three) & open_
        return (*self.narrow_needs(open_, 2), cells.pattern << only(one))[0] & open_


def _tally(open_: int, family: Family) -> tuple[int, ...]:
    """The needs of a family that have at least one, two, three, four and five open candidates, by their firsts."""
    one = two = three = four = five = 0
    firsts = family.firsts
    for offset in family.offsets:
        moved = (open_ >> offset) & firsts
        five |= four & moved
        four |= three & moved
        three |= two & moved
        two |= one & moved
        one |= moved
    return one, two, three, four, five


def opening(sheet: Sheet) -> tuple[Board, Position]:
    """The sheet's board, and the position once its givens are placed."""
    blank = _blank(tuple(sheet.cells), sheet.values, tuple(sheet.units))
    board = with_clues(blank, sheet.clues)
    barred = (
        (cell, value) for cell, allowed in sheet.allowed.items() for value in sheet.values if value not in allowed
    )
    open_ = board.everything & ~bitset(board.candidate(*each) for each in barred)
    givens = [board.candidate(*given) for given in sheet.givens.items()]
    return board, Position(board.after(open_, givens), bitset(givens))


def with_clues(blank: Board, clues: Sequence[Clue]) -> Board:
    clashes = list(blank.clashes)
    for clue in (clue for clue in clues if clue.has_no_repeats):
        _add_clashes(clashes, bitset(map(blank.first, clue.cells)), blank.width)
    return replace(blank, clues=clues, clashes=clashes, memory={})


def _add_clashes(clashes: list[int], lowest: int, width: int) -> None:
    for first in members(lowest):
        others = without(lowest, first)
        for at in range(width):
            clashes[first + at] |= others << at


@lru_cache(maxsize=16)
def _blank(cells: tuple[Cell, ...], values: range, units: tuple[Unit, ...]) -> Board:
    board = Board(max(column for _, column in cells) + 1, values)
    everything, whole_cell = board.of_cells(cells), just(board.width) - 1
    clashes = [without(whole_cell << at - at % board.width, at) for at in range(everything.bit_length())]
    by_need = {bitset(map(board.first, unit.cells)): unit for unit in sorted(units, key=lambda u: _ORDER.index(u.kind))}
    families: list[Family] = []
    for need, unit in by_need.items():
        _add_clashes(clashes, need, board.width)
        _join(families, unit.kind, need, whole_cell)
    families.append(Family(CELL, list(range(board.width)), whole_cell, bitset(map(board.first, cells))))
    return replace(board, everything=everything, families=families, clashes=clashes, units=by_need)


def _join(families: list[Family], kind: str, lowest: int, whole_cell: int) -> None:
    """Put a unit's needs in a family of their pattern whose own needs they do not overlap, or in a new one."""
    first = next(members(lowest))
    pattern, firsts = lowest >> first, whole_cell << first
    for at, family in enumerate(families):
        if (family.kind, family.pattern) == (kind, pattern) and not family.firsts * pattern & firsts * pattern:
            families[at] = family._replace(firsts=family.firsts | firsts)
            return
    families.append(Family(kind, list(members(pattern)), pattern, firsts))
