"""The answers of a variant, from its rules alone."""

from collections.abc import Callable, Iterator

from bookgen.kinds.variants.model import Variant
from bookgen.logic.engine import counting
from bookgen.logic.engine.rules import Filling, Sheet


def answers(rules: Callable[[Variant], Sheet], puzzle: Variant) -> Iterator[Filling]:
    return counting.answers(rules(puzzle))
