"""The rules of a binary puzzle, as the rule sheet gives them."""

from collections.abc import Mapping

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import Cell, place, tabulate
from bookgen.kinds.binary.model import Binary


def verify(puzzle: Binary, answer: Mapping[Cell, int]) -> None:
    """Raise WrongAnswer naming the first rule that `answer` breaks."""
    for cell in puzzle.size.cells():
        if answer.get(cell) not in (0, 1):
            raise WrongAnswer(f"{place(cell)} holds neither 0 nor 1")
        if puzzle.givens.get(cell, answer[cell]) != answer[cell]:
            raise WrongAnswer(f"the given {puzzle.givens[cell]} at {place(cell)} was changed")
    rows = tabulate(puzzle.size, lambda cell: str(answer[cell]))
    for kind, lines in (("row", rows), ("column", zip(*rows, strict=True))):
        for number, line in enumerate(map("".join, lines), 1):
            if line.count("0") != line.count("1"):
                raise WrongAnswer(f"{kind} {number} does not have as many 0s as 1s")
            if "000" in line or "111" in line:
                raise WrongAnswer(f"{kind} {number} has three alike together")
