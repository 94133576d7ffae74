"""A sudoku as shapes."""

from bookgen.core.drawing import Drawing, Shape, Text
from bookgen.core.grid import Cell
from bookgen.core.shapes import centre, grid_lines, shaded, squares
from bookgen.core.wording import Wording
from bookgen.kinds.sudoku.model import Digits, Sudoku


def numeral(puzzle: Sudoku, cell: Cell, digit: int, style: str) -> Text[str]:
    return Text(style, puzzle.symbol(digit), *centre(cell), size=0.6 if puzzle.side < 10 else 0.55)


def draw(puzzle: Sudoku, answer: Digits | None, words: Wording) -> Drawing:
    cells = frozenset(puzzle.size.cells())
    shapes: list[Shape] = [*grid_lines(cells, puzzle.box)]
    for cell, digit in sorted((answer or puzzle.givens).items()):
        shapes.append(numeral(puzzle, cell, digit, "given" if cell in puzzle.givens else "answer"))
    ground = [shaded("paper", cells)]
    caption = words("sudoku.symbols", first=puzzle.symbols[0], last=puzzle.symbols[-1]) if puzzle.symbols else ""
    return Drawing(
        width=puzzle.side, height=puzzle.side, ground=ground, shapes=shapes, cells=squares(cells), caption=caption
    )


def entries(puzzle: Sudoku, answer: Digits) -> dict[Cell, str]:
    return {cell: puzzle.symbol(digit) for cell, digit in answer.items() if cell not in puzzle.givens}
