"""Count a case's answers by holding every choice of spies against the rule sheet. No clause is involved."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from bookgen.core.errors import WrongAnswer
from bookgen.kinds.spy.model import Case, Spies
from bookgen.kinds.spy.verify import verify


def answers(case: Case) -> Iterator[Spies]:
    for number in range(len(case.suspects) + 1):
        for spies in map(frozenset, combinations(case.suspects, number)):
            with suppress(WrongAnswer):
                verify(case, spies)
                yield spies
