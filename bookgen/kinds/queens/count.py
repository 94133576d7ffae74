"""The rules of both queens puzzles as clauses, with one variable for each square."""

from collections.abc import Callable, Iterator
from typing import cast

from bookgen.core.grid import Cell, Size
from bookgen.kinds.queens.model import Placement, Queens
from bookgen.logic.sat import Formula


def answers(puzzle: Queens) -> Iterator[Placement]:
    if not puzzle.side:
        return
    formula, squares = Formula(), puzzle.size.cells()

    def lines(key: Callable[[Cell], object]) -> list[list[int]]:
        found: dict[object, list[int]] = {}
        for square in squares:
            found.setdefault(key(square), []).append(formula[square])
        return list(found.values())

    for line in lines(lambda square: square[0]) + lines(lambda square: square[1]):
        formula.exactly_one(line)
    if puzzle.regions:
        for region in lines(puzzle.region):
            formula.exactly_one(region)
        for row, column in Size(puzzle.side - 1, puzzle.side - 1).cells():
            formula.at_most_one([formula[row + down, column + right] for down, right in Size(2, 2).cells()])
    else:
        for diagonal in lines(sum) + lines(lambda square: square[0] - square[1]):
            formula.at_most_one(diagonal)
    for square in puzzle.givens:
        formula.some([formula[square]])
    for square in puzzle.blocked:
        formula.some([-formula[square]])
    yield from (frozenset(cast(set[Cell], model)) for model in formula.models())
