"""Put the deductions of a queens puzzle into words."""

from collections.abc import Iterable

from bookgen.core.drawing import Path, Shape
from bookgen.core.grid import Cell
from bookgen.core.kind import Step
from bookgen.core.levels import Level
from bookgen.core.shapes import centre, circle, shaded
from bookgen.core.wording import Wording
from bookgen.kinds.queens.draw import crown
from bookgen.kinds.queens.logic import Board, Deduction, deductions, opening
from bookgen.kinds.queens.model import Queens
from bookgen.logic.bits import members, only


def explain(puzzle: Queens, words: Wording) -> list[Step]:
    board, free = opening(puzzle)
    steps, placed = [], {row * puzzle.side + column for row, column in puzzle.givens}
    for level, deduction in deductions(board, free):
        steps.append(_step(board, level, deduction, words))
        free ^= deduction.struck
        if deduction.technique == "last":
            placed.update(deduction.squares)
    for row in board.families[0]:  # queens that were left with nothing to strike
        if (row & free).bit_count() == 1 and only(row & free) not in placed:
            steps.append(_step(board, Level.EASY, Deduction("last", 0, [row], squares=[only(row & free)]), words))
    return steps


def _step(board: Board, level: Level, deduction: Deduction, words: Wording) -> Step:
    def cells(squares: Iterable[int]) -> list[Cell]:
        return [divmod(square, board.side) for square in squares]

    def name(unit: int) -> str:
        for key, family in zip(("row", "column"), board.families, strict=False):
            if unit in family:
                return words(f"queens.steps.{key}", number=family.index(unit) + 1)
        return words("queens.steps.region", cell=words.cell(cells(members(unit))[0]))

    technique, struck = deduction.technique, cells(members(deduction.struck))
    text = words.sentence(
        f"queens.steps.{technique}",
        units=words.series(map(name, deduction.units)),
        covers=words.series(map(name, deduction.covers)) if deduction.covers else "",
        cell=words.cells(cells(deduction.squares[:1]) or struck, "or"),
        chain=words.cells(cells(deduction.squares[1:])) if deduction.squares[1:] else "",
    )
    marks: list[Shape] = [Path("muted", [circle(centre(cell), 0.07) for cell in struck])]
    if technique == "last":
        marks += crown(cells(deduction.squares)[0], "hollow")
    focus = shaded("focus", cells(members(sum(deduction.units))))
    return Step(level, words(f"queens.techniques.{technique}"), text, (focus,), tuple(marks))
