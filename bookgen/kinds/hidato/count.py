"""Count a board's answers by SAT, from the rules alone. Nothing here touches the cube or its techniques.

There is a variable for each number on each cell that is near enough to the givens on either side of it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from itertools import pairwise
from typing import cast

from bookgen.core.clock import check_clock
from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell
from bookgen.kinds.hidato.model import Hidato, Numbers
from bookgen.logic.sat import Formula

_MOST_VARIABLES = 200_000  # more would take gigabytes as clauses


def answers(puzzle: Hidato) -> Iterator[Numbers]:
    touching = {cell: set(puzzle.touch.neighbours(cell, puzzle.cells)) for cell in puzzle.cells}
    places = _places(puzzle, touching)
    if sum(map(len, places.values())) > _MOST_VARIABLES:
        raise BookgenError("gave up: the board is too large to search with so few givens. Add some.")
    formula = Formula()
    stands = {number: {cell: formula[cell, number] for cell in sorted(cells)} for number, cells in places.items()}
    on_cell = defaultdict(list)
    for variables in stands.values():  # each number stands on one cell
        formula.exactly_one(list(variables.values()))
        for cell, variable in variables.items():
            on_cell[cell].append(variable)
    for cell in sorted(puzzle.cells):  # each cell holds one number
        formula.exactly_one(on_cell[cell])
    for one, next_one in pairwise(stands.values()):  # consecutive numbers touch
        check_clock()
        for here, there in ((one, next_one), (next_one, one)):
            for cell, variable in here.items():
                formula.some([-variable, *(there[near] for near in touching[cell] if near in there)])
    return (dict(cast(set[tuple[Cell, int]], model)) for model in formula.models())


def _places(puzzle: Hidato, touching: Mapping[Cell, Set[Cell]]) -> dict[int, Set[Cell]]:
    """For each number in turn, the cells that a walk can reach from the given below it and from the given above."""
    cell_of = {number: cell for cell, number in puzzle.givens.items()}
    empty = puzzle.cells - puzzle.givens.keys()
    numbers = range(1, puzzle.last + 1)
    places: dict[int, Set[Cell]] = {number: {cell_of[number]} if number in cell_of else empty for number in numbers}
    for way in (numbers, numbers[::-1]):
        for before, number in pairwise(way):
            places[number] = places[number] & {near for cell in places[before] for near in touching[cell]}
    return places
