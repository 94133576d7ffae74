"""Solve, grade and verify the puzzles that users bring."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from bookgen.core.clock import time_limit
from bookgen.core.errors import Unconfirmed, WrongAnswer
from bookgen.core.grid import Cell
from bookgen.core.kind import A, Kind, P, Step
from bookgen.core.wording import Wording


@dataclass(frozen=True)
class Verdict:
    solutions: int  # counted up to the limit
    answers: Sequence[str]  # the first two
    value: int | None = None
    difficulty: str | None = None
    unique: bool = False
    differences: Sequence[Cell] = ()
    steps: Sequence[Step] = ()


def solve(kind: Kind[P, A], puzzle: P, limit: int, timeout: float, words: Wording | None = None) -> Verdict:
    """Count answers up to `limit`. With `words`, give a walkthrough too."""
    with time_limit(timeout):
        solutions = kind.solutions(puzzle)
        answers = list(islice(solutions, 2))  # two even under a limit of one, for only a unique puzzle has a level
        if not answers:
            return Verdict(0, [])
        count = min(limit, len(answers) + sum(1 for _ in islice(solutions, max(0, limit - 2))))
        try:
            kind.verify(puzzle, answers[0])
        except WrongAnswer as error:
            raise Unconfirmed(f"this is a bug in bookgen; please report it. The solver is wrong: {error}.") from None
        unique = len(answers) == 1
        level, value = kind.grade(puzzle) if unique else None, kind.value(puzzle, answers[0])
        has_steps = unique or value is not None  # a search can be shown however many best answers it finds
        return Verdict(
            count,
            [kind.write_answer(puzzle, answer) for answer in answers],
            value,
            level.label if level else None,
            unique,
            kind.differences(*answers) if kind.differences and not unique else (),
            kind.explain(puzzle, words) if kind.explain and words and has_steps else (),
        )
