"""Find the grids among a file's rows: skip titles, use size lines, and tell padding from empty cells.

Where a layout can be read in several ways, the kind's own `Notation.judge` picks one. If it cannot, the
reader asks. It never guesses in silence.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby, product
from string import ascii_uppercase

from bookgen.core.errors import BookgenError, WrongAnswer, excerpt
from bookgen.core.grid import Cell, Size
from bookgen.core.reading.rows import Row, Unpack, rows_of
from bookgen.core.reading.text import each

_MOST_PIECES = 40  # blank lines may part a grid into this many pieces
_MOST_PADDING = 6  # empty rows or columns at one edge that may yet be part of the board
_ASK = "Delete the padding, or put 0 in every empty cell of the board."


class Fit(IntEnum):
    """How well a grid would do as a puzzle."""

    NO = 0
    MAYBE = 1
    YES = 2  # the content itself proves the size, as when the largest given equals the number of cells


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells as typed, which remembers its lines for error messages."""

    rows: Sequence[Row]

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0].cells), len(self.rows))

    def items(self) -> Iterator[tuple[Cell, str]]:
        return (((r, c), text) for r, row in enumerate(self.rows) for c, text in enumerate(row.cells))

    def error(self, message: str, cell: Cell = (0, 0)) -> BookgenError:
        return BookgenError(f"line {self.rows[cell[0]].line}: {message}")


@dataclass(frozen=True)
class Notation:
    """How one kind's grids are written."""

    is_cell: Callable[[str], object]
    advice: str  # what a cell may hold
    judge: Callable[[Grid], Fit]
    unpack: Unpack = tuple  # for cells written without separators
    headings: bool = True  # whether a first row of A, B, C or 1, 2, 3 may be a table's heading


def read_grids(text: str, notation: Notation) -> Iterator[Grid | BookgenError]:
    """Each grid in `text`, or in its place the error that says what is wrong with it."""
    rows = rows_of(text, notation.unpack)
    blocks = [block for run in _runs(rows, notation) for block in _blocks(run, notation)]
    if len(blocks) > 1 or (blocks and len(blocks[0]) > 1):
        promised = _count_line(blocks)
        blocks = [block for block in blocks if any(len(row.cells) > 1 for row in block) or len(block) > 2]
        if promised and blocks and promised[0] > len(blocks) and promised[0] != len(blocks[0][-1].cells):
            yield BookgenError(f"line {promised[1]}: announces {promised[0]} puzzles, but the file has {len(blocks)}.")

    def whole(block: Sequence[Row]) -> Grid:
        grid = _grid(block, notation)
        if grid.size.rows == 1 and len(blocks) > 1:
            raise grid.error("this row stands alone. Remove the lines that part it from its grid.")
        if not any(row.blank for row in grid.rows[1:-1]) or all(row.blank for row in grid.rows):
            return grid
        squeezed = Grid([row for row in grid.rows if not row.blank])
        if notation.judge(grid) == Fit.MAYBE and notation.judge(squeezed) == Fit.YES:
            raise grid.error("an empty row in this grid may be padding or part of the board. " + _ASK)
        return grid

    yield from each(whole, blocks)


def _count_line(blocks: Sequence[Sequence[Row]]) -> tuple[int, int] | None:
    """The number that stands alone before the first puzzle, and its line."""
    numbers = _numbers(blocks[0][0])
    return (numbers[0], blocks[0][0].line) if len(numbers) == 1 else None


def _numbers(row: Row) -> list[int]:
    """A row's one or two numbers, if that is all it holds: it may be a count or a size line."""
    match = re.fullmatch(r"([0-9]{1,4})(?: ?[xX ] ?([0-9]{1,4}))?", " ".join(row.cells).strip())
    return [int(number) for number in match.groups() if number] if match else []


def _runs(rows: Sequence[Row], notation: Notation) -> Iterator[list[Row]]:
    """The stretches of rows between titles."""
    clean = [all(map(notation.is_cell, row.cells)) for row in rows]
    widths = {len(row.cells) for row, ok in zip(rows, clean, strict=True) if ok and not row.blank}
    titles = {row for row, ok in zip(rows, clean, strict=True) if not ok and _is_title(row, widths, notation)}
    return (list(run) for is_title, run in groupby(rows, titles.__contains__) if not is_title)


