"""The rules of calcudoku and futoshiki, as their rule sheets give them."""

from math import prod

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import place
from bookgen.kinds.latin.model import DIVIDE, MINUS, PLUS, TIMES, Calcudoku, Digits, Futoshiki, Square


def calcudoku(puzzle: Calcudoku, answer: Digits) -> None:
    """Raise WrongAnswer naming the first rule that `answer` breaks."""
    _latin_square(puzzle, answer)
    for cage in puzzle.cages:
        *rest, largest = sorted(answer[cell] for cell in cage.cells)
        makes = {
            PLUS: largest + sum(rest) == cage.target,
            MINUS: largest - sum(rest) == cage.target,
            TIMES: largest * prod(rest) == cage.target,
            DIVIDE: largest == cage.target * prod(rest),
        }
        if not (makes[cage.sign] if cage.sign else any(makes.values())):
            raise WrongAnswer(f"the cage at {place(cage.cells[0])} does not make {cage.target}{cage.sign}")


def futoshiki(puzzle: Futoshiki, answer: Digits) -> None:
    """Raise WrongAnswer naming the first rule that `answer` breaks."""
    for cell, given in sorted(puzzle.givens.items()):
        if answer.get(cell) != given:
            raise WrongAnswer(f"the given {given} at {place(cell)} was changed")
    _latin_square(puzzle, answer)
    for smaller, larger in (sign.cells for sign in puzzle.signs):
        if answer[smaller] > answer[larger]:
            raise WrongAnswer(
                f"the {answer[smaller]} at {place(smaller)} is not less than the {answer[larger]} at {place(larger)}"
            )


def _latin_square(puzzle: Square, answer: Digits) -> None:
    seen = set()
    for cell in puzzle.size.cells():
        if not 1 <= answer.get(cell, 0) <= puzzle.side:
            raise WrongAnswer(f"{place(cell)} does not hold a number from 1 to {puzzle.side}")
        for line in (f"row {cell[0] + 1}", f"column {cell[1] + 1}"):
            if (line, answer[cell]) in seen:
                raise WrongAnswer(f"{answer[cell]} is repeated in {line}")
            seen.add((line, answer[cell]))
