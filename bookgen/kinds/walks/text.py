"""Maps as text: rows of `.`, `#`, `S` and `G`, or a MovingAI `.map` file. A walk is `row,col` pairs."""

import re
from collections.abc import Iterator, Sequence

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, grid_text, place, symmetries, tabulate
from bookgen.kinds.walks.model import Map, Walk
from bookgen.reading.grids.block import Fit, Grid
from bookgen.reading.grids.marks import Marks, spelled
from bookgen.reading.grids.rows import LONGEST_SIDE, Row
from bookgen.reading.integers import integers
from bookgen.reading.text import Line, each, lines_of

_MARKS = Marks(spelled("._-0", "#Xx*1", "Ss", "GgEe"), "A square is . for floor, # for a wall, S or G.")
_MOVING_AI = str.maketrans(".GS@OTW", "...####")  # its G and S are kinds of ground


def read(
    text: str, start: Cell | None = None, goal: Cell | None = None, *, diagonal: bool
) -> Iterator[Map | BookgenError]:
    def judge(grid: Grid) -> Fit:
        ends = [len(_MARKS.cells(grid, mark)) for mark in "SG"]
        return Fit.YES if ends == [1, 1] else Fit.MAYBE if start and goal and ends == [0, 0] else Fit.NO

    def parse(grid: Grid) -> Map:
        if max(grid.size.columns, grid.size.rows) > LONGEST_SIDE:
            raise grid.error(f"the map is {grid.size}, and the limit is {LONGEST_SIDE} a side.")
        floor = frozenset(grid.size.cells()) - _MARKS.cells(grid, "#")
        return Map(grid.size, floor, _end(grid, floor, "S", start), _end(grid, floor, "G", goal), diagonal)

    if re.match(r"\s*type\s+octile", text):
        return each(lambda lines: parse(_moving_ai(lines)), [lines_of(text)])
    return each(parse, _MARKS.grids(_with_floor(text), judge))


def _with_floor(text: str) -> str:
    """Mazes are often typed with spaces for floor. A solid first row of wall shows when that is so."""
    if "." in text or not re.search(r"^\s*[#XSG]{2,} ?[#XSG]{2,}\s*$", text, re.MULTILINE):
        return text
    rows = [row.strip() if re.fullmatch(r"\s*[#X][#X SGEsg]*[#X]\s*", row) else row for _, row in lines_of(text)]
    return "\n".join(row.replace(" ", ".") if re.fullmatch("[#X SGEsg]+", row) else row for row in rows)


def _moving_ai(lines: Sequence[Line]) -> Grid:
    written = [Line(number, text.strip()) for number, text in lines if text.strip()]
    header = re.fullmatch(
        r"height ([0-9]{1,6}) width ([0-9]{1,6}) map", " ".join(" ".join(t for _, t in written[1:4]).split())
    )
    if not header or len(written) < 5:
        raise written[0].error("a MovingAI map needs its height, its width, the word 'map' and then its rows.")
    if len(written) - 4 != int(header[1]):
        raise written[1].error(f"the height is {header[1]}, but {len(written) - 4} rows follow.")
    for line in written[4:]:
        if len(line.text) != int(header[2]) or line.text.translate(_MOVING_AI).strip(".#"):
            raise line.error(f"is not a row of {header[2]} of the marks . G S @ O T W.")
    return Grid([Row(number, tuple(text.translate(_MOVING_AI))) for number, text in written[4:]])


def _end(grid: Grid, floor: frozenset[Cell], mark: str, chosen: Cell | None) -> Cell:
    field = "start" if mark == "S" else "goal"
    if chosen:
        if chosen not in floor:
            raise BookgenError(f"`{field}`: {place(chosen)} is a wall or is off the map. Both count from 1.", field)
        return chosen
    found = sorted(_MARKS.cells(grid, mark))
    if not found:
        raise grid.error(f"the map has no {mark}. Add one, or give `{field}=ROW,COL`.")
    if len(found) > 1:
        raise grid.error(f"the map has a second {mark}.", found[1])
    return found[0]


def read_answer(puzzle: Map, text: str) -> Walk:
    numbers = integers(text)
    if len(numbers) % 2:
        raise BookgenError("has an odd count of numbers. Write each square as row,col.")
    return [(row - 1, column - 1) for row, column in zip(numbers[::2], numbers[1::2], strict=True)]


def _rows(puzzle: Map) -> list[list[str]]:
    ends = {puzzle.start: "S", puzzle.goal: "G"}
    return tabulate(puzzle.size, lambda cell: ends.get(cell) or "#."[cell in puzzle.floor])


def write(puzzle: Map) -> str:
    return grid_text(_rows(puzzle))


def write_answer(puzzle: Map, walk: Walk) -> str:
    return " ".join(f"{row + 1},{column + 1}" for row, column in walk)


def canonical(puzzle: Map) -> str:
    return min(map(grid_text, symmetries(_rows(puzzle))))