def _is_title(row: Row, widths: set[int], notation: Notation) -> bool:
    """Whether a row with strange cells is prose. If not, it is a row with a slip in it, to be reported."""
    if _numbers(row) or _labels(row.cells):
        return False
    written = [cell for cell in row.cells if cell]
    strange = [cell for cell in written if not notation.is_cell(cell)]
    if len(row.cells) in widths and len(strange) == 1 and len(written) > (2 if row.cells[0] in strange else 1):
        return False
    has_words = any(re.search(r"[^\W\d_]{2}|[^\W\d_a-zA-Z]|\d[-/.:]\d+[-/.:]\d", cell) for cell in strange)
    if has_words:
        return 4 * len(strange) >= len(written) or written[0] in strange
    return len(row.cells) <= 2 and len(row.cells) not in widths


def _labels(cells: Sequence[str]) -> bool:
    """Whether cells count A, B, C or 1, 2, 3 or 0, 1, 2, as the headings of a table do."""
    written = [cell.upper() for cell in (cells if cells[0] else cells[1:])]
    counts = (ascii_uppercase, *([str(n + first) for n in range(len(written))] for first in (0, 1)))
    return len(written) > 2 and any(written == list(count[: len(written)]) for count in counts)


def _blocks(run: Sequence[Row], notation: Notation) -> Iterator[Sequence[Row]]:
    """Part a run into one block for each puzzle."""
    widths = {len(row.cells) for row in run if not row.blank}
    stretches = groupby(run, lambda row: row.blank and len(row.cells) not in widths)
    pieces = [piece for gap, rows in stretches if not gap for piece in _at_size_lines(list(rows))]
    while pieces:
        span = _span(pieces[:_MOST_PIECES], notation) if len(pieces) > 1 else 1
        block = [row for piece in pieces[:span] for row in piece]
        del pieces[:span]
        if not all(row.blank for row in block) or block[0].framed:
            yield from _at_empty_rows(block, notation)


