"""A hunt as shapes: the start, a grid and three boxes for each turn, and a panel for the compass and total."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from bookgen.core.drawing import LEFT, RIGHT, Box, Contour, Drawing, Path, Point, Shape, Text, TitledList
from bookgen.core.grid import Cell
from bookgen.core.shapes import (
    answer_boxes,
    arrow,
    centre,
    circle,
    cross,
    grid_lines,
    line,
    moved,
    rounded,
    shaded,
    squares,
)
from bookgen.core.wording import Wording
from bookgen.kinds.pacman.model import BOARD, HEADINGS, STEPS, Hunt, Monster, Outcome
from bookgen.kinds.pacman.solve import Turn, play

_ACROSS, _DOWN = 4.6, 5.2  # from one panel to the next
_BOX, _TYPE = 0.78, 0.5
_RING = 0.95  # the compass's radius
_STEP_BOX = 0.66  # three of them leave room beside for the turn's name in any language
_HEAD = _BOX + 0.1
_GAP, _PAD = 0.2, 0.15  # above the legend's strip, and inside the legend
_SIGN = 0.95  # the width of the total's box, and of the signs above it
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
    shapes: list[Shape] = [
        Text("given", str(count), *centre(cell), _TYPE, room=0.8) for cell, count in sorted(crowd.items()) if count > 1
    ]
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


def _stand(middle: Point, count: int) -> tuple[float, float, float]:
    """The place and scale of the monster that stands for all in a cell. It makes way for their number."""
    right, down, scale = (0, 0.03, 1.15) if count == 1 else (-0.13, -0.09, 0.95) if count < 10 else (0, -0.21, 0.75)
    return middle[0] + right, middle[1] + down, scale


def _huddle(middle: Point, count: int) -> list[Shape]:
    shapes = moved(_MONSTER, *_stand(middle, count))
    if count > 1:
        shapes.append(Text("given", str(count), middle[0] + 0.29 * (count < 10), middle[1] + 0.25, _TYPE, room=0.8))
    return shapes


def _crossed(middle: Point, count: int) -> Shape:
    x, y, scale = _stand(middle, count)
    return Path("outline", cross((x, y), 0.29 * scale))


def after_stepping(turn: Turn) -> list[Shape]:
    """The slime, the hunter yet to move, and the monsters where they have stepped."""
    shapes = [shape for cell in sorted(turn.slime) for shape in _puddle(centre(cell))]
    if not turn.crowd.get(turn.walk[0]):
        shapes += moved(_HUNTER, *centre(turn.walk[0]), 0.8)
    return shapes + [shape for cell, count in sorted(turn.crowd.items()) for shape in _huddle(centre(cell), count)]


def chase(turn: Turn) -> list[Shape]:
    """An arrow for each of the hunter's steps, clear of all who stand on the way, and a cross on those caught."""
    legs, occupied = list(pairwise(turn.walk)), {turn.walk[0], *turn.crowd}
    shafts, heads = [], []
    for (start, end), letter in zip(legs, turn.route, strict=True):
        step = STEPS[letter]
        middle = _towards(centre(start), step, 0, 0.14 if (end, start) in legs else 0)
        if max(turn.crowd.get(start, 0), turn.crowd.get(end, 0)) > 1:  # it passes above or to the left of a number
            middle = middle[0] - 0.13 * abs(step[0]), middle[1] - 0.13 * abs(step[1])
        tail, tip = 0.36 if start in occupied else 0.1, 0.69 if end in occupied else 0.95
        shafts.append(line([_towards(middle, step, tail), _towards(middle, step, tip - 0.16)]))
        heads.append(_arrowhead(middle, step, tip, 0.2, 0.13))
    caught = sorted(set(turn.walk[1:]).intersection(turn.crowd))
    crosses = [_crossed(centre(cell), turn.crowd[cell]) for cell in caught]
    return [Path("bold", shafts), Path("solid", heads), *crosses, *_boxed_steps(turn)]


