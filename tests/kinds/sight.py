"""What the eye picks out of any drawing: boxes, squares, lines and writing. It knows no kind.

Lines between cells are told in half steps, as in a maze's text: cell (row, column) is (2 * row + 1, 2 * column + 1),
and each of its four sides is one away from that.
"""

import math

from bookgen.core.drawing import Box, Path, Text


def paths(drawing, *styles):
    return [shape for shape in drawing.all_shapes if isinstance(shape, Path) and shape.style in styles]


def strokes_of(path):
    """The points of each contour."""
    return [[contour.start, *(piece[-1] for piece in contour.pieces)] for contour in path.contours]


def strokes(drawing, *styles):
    return [points for path in paths(drawing, *styles) for points in strokes_of(path)]


def texts(drawing, *styles):
    """The writing in one of the styles, or else all of it."""
    written = (shape for shape in drawing.all_shapes if isinstance(shape, Text))
    return [text for text in written if text.style in styles or not styles]


def bounds(points):
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def boxes(drawing, *styles):
    return [bounds(points) for points in strokes(drawing, *styles)]


def in_reading_order(some_boxes):
    return sorted(some_boxes, key=lambda box: (round(box.y, 3), box.x))


def written_in(drawing, box):
    return " ".join(text.text for text in texts(drawing) if box.holds((text.x, text.y)))


def cell_at(point, left=0, top=0):
    return math.floor(point[1] - top), math.floor(point[0] - left)


def writing_by_cell(drawing, *styles):
    """All but the small labels in cells' corners."""
    found = [(cell_at((text.x, text.y)), text.text) for text in texts(drawing, *styles) if not text.corner]
    assert len(dict(found)) == len(found), "a cell is written in twice"
    return dict(found)


def corner_labels(drawing):
    return {cell_at((text.x, text.y)): text.text for text in texts(drawing) if text.corner}


def cells_under(box, left=0, top=0):
    row, column = round(box.y - top), round(box.x - left)
    return {(row + down, column + right) for down in range(round(box.height)) for right in range(round(box.width))}


def filled(drawing, style, top=0):
    """The cells that are covered in a style. Marks much smaller than a cell cover none."""
    whole = (box for box in boxes(drawing, style) if min(box.width, box.height) > 0.99)
    return {cell for box in whole for cell in cells_under(box, top=top)}


def ruled(drawing, *styles, top=0):
    """The sides of cells, in half steps, along which a straight line runs."""
    sides = set()
    for box in (bounds(points) for points in strokes(drawing, *styles) if len(points) == 2):
        row, column = round(2 * (box.y - top)), round(2 * box.x)
        if row % 2 == column % 2 == 0:
            sides |= {(row, column + 2 * step + 1) for step in range(round(box.width))}
            sides |= {(row + 2 * step + 1, column) for step in range(round(box.height))}
    return sides


def in_half_steps(cell):
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def around(cell):
    """Each of the four next cells, with the side that leads to it."""
    row, column = cell
    nearby = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return [(other, (row + other[0] + 1, column + other[1] + 1)) for other in nearby]


def areas(cells, borders):
    """The sets of cells that no border parts, in reading order."""
    found, unseen = [], set(cells)
    while unseen:
        area = [min(unseen)]
        for cell in area:
            area += [other for other, side in around(cell) if side not in borders and other in unseen - set(area)]
        found.append(set(area))
        unseen -= set(area)
    return found


def arrows(drawing, style):
    """The tip of each open arrowhead, and the (down, right) step in which it points."""
    heads = (points for points in strokes(drawing, style) if len(points) == 3)
    return [(tip, heading(bounds([left, right]).middle, tip)) for left, tip, right in heads]


def heading(start, end):
    """The nearest of the eight (down, right) steps."""
    length = math.dist(start, end)
    return round((end[1] - start[1]) / length), round((end[0] - start[0]) / length)
