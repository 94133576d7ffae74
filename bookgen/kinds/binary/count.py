"""The answers of a binary puzzle, from its rules alone."""

from collections.abc import Iterator

from bookgen.kinds.binary.model import Binary, rules
from bookgen.logic.engine import counting
from bookgen.logic.engine.rules import Filling


def answers(puzzle: Binary) -> Iterator[Filling]:
    return counting.answers(rules(puzzle))
