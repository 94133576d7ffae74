"""The answers of a kakuro, from its rules alone."""

from collections.abc import Iterator

from bookgen.kinds.kakuro.model import Digits, Kakuro, rules
from bookgen.logic.engine import counting


def answers(puzzle: Kakuro) -> Iterator[Digits]:
    return counting.answers(rules(puzzle))
