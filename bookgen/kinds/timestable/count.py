"""The answers of a times table square, from its rules alone."""

from collections.abc import Iterator

from bookgen.kinds.timestable.model import Numbers, TimesTable, rules
from bookgen.logic.engine import counting


def answers(puzzle: TimesTable) -> Iterator[Numbers]:
    return map(puzzle.multiplied_out, counting.answers(rules(puzzle)))
