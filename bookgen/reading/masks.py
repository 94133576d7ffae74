"""Masks: the shapes of boards, drawn in text."""

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, cropped
from bookgen.reading.text import lines_of

_ADVICE = "Draw the board with . for a cell and # for a hole."


def read_mask(text: str) -> frozenset[Cell]:
    """A board drawn in text: `.` for a cell and `#` for a hole as in a puzzle, or any mark on a blank ground."""
    rows = [line.text.expandtabs(2).rstrip() for line in lines_of(text)]
    rows = [row for row in rows if len({*row} - {*" ,;"}) <= 2]  # any other line is a title
    marks = {mark for row in rows for mark in row} - {*" ,;"}
    if not 1 <= len(marks) <= 2:
        raise BookgenError(f"is not a mask. {_ADVICE}")
    if len(marks) == 2:
        rows = [row.translate(str.maketrans("", "", " ,;")) for row in rows if row.strip(" ,;")]
        if len({len(row) for row in rows}) > 1:
            raise BookgenError(f"its rows differ in length. {_ADVICE}")
        marks -= {next((hole for hole in "#Xx*0.-_" if hole in marks), "")}
        if len(marks) == 2:
            raise BookgenError("does not say which mark is a hole. Use . for a cell and # for a hole.")
    elif any("," in row or ";" in row for row in rows):
        rows = ["".join(cell.strip()[:1] or " " for cell in row.replace(";", ",").split(",")) for row in rows]
    if marks == {"."} and len({len(row) for row in rows if row}) > 1 and not any(row.startswith(" ") for row in rows):
        raise BookgenError(f"its rows differ in length. {_ADVICE}")
    cells = cropped({(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in marks})
    if all(column % 2 == 0 for _, column in cells):  # a space after each mark
        return frozenset((row, column // 2) for row, column in cells)
    return cells
