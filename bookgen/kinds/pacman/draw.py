"""A hunt as shapes: the start, a grid and three boxes for each turn, and a box for the number left alive."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bookgen.core.drawing import LEFT, RIGHT, Drawing, Path, Point, Shape, Text, TitledList
from bookgen.core.grid import Cell
from bookgen.core.shapes import answer_boxes, arrow, centre, circle, grid_lines, line, moved, rounded, shaded, squares
from bookgen.core.wording import Wording
from bookgen.kinds.pacman.model import BOARD, HEADINGS, STEPS, Hunt, Monster, Outcome
from bookgen.kinds.pacman.solve import play

_ACROSS, _DOWN = 4.6, 5.2  # from one panel to the next
_BOX, _TYPE = 0.78, 0.5
_STEP_BOX = 0.66  # three of them leave room beside for the turn's name in any language
_HEAD = _BOX + 0.1
_COMPASS = ("up", "up_left", "left", "down_left", "down", "down_right", "right", "up_right")  # as HEADINGS

# A horned, one-eyed monster, about the middle of a cell.
_MONSTER: Sequence[Shape] = (
    Path(
        "solid",
        [line([(side * 0.19, -0.03), (side * 0.2, -0.25), (side * 0.04, -0.15)], closed=True) for side in (1, -1)],
    ),
    Path("solid", [rounded(-0.2, -0.17, 0.4, 0.37, 0.15)]),
    Path("paper", [circle((0, -0.03), 0.085)]),
    Path(
        "paper", [line([(side * 0.1, 0.09), (side * 0.06, 0.16), (side * 0.02, 0.09)], closed=True) for side in (1, -1)]
    ),
    Path("solid", [circle((0, -0.03), 0.04)]),
)
# The hunter, in a hat.
_HUNTER: Sequence[Shape] = (
    Path("hollow", [circle((0, 0.1), 0.24)]),
    Path("solid", [rounded(-0.36, -0.13, 0.72, 0.08, 0.04)]),
    Path("solid", [line([(-0.21, -0.1), (-0.15, -0.36), (0, -0.32), (0.15, -0.36), (0.21, -0.1)], closed=True)]),
    Path("solid", [circle((side * 0.09, 0.06), 0.03) for side in (1, -1)]),
    Path("fine", [line([(-0.1, 0.19), (-0.04, 0.23), (0.04, 0.23), (0.1, 0.19)])]),
)


def in_panel(panel: int, shapes: Iterable[Shape]) -> list[Shape]:
    """Shapes on the 4x4 board, moved to a panel: 0 is the start, and each turn has the next."""
    return moved(shapes, _ACROSS * (panel % 2), _DOWN * (panel // 2) + _HEAD)


def _towards(middle: Point, step: Cell, distance: float, aside: float = 0) -> Point:
    down, right = (part / math.hypot(*step) for part in step)
    return middle[0] + right * distance - down * aside, middle[1] + down * distance + right * aside


def _monsters(monsters: Sequence[Monster]) -> list[Shape]:
    shapes: list[Shape] = []
    for cell, count in Counter(monster.cell for monster in monsters).items():
        shapes += moved(_MONSTER, *centre(cell), 1.05) if count == 1 else counts({cell: count})
    for cell, heading in dict.fromkeys(monsters):
        out = 0.05 if heading % 2 else 0  # a corner has more room than a side
        corners = ((0.29 + out, 0.13), (0.46 + 1.6 * out, 0), (0.29 + out, -0.13))
        pointer = [_towards(centre(cell), HEADINGS[heading], *corner) for corner in corners]
        shapes.append(Path("solid", [line(pointer, closed=True)]))
    return shapes


def counts(crowd: Mapping[Cell, int]) -> list[Shape]:
    return [Text("given", str(count), *centre(cell), 0.5, room=0.8) for cell, count in sorted(crowd.items()) if count]


def trail(walk: Sequence[Cell]) -> list[Shape]:
    return [Path("trail", [line(map(centre, walk))]), Path("ring", [circle(centre(walk[-1]), 0.36)])]


def draw(hunt: Hunt, outcome: Outcome | None, words: Wording) -> Drawing:
    cells = frozenset(BOARD.cells())
    board = [shaded("paper", cells), *grid_lines(cells)]
    title = Text("given", words("pacman.start"), 0, -_HEAD + _BOX / 2, _TYPE, LEFT, room=4)
    shapes = in_panel(
        0,
        [
            *board,
            title,
            *moved(_HUNTER, *centre(hunt.hunter)),
            *_monsters([monster for monster in hunt.monsters if monster.cell != hunt.hunter]),
        ],
    )
    for number, turn in enumerate(play(hunt), 1):
        boxes, middles = answer_boxes(4.05 - 3 * _STEP_BOX, title.y - _STEP_BOX / 2, 3, 3, _STEP_BOX)
        panel = [*board, boxes, Text("given", words("pacman.turn", number=number), 0, title.y, _TYPE, LEFT, room=2.06)]
        if outcome:
            panel += trail(turn.walk) + counts(turn.crowd)
            for middle, step in zip(middles, turn.route, strict=True):
                panel.append(
                    Path("bold", arrow(_towards(middle, STEPS[step], -0.17), _towards(middle, STEPS[step], 0.17), 0.17))
                )
        shapes += in_panel(number, panel)
    width, bottom = _ACROSS + 4.05, _DOWN * (hunt.turns // 2) + _HEAD + 4
    # The total stands in the spare panel if there is one, and otherwise below.
    y = bottom + 0.6 if hunt.turns % 2 else bottom - _BOX / 2
    shapes.append(Path("ring", [rounded(width - 1.25, y - _BOX / 2, 1.2, _BOX, 0.12)]))
    shapes.append(Text("given", words("pacman.alive"), width - 1.45, y, _TYPE, RIGHT, room=2.9))
    if outcome:
        shapes.append(Text("answer", str(outcome.alive), width - 0.65, y, 0.55, room=1.1))
    return Drawing(
        width=width,
        height=y + _BOX / 2,
        shapes=shapes,
        cells=squares(cells, 0, _HEAD),
        lists=_crowds(hunt, words),
        pencil=6 / _BOX,
    )


def _crowds(hunt: Hunt, words: Wording) -> tuple[TitledList, ...]:
    """The monsters that the picture cannot show one by one: those that share a cell, with each other or the hunter."""
    sharing = Counter([hunt.hunter, *(monster.cell for monster in hunt.monsters)])
    items = tuple(
        words.sentence(
            "pacman.crowd", cell=words.cell(cell), count=count, heading=words(f"pacman.headings.{_COMPASS[heading]}")
        )
        for (cell, heading), count in sorted(Counter(hunt.monsters).items())
        if sharing[cell] > 1
    )
    return (TitledList(words("pacman.shared"), items),) if items else ()
