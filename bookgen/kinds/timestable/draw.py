"""A times table square as shapes, under a line that says which numbers its headings come from."""

from collections.abc import Sequence
from itertools import groupby

from bookgen.core.drawing import Drawing, Path, Shape, Text
from bookgen.core.grid import Cell
from bookgen.core.shapes import centre, cross, grid_lines, shaded, squares
from bookgen.core.wording import Wording
from bookgen.kinds.timestable.model import CORNER, Numbers, TimesTable


def numeral(cell: Cell, number: int, style: str) -> Text[str]:
    return Text(style, str(number), *centre(cell), size=0.45)


def draw(puzzle: TimesTable, answer: Numbers | None, words: Wording) -> Drawing:
    cells = frozenset(puzzle.size.cells())
    shapes: list[Shape] = [*grid_lines(cells, _part), Path("bold", cross(centre(CORNER), 0.16))]
    for cell, number in sorted((answer or puzzle.givens).items()):
        shapes.append(numeral(cell, number, "given" if cell in puzzle.givens else "answer"))
    return Drawing(
        width=puzzle.size.columns,
        height=puzzle.size.rows,
        ground=[shaded("paper", cells), shaded("clue", [CORNER, *puzzle.top, *puzzle.side])],
        shapes=shapes,
        cells=squares(cells),
        caption=words("timestable.headings", rows=_runs(puzzle.row_numbers), columns=_runs(puzzle.column_numbers)),
        pencil=8,
    )


def _part(cell: Cell) -> tuple[bool, bool]:
    """The corner, the top, the side or the products."""
    return cell[0] > 0, cell[1] > 0


def _runs(numbers: Sequence[int]) -> str:
    """As '2–6, 8, 9'."""
    texts: list[str] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        texts += [f"{run[0]}–{run[-1]}"] if len(run) > 3 else run
    return ", ".join(texts)


def entries(puzzle: TimesTable, answer: Numbers) -> dict[Cell, str]:
    return {cell: str(number) for cell, number in answer.items() if cell not in puzzle.givens}
