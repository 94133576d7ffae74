"""The board as shapes. Numbers are drawn last, in a corner of their own, so that nothing hides them."""

import math

from bookgen.core.drawing import LEFT, Drawing, Path, Point, Shape, Text, TitledList
from bookgen.core.shapes import answer_boxes, circle, grid_lines, line, rounded, shaded, squares, star
from bookgen.core.wording import Wording
from bookgen.kinds.snakes.model import Board, Rolls
from bookgen.kinds.snakes.solve import landings, solutions
from bookgen.kinds.snakes.tangles import is_tangled

_TYPE = 0.37
_DIGIT = 0.572 * _TYPE  # the width of one


def _anchor(board: Board, square: int) -> Point:
    """Where a jump meets a square: clear of its number."""
    row, column = board.cell(square)
    return column + 0.62, row + 0.66


def _along(start: Point, end: Point, distance: float, aside: float = 0) -> Point:
    """The point so far from `start` towards `end`, and so far to one side."""
    length = math.dist(start, end)
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return start[0] + across * distance - down * aside, start[1] + down * distance + across * aside


def _ladder(foot: Point, top: Point) -> list[Shape]:
    length, half = math.dist(foot, top), 0.13
    rungs = round(length / 0.26)
    rails = [[_along(foot, top, distance, aside) for distance in (0, length)] for aside in (half, -half)]
    heights = [length * (rung + 0.5) / rungs for rung in range(rungs)]
    steps = [line(_along(foot, top, height, aside) for aside in (half, -half)) for height in heights]
    return [
        Path("paper", [line(rails[0] + rails[1][::-1], closed=True)]),
        Path("hollow", steps + [line(rail) for rail in rails]),
        Path("solid", [circle(end, 0.05) for rail in rails for end in rail]),
    ]


def _snake(head: Point, tail: Point) -> list[Shape]:
    length = math.dist(head, tail)
    bends, slices = max(2, round(length / 0.8)), round(length / 0.06)

    def edge(slice_: int, side: int) -> Point:
        share = slice_ / slices
        girth = 0.095 * min(1, 0.12 + (1 - share) * length / 0.9)
        return _along(head, tail, share * length, 0.13 * math.sin(share * bends * math.pi) + side * girth)

    body = line([edge(n, 1) for n in range(slices + 1)] + [edge(n, -1) for n in range(slices, -1, -1)], closed=True)
    bands = [line([edge(n, 1), edge(n + 1, 1), edge(n + 1, -1), edge(n, -1)], closed=True) for n in range(5, slices, 4)]
    neck = edge(4, 0)
    angles = [n * math.pi / 10 for n in range(20)]
    oval = [(math.cos(angle), math.sin(angle)) for angle in angles]
    skull = line((_along(head, neck, 0.03 + 0.2 * x, (0.145 + 0.025 * x) * y) for x, y in oval), closed=True)
    tongue = [line(_along(head, neck, *at) for at in ((-0.16, 0), (-0.24, 0), (-0.29, fork))) for fork in (0.04, -0.04)]
    eyes = [circle(_along(head, neck, -0.02, aside), 0.04) for aside in (0.065, -0.065)]
    return [
        Path("scales", [body]),
        Path("solid", [*bands, circle(tail, 0.055)]),
        Path("fine", tongue),
        Path("solid", [skull]),
        Path("paper", eyes),
    ]


def draw(board: Board, answer: Rolls | None, words: Wording) -> Drawing:
    cell_of = {square: board.cell(square) for square in range(1, board.last + 1)}
    cells, rolls = frozenset(cell_of.values()), answer or next(solutions(board), [])
    landed = set(landings(board, answer or []))
    shapes = [*grid_lines(cells)]
    for start, end in sorted(board.jumps.items(), key=lambda jump: jump[1] < jump[0]):
        figure = _ladder if end > start else _snake
        shapes += figure(_anchor(board, start), _anchor(board, end))
    shapes.append(Path("solid", [circle(_anchor(board, 1), 0.16), star(_anchor(board, board.last), 0.25)]))
    for style, numbers in (("paper", sorted(cell_of.keys() - landed)), ("solid", sorted(landed))):
        pads = []
        for square in numbers:
            row, column = cell_of[square]
            pads.append(rounded(column + 0.04, row + 0.04, len(str(square)) * _DIGIT + 0.08, 0.37, 0.08))
        shapes.append(Path(style, pads))
    for square, (row, column) in cell_of.items():
        shapes.append(
            Text("reversed" if square in landed else "answer", str(square), column + 0.08, row + 0.225, _TYPE, LEFT)
        )
    box = min(1, max(0.8, board.side / max(1, len(rolls))))
    across = int(board.side / box + 1e-9)
    boxes, middles = answer_boxes(max(0, board.side - box * len(rolls)) / 2, board.rows + 0.2, len(rolls), across, box)
    shapes += [boxes, *(Text("answer", str(roll), *at, 0.55) for roll, at in zip(answer or [], middles, strict=False))]
    height = board.rows + 0.2 + math.ceil(len(rolls) / across)
    return Drawing(
        width=board.side,
        height=height,
        ground=[shaded("paper", cells), shaded("focus", map(board.cell, landed))],
        shapes=shapes,
        cells=squares(cells),
        caption=words("snakes.target", count=len(rolls)),
        lists=_jump_lists(board, words) if is_tangled(board) else (),
        pencil=6 / box,
    )


def _jump_lists(board: Board, words: Wording) -> tuple[TitledList, ...]:
    """Where the picture alone could mislead, each jump is spelled out."""
    jumps = sorted(board.jumps.items())
    by_key = {
        "snakes.ladders": [(start, end) for start, end in jumps if end > start],
        "snakes.snakes": [(start, end) for start, end in jumps if end < start],
    }
    return tuple(
        TitledList(words(key), tuple(words("snakes.jump", start=start, end=end) for start, end in some))
        for key, some in by_key.items()
        if some
    )
