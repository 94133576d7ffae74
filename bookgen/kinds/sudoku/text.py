"""Sudoku as text: rows of numbers with `.` for empty, boxed or not, or a whole grid on one line."""

import re
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, grid_text, symmetries, tabulate
from bookgen.kinds.sudoku.model import Digits, Sudoku
from bookgen.logic.engine.rules import BOXES
from bookgen.reading.grids.block import Dialect, Fit, Grid, square_side
from bookgen.reading.grids.find import read_grid, read_grids
from bookgen.reading.grids.numbers import Blank, meaning
from bookgen.reading.grids.rows import Row
from bookgen.reading.text import Line, each, lines_of

_ADVICE = "A cell is a number, or . or 0 for empty."
_LETTERS = {letter: value for value, pair in enumerate(zip("ABCDEFG", "abcdefg", strict=True), 10) for letter in pair}
_RUN = re.compile(r"[0-9A-Ga-gxX.*_?-]{16,}")  # perhaps a grid on one line


def _value(text: str) -> int | Blank | None:
    return _LETTERS.get(text) or meaning(text)


def _unpack(cells: Sequence[str]) -> tuple[str, ...]:
    """Part cells that are typed without spaces, as in `53. .7. ...`."""
    joined = "".join(cells)
    is_parted = len(cells) in BOXES and all(len(cell) <= 2 for cell in cells)
    if is_parted or len(joined) < 4 or not all(cells) or 4 * sum(not _value(mark) for mark in joined) > len(joined):
        return tuple(cells)
    is_size_line = len(cells) == 2 and cells[0] == cells[1] and cells[0] in ("12", "16")
    return tuple(cells if is_size_line or (len(cells) > 1 and len(joined) not in BOXES) else joined)


def _judge(grid: Grid) -> Fit:
    return Fit.YES if grid.size.rows == grid.size.columns and grid.size.rows in BOXES else Fit.NO


def read(text: str) -> Iterator[Sudoku | BookgenError]:
    text = _without_notes(text)
    if one_liners := _one_liners(text):
        return each(lambda line: _puzzle(_folded(line)), one_liners)
    return each(_puzzle, read_grids(text, Dialect(_value, _ADVICE, _judge, _unpack)))


def _without_notes(text: str) -> str:
    """Blank what sudoku programs add: notes after #, and every [Section] but the puzzle's. Frames become rules."""
    lines = [line.text for line in lines_of(text)]
    has_sections = any(line.strip().lower() == "[puzzle]" for line in lines)
    kept, is_wanted = [], not has_sections
    for line in lines:
        section = has_sections and re.fullmatch(r"\s*\[([A-Za-z ]+)\]\s*", line)
        if section:
            is_wanted = section[1].lower() == "puzzle"
        if section or not is_wanted or re.match(r"\s*#[A-Za-z]", line):
            line = ""
        kept.append(line.replace("*", "+") if re.fullmatch(r"\s*\*[-+*]*---[-+*]*\*\s*", line) else line)
    return "\n".join(kept)


def _one_liners(text: str) -> list[Line]:
    """The grids of a file that has one to a line, perhaps among names, ratings and answers. Else nothing."""
    found, rows = [], []
    for number, line in lines_of(text):
        fields, bare = line.strip("[] ").split(","), re.sub(r"""[\s/|,;\[\]'"]""", "", line)
        runs = [bare] if len(bare) == 81 and _RUN.fullmatch(bare) else _RUN.findall(line)
        if len(fields) == 81 and all(len(field.strip()) < 2 for field in fields):
            runs = ["".join(field.strip() or "." for field in fields)]
        if runs := [run for run in runs if run.strip("-_*")]:
            found.append(Line(number, next((run for run in runs if len(run) == 81), max(runs, key=len))))
        elif re.fullmatch(r"[0-9.]{9,}", bare):
            rows.append(Line(number, bare))  # out of place among one-line grids, so it will be reported
    are_rows = all(len(line.text) <= 16 for line in found) and any(line.text.strip("01234.*_?-") for line in found)
    return (
        []
        if are_rows or not any(len(line.text) == 16 or len(line.text) > 30 for line in found)
        else sorted(found + rows)
    )


def _folded(line: Line) -> Grid:
    side = next((side for side in BOXES if side * side == len(line.text)), None)
    if side is None:
        raise line.error(f"has {len(line.text)} cells. In a file of one-line sudoku, each 9x9 has 81.")
    return Grid([Row(line.number, tuple(line.text[at : at + side])) for at in range(0, side * side, side)])


def _puzzle(grid: Grid) -> Sudoku:
    side = square_side(grid, max(BOXES))
    if side not in BOXES:
        raise grid.error(f"the grid is {grid.size}, but a sudoku's side is one of {', '.join(map(str, BOXES))}.")
    symbols = _symbols_from_zero(grid, side)
    givens = _digits(grid, from_zero=bool(symbols))
    for cell, digit in givens.items():
        if digit > side:
            raise grid.error(f"{digit} is too large for a {grid.size} sudoku.", cell)
    return Sudoku(side, givens, symbols)


def _is_zero(text: str) -> bool:
    return bool(re.fullmatch(r"0+(\.0+)?", text))


def _symbols_from_zero(grid: Grid, side: int) -> tuple[str, ...]:
    """The symbols of a grid whose 0 is a digit. Zeros that share a row, column or box can only be empty cells."""
    zeros = [cell for cell, text in grid.items() if _is_zero(text)]
    units: list[Callable[[Cell], int]] = [itemgetter(0), itemgetter(1), Sudoku(side, {}).box]
    if not zeros or any(len(set(map(unit, zeros))) < len(zeros) for unit in units):
        return ()
    values = [_value(text) for _, text in grid.items() if not _is_zero(text)]
    has_blanks, has_top = not all(isinstance(value, int) for value in values), side in values
    if side > 9 and not has_top:
        has_letters = any(text in _LETTERS for _, text in grid.items())
        return tuple(f"{number:X}" if has_letters else str(number) for number in range(side))
    if has_blanks and (side > 9 or not has_top):
        raise grid.error(
            "has both 0 and another mark for empty, so 0 may be a digit. "
            "Use . for every empty cell, and number the digits from 1.",
            zeros[0],
        )
    return ()


def _digits(grid: Grid, from_zero: bool) -> Digits:
    digits = {cell: value for cell, text in grid.items() if isinstance(value := _value(text), int)}
    if not from_zero:
        return digits
    return {cell: digits.get(cell, 0) + 1 for cell, text in grid.items() if cell in digits or _is_zero(text)}


def read_answer(puzzle: Sudoku, text: str) -> Digits:
    text = _without_notes(text)
    lines = _one_liners(text)
    if len(lines) == 1 and len(lines[0].text) == puzzle.size.area:
        return _digits(_folded(lines[0]), bool(puzzle.symbols))
    return _digits(read_grid(text, _value, _ADVICE, puzzle.size, _unpack), bool(puzzle.symbols))


def write(puzzle: Sudoku) -> str:
    return write_answer(puzzle, puzzle.givens)


def write_answer(puzzle: Sudoku, digits: Digits) -> str:
    return grid_text(tabulate(puzzle.size, lambda cell: puzzle.symbol(digits[cell]) if cell in digits else "."), " ")


def canonical(puzzle: Sudoku) -> str:
    def renamed(rows: Sequence[Sequence[int]]) -> list[int]:
        names = {0: 0}
        return [names.setdefault(digit, len(names)) for row in rows for digit in row]

    return str(min(map(renamed, symmetries(tabulate(puzzle.size, lambda cell: puzzle.givens.get(cell, 0))))))
