"""Read a beehive's drawing back into its text form."""

import math

from bookgen.core.drawing import Box
from tests.kinds import sight

PITCH = math.sqrt(3) / 2


def comb_cells(drawing):
    """The top row is not shifted, and the row below it is."""
    middles = [box.middle for box in sight.boxes(drawing, "paper")]
    top, first = min((y, x) for x, y in middles)
    rows = [round((y - top) / PITCH) for _, y in middles]
    columns = [round(x - first - row % 2 / 2) for (x, _), row in zip(middles, rows, strict=True)]
    cells = [(row, column - min(columns)) for row, column in zip(rows, columns, strict=True)]
    return {cell: Box.about(middle, 1, PITCH) for cell, middle in zip(cells, middles, strict=True)}


def comb_writing(drawing, *styles):
    cells, texts = comb_cells(drawing), sight.texts(drawing, *styles)
    found = {cell: text.text for text in texts for cell, box in cells.items() if box.holds((text.x, text.y))}
    assert len(found) == len(texts), "a number is off the board, or a cell is written in twice"
    return found


def whole_comb(drawing, *styles):
    marks = dict.fromkeys(comb_cells(drawing), ".") | comb_writing(drawing, *styles)
    bottom, right = map(max, zip(*marks, strict=True))
    return "\n".join(" ".join(marks.get((r, c), "#") for c in range(right + 1)) for r in range(bottom + 1))


def given_comb(drawing):
    return whole_comb(drawing, "given", "reversed")
