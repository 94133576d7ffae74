"""A Hidato as shapes: the board, its numbers, and in the key the path behind them."""

from bookgen.core.drawing import Drawing, Path, Shape, Text
from bookgen.core.grid import Cell, enclosed_holes
from bookgen.core.shapes import centre, circle, grid_lines, line, shaded, squares
from bookgen.core.wording import Wording
from bookgen.kinds.hidato.model import Hidato, Numbers


def draw(puzzle: Hidato, answer: Numbers | None, words: Wording) -> Drawing:
    numbers = answer or puzzle.givens
    ground = [shaded("paper", puzzle.cells), shaded("hole", enclosed_holes(puzzle.cells, puzzle.size))]
    if answer:
        ground.append(Path("trail", [line(map(centre, sorted(answer, key=answer.__getitem__)))]))
    ends = sorted(cell for cell, number in numbers.items() if number in (1, puzzle.last))
    shapes: list[Shape] = [*grid_lines(puzzle.cells), Path("ring", [circle(centre(cell), 0.42) for cell in ends])]
    for cell, number in sorted(numbers.items()):
        shapes.append(numeral(puzzle, cell, number, "given" if cell in puzzle.givens else "answer"))
    size = puzzle.size
    return Drawing(width=size.columns, height=size.rows, ground=ground, shapes=shapes, cells=squares(puzzle.cells))


def entries(puzzle: Hidato, answer: Numbers) -> dict[Cell, str]:
    return {cell: str(number) for cell, number in answer.items() if cell not in puzzle.givens}


def numeral(puzzle: Hidato, cell: Cell, number: int, style: str) -> Text[str]:
    """One size for the whole board, at which its longest number fits inside a ring."""
    return Text(style, str(number), *centre(cell), size=0.5 if puzzle.last < 100 else 0.41)
