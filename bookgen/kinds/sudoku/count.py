"""The rules of sudoku as clauses, with a variable for each candidate that the givens leave."""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from bookgen.core.grid import Cell
from bookgen.kinds.sudoku.model import Digits, Sudoku
from bookgen.logic.sat import Formula


def answers(puzzle: Sudoku) -> Iterator[Digits]:
    def needs(cell: Cell, digit: int) -> list[object]:
        """What a digit in a cell supplies. The grid needs each of these exactly once."""
        return [cell, ("row", cell[0], digit), ("column", cell[1], digit), ("box", puzzle.box(cell), digit)]

    met = {need for cell, digit in puzzle.givens.items() for need in needs(cell, digit)}
    formula, suppliers = Formula(), defaultdict(list)
    for cell in puzzle.size.cells():
        for digit in range(1, puzzle.side + 1) if cell not in puzzle.givens else ():
            if met.isdisjoint(supplied := needs(cell, digit)):
                for need in supplied:
                    suppliers[need].append(formula[cell, digit])
    if len(met) < 4 * len(puzzle.givens) or len(met) + len(suppliers) < 4 * puzzle.size.area:
        return  # two givens clash, or some need has no supplier
    for literals in suppliers.values():
        formula.exactly_one(literals)
    for model in formula.models():
        yield {**puzzle.givens, **dict(cast(set[tuple[Cell, int]], model))}