def _boxed_steps(turn: Turn) -> list[Shape]:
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
    turns = list(play(hunt))
    for number, turn in enumerate(turns, 1):
        panel = [*board, _BOXES, Text("given", words("pacman.turn", number=number), 0, title.y, _TYPE, LEFT, room=2.06)]
        if outcome:
            panel += after_stepping(turn) + chase(turn)
        shapes += in_panel(number, panel)
    width, bottom = _ACROSS + 4.05, _DOWN * (hunt.turns // 2) + _HEAD + 4
    last = turns[-1] if outcome else None
    if hunt.turns % 2:
        legend = Box(0, bottom + _GAP, _ACROSS + 4, 0.98 if outcome else 2.3)
        inside = _strip(legend, last, words, has_slime=hunt.turns > 1)
    else:
        legend = Box(_ACROSS, bottom - 4 - _HEAD, 4, 4 + _HEAD)
        inside = _column(legend, last, words)
    frame = [rounded(*legend, 0.2)]
    return Drawing(
        width=width,
        height=legend.bottom,
        shapes=[*shapes, Path("tint", frame), Path("grid", frame), *inside],
        cells=squares(cells, 0, _HEAD),
        lists=_crowds(hunt, words),
        pencil=6 / _BOX,
    )


def _strip(panel: Box, last: Turn | None, words: Wording, *, has_slime: bool) -> list[Shape]:
    """The legend below the boards. A key, which is given the `last` turn, has the sum in place of the compass."""
    left, right, y = panel.x + _PAD, panel.right - _PAD, panel.middle[1]
    if last:
        spared, hatched = _terms(last)
        total = f"{words('pacman.left', count=spared)} + {words('pacman.hatched', count=hatched)} ="
        shapes = [*_total(right, y, last), Text("answer", total, right - _SIGN - 0.15, y, _TYPE, RIGHT, room=4.7)]
        if not has_slime:
            return [*shapes, Text("given", words("pacman.alive"), left + 0.05, y, _TYPE, LEFT, room=2.35)]
        label = Text("answer", words("pacman.slime"), left + 0.72, y, _TYPE, LEFT, room=1.9)
        return [*shapes, *moved(_puddle((0, 0)), left + 0.28, y, 0.7), label]
    divide, apart = 4.8, 0.5 if has_slime else 0
    shapes = [
        *moved(_compass((0, 0)), left + 0.92, y, 0.9),
        Text("answer", words("pacman.compass"), left + 2.05, y, _TYPE, LEFT, room=2.55),
        Path("grid", [line([(divide, panel.y + _PAD), (divide, panel.bottom - _PAD)])]),
        Text("given", words("pacman.alive"), divide + _PAD, y + apart, _TYPE, LEFT, room=2.5),
        *_total(right, y + apart, None),
    ]
    if has_slime:
        shapes += _signed(words("pacman.slime"), _puddle((0, 0)), divide + _PAD, right, y - apart)
    return shapes


def _column(panel: Box, last: Turn | None, words: Wording) -> list[Shape]:
    """The legend in the place of a board, when the turns leave one spare."""
    left, right, y = panel.x + _PAD + 0.1, panel.right - _PAD, panel.bottom - _PAD - _BOX / 2
    shapes = [Text("given", words("pacman.alive"), left, y, _TYPE, LEFT, room=2.6), *_total(right, y, last)]
    if last:
        spared, hatched = _terms(last)
        rule = panel.y + 2.2
        shapes += _signed(words("pacman.caught"), [*_huddle((0, 0), 1), _crossed((0, 0), 1)], left, right, rule - 1.55)
        shapes += _signed(words("pacman.slime"), _puddle((0, 0)), left, right, rule - 0.6)
        for key, term, above in (("uncaught", str(spared), 1.55), ("hatchlings", f"+{hatched}", 0.85)):
            number = Text("answer", term, 0, 0, _TYPE, room=1.1)
            shapes += _signed(words(f"pacman.{key}"), [number], left, right, y - above)
    else:
        rule = y - 1.45
        shapes.append(Text("answer", words("pacman.compass"), panel.middle[0], panel.y + 0.4, _TYPE, room=3.7))
        shapes += moved(_compass((0, 0)), panel.middle[0], panel.y + 1.78, 0.92)
        shapes += _signed(words("pacman.slime"), _puddle((0, 0)), left, right, y - 0.92)
    return [*shapes, Path("grid", [line([(panel.x + _PAD, rule), (right, rule)])])]


def _signed(name: str, sign: Iterable[Shape], left: float, right: float, y: float) -> list[Shape]:
    """A row of the legend: a name, and its sign in line with the total's box."""
    return [Text("answer", name, left, y, _TYPE, LEFT, room=right - _SIGN - left), *moved(sign, right - _SIGN / 2, y)]


def _total(right: float, y: float, last: Turn | None) -> list[Shape]:
    box = Path("ring", [rounded(right - _SIGN, y - 0.37, _SIGN, 0.74, 0.12)])
    return [box, Text("given", str(last.alive), right - _SIGN / 2, y, 0.55, room=0.85)] if last else [box]


def _terms(last: Turn) -> tuple[int, int]:
    """The two parts of the total: those that the last turn leaves uncaught, and those that hatch in it."""
    eggs = sum(last.eggs.values())
    return eggs - last.caught, eggs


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
