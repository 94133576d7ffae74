"""The variants' rules, as their rule sheets give them. Each raises WrongAnswer naming the first one broken."""

from collections.abc import Callable, Iterable, Mapping

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import Cell, place
from bookgen.kinds.variants.model import CORNERS, Variant

Digits = Mapping[Cell, int]


def verify_x(puzzle: Variant, answer: Digits) -> None:
    _verify_sudoku(puzzle, answer)
    last = puzzle.side - 1
    _no_repeats(answer, (cell for cell in puzzle.cells if cell[0] == cell[1]), lambda _: "the falling diagonal")
    _no_repeats(answer, (cell for cell in puzzle.cells if sum(cell) == last), lambda _: "the rising diagonal")


def verify_jigsaw(puzzle: Variant, answer: Digits) -> None:
    _verify_filled(puzzle, answer)
    _verify_lines(answer, puzzle.cells)
    _no_repeats(answer, puzzle.cells, lambda cell: f"region {puzzle.regions[cell] + 1}")


def verify_samurai(puzzle: Variant, answer: Digits) -> None:
    _verify_filled(puzzle, answer)
    for top, left in CORNERS:
        _verify_lines(answer, [(row, column) for row in range(top, top + 9) for column in range(left, left + 9)])
    _verify_boxes(puzzle, answer, high=3, wide=3)


def verify_killer(puzzle: Variant, answer: Digits) -> None:
    _verify_sudoku(puzzle, answer)
    for cells, total in puzzle.cages:
        digits = [answer[cell] for cell in cells]
        if len(set(digits)) < len(digits):
            raise WrongAnswer(f"a number is repeated in the cage at {place(cells[0])}")
        if sum(digits) != total:
            raise WrongAnswer(f"the cage at {place(cells[0])} adds up to {sum(digits)}, not {total}")


def _verify_sudoku(puzzle: Variant, answer: Digits) -> None:
    _verify_filled(puzzle, answer)
    _verify_lines(answer, puzzle.cells)
    _verify_boxes(puzzle, answer, high=3 if puzzle.side == 9 else 2, wide=2 if puzzle.side == 4 else 3)


def _verify_filled(puzzle: Variant, answer: Digits) -> None:
    for cell, given in sorted(puzzle.givens.items()):
        if answer.get(cell) != given:
            raise WrongAnswer(f"the given {given} at {place(cell)} was changed")
    for cell in puzzle.cells:
        if answer.get(cell) not in puzzle.digits:
            raise WrongAnswer(f"{place(cell)} does not hold a number from 1 to {puzzle.digits[-1]}")
    for cell in sorted(answer.keys() - set(puzzle.cells)):
        raise WrongAnswer(f"{place(cell)} is outside the grids, and holds a number")


def _verify_lines(answer: Digits, cells: list[Cell]) -> None:
    _no_repeats(answer, cells, lambda cell: f"row {cell[0] + 1}")
    _no_repeats(answer, cells, lambda cell: f"column {cell[1] + 1}")


def _verify_boxes(puzzle: Variant, answer: Digits, high: int, wide: int) -> None:
    _no_repeats(
        answer, puzzle.cells, lambda cell: f"the box from {place((cell[0] // high * high, cell[1] // wide * wide))}"
    )


def _no_repeats(answer: Digits, cells: Iterable[Cell], name: Callable[[Cell], str]) -> None:
    seen = set()
    for cell in cells:
        if (name(cell), answer[cell]) in seen:
            raise WrongAnswer(f"{answer[cell]} is repeated in {name(cell)}")
        seen.add((name(cell), answer[cell]))
