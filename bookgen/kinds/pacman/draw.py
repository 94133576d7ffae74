"""A hunt as shapes: the start, a grid and three boxes for each turn, a compass, and a box for the total."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bookgen.core.drawing import LEFT, RIGHT, Contour, Drawing, Path, Point, Shape, Text, TitledList
from bookgen.core.grid import Cell
from bookgen.core.shapes import answer_boxes, arrow, centre, circle, grid_lines, line, moved, rounded, shaded, squares
from bookgen.core.wording import Wording
from bookgen.kinds.pacman.model import BOARD, HEADINGS, STEPS, Hunt, Monster, Outcome
from bookgen.kinds.pacman.solve import Turn, play

_ACROSS, _DOWN = 4.6, 5.2  # from one panel to the next
_BOX, _TYPE = 0.78, 0.5
_RING = 0.95  # the compass's radius
_STEP_BOX = 0.66  # three of them leave room beside for the turn's name in any language
_HEAD = _BOX + 0.1
_BOXES, _BOX_MIDDLES = answer_boxes(4.05 - 3 * _STEP_BOX, -_HEAD + (_BOX - _STEP_BOX) / 2, 3, 3, _STEP_BOX)
_COMPASS = ("up", "up_left", "left", "down_left", "down", "down_right", "right", "up_right")  # as HEADINGS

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


def _arrowhead(middle: Point, step: Cell, reach: float, length: float, half_width: float) -> Contour:
    corners = ((reach - length, half_width), (reach, 0), (reach - length, -half_width))
    return line([_towards(middle, step, *corner) for corner in corners], closed=True)


def _monster(monster: Monster) -> list[Shape]:
    """It stands back in its cell, to leave room for its arrow."""
    middle, step = centre(monster.cell), HEADINGS[monster.heading]
    back, reach = (0.2, 0.6) if all(step) else (0.19, 0.46)  # a corner has more room than a side
    x, y = _towards(middle, step, -back)
    return [
        Path("bold", [line([(x, y), _towards(middle, step, reach - 0.2)])]),
        Path("solid", [_arrowhead(middle, step, reach, 0.27, 0.16)]),
        *moved(_MONSTER, x, y, 1.05),
    ]


def _monsters(monsters: Sequence[Monster]) -> list[Shape]:
    """Where several share a cell, their number, with a small arrowhead for each way that they face."""
    crowd = Counter(monster.cell for monster in monsters)
    shapes = counts({cell: count for cell, count in crowd.items() if count > 1})
    for monster in dict.fromkeys(monsters):
        step = HEADINGS[monster.heading]
        if crowd[monster.cell] == 1:
            shapes += _monster(monster)
        else:
            shapes.append(
                Path("solid", [_arrowhead(centre(monster.cell), step, 0.56 if all(step) else 0.46, 0.18, 0.13)])
            )
    return shapes


def _puddle(middle: Point) -> list[Shape]:
    def edge(share: float) -> Point:
        angle = share * math.tau
        radius = 0.35 + 0.05 * math.sin(5 * angle + 1) + 0.035 * math.sin(3 * angle) + 0.02 * math.sin(8 * angle)
        return middle[0] + radius * math.cos(angle), middle[1] + 0.85 * radius * math.sin(angle)

    rim = line([edge(at / 84) for at in range(84)], closed=True)
    drops = [circle((middle[0] + x, middle[1] + y), size) for x, y, size in ((0.33, -0.33, 0.055), (-0.34, 0.34, 0.04))]
    return [Path("tint", [rim, *drops]), Path("fine", [rim, *drops])]


def puddles(cells: Iterable[Cell]) -> list[Shape]:
    return [shape for cell in sorted(cells) for shape in _puddle(centre(cell))]


def _compass(middle: Point) -> list[Shape]:
    """The eight arrows, inside a ring of arrows that lead from each to the next on its left."""

    def on_ring(eighths: float) -> Point:
        angle = eighths * math.tau / 8
        return middle[0] - _RING * math.sin(angle), middle[1] - _RING * math.cos(angle)

    spokes = [line([_towards(middle, step, 0.14), _towards(middle, step, 0.55)]) for step in HEADINGS]
    heads = [_arrowhead(middle, step, 0.76, 0.25, 0.13) for step in HEADINGS]
    for at in range(8):
        spokes.append(line([on_ring(at + tenths / 10) for tenths in range(1, 10)]))
        spokes += arrow(on_ring(at + 0.7), on_ring(at + 0.9), 0.17)[1:]
    return [Path("outline", spokes), Path("solid", heads)]


def counts(crowd: Mapping[Cell, int]) -> list[Shape]:
    return [Text("given", str(count), *centre(cell), 0.5, room=0.8) for cell, count in sorted(crowd.items()) if count]


def trail(turn: Turn) -> list[Shape]:
    """The hunter's walk, ringed where it ends, and kept clear of the numbers that it passes."""
    clear = [circle(centre(cell), 0.27) for cell in sorted(set(turn.walk)) if turn.crowd.get(cell)]
    end = circle(centre(turn.walk[-1]), 0.36)
    return [Path("trail", [line(map(centre, turn.walk))]), Path("paper", clear), Path("ring", [end])]


