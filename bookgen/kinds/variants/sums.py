"""A killer's techniques: weighing cages, and the rule of 45."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import combinations

from bookgen.core.grid import Cell
from bookgen.core.levels import EASY, EXPERT, HARD, MEDIUM
from bookgen.logic.bits import just
from bookgen.logic.engine.board import Board, Position
from bookgen.logic.engine.deduction import Pattern, Technique, suppositions
from bookgen.logic.engine.rules import Sum, Total, Unit
from bookgen.logic.engine.units import chains, locked, subsets
from bookgen.logic.engine.weighing import fitting, weighing

_LARGEST_REST = 7  # cells


@dataclass(frozen=True)
class Rest(Total):
    """Some units add up to a known total. The cages along their edge fall short of it, or stick out, by these cells."""

    units: tuple[Unit, ...]
    whole: int

    @cached_property
    def gist(self) -> Hashable:
        return Total, len(self.cells), self.total


@lru_cache(maxsize=4)
def _areas(units: tuple[Unit, ...]) -> list[tuple[tuple[Unit, ...], frozenset[Cell]]]:
    """Each unit, runs of up to four rows or columns, and pairs of boxes side by side; with their cells."""
    groups: list[tuple[Unit, ...]] = [(unit,) for unit in units]
    for kind in ("row", "column"):
        lines = [unit for unit in units if unit.kind == kind]
        groups += [tuple(lines[at : at + count]) for count in (2, 3, 4) for at in range(len(lines) - count + 1)]
    for one, other in combinations((unit for unit in units if unit.kind == "box"), 2):
        (row, column), (last_row, last_column) = one.cells[0], one.cells[-1]
        groups += [(one, other)] * (other.cells[0] in ((row, last_column + 1), (last_row + 1, column)))
    return [(group, frozenset(cell for unit in group for cell in unit.cells)) for group in groups]


def rests(board: Board, most_units: int) -> list[Rest]:
    """Cells in no cage are givens, and count among the cells inside."""
    cages = [(frozenset(clue.cells), clue.total) for clue in board.clues if isinstance(clue, Sum)]
    caged = frozenset[Cell]().union(*(cells for cells, _ in cages))
    found = []
    for units, area in (each for each in _areas(tuple(board.units.values())) if len(each[0]) <= most_units):
        whole, met = len(units) * sum(board.values), [cage for cage in cages if not area.isdisjoint(cage[0])]
        inside = [cage for cage in met if cage[0] <= area]
        within = area.difference(*(cells for cells, _ in inside)), whole - sum(total for _, total in inside)
        beyond = frozenset[Cell]().union(*(cells for cells, _ in met)) - area, sum(total for _, total in met) - whole
        for cells, total in [within, beyond] if area <= caged else [within]:
            if 0 < len(cells) <= _LARGEST_REST:
                found.append(Rest(tuple(sorted(cells)), total, units, whole))
    return found


def needed_by_cage(board: Board, position: Position) -> Iterator[Pattern]:
    """If every way to fill a cage has some digit, that digit goes from the cells that see all its places there."""
    open_, whole = position.open, just(board.width) - 1
    for cage in board.clues:
        firsts = list(map(board.first, cage.cells))
        options = tuple((open_ | position.placed) >> first & whole for first in firsts)
        for at in range(board.width):
            places = [first + at for first in firsts if open_ >> first + at & 1]
            struck = len(places) > 1 and board.clashing_with_all(open_, places)
            if struck and not any(fitting(cage, board.values, tuple(each & ~just(at) for each in options))):
                yield Pattern("killer.needed", places, struck, {"clue": cage})


_SIMPLE = (
    weighing(EASY, "killer.last", most_open=1, from_placed=True),
    weighing(EASY, "killer.sets", from_placed=True),
    weighing(EASY, "killer.options", most_open=2),
)
KILLER_TECHNIQUES: Sequence[Technique] = (
    *_SIMPLE,
    weighing(MEDIUM, "killer.rest", most_open=1, from_placed=True, clues=partial(rests, most_units=1)),
    weighing(MEDIUM, "killer.options", most_open=4),
    Technique(MEDIUM, locked, sweeps=True),
    Technique(MEDIUM, subsets(2), sweeps=True),
    weighing(HARD, "killer.rest", most_open=3, clues=partial(rests, most_units=2)),
    weighing(HARD, "killer.options"),
    Technique(HARD, needed_by_cage, sweeps=True),
    weighing(EXPERT, "killer.rest", most_open=5, clues=partial(rests, most_units=4)),
    Technique(EXPERT, subsets(3)),
    Technique(EXPERT, chains),
    suppositions(
        EXPERT,
        [
            weighing(EASY, "killer.options"),
            weighing(EASY, "killer.rest", most_open=2, clues=partial(rests, most_units=2)),
        ],
        widest=3,
    ),
)
