"""Find the grids among a file's rows: skip titles and count lines, and part one puzzle from the next."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from bookgen.core.errors import BookgenError, WrongAnswer
from bookgen.core.grid import Size
from bookgen.reading.grids.block import ASK, Dialect, Fit, Grid, grid_of, is_heading, size_numbers
from bookgen.reading.grids.rows import Row, Unpack, rows_of
from bookgen.reading.text import each

_MOST_PIECES = 40  # blank lines may part a grid into this many pieces


def read_grids(text: str, dialect: Dialect) -> Iterator[Grid | BookgenError]:
    """Each grid in `text`, or in its place the error that says what is wrong with it."""
    rows = rows_of(text, dialect.unpack)
    blocks = [block for run in _runs(rows, dialect) for block in _blocks(run, dialect)]
    if len(blocks) > 1 or (blocks and len(blocks[0]) > 1):
        promised = _count_line(blocks)
        blocks = [block for block in blocks if any(len(row.cells) > 1 for row in block) or len(block) > 2]
        if promised and blocks and promised[0] > len(blocks) and promised[0] != len(blocks[0][-1].cells):
            yield BookgenError(f"line {promised[1]}: announces {promised[0]} puzzles, but the file has {len(blocks)}.")

    def whole(block: Sequence[Row]) -> Grid:
        grid = grid_of(block, dialect)
        if grid.size.rows == 1 and len(blocks) > 1:
            raise grid.error("this row stands alone. Remove the lines that part it from its grid.")
        if not any(row.blank for row in grid.rows[1:-1]) or all(row.blank for row in grid.rows):
            return grid
        squeezed = Grid([row for row in grid.rows if not row.blank])
        if dialect.judge(grid) == Fit.MAYBE and dialect.judge(squeezed) == Fit.YES:
            raise grid.error("an empty row in this grid may be padding or part of the board. " + ASK)
        return grid

    yield from each(whole, blocks)


def _count_line(blocks: Sequence[Sequence[Row]]) -> tuple[int, int] | None:
    """The number that stands alone before the first puzzle, and its line."""
    first, *rest = blocks[0]
    if len(first.cells) > 1 and rest and len(first.cells) == len(rest[0].cells):
        return None  # a spreadsheet's row with one given in it
    numbers = size_numbers(first)
    return (numbers[0], first.line) if len(numbers) == 1 else None


def _runs(rows: Sequence[Row], dialect: Dialect) -> Iterator[list[Row]]:
    """The stretches of rows between titles."""
    clean = [all(map(dialect.is_cell, row.cells)) for row in rows]
    widths = {len(row.cells) for row, ok in zip(rows, clean, strict=True) if ok and not row.blank}
    titles = {row for row, ok in zip(rows, clean, strict=True) if not ok and _is_title(row, widths, dialect)}
    return (list(run) for is_title, run in groupby(rows, titles.__contains__) if not is_title)


def _is_title(row: Row, widths: set[int], dialect: Dialect) -> bool:
    """Whether a row with strange cells is prose. If not, it is a row with a slip in it, to be reported."""
    if size_numbers(row) or is_heading(row.cells):
        return False
    written = [cell for cell in row.cells if cell]
    strange = [cell for cell in written if not dialect.is_cell(cell)]
    if len(row.cells) in widths and len(strange) == 1 and len(written) > (2 if row.cells[0] in strange else 1):
        return False
    if any(width > 1 and len(row.cells) > width and all(map(dialect.is_cell, row.cells[:width])) for width in widths):
        return not any(row.cells[:2])  # a whole row, with words after it
    has_words = any(re.search(r"[^\W\d_]{2}|[^\W\d_a-zA-Z]|\d[-/.:]\d+[-/.:]\d", cell) for cell in strange)
    if has_words:
        return 4 * len(strange) >= len(written) or written[0] in strange
    return len(row.cells) <= 2 and len(row.cells) not in widths


def _blocks(run: Sequence[Row], dialect: Dialect) -> Iterator[Sequence[Row]]:
    """Part a run into one block for each puzzle."""
    widths = {len(row.cells) for row in run if not row.blank}
    stretches = groupby(run, lambda row: row.blank and len(row.cells) not in widths)
    pieces = [piece for gap, rows in stretches if not gap for piece in _at_size_lines(list(rows))]
    while pieces:
        span = _span(pieces[:_MOST_PIECES], dialect) if len(pieces) > 1 else 1
        block = [row for piece in pieces[:span] for row in piece]
        del pieces[:span]
        if not all(row.blank for row in block) or block[0].framed:
            yield from _at_empty_rows(block, dialect)


def _at_size_lines(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Cut before each count or size line that stands among wider rows."""
    start = 0
    if max(len(row.cells) for row in rows) > 2:
        for at, row in enumerate(rows[1:-1], 1):
            numbers, below = size_numbers(row), rows[at + 1]
            heads = len(numbers) == 2 and len(below.cells) in numbers and len(row.cells) != len(below.cells)
            if heads and (size_numbers(rows[start]) or start == at):
                yield rows[start:at]
                start = at
    yield rows[start:]


def _span(pieces: Sequence[Sequence[Row]], dialect: Dialect) -> int:
    """How many of `pieces`, which blank lines part, make up the first grid."""
    if len(pieces[0]) == 1 and len(size_numbers(pieces[0][0])) == 2 and len(pieces[1][0].cells) > 2:
        return 1 + _span(pieces[1:], dialect) if len(pieces) > 2 else 2  # a size line, set apart
    if len(pieces[0]) > 1 and _fit(pieces[0], dialect) == Fit.YES and _fit(pieces[1], dialect) != Fit.NO:
        return 1
    width, rows = len(pieces[0][-1].cells), list(pieces[0])
    span = 1
    for count, piece in enumerate(pieces[1:], 2):
        if len(piece[0].cells) != width and (width <= 2 or len(piece) > 1 or len(rows) >= count):
            break
        rows += piece
        if len(rows) == count:  # double spacing
            span = count
        elif _fit(rows, dialect) == Fit.YES:
            return count
    return span


def _at_empty_rows(block: Sequence[Row], dialect: Dialect) -> Sequence[Sequence[Row]]:
    """In a spreadsheet, an empty row is part of the board unless only cutting there makes sense."""
    pieces = [list(rows) for blank, rows in groupby(block, lambda row: row.blank) if not blank]
    if len(pieces) < 2 or _fit(block, dialect) != Fit.NO:
        return [block]
    fitting = all(_fit(piece, dialect) != Fit.NO for piece in pieces)
    return pieces if fitting and any(_fit(piece, dialect) == Fit.YES for piece in pieces) else [block]


def _fit(block: Sequence[Row], dialect: Dialect) -> Fit:
    try:
        return dialect.judge(grid_of(block, dialect))
    except BookgenError:
        return Fit.NO


def read_grid(text: str, is_cell: Callable[[str], object], advice: str, size: Size, unpack: Unpack = tuple) -> Grid:
    """The one grid in `text`, which must have the given size: an answer to a puzzle."""
    dialect = Dialect(is_cell, advice, lambda grid: Fit.YES if grid.size == size else Fit.NO, unpack)
    grid, *others = read_grids(text, dialect)
    if isinstance(grid, BookgenError):
        raise grid
    if others:
        raise BookgenError(f"holds {len(others) + 1} grids where one answer is needed.")
    if grid.size != size:
        raise WrongAnswer(f"the answer is {grid.size}, but the puzzle is {size}")
    return grid
