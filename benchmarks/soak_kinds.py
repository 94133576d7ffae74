"""Prove thousands of puzzles unique again, by the tests' own solvers: python benchmarks/soak_kinds.py"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from measure import table

import bookgen
from bookgen.core.grid import Size
from bookgen.core.kind import AnyKind
from bookgen.core.levels import LEVELS
from bookgen.kinds import KINDS
from bookgen.making.workers import in_order

sys.path.append(str(Path(__file__).parent.parent))
from tests.second_opinion import SECOND_OPINION

USUAL_COUNT = 200
COUNTS = {"hidato": 2000, "wordfit": 60}
SIDES_FOR_WORDS = range(15, 21)  # which have room for the bundled topics at every level


class Case(NamedTuple):
    kind: str
    side: int
    level: str
    shape: str | None = None


def cases(kind: AnyKind, count: int) -> list[Case]:
    """Spread over its sizes and levels. Large boards are slow, so they get a smaller share."""
    if kind.options.takes("words"):
        each = [Case(kind.name, side, level.label) for side in SIDES_FOR_WORDS for level in LEVELS]
        return [each[n % len(each)] for n in range(count)]
    sizes = kind.options.sizes
    is_shaped = kind.options.takes("shape") and kind.name != "nonogram"  # whose shape decides its level
    weighted = [
        Case(kind.name, side, level.label, "random" if is_shaped and side > 6 and repeat % 4 == 1 else None)
        for side in sizes.sides[:: 5 if kind.name == "maze" else 1]
        for level in kind.options(Size(side, side)).levels()
        for repeat in range(count // 25 if side <= sizes.default + 1 else 1)
    ]
    return [weighted[n * len(weighted) // count] for n in range(count)]


def agrees(seeded: tuple[int, Case]) -> bool:
    seed, case = seeded
    (puzzle,) = bookgen.generate(case.kind, size=case.side, difficulty=case.level, shape=case.shape, seed=seed)
    return SECOND_OPINION[case.kind](puzzle.puzzle) == [puzzle.answer]


def rows() -> Iterator[list[object]]:
    for name, kind in KINDS.items():
        tried = cases(kind, COUNTS.get(name, USUAL_COUNT))
        sides = sorted({case.side for case in tried})
        agreeing = sum(in_order(agrees, list(enumerate(tried)), None))
        yield [name, f"{sides[0]} to {sides[-1]}" if sides[1:] else sides[0], len(tried), agreeing]


if __name__ == "__main__":
    table(["Kind", "Sizes", "Puzzles", "Same single answer"], rows())
