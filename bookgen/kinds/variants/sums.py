"""A killer's techniques: weighing cages, and the rule of 45."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import combinations

from bookgen.core.grid import Cell
from bookgen.core.levels import EASY, EXPERT, HARD, MEDIUM, Level
from bookgen.logic.bits import bitset, just, members
from bookgen.logic.engine.board import Board, Position
from bookgen.logic.engine.deduction import Pattern, Technique, suppositions
from bookgen.logic.engine.rules import Sum, Total, Unit
from bookgen.logic.engine.units import chains, locked, subsets
from bookgen.logic.engine.weighing import Options, fitting, weighing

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
def _areas(units: tuple[Unit, ...], side: int) -> list[tuple[tuple[Unit, ...], int]]:
    """Each unit, runs of up to four rows or columns, and pairs of boxes side by side; with their cells."""
    groups: list[tuple[Unit, ...]] = [(unit,) for unit in units]
    for kind in ("row", "column"):
        lines = [unit for unit in units if unit.kind == kind]
        groups += [tuple(lines[at : at + count]) for count in (2, 3, 4) for at in range(len(lines) - count + 1)]
    for one, other in combinations((unit for unit in units if unit.kind == "box"), 2):
        (row, column), (last_row, last_column) = one.cells[0], one.cells[-1]
        if other.cells[0] in ((row, last_column + 1), (last_row + 1, column)):
            groups.append((one, other))
    return [(group, _as_bits((cell for unit in group for cell in unit.cells), side)) for group in groups]


def _as_bits(cells: Iterable[Cell], side: int) -> int:
    return bitset(row * side + column for row, column in cells)


def rests(board: Board, most_units: int) -> list[Rest]:
    """Cells in no cage are givens, and count among the cells inside."""
    side = board.columns
    cages = [(_as_bits(clue.cells, side), clue.total) for clue in board.clues if isinstance(clue, Sum)]
    found = []
    for units, area in (each for each in _areas(tuple(board.units.values()), side) if len(each[0]) <= most_units):
        whole = len(units) * sum(board.values)
        inside = inside_total = met = met_total = 0  # of the cages that lie in the area, and of all that meet it
        for cells, total in cages:
            if shared := cells & area:
                met, met_total = met | cells, met_total + total
                if shared == cells:
                    inside, inside_total = inside | cells, inside_total + total
        within, beyond = (area ^ inside, whole - inside_total), (met ^ area, met_total - whole)
        for cells, total in [within] if area & ~met else [within, beyond]:
            if 0 < cells.bit_count() <= _LARGEST_REST:
                found.append(Rest(tuple([divmod(at, side) for at in members(cells)]), total, units, whole))
    return found


def needed_by_cage(board: Board, position: Position) -> Iterator[Pattern]:
    """If every way to fill a cage has some digit, that digit goes from the cells that see all its places there."""
    open_, whole = position.open, just(board.width) - 1
    for cage in board.clues:
        firsts = list(map(board.first, cage.cells))
        options = tuple((open_ | position.placed) >> first & whole for first in firsts)
        for at in members(_twice(options)):
            places = [first + at for first in firsts if open_ >> first + at & 1]
            struck = len(places) > 1 and board.clashing_with_all(open_, places)
            if struck and not any(fitting(cage, board.values, tuple(each & ~just(at) for each in options))):
                yield Pattern("killer.needed", places, struck, {"clue": cage})


def _twice(options: Options) -> int:
    """The values that two or more of the cells may take."""
    once = twice = 0
    for values in options:
        once, twice = once | values, twice | once & values
    return twice


_LAST_CELL = weighing(EASY, "killer.last", most_open=1, from_placed=True)
_SETS = weighing(EASY, "killer.sets", from_placed=True)
_TWO_CELLS = weighing(EASY, "killer.options", most_open=2)
_ONE_LEFT_OVER = weighing(MEDIUM, "killer.rest", most_open=1, from_placed=True, clues=partial(rests, most_units=1))
_FOUR_CELLS = weighing(MEDIUM, "killer.options", most_open=4)
_ANY_CAGE = weighing(HARD, "killer.options")
KILLER_TECHNIQUES: Sequence[Technique] = (
    _LAST_CELL,
    _SETS,
    _TWO_CELLS,
    _ONE_LEFT_OVER,
    _FOUR_CELLS,
    Technique(MEDIUM, locked, sweeps=True),
    Technique(MEDIUM, subsets(2), sweeps=True),
    weighing(HARD, "killer.rest", most_open=3, clues=partial(rests, most_units=2)),
    _ANY_CAGE,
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


def search_techniques(level: Level) -> list[Technique]:
    """The fewest techniques that tell a puzzle of `level` from an easier one.

    It leaves out those that a closer look at the same clues covers, and the slow ones, which seldom save a puzzle.
    """
    covered = {HARD: (_TWO_CELLS,), EXPERT: (_SETS, _TWO_CELLS, _ONE_LEFT_OVER, _FOUR_CELLS)}.get(level, ())
    kept = [each for each in KILLER_TECHNIQUES if each.sweeps and each not in (_LAST_CELL, *covered)]
    if level == EXPERT:  # the most fruitful first: only the hardest must come last
        kept.sort(key=lambda each: (each.level == level, each != _ANY_CAGE, each.level != HARD))
    return kept
