"""The rules of a times table square, as the rule sheet gives them."""

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import place
from bookgen.kinds.timestable.model import CORNER, Numbers, TimesTable


def verify(puzzle: TimesTable, answer: Numbers) -> None:
    """Raise WrongAnswer naming the first rule that `answer` breaks."""
    for cell, given in sorted(puzzle.givens.items()):
        if answer.get(cell) != given:
            raise WrongAnswer(f"the given {given} at {place(cell)} was changed")
    for cell in puzzle.size.cells():
        if cell != CORNER and cell not in answer:
            raise WrongAnswer(f"{place(cell)} is empty")
    for name, cells, numbers in (
        ("row", puzzle.side, puzzle.row_numbers),
        ("column", puzzle.top, puzzle.column_numbers),
    ):
        seen = set()
        for cell in cells:
            if answer[cell] not in numbers:
                raise WrongAnswer(f"the heading {answer[cell]} at {place(cell)} is not one of the {name}s' numbers")
            if answer[cell] in seen:
                raise WrongAnswer(f"{answer[cell]} is repeated among the {name} headings")
            seen.add(answer[cell])
    for row, column in puzzle.inside:
        left, top, written = answer[row, 0], answer[0, column], answer[row, column]
        if written != left * top:
            raise WrongAnswer(f"{place((row, column))} holds {written}, but {left} x {top} is {left * top}")
