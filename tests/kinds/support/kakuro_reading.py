"""Read a kakuro's drawing as a person would. Nothing here imports a kind."""

from bookgen.core.drawing import Box
from tests.kinds import sight


def white_cells(drawing):
    white = sight.filled(drawing, "paper") - sight.filled(drawing, "hole")
    return {(row, column): Box(column, row, 1, 1) for row, column in white}


def _grid(drawing, mark):
    return "\n".join(" ".join(mark((r, c)) for c in range(drawing.width)) for r in range(drawing.height))


def split_cells(drawing):
    """A sum is across if it stands above its cell's diagonal, and down if below."""
    lines = (box for box in sight.boxes(drawing, "grid") if box.width == box.height == 1)
    split, white = {sight.cell_at(box.middle): ["", ""] for box in lines}, white_cells(drawing)
    for text in sight.texts(drawing, "given"):
        split[sight.cell_at((text.x, text.y))][text.x % 1 > text.y % 1] = text.text
    return _grid(drawing, lambda cell: "." if cell in white else "\\".join(split.get(cell, "#")))


def white_digits(drawing):
    digits, white = sight.writing_by_cell(drawing), white_cells(drawing)
    return _grid(drawing, lambda cell: digits.get(cell, "." if cell in white else "#"))
