"""Read a calcudoku and a futoshiki from their drawings, as a person would."""

from itertools import product
from string import ascii_lowercase

from tests.kinds import sight

_NAMES = [*ascii_lowercase, *map("".join, product(ascii_lowercase, repeat=2))]
_TYPED = str.maketrans("−×÷", "-*/")


def _grid(drawing, marks):
    side = range(round(drawing.width))
    return "\n".join(" ".join(marks.get((row, column), ".") for column in side) for row in side)


def cages(drawing):
    areas = dict(zip(_NAMES, sight.areas(sight.filled(drawing, "paper"), sight.ruled(drawing, "bold")), strict=False))
    labels = sight.corner_labels(drawing)
    assert len(labels) == len(areas) and not set("-*/x") & set("".join(labels.values()))
    clues = " ".join(f"{name}={labels[min(area)].translate(_TYPED)}" for name, area in areas.items())
    return _grid(drawing, {cell: name for name, area in areas.items() for cell in area}) + f"\n{clues}"


def signs(drawing):
    found = []
    for (x, y), (down, right) in sight.arrows(drawing, "outline"):
        found.append([sight.cell_at((x + way * right, y + way * down)) for way in (0.5, -0.5)])
    written = ("<".join(f"{row + 1},{column + 1}" for row, column in pair) for pair in sorted(found))
    return _grid(drawing, sight.writing_by_cell(drawing, "given")) + "\n" + " ".join(written)


def numbers(drawing):
    return _grid(drawing, sight.writing_by_cell(drawing))


def separate_boxes(drawing):
    return {sight.cell_at(box.middle): box for box in sight.boxes(drawing, "fine")}
