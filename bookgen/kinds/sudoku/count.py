"""The answers of a sudoku, from its rules alone."""

from collections.abc import Iterator

from bookgen.kinds.sudoku.model import Digits, Sudoku, rules
from bookgen.logic.engine import counting


def answers(puzzle: Sudoku) -> Iterator[Digits]:
    return counting.answers(rules(puzzle))