def boxed_steps(turn: Turn) -> list[Shape]:
    return [
        Path("bold", arrow(_towards(middle, STEPS[step], -0.17), _towards(middle, STEPS[step], 0.17), 0.17))
        for middle, step in zip(_BOX_MIDDLES, turn.route, strict=True)
    ]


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
        panel = [*board, _BOXES, Text("given", words("pacman.turn", number=number), 0, title.y, _TYPE, LEFT, room=2.06)]
        if outcome:
            panel += puddles(turn.slime) + trail(turn) + counts(turn.crowd) + boxed_steps(turn)
        shapes += in_panel(number, panel)
    width, bottom = _ACROSS + 4.05, _DOWN * (hunt.turns // 2) + _HEAD + 4
    legend, height = _legend(hunt, outcome, words)
    in_spare_panel = hunt.turns % 2 == 0
    top = bottom - height if in_spare_panel else bottom + 0.4
    shapes += moved(legend, _ACROSS if in_spare_panel else 0, top)
    return Drawing(
        width=width,
        height=top + height,
        shapes=shapes,
        cells=squares(cells, 0, _HEAD),
        lists=_crowds(hunt, words),
        pencil=6 / _BOX,
    )


def _legend(hunt: Hunt, outcome: Outcome | None, words: Wording) -> tuple[list[Shape], float]:
    """The compass, the sign for slime and the box for the total, and their height.

    They fill the spare panel if there is one, and otherwise a strip below the panels. A key has no compass.
    """
    is_strip, across = hunt.turns % 2, 2 * _RING + 0.2
    right, height = (_ACROSS + 4, _BOX if outcome else across) if is_strip else (4, 4 + _HEAD)
    y = height - _BOX / 2
    shapes: list[Shape] = [
        Path("ring", [rounded(right - 1.1, y - _BOX / 2, 1.1, _BOX, 0.12)]),
        Text("given", words("pacman.alive"), right - 1.3, y, _TYPE, RIGHT, room=2.7),
    ]
    if outcome:
        shapes.append(Text("answer", str(outcome.alive), right - 0.55, y, 0.55, room=1))
        slime = 0.45, y if is_strip else y - 1.2
    elif is_strip:
        shapes += _compass((across / 2, across / 2))
        shapes.append(Text("answer", words("pacman.compass"), across + 0.2, 0.45, _TYPE, LEFT, room=3.2))
        slime = right - 2.4, 0.45
    else:
        shapes += _compass((2, 0.78 + across / 2))
        shapes.append(Text("answer", words("pacman.compass"), 2, 0.35, _TYPE, room=4))
        slime = 1.2, y - 1
    if hunt.turns > 1:
        shapes += _puddle(slime)
        shapes.append(Text("answer", words("pacman.slime"), slime[0] + 0.55, slime[1], _TYPE, LEFT, room=1.9))
    return shapes, height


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
