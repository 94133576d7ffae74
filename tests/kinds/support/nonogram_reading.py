"""Read a nonogram's drawing as a person would."""

from bookgen.core.drawing import Box
from tests.kinds import sight


def _grid(drawing):
    box = sight.bounds([point for points in sight.strokes(drawing, "paper") for point in points])
    return box._replace(width=round(box.width), height=round(box.height))


def cells(drawing):
    grid = _grid(drawing)
    return {cell: Box(grid.x + cell[1], grid.y + cell[0], 1, 1) for cell in sight.cells_under(grid, grid.x, grid.y)}


def clues(drawing):
    grid = _grid(drawing)

    def read(strip):
        inside = [text for text in sight.texts(drawing) if strip.holds((text.x, text.y))]
        return " ".join(text.text for text in sorted(inside, key=lambda text: (text.y, text.x)))

    rows = (read(Box(0, grid.y + row, grid.x, 1)) for row in range(grid.height))
    columns = (read(Box(grid.x + column, 0, 1, grid.y)) for column in range(grid.width))
    return f"rows: {', '.join(rows)}\ncolumns: {', '.join(columns)}"


def picture(drawing):
    grid = _grid(drawing)
    shaded = {cell for box in sight.boxes(drawing, "solid") for cell in sight.cells_under(box, grid.x, grid.y)}
    return "\n".join("".join(".#"[(r, c) in shaded] for c in range(grid.width)) for r in range(grid.height))
