"""The rules of sudoku, as the rule sheet gives them."""

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import place
from bookgen.kinds.sudoku.model import Digits, Sudoku


def verify(puzzle: Sudoku, answer: Digits) -> None:
    """Raise WrongAnswer naming the first rule that `answer` breaks."""
    for cell, given in sorted(puzzle.givens.items()):
        if answer.get(cell) != given:
            raise WrongAnswer(f"the given {puzzle.symbol(given)} at {place(cell)} was changed")
    seen = set()
    for cell in puzzle.size.cells():
        if not 1 <= answer.get(cell, 0) <= puzzle.side:
            raise WrongAnswer(
                f"{place(cell)} does not hold a number from {puzzle.symbol(1)} to {puzzle.symbol(puzzle.side)}"
            )
        for unit in (f"row {cell[0] + 1}", f"column {cell[1] + 1}", f"box {puzzle.box(cell) + 1}"):
            if (unit, answer[cell]) in seen:
                raise WrongAnswer(f"{puzzle.symbol(answer[cell])} is repeated in {unit}")
            seen.add((unit, answer[cell]))
