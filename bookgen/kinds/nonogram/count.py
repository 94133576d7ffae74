"""The answers of a nonogram, from its rules alone."""

from collections.abc import Iterator

from bookgen.kinds.nonogram.model import Nonogram, Shading, rules
from bookgen.logic.engine import counting


def answers(puzzle: Nonogram) -> Iterator[Shading]:
    if sum(map(sum, puzzle.rows)) != sum(map(sum, puzzle.columns)):  # which SAT is very slow to see
        return iter(())
    return counting.answers(rules(puzzle))
