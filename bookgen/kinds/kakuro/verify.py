"""The rules of kakuro, as the rule sheet gives them."""

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import place
from bookgen.kinds.kakuro.model import ACROSS, Digits, Kakuro


def verify(puzzle: Kakuro, answer: Digits) -> None:
    """Raise WrongAnswer naming the first rule that `answer` breaks."""
    white = puzzle.white
    if strays := sorted(set(answer).difference(white)):
        raise WrongAnswer(f"{place(strays[0])} is not a white cell, but holds a number")
    for cell in white:
        if not 1 <= answer.get(cell, 0) <= 9:
            raise WrongAnswer(f"{place(cell)} does not hold a number from 1 to 9")
    for run, total in puzzle.sums.items():
        digits = [answer[cell] for cell in run.cells]
        name = f"the run {'across' if run.way == ACROSS else 'down'} from {place(run.cells[0])}"
        if repeated := [digit for digit in digits if digits.count(digit) > 1]:
            raise WrongAnswer(f"{repeated[0]} is repeated in {name}")
        if sum(digits) != total:
            raise WrongAnswer(f"{name} adds up to {sum(digits)}, not {total}")
