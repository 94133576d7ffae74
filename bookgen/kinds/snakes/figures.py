"""A ladder and a snake, each within its lane, and the pawn. A key blackens the jumps that its answer takes."""

import math
from dataclasses import dataclass

from bookgen.core.drawing import Contour, Path, Point, Shape
from bookgen.core.shapes import capsule, circle, line
from bookgen.kinds.snakes.lanes import Lane

_RAIL, _RAIL_RADIUS = 0.13, 0.028  # from the middle of the lane; half its thickness
_RUNG_GAP = 0.25

_TONGUE, _HEAD = 0.12, 0.42  # lengths
_SKULL = ((0, 0), (0.008, 0.04), (0.035, 0.075), (0.09, 0.11), (0.16, 0.148), (0.22, 0.165), (0.28, 0.16), (0.35, 0.12))
_GIRTH = 0.098  # half of the body's width
_BEND = 0.6  # the length of one, about
_SLICE = 0.045
_SPOT_GAP = 0.2


def ladder(lane: Lane, taken: bool) -> list[Shape]:
    top, foot = 0.04, lane.length - 0.04
    count = round((foot - top) / _RUNG_GAP)
    heights = [top + (foot - top) * (rung + 0.5) / count for rung in range(count)]
    rungs = [line([lane.at(height, -_RAIL), lane.at(height, _RAIL)]) for height in heights]
    rails = [(lane.at(top, aside), lane.at(foot, aside)) for aside in (-_RAIL, _RAIL)]
    between = line([*rails[0], *reversed(rails[1])], closed=True)
    shapes: list[Shape] = [
        Path("paper", [between]),
        Path("hollow", [*rungs, *map(line, rails)]),
        Path("solid", [capsule(*rail, _RAIL_RADIUS) for rail in rails]),
    ]
    if taken:
        arrows = [_chevron(lane, height) for height in heights]
        shapes += [Path("solid", [between]), Path("paper", arrows)]
    return shapes


def _chevron(lane: Lane, height: float) -> Contour:
    """It points up the ladder."""
    corners = (-0.09, 0), (0.01, 0.1), (0.09, 0.1), (-0.01, 0), (0.09, -0.1), (0.01, -0.1)
    return line((lane.at(height + along, aside) for along, aside in corners), closed=True)


@dataclass(frozen=True)
class _Body:
    """A snake's shape, by distance from its snout. The head lies straight, and the rest winds across the lane."""

    lane: Lane

    @property
    def length(self) -> float:
        return self.lane.length - _TONGUE - 0.02

    def girth(self, distance: float) -> float:
        taper = min(1, (self.length - distance) / min(1.3, 0.6 * self.length))
        return 0.008 + (_GIRTH - 0.008) * math.sin(taper * math.pi / 2)

    def sway(self, distance: float) -> float:
        winding, along = self.length - _HEAD + 0.1, max(0, distance - _HEAD + 0.1)
        bends = max(2, round(winding / _BEND)) + 0.2
        room = self.lane.reach - 0.014 - self.girth(distance)
        return min(room, 0.24 * winding / bends) * min(1, along / 0.25) * math.sin(along / winding * bends * math.pi)

    def at(self, distance: float, aside: float = 0) -> Point:
        """The point so far along the spine, and so far out from it."""
        slant = math.atan2(self.sway(distance + 0.05) - self.sway(distance - 0.05), 0.1)
        return self.lane.at(_TONGUE + distance - aside * math.sin(slant), self.sway(distance) + aside * math.cos(slant))


def _diamonds(body: _Body) -> list[Contour]:
    distances = [_HEAD + 0.06 + n * _SPOT_GAP for n in range(round((body.length - _HEAD - 0.3) / _SPOT_GAP))]
    corners = (-0.075, 0), (0, 0.6), (0.075, 0), (0, -0.6)
    return [
        line((body.at(distance + along, share * body.girth(distance)) for along, share in corners), closed=True)
        for distance in distances
    ]


def snake(lane: Lane, taken: bool) -> list[Shape]:
    body = _Body(lane)
    slices = round((body.length - _HEAD) / _SLICE)
    flank = [(_HEAD + (body.length - _HEAD) * n / slices) for n in range(slices + 1)]
    half = [*_SKULL, *((distance, body.girth(distance)) for distance in flank)]
    outline = line((body.at(*at) for at in [*half, *((d, -aside) for d, aside in reversed(half[1:]))]), closed=True)
    tongue = [line(lane.at(*at) for at in ((_TONGUE, 0), (0.06, 0), (0.015, fork))) for fork in (0.035, -0.035)]
    eyes, pupils = ([body.at(distance, aside) for aside in (0.072, -0.072)] for distance in (0.19, 0.178))
    return [
        Path("fine", tongue),
        Path("scales", [outline]),
        Path("solid", [outline] if taken else []),
        Path("paper" if taken else "solid", _diamonds(body)),
        Path("solid", [circle(eye, 0.064) for eye in eyes]),
        Path("paper", [circle(eye, 0.049) for eye in eyes]),
        Path("solid", [circle(pupil, 0.027) for pupil in pupils]),
    ]


def pawn(middle: Point) -> list[Shape]:
    x, y = middle
    half = (0.04, -0.1), (0.055, 0), (0.085, 0.09), (0.15, 0.15), (0.16, 0.22)
    corners = [*half, *((-across, down) for across, down in reversed(half))]
    foot = line(((x + across, y + down) for across, down in corners), closed=True)
    return [Path("solid", [foot]), Path("solid", [circle((x, y - 0.15), 0.1)])]
