"""The monsters, the hunter and the slime as shapes, for the boards and for the legend."""

import math
from collections import Counter
from collections.abc import Sequence

from bookgen.core.drawing import Contour, Path, Point, Shape, Text
from bookgen.core.grid import Cell
from bookgen.core.shapes import centre, circle, cross, line, moved, rounded
from bookgen.kinds.pacman.model import HEADINGS, Monster

TYPE = 0.5  # the size of text, in cells
ROW = 0.78  # the height of a row that holds some

# A round, smiling monster with two feelers, about the middle of its body.
_MONSTER: Sequence[Shape] = (
    Path("fine", [line([(side * 0.08, -0.16), (side * 0.14, -0.26)]) for side in (1, -1)]),
    Path("solid", [circle((side * 0.14, -0.26), 0.035) for side in (1, -1)]),
    Path("solid", [rounded(side * 0.11 - 0.065, 0.17, 0.13, 0.075, 0.037) for side in (1, -1)]),
    Path("scales", [rounded(-0.22, -0.19, 0.44, 0.39, 0.18)]),
    Path("paper", [circle((side * 0.085, -0.045), 0.072) for side in (1, -1)]),
    Path("solid", [circle((side * 0.078, -0.04), 0.036) for side in (1, -1)]),
    Path("fine", [Contour((-0.09, 0.075), [[(-0.05, 0.145), (0.05, 0.145), (0.09, 0.075)]])]),
)
# The hunter, in a hat.
HUNTER: Sequence[Shape] = (
    Path("hollow", [circle((0, 0.1), 0.24)]),
    Path("solid", [rounded(-0.36, -0.13, 0.72, 0.08, 0.04)]),
    Path("solid", [line([(-0.21, -0.1), (-0.15, -0.36), (0, -0.32), (0.15, -0.36), (0.21, -0.1)], closed=True)]),
    Path("solid", [circle((side * 0.09, 0.06), 0.03) for side in (1, -1)]),
    Path("fine", [line([(-0.1, 0.19), (-0.04, 0.23), (0.04, 0.23), (0.1, 0.19)])]),
)


def towards(middle: Point, step: Cell, distance: float, aside: float = 0) -> Point:
    down, right = (part / math.hypot(*step) for part in step)
    return middle[0] + right * distance - down * aside, middle[1] + down * distance + right * aside


def arrowhead(middle: Point, step: Cell, reach: float, length: float, half_width: float) -> Contour:
    corners = ((reach - length, half_width), (reach, 0), (reach - length, -half_width))
    return line([towards(middle, step, *corner) for corner in corners], closed=True)


def _monster(monster: Monster) -> list[Shape]:
    """It stands back in its cell, to leave room for its arrow."""
    middle, step = centre(monster.cell), HEADINGS[monster.heading]
    back, reach = (0.2, 0.6) if all(step) else (0.19, 0.46)  # a corner has more room than a side
    x, y = towards(middle, step, -back)
    return [
        Path("bold", [line([(x, y), towards(middle, step, reach - 0.2)])]),
        Path("solid", [arrowhead(middle, step, reach, 0.27, 0.16)]),
        *moved(_MONSTER, x, y, 1.05),
    ]


def monsters_at_start(monsters: Sequence[Monster]) -> list[Shape]:
    """Where several share a cell, their number, with a small arrowhead for each way that they face."""
    crowd = Counter(monster.cell for monster in monsters)
    shapes: list[Shape] = [
        Text("given", str(count), *centre(cell), TYPE, room=0.8) for cell, count in sorted(crowd.items()) if count > 1
    ]
    for monster in dict.fromkeys(monsters):
        step = HEADINGS[monster.heading]
        if crowd[monster.cell] == 1:
            shapes += _monster(monster)
        else:
            shapes.append(
                Path("solid", [arrowhead(centre(monster.cell), step, 0.56 if all(step) else 0.46, 0.18, 0.13)])
            )
    return shapes


def puddle(middle: Point) -> list[Shape]:
    def edge(share: float) -> Point:
        angle = share * math.tau
        radius = 0.35 + 0.05 * math.sin(5 * angle + 1) + 0.035 * math.sin(3 * angle) + 0.02 * math.sin(8 * angle)
        return middle[0] + radius * math.cos(angle), middle[1] + 0.85 * radius * math.sin(angle)

    rim = line([edge(at / 84) for at in range(84)], closed=True)
    drops = [circle((middle[0] + x, middle[1] + y), size) for x, y, size in ((0.33, -0.33, 0.055), (-0.34, 0.34, 0.04))]
    return [Path("tint", [rim, *drops]), Path("fine", [rim, *drops])]


def _stand(middle: Point, count: int) -> tuple[float, float, float]:
    """The place and scale of the monster that stands for all in a cell. It makes way for their number."""
    right, down, scale = (0, 0.03, 1.15) if count == 1 else (-0.13, -0.09, 0.95) if count < 10 else (0, -0.21, 0.75)
    return middle[0] + right, middle[1] + down, scale


def huddle(middle: Point, count: int) -> list[Shape]:
    shapes = moved(_MONSTER, *_stand(middle, count))
    if count > 1:
        shapes.append(Text("given", str(count), middle[0] + 0.29 * (count < 10), middle[1] + 0.25, TYPE, room=0.8))
    return shapes


def crossed(middle: Point, count: int) -> Shape:
    x, y, scale = _stand(middle, count)
    return Path("outline", cross((x, y), 0.29 * scale))
