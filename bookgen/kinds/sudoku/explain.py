"""A sudoku's walkthrough: the grader's own patterns, with the singles between them one at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle

from bookgen.core.drawing import Path, Shape
from bookgen.core.grid import Cell
from bookgen.core.kind import Step
from bookgen.core.levels import Level
from bookgen.core.shapes import centre, cross, line, shaded
from bookgen.core.wording import Wording
from bookgen.kinds.sudoku.candidates import FAMILIES, Layout, opening
from bookgen.kinds.sudoku.draw import numeral
from bookgen.kinds.sudoku.model import BOXES, Sudoku
from bookgen.kinds.sudoku.techniques import Pattern, easiest
from bookgen.logic.bits import members

# The names of the boxes' places, by how many lie that way.
_DOWN = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_ACROSS = {2: ("left", "right"), 3: ("left", "middle", "right")}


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


def _box(puzzle: Sudoku, cell: Cell, words: Wording) -> str:
    """By its place, or by counting in a grid that has more boxes than places have names."""
    box = BOXES[puzzle.side]
    down, across = _DOWN.get(puzzle.side // box.rows), _ACROSS.get(puzzle.side // box.columns)
    if down and across:
        return words(f"sudoku.boxes.{down[cell[0] // box.rows]}_{across[cell[1] // box.columns]}")
    return words("sudoku.steps.box", number=puzzle.box(cell) + 1)


def _units(puzzle: Sudoku, cell: Cell, words: Wording) -> dict[str, str]:
    return {
        "box": _box(puzzle, cell, words),
        "row": words("sudoku.steps.row", number=cell[0] + 1),
        "column": words("sudoku.steps.column", number=cell[1] + 1),
    }


def _struck_out(puzzle: Sudoku, cell: Cell, digits: Sequence[int]) -> list[Shape]:
    """The digits that a cell loses, at full size and each struck through. A cross stands for more than fit."""
    across = 2 if all(len(puzzle.symbol(digit)) == 1 for digit in digits) else 1
    rows = [digits[at : at + across] for at in range(0, len(digits), across)]
    if len(rows) > 2:
        return [Path("fine", cross(centre(cell), 0.3))]
    shapes: list[Shape] = []
    for down, row in enumerate(rows):
        for right, digit in enumerate(row):
            text = numeral(puzzle, cell, digit, "muted")
            x, y = text.x + 0.44 * (right - (len(row) - 1) / 2), text.y + 0.48 * (down - (len(rows) - 1) / 2)
            reach = 0.3 if len(digits) == 1 else 0.2
            shapes += [replace(text, x=x, y=y), Path("fine", [line([(x - reach, y + reach), (x + reach, y - reach)])])]
    return shapes


def _single(puzzle: Sudoku, layout: Layout, family: str, candidate: int, words: Wording) -> Step:
    cell, digit = layout.cell(candidate), layout.digit(candidate)
    name = "last_digit" if family == "cell" else "last_place"
    unit = words("sudoku.steps.its_box") if family == "box" else _units(puzzle, cell, words).get(family)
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
    focus: list[Shape] = [shaded("focus", cells)]
    for cell in cells_of(struck):
        digits = [layout.digit(candidate) for candidate in struck if layout.cell(candidate) == cell]
        focus += _struck_out(puzzle, cell, digits)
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
    return Step(level, words(f"sudoku.techniques.{pattern.name.split('_')[0]}"), text, tuple(focus))
