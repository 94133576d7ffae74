"""Why a sudoku has no answer."""

from itertools import combinations

from bookgen.core.grid import Cell, place
from bookgen.kinds.sudoku.candidates import FAMILIES, opening
from bookgen.kinds.sudoku.model import Sudoku
from bookgen.kinds.sudoku.techniques import easiest
from bookgen.logic.bits import bitset, just, only


def obstacle(puzzle: Sudoku) -> str | None:
    for (one, digit), (other, its) in combinations(sorted(puzzle.givens.items()), 2):
        shared = [unit for unit in _units(puzzle, one).values() if unit in _units(puzzle, other).values()]
        if digit == its and shared:
            return f"{puzzle.symbol(digit)} is given twice in {shared[-1]}: at {place(one)} and at {place(other)}."
    return _forced_clash(puzzle)


def _units(puzzle: Sudoku, cell: Cell) -> dict[str, str]:
    numbers = {"box": puzzle.box(cell), "row": cell[0], "column": cell[1]}
    return {family: f"{family} {number + 1}" for family, number in numbers.items()}


def _forced_clash(puzzle: Sudoku) -> str | None:
    """Solve as usual, until a cell has no digit or a digit no place in a unit."""
    layout, open_ = opening(puzzle)
    placed, forced = bitset(layout.candidate(*given) for given in puzzle.givens.items()), 0
    needs = {
        need: (family, at) for at, its in enumerate(layout.needs) for family, need in zip(FAMILIES, its, strict=True)
    }
    while True:
        if unmet := next((need for need in needs if not need & (open_ | placed)), None):
            family, candidate = needs[unmet]
            cell, symbol = layout.cell(candidate), puzzle.symbol(layout.digit(candidate))
            clash = (
                f"{place(cell)} can hold nothing"
                if family == "cell"
                else f"{symbol} has no place in {_units(puzzle, cell)[family]}"
            )
            return (
                f"With every cell that is forced filled in ({forced} of them), {clash}."
                if forced
                else f"As the givens stand, {clash}."
            )
        if singles := layout.singles(open_):
            open_, placed, forced = layout.after(open_, [only(singles)]), placed | just(only(singles)), forced + 1
        elif found := easiest(layout, open_):
            open_ &= ~found[1].struck
        else:
            return None
