"""A sudoku's walkthrough: the grader's own patterns, with the singles between them one at a time."""

from collections.abc import Iterable
from itertools import cycle

from bookgen.core.grid import Cell
from bookgen.core.kind import Step
from bookgen.core.levels import Level
from bookgen.core.shapes import shaded
from bookgen.core.wording import Wording
from bookgen.kinds.sudoku.candidates import FAMILIES, Layout, opening
from bookgen.kinds.sudoku.draw import numeral
from bookgen.kinds.sudoku.model import Sudoku
from bookgen.kinds.sudoku.techniques import Pattern, easiest
from bookgen.logic.bits import members


def explain(puzzle: Sudoku, words: Wording) -> list[Step]:
    layout, open_ = opening(puzzle)
    steps = []
    while open_:
        singles = (
            (family, candidate)
            for family, needs in zip(FAMILIES, layout.families, strict=True)
            for candidate in members(layout.singles(open_, [needs]))
        )
        if single := next(singles, None):
            family, candidate = single
            steps.append(_single(puzzle, layout, family, candidate, words))
            open_ = layout.after(open_, [candidate])
        elif found := easiest(layout, open_):
            level, pattern = found
            steps.append(_pattern(puzzle, layout, level, pattern, words))
            open_ &= ~pattern.struck
        else:
            break
    return steps


def _units(puzzle: Sudoku, cell: Cell, words: Wording) -> dict[str, str]:
    numbers = {"box": puzzle.box(cell), "row": cell[0], "column": cell[1]}
    return {family: words(f"sudoku.steps.{family}", number=number + 1) for family, number in numbers.items()}


def _single(puzzle: Sudoku, layout: Layout, family: str, candidate: int, words: Wording) -> Step:
    cell, digit = layout.cell(candidate), layout.digit(candidate)
    name = "last_digit" if family == "cell" else "last_place"
    unit = _units(puzzle, cell, words).get(family)
    text = words.sentence(f"sudoku.steps.{name}", cell=words.cell(cell), digit=puzzle.symbol(digit), unit=unit)
    focus = shaded("focus", map(layout.cell, members(layout.needs[candidate][FAMILIES.index(family)])))
    return Step(
        Level.EASY, words(f"sudoku.techniques.{name}"), text, (focus,), (numeral(puzzle, cell, digit, "answer"),)
    )


def _pattern(puzzle: Sudoku, layout: Layout, level: Level, pattern: Pattern, words: Wording) -> Step:
    def cells_of(candidates: Iterable[int]) -> list[Cell]:
        return list(dict.fromkeys(map(layout.cell, candidates)))

    def claim(key: str, candidate: int) -> str:
        return words(
            f"sudoku.steps.{key}", cell=words.cell(layout.cell(candidate)), digit=puzzle.symbol(layout.digit(candidate))
        )

    cells, struck = cells_of(pattern.candidates), list(members(pattern.struck))
    units = [_units(puzzle, cell, words) for cell in cells]
    shared = [unit for unit in units[0].values() if all(unit in other.values() for other in units)]
    if pattern.name == "locked":  # the unit that the digit is locked in is the one that loses nothing
        shared = [unit for unit in shared if unit not in _units(puzzle, layout.cell(struck[0]), words).values()]
    losses = []
    for cell in cells_of(struck):
        digits = [layout.digit(candidate) for candidate in struck if layout.cell(candidate) == cell]
        losses.append(
            words("sudoku.steps.is_not", cell=words.cell(cell), digit=words.series(map(puzzle.symbol, digits), "or"))
        )
    text = words.sentence(
        f"sudoku.steps.{pattern.name}",
        cells=words.cells(cells, "or" if pattern.name == "locked" else "and"),
        digits=words.series(map(puzzle.symbol, sorted(set(map(layout.digit, pattern.candidates))))),
        unit=words.series(shared) if shared else "",
        rows=words.series(sorted({row + 1 for row, _ in cells})),
        columns=words.series(sorted({column + 1 for _, column in cells})),
        pivot=words.cell(cells[0]),
        tips=words.series([claim("is", tip) for tip in pattern.candidates[1:]], "or"),
        start=claim("is_not", pattern.candidates[0]),
        chain="; ".join(map(claim, cycle(("is", "is_not")), pattern.candidates[1:])),
        losses="; ".join(losses),
    )
    return Step(level, words(f"sudoku.techniques.{pattern.name.split('_')[0]}"), text, (shaded("focus", cells),))
