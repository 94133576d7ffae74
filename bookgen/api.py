"""The public Python API: a thin, typed face on the pipeline. Puzzles and answers are text, as in files."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from bookgen.core.errors import BookgenError
from bookgen.jobs import build as books
from bookgen.jobs import export as images
from bookgen.kinds import kind_named
from bookgen.kinds.queens import NQUEENS
from bookgen.kinds.queens.text import empty
from bookgen.making import solving
from bookgen.making.generation import Run, puzzles_for
from bookgen.reading.settings import convert
from bookgen.requests.plan import Batch, Design, loose_batch, picked, seed_or_fresh

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Puzzle:
    id: str
    kind: str
    difficulty: str
    puzzle: str
    answer: str


@dataclass(frozen=True)
class Solution:
    solutions: int
    answer: str | None
    value: int | None
    difficulty: str | None


def generate(
    kind: str = "hidato",
    *,
    count: int = 1,
    size: int | str | None = None,
    difficulty: str | None = None,
    shape: str | None = None,
    givens: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
) -> list[Puzzle]:
    """Confirmed puzzles, easy unless `difficulty` says otherwise."""
    records = puzzles_for(loose_batch(_checked(locals())), seed_or_fresh(seed), Run(jobs))
    return [Puzzle(r.id, r.kind, r.difficulty, r.puzzle, r.answer) for r in records]


def solve(kind: str, puzzle: str, *, limit: int = 2, timeout: float = 30) -> Solution:
    """Count a puzzle's answers up to `limit`, and grade it if there is just one."""
    if limit < 1:
        raise BookgenError("the limit must be 1 or more.")
    family = kind_named(kind)
    found = solving.solve(family, family.read_one(puzzle), limit, timeout)
    return Solution(found.solutions, next(iter(found.answers), None), found.value, found.difficulty)


def verify(kind: str, puzzle: str, answer: str) -> None:
    """Raise WrongAnswer, naming the first broken rule, unless `answer` is right."""
    family = kind_named(kind)
    problem = family.read_one(puzzle)
    family.verify(problem, family.read_answer(problem, answer))


def build(
    source: StrPath | None = None,
    *,
    out: StrPath | None = None,
    kind: str | None = None,
    count: int | None = None,
    size: int | str | None = None,
    difficulty: str | None = None,
    shape: str | None = None,
    seed: int | None = None,
    exclude: Sequence[StrPath] = (),
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    template: str | None = None,
    lang: str | None = None,
    font: str | None = None,
    paper: str | None = None,
    printer: str | None = None,
    per_page: int | None = None,
    jobs: int = 1,
) -> Path:
    """Make a book as `bookgen build` does, and give the path of its PDF. `source` is a plan or a book's .json."""
    options = _checked(locals())
    return books.build(Path(source) if source else None, options, Run(jobs)).files[0]


def export(kind: str, puzzle: str, out: StrPath, *, answer: bool = False, px: int = 1500, card: bool = False) -> Path:
    """Draw one puzzle to a .png, .svg or .pdf file. One that is not unique is drawn with a warning."""
    return images.export_text(kind_named(kind), puzzle, {"out": Path(out), "answer": answer, "px": px, "card": card})


def _checked(arguments: dict[str, Any]) -> dict[str, Any]:
    """A function's arguments as options, held to the same types and ranges as a plan's keys."""
    for model in (Batch, Design):
        convert(picked(arguments, model), model)
    return {**arguments, "out": arguments.get("out") and Path(arguments["out"])}


class NQueens:
    """The classic problem: N queens on an N by N board, no two in a row, column or diagonal."""

    def solve(self, n: int) -> list[tuple[int, int]]:
        """The (row, column) of each queen, counted from 0; or nothing, where there is no way."""
        return sorted(next(NQUEENS.solutions(empty(n)), ()))
