"""The rules of Hidato, as the rule sheet gives them. Nothing here is shared with the solver."""

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import Cell, place
from bookgen.kinds.hidato.model import Hidato, Numbers, Touch


def verify(puzzle: Hidato, answer: Numbers) -> None:
    """Raise WrongAnswer naming the first rule that `answer` breaks."""
    for cell, given in sorted(puzzle.givens.items()):
        if answer.get(cell) != given:
            raise WrongAnswer(f"the given {given} at {place(cell)} was changed")
    cell_of: dict[int, Cell] = {}
    for cell, number in sorted(answer.items()):
        if cell not in puzzle.cells:
            raise WrongAnswer(f"{place(cell)} is a hole, but holds {number}")
        if number in cell_of:
            raise WrongAnswer(f"{number} is repeated, at {place(cell_of[number])} and {place(cell)}")
        cell_of[number] = cell
    for number in range(1, len(puzzle.cells) + 1):
        if number not in cell_of:
            raise WrongAnswer(f"{number} is missing")
    for number in range(1, len(puzzle.cells)):
        here, there = cell_of[number], cell_of[number + 1]
        if not _touching(here, there, puzzle.touch):
            raise WrongAnswer(f"{number + 1} at {place(there)} does not touch {number} at {place(here)}")


def _touching(one: Cell, other: Cell, touch: Touch) -> bool:
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    if touch is Touch.HEXAGONS and down == 1:
        unshifted, shifted = (other, one) if one[0] % 2 else (one, other)
        return unshifted[1] - shifted[1] in (0, 1)
    return max(down, across) == 1 if touch is Touch.CORNERS else down + across == 1
