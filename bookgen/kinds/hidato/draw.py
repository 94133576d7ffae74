"""A Hidato as shapes: the board, its numbers, and in the key a short link from each number to the next."""

from collections.abc import Iterable
from itertools import pairwise

from bookgen.core.drawing import Contour, Drawing, Path, Shape, Text
from bookgen.core.grid import Cell, enclosed_holes
from bookgen.core.shapes import centre, circle, grid_lines, line, shaded, squares
from bookgen.core.wording import Wording
from bookgen.kinds.hidato.model import Hidato, Numbers


class Squares:
    """How a walkthrough marks and names square cells."""

    def __init__(self, puzzle: Hidato) -> None:
        self.puzzle = puzzle

    def shaded(self, style: str, cells: Iterable[Cell]) -> Path[str]:
        return shaded(style, cells)

    def numeral(self, cell: Cell, number: int, style: str) -> Text[str]:
        """One size for the whole board, at which its longest number fits inside a ring."""
        return Text(style, str(number), *centre(cell), size=0.5 if self.puzzle.last < 100 else 0.41)

    def name(self, cell: Cell, words: Wording) -> str:
        return words.cell(cell)


def draw(puzzle: Hidato, answer: Numbers | None, words: Wording) -> Drawing:
    page, numbers = Squares(puzzle), answer or puzzle.givens
    ends = sorted(cell for cell, number in numbers.items() if number in (1, puzzle.last))
    ground = [shaded("paper", puzzle.cells), shaded("hole", enclosed_holes(puzzle.cells, puzzle.size))]
    shapes: list[Shape] = [*grid_lines(puzzle.cells)]
    if answer:
        shapes.append(Path("trail", [_link(*pair) for pair in pairwise(sorted(answer, key=answer.__getitem__))]))
    else:
        ground.append(shaded("clue", puzzle.givens.keys() - set(ends)))
    shapes.append(Path("solid", [circle(centre(cell), 0.41) for cell in ends]))
    for cell, number in sorted(numbers.items()):
        style = "reversed" if cell in ends else "given" if cell in puzzle.givens else "answer"
        shapes.append(page.numeral(cell, number, style))
    return Drawing(
        width=puzzle.size.columns,
        height=puzzle.size.rows,
        ground=ground,
        shapes=shapes,
        cells=squares(puzzle.cells),
        aside=words("hidato.numbers", last=puzzle.last),
    )


def _link(one: Cell, other: Cell) -> Contour:
    """It stops short of both numbers, which leave more room above and below them than at their sides."""
    (x, y), down, right = centre(one), other[0] - one[0], other[1] - one[1]
    clear = 0.41 if not down else 0.36 if right else 0.33
    return line([(x + right * share, y + down * share) for share in (clear, 1 - clear)])


def entries(puzzle: Hidato, answer: Numbers) -> dict[Cell, str]:
    return {cell: str(number) for cell, number in answer.items() if cell not in puzzle.givens}