def _at_size_lines(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Cut before each count or size line that stands among wider rows."""
    start = 0
    if max(len(row.cells) for row in rows) > 2:
        for at, row in enumerate(rows[1:-1], 1):
            numbers, below = _numbers(row), rows[at + 1]
            heads = len(numbers) == 2 and len(below.cells) in numbers and len(row.cells) != len(below.cells)
            if heads and (_numbers(rows[start]) or start == at):
                yield rows[start:at]
                start = at
    yield rows[start:]


def _span(pieces: Sequence[Sequence[Row]], notation: Notation) -> int:
    """How many of `pieces`, which blank lines part, make up the first grid."""
    if len(pieces[0]) == 1 and len(_numbers(pieces[0][0])) == 2 and len(pieces[1][0].cells) > 2:
        return 1 + _span(pieces[1:], notation) if len(pieces) > 2 else 2  # a size line, set apart
    if len(pieces[0]) > 1 and _fit(pieces[0], notation) == Fit.YES and _fit(pieces[1], notation) != Fit.NO:
        return 1
    width, rows = len(pieces[0][-1].cells), list(pieces[0])
    span = 1
    for count, piece in enumerate(pieces[1:], 2):
        if len(piece[0].cells) != width and (width <= 2 or len(piece) > 1 or len(rows) >= count):
            break
        rows += piece
        if len(rows) == count:  # double spacing
            span = count
        elif _fit(rows, notation) == Fit.YES:
            return count
    return span


def _at_empty_rows(block: Sequence[Row], notation: Notation) -> Sequence[Sequence[Row]]:
    """In a spreadsheet, an empty row is part of the board unless only cutting there makes sense."""
    pieces = [list(rows) for blank, rows in groupby(block, lambda row: row.blank) if not blank]
    if len(pieces) < 2 or _fit(block, notation) != Fit.NO:
        return [block]
    fitting = all(_fit(piece, notation) != Fit.NO for piece in pieces)
    return pieces if fitting and any(_fit(piece, notation) == Fit.YES for piece in pieces) else [block]


def _fit(block: Sequence[Row], notation: Notation) -> Fit:
    try:
        return notation.judge(_grid(block, notation))
    except BookgenError:
        return Fit.NO


def _grid(block: Sequence[Row], notation: Notation) -> Grid:
    """The one way to read a block."""
    size: list[int] = []
    head = block[0]
    while len(block) > 1 and _numbers(block[0]) and len(block[0].cells) != len(block[-1].cells):
        head, size, block = block[0], _numbers(block[0]), block[1:]
    grid = _choose(_unlabelled(block, notation), notation, size)
    if len(size) == 2 and sorted(size) != sorted((grid.size.columns, grid.size.rows)):
        found = f"{grid.size.rows} rows of {grid.size.columns} cells follow"
        raise BookgenError(f"line {head.line}: gives the size {size[0]} by {size[1]}, but {found}.")
    for cell, text in grid.items():
        if not notation.is_cell(text):
            raise grid.error(f"cell {cell[1] + 1} is {excerpt(text)}. {notation.advice}", cell)
    return grid


def _unlabelled(rows: Sequence[Row], notation: Notation) -> Grid:
    """A rectangle, without the row and column headings or padded size line that a table may have."""
    head, body = rows[0], rows[1:]
    headed = _labels(head.cells) or sorted(_numbers(head)) == sorted((len(head.cells), len(body)))
    if headed and notation.headings and len(body) > 1:
        if _labels([row.cells[0] for row in body]) and (not head.cells[0] or len(head.cells) < len(body[0].cells)):
            return _rectangle([row._replace(cells=row.cells[1:]) for row in body])
        if not all(map(notation.is_cell, head.cells)):
            return _rectangle(body)
        if notation.judge(_rectangle(rows)) != Fit.YES and notation.judge(Grid(body)) == Fit.YES:
            return Grid(body)
    return _rectangle(rows)


def _rectangle(rows: Sequence[Row]) -> Grid:
    widths = Counter(len(row.cells) for row in rows)
    if len(widths) == 1:
        return Grid(rows)
    written = [row._replace(cells=tuple(filter(None, row.cells))) for row in rows if not row.blank]
    if len({len(row.cells) for row in written}) == 1 and any(not c.isdigit() for r in written for c in r.cells):
        gapless = all("  " not in " ".join(row.cells).strip() for row in rows)
        if gapless and 2 * len(written[0].cells) > max(widths):
            return Grid(written)  # stray separators, at the ends of some lines only
    usual = widths.most_common(1)[0][0]
    odd = next(row for row in rows if len(row.cells) != usual)
    raise BookgenError(
        f"line {odd.line}: has {len(odd.cells)} cells where other rows have {usual}. Give every cell a mark."
    )


def _choose(grid: Grid, notation: Notation, size: Sequence[int]) -> Grid:
    """Decide which of a spreadsheet's wholly empty outer rows and columns belong to the board."""
    readings = list(_trimmed(grid))
    if len(readings) == 1:
        return readings[0]
    tightest = readings[-1]
    if len(size) == 2:
        readings = [r for r in readings if sorted(size) == sorted((r.size.columns, r.size.rows))] or [grid]
    fits = [notation.judge(reading) for reading in readings]
    best = [reading for reading, fit in zip(readings, fits, strict=True) if fit == max(fits)]
    if tightest in best and (max(fits) == Fit.YES or all(text for _, text in tightest.items())):
        return tightest
    if len(best) == 1:
        return best[0]
    if grid.rows[0].framed and grid in best:
        return grid
    if max(fits) == Fit.NO:
        return tightest
    raise grid.error("the empty rows or columns at this grid's edge may be padding or part of the board. " + _ASK)


def _trimmed(grid: Grid) -> Iterator[Grid]:
    """The grid with each choice of its empty outer rows and columns cut off, the tightest last."""
    rows = [at for at, row in enumerate(grid.rows) if not row.blank]
    if not rows or all(all(row.cells) for row in grid.rows):
        yield grid
        return
    columns = sorted({column for (_, column), text in grid.items() if text})

    def outwards(inner: int, outer: int) -> range:
        reach = min(abs(outer - inner), _MOST_PADDING)
        return range(inner - reach, inner + 1) if outer < inner else range(inner + reach, inner - 1, -1)

    for top, bottom, left, right in product(
        outwards(rows[0], 0),
        outwards(rows[-1], grid.size.rows - 1),
        outwards(columns[0], 0),
        outwards(columns[-1], grid.size.columns - 1),
    ):
        yield Grid([row._replace(cells=row.cells[left : right + 1]) for row in grid.rows[top : bottom + 1]])


def read_grid(text: str, is_cell: Callable[[str], object], advice: str, size: Size, unpack: Unpack = tuple) -> Grid:
    """The one grid in `text`, which must have the given size: an answer to a puzzle."""
    notation = Notation(is_cell, advice, lambda grid: Fit.YES if grid.size == size else Fit.NO, unpack)
    grid, *others = read_grids(text, notation)
    if isinstance(grid, BookgenError):
        raise grid
    if others:
        raise BookgenError(f"holds {len(others) + 1} grids where one answer is needed.")
    if grid.size != size:
        raise WrongAnswer(f"the answer is {grid.size}, but the puzzle is {size}")
    return grid


def square_side(grid: Grid, most: int) -> int:
    """The side of a grid that must be square."""
    if grid.size.rows != grid.size.columns:
        raise grid.error(f"the grid has {grid.size.rows} rows of {grid.size.columns} cells, but must be square.")
    if grid.size.rows > most:
        raise grid.error(f"the grid is {grid.size}, and the limit is {most} a side.")
    return grid.size.rows
