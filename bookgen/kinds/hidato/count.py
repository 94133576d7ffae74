"""Count a board's answers by SAT, from the rules alone. Nothing here touches the cube or its techniques.

There is a variable for each missing number on each cell that is near enough to the givens on either side of it.
So a number beside a given touches it wherever it stands, and needs no clause for that.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from functools import lru_cache
from itertools import pairwise, permutations
from typing import cast

from bookgen.core.clock import check_clock
from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell
from bookgen.kinds.hidato.model import Hidato, Numbers, Touch
from bookgen.logic.sat import Formula

_MOST_VARIABLES = 200_000  # more would take gigabytes as clauses


def answers(puzzle: Hidato) -> Iterator[Numbers]:
    touching = _touching(puzzle.cells, puzzle.touch)
    places = _places(puzzle, touching)
    if sum(map(len, places.values())) > _MOST_VARIABLES:
        raise BookgenError("gave up: the board is too large to search with so few givens. Add some.")
    if not all(places.values()):
        return iter(())
    formula, given = Formula(), set(puzzle.givens.values())
    stands = {n: {cell: formula[cell, n] for cell in sorted(cells)} for n, cells in places.items() if n not in given}
    on_cell = defaultdict(list)
    for variables in stands.values():  # each number stands on one cell
        formula.exactly_one(list(variables.values()))
        for cell, variable in variables.items():
            on_cell[cell].append(variable)
    for cell in sorted(puzzle.cells - puzzle.givens.keys()):  # each cell holds one number
        formula.exactly_one(on_cell[cell])
    for number in (number for number in stands if number + 1 in stands):  # consecutive numbers touch
        check_clock()
        for here, there in permutations((stands[number], stands[number + 1])):
            for cell, variable in here.items():
                formula.some([-variable, *map(there.__getitem__, there.keys() & touching[cell])])
    return ({**puzzle.givens, **dict(cast(set[tuple[Cell, int]], model))} for model in formula.models())


@lru_cache(maxsize=8)
def _touching(cells: frozenset[Cell], touch: Touch) -> Mapping[Cell, Set[Cell]]:
    return {cell: set(touch.neighbours(cell, cells)) for cell in cells}


def _places(puzzle: Hidato, touching: Mapping[Cell, Set[Cell]]) -> dict[int, Set[Cell]]:
    """For each number in turn, the cells that a walk can reach from the given below it and from the given above."""
    cell_of = {number: cell for cell, number in puzzle.givens.items()}
    empty = puzzle.cells - puzzle.givens.keys()
    numbers = range(1, puzzle.last + 1)
    places: dict[int, Set[Cell]] = {number: {cell_of[number]} if number in cell_of else empty for number in numbers}
    for way in (numbers, numbers[::-1]):
        for before, number in pairwise(way):
            places[number] = places[number] & set().union(*map(touching.__getitem__, places[before]))
    return places
