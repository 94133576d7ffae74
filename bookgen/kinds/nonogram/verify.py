"""The rules of a nonogram, as the rule sheet gives them."""

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import tabulate
from bookgen.kinds.nonogram.model import SHADED, Nonogram, Shading


def verify(puzzle: Nonogram, answer: Shading) -> None:
    """Raise WrongAnswer naming the first line whose blocks are not its clue's."""
    grid = tabulate(puzzle.size, lambda cell: "#" if answer.get(cell) == SHADED else " ")
    for kind, clues, lines in (("row", puzzle.rows, grid), ("column", puzzle.columns, zip(*grid, strict=True))):
        for number, (clue, line) in enumerate(zip(clues, lines, strict=True), 1):
            blocks = tuple(map(len, "".join(line).split()))
            if blocks != clue:
                found, wanted = (" ".join(map(str, each)) or "0" for each in (blocks, clue))
                raise WrongAnswer(f"{kind} {number} reads {found}, and its clue is {wanted}")
