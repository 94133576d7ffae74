"""The answers of a calcudoku or a futoshiki, from its rules alone."""

from collections.abc import Iterator

from bookgen.kinds.latin.model import Calcudoku, Digits, Futoshiki, calcudoku_rules, futoshiki_rules
from bookgen.logic.engine import counting


def calcudoku(puzzle: Calcudoku) -> Iterator[Digits]:
    return counting.answers(calcudoku_rules(puzzle))


def futoshiki(puzzle: Futoshiki) -> Iterator[Digits]:
    return counting.answers(futoshiki_rules(puzzle))
