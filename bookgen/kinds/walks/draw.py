"""Maps as shapes: squares and blocks for a route, thin walls for a maze."""

import math

from bookgen.core.drawing import Drawing, Path, Point, Shape, Text
from bookgen.core.grid import Cell, Size, enclosed_holes
from bookgen.core.shapes import arrow, centre, circle, edges, grid_lines, line, moved, shaded, squares, star
from bookgen.core.wording import Wording
from bookgen.kinds.walks.model import Map, Walk
from bookgen.kinds.walks.solve import solutions, value


def draw_route(puzzle: Map, walk: Walk | None, words: Wording) -> Drawing:
    cells = frozenset(puzzle.size.cells())
    shapes = [*grid_lines(cells)]
    if walk:
        shapes.append(Path("way", [line(map(centre, walk))]))
    for cell, key in ((puzzle.start, "route.start"), (puzzle.goal, "route.goal")):
        shapes += [Path("ring", [circle(centre(cell), 0.43)]), Text("given", words(key), *centre(cell), 0.68, room=0.6)]
    best = walk or next(solutions(puzzle), None)
    return Drawing(
        width=puzzle.size.columns,
        height=puzzle.size.rows,
        ground=[shaded("paper", cells), shaded("block", cells - puzzle.floor)],
        shapes=shapes,
        cells=squares(puzzle.floor),
        caption=words("route.target", cost=value(puzzle, best)) if best and puzzle.diagonal else "",
        pencil=4.5,
        largest=0.8,
    )


def draw_maze(puzzle: Map, walk: Walk | None, words: Wording) -> Drawing:
    size = Size(puzzle.size.columns // 2, puzzle.size.rows // 2)
    is_odd = puzzle.size == Size(2 * size.columns + 1, 2 * size.rows + 1)
    if not is_odd or any(row % 2 == column % 2 == 0 for row, column in puzzle.floor):
        return draw_route(puzzle, walk, words)  # a typed maze need not be made of rooms and thin walls

    def point(square: Cell) -> Point:
        return square[1] / 2, square[0] / 2

    rooms = {(row, column) for row, column in size.cells() if (2 * row + 1, 2 * column + 1) in puzzle.floor}
    way_in, way_out = (0, puzzle.start[1]), (puzzle.size.rows - 1, puzzle.goal[1])
    has_gates = puzzle.start[0] <= 1 and puzzle.goal[0] >= puzzle.size.rows - 2
    passable = puzzle.floor | {way_in, way_out} if has_gates else puzzle.floor
    walls = edges(rooms, lambda a, b: (a[0] + b[0] + 1, a[1] + b[1] + 1) not in passable)
    shapes: list[Shape] = []
    if walk:
        shapes.append(Path("way", [line(map(point, [way_in, *walk, way_out] if has_gates else walk))]))
    shapes.append(Path("wall", walls))
    if has_gates:
        reach = 0.6 + max(size.columns, size.rows) / 28
        (x, top), (other_x, bottom) = point(way_in), point(way_out)
        arrows = arrow((x, top - reach), (x, top - 0.2), 0.4) + arrow(
            (other_x, bottom + 0.2), (other_x, bottom + reach), 0.4
        )
        shapes = moved([*shapes, Path("wall", arrows)], 0, reach)
    else:
        reach = 0
        shapes.append(Path("solid", [circle(point(puzzle.start), 0.28), star(point(puzzle.goal), 0.42)]))
    best = walk or next(solutions(puzzle), None)
    return Drawing(
        width=size.columns,
        height=size.rows + 2 * reach,
        ground=moved([shaded("paper", rooms), shaded("hole", enclosed_holes(rooms, size))], 0, reach),
        shapes=shapes,
        cells={(2 * row + 1, 2 * column + 1): box for (row, column), box in squares(rooms, 0, reach).items()},
        caption=words("maze.target", count=math.ceil(value(puzzle, best) / 2)) if best else "",
        pencil=2.5,
        largest=0.75,
    )
