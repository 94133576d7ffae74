"""A binary puzzle as text: rows of 0, 1 and `.` for empty."""

from collections.abc import Sequence
from functools import partial

from bookgen.core.grid import Size, symmetries, tabulate
from bookgen.core.notation import Notation
from bookgen.kinds.binary.model import Binary
from bookgen.logic.engine.rules import Filling
from bookgen.reading.strict import answer_in, numbers_in, numbers_text, puzzles_in, side_of
from bookgen.reading.text import Line

_SIDES = range(4, 21, 2)


def _puzzle(lines: Sequence[Line]) -> Binary:
    size = Size(side_of(lines[0], _SIDES), len(lines))
    if size.rows not in _SIDES:
        raise lines[-1].error(f"the grid has {size.rows} rows, and should have an even number from 4 to 20.")
    givens = numbers_in(lines, size, range(2))
    if len(givens) == size.area and size.columns < size.rows:  # as when a spreadsheet's empty cells were left blank
        raise lines[0].error(f"has {size.columns} cells, and none is empty in any row. Use . for an empty cell.")
    return Binary(size, givens)


def _canonical(puzzle: Binary) -> str:
    """0 and 1 may be exchanged too."""
    rows = tabulate(puzzle.size, lambda cell: str(puzzle.givens.get(cell, ".")))
    forms = ["/".join(map("".join, turned)) for turned in symmetries(rows)]
    return min(*forms, *(form.translate(str.maketrans("01", "10")) for form in forms))


NOTATION: Notation[Binary, Filling] = Notation(
    read=partial(puzzles_in, parse=_puzzle),
    write=lambda puzzle: numbers_text(puzzle.size, puzzle.givens),
    read_answer=lambda puzzle, text: answer_in(text, puzzle.size, range(2)),
    write_answer=lambda puzzle, answer: numbers_text(puzzle.size, answer),
    canonical=_canonical,
)
