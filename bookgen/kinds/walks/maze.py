"""Grading and making mazes.

A room is a cell of the printed maze. In the text, rooms have odd rows and columns, with walls or doors between.
A level is measured on the dead ends beside the route: how many go too deep to dismiss at a glance, each of which
is a decision, and how deep those go in all. Both are taken per room of the maze's side.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Self

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, Size, extent, neighbours, parts
from bookgen.core.levels import EASY, HARD, LEVELS, MEDIUM, Level
from bookgen.core.options import ShapedOptions, Sizes
from bookgen.core.rng import Rng
from bookgen.kinds.walks.model import Map, Walk
from bookgen.kinds.walks.solve import solutions

DEMANDS = {Level.EASY: (0.0, 0.0), Level.MEDIUM: (0.4, 3.5), Level.HARD: (0.6, 6.0), Level.EXPERT: (0.8, 8.0)}
_GLANCE = 3  # rooms
_MOST_LEAN = {Level.EASY: 0.5, Level.MEDIUM: 0.25, Level.HARD: 0.12, Level.EXPERT: 0.06}
_ROUTES_TRIED = 5  # where few dead ends are demanded, the middle one by length keeps a class's mazes alike
_FEWEST_ROOMS = {Level.EASY: 0, Level.MEDIUM: 36, Level.HARD: 81, Level.EXPERT: 144}


def dead_ends(puzzle: Map, route: Walk) -> Iterator[int]:
    """The depth, in rooms, of each branch that leaves the route."""
    unseen = set(puzzle.floor).difference(route)
    for cell in route:
        for mouth in neighbours(cell, unseen):
            front, squares = {mouth} & unseen, 0
            while front:
                unseen -= front
                front, squares = {other for here in front for other in neighbours(here, unseen)}, squares + 1
            yield squares // 2


def measure(puzzle: Map) -> tuple[float, float] | None:
    route = next(solutions(puzzle), None)
    if route is None:
        return None
    side = math.sqrt(len(puzzle.floor) / 2)
    deep = [depth for depth in dead_ends(puzzle, route) if depth > _GLANCE]
    return len(deep) / side, sum(deep) / side


def grade(puzzle: Map) -> Level | None:
    found = measure(puzzle)
    if found is None:
        return None
    decisions, depth = found
    return max(level for level, (many, deep) in DEMANDS.items() if decisions >= many and depth >= deep)


@dataclass(frozen=True)
class MazeOptions(ShapedOptions):
    sizes = Sizes(20, range(5, 61), square=False)
    by_age = ((7, EASY), (12, EASY), (15, MEDIUM), (20, HARD), (25, HARD))

    @classmethod
    def like(cls, puzzle: Map) -> Self:
        size = Size(puzzle.size.columns // 2, puzzle.size.rows // 2)
        return cls.on_board(size, [room for room in size.cells() if _square(room) in puzzle.floor])

    def prepared(self) -> Self:
        if self.shape and self.shape.cells and len(pieces := parts(self.shape.cells)) > 1:
            problem = f"the board falls into {len(pieces)} parts that do not connect."
            raise BookgenError(f"{self.shape.name}: {problem}", field="shape")
        return self

    def levels(self) -> Sequence[Level]:
        rooms = len(self.shape.cells) if self.shape and self.shape.cells else self.size.area
        return [level for level in LEVELS if rooms >= _FEWEST_ROOMS[level]]

    def attempts(self) -> int:
        return 200_000 // self.size.area + 100


def attempt(options: MazeOptions, level: Level, rng: Rng) -> Map | None:
    rooms = options.shape.board(options.size, rng) if options.shape else frozenset(options.size.cells())
    size = extent(rooms)
    if size.rows < 2:
        return None
    top, bottom = (sorted(room for room in rooms if room[0] == row) for row in (0, size.rows - 1))
    start, goal = rng.choice(top[: 1 + len(top) // 3]), rng.choice(bottom[-1 - len(bottom) // 3 :])
    routes = [_winding(rooms, start, goal, level, rng) for _ in range(_ROUTES_TRIED if level < HARD else 1)]
    route = sorted(routes, key=len)[len(routes) // 2]
    doors = _branched(rooms, route, level, rng)
    floor = {_square(room) for room in rooms} | {_doorway(room, other) for room, other in doors}
    puzzle = Map(Size(2 * size.columns + 1, 2 * size.rows + 1), frozenset(floor), _square(start), _square(goal), False)
    return puzzle if grade(puzzle) == level else None


def _square(room: Cell) -> Cell:
    return 2 * room[0] + 1, 2 * room[1] + 1


def _doorway(room: Cell, other: Cell) -> Cell:
    """The square between two rooms."""
    return room[0] + other[0] + 1, room[1] + other[1] + 1


def _winding(rooms: frozenset[Cell], start: Cell, goal: Cell, level: Level, rng: Rng) -> list[Cell]:
    """The route: a random walk that backs out of dead ends. At easier levels it leans more towards the goal."""
    lean = _MOST_LEAN[level] * rng.random()
    route, unseen = [start], set(rooms) - {start}
    while route[-1] != goal:
        if onward := neighbours(route[-1], unseen):
            nearest = min(onward, key=partial(math.dist, goal))
            route.append(nearest if rng.random() < lean else rng.choice(onward))
            unseen.remove(route[-1])
        else:
            route.pop()
    return route


def _branched(rooms: frozenset[Cell], route: Sequence[Cell], level: Level, rng: Rng) -> list[tuple[Cell, Cell]]:
    """The doors of the route, and of dead ends that grow from it side by side until they fill the board."""
    doors, unseen = list(pairwise(route)), set(rooms).difference(route)
    mouths = rng.shuffled(route[:-1])
    decisions, _ = DEMANDS[level]
    per_side = decisions * (1 + rng.random())
    if per_side == 0:  # an easy maze demands no decisions, but still needs dead ends
        per_side = 0.25
    wanted = max(1, round(math.sqrt(len(rooms)) * per_side))
    trails: list[list[Cell]] = []
    while unseen:
        while mouths and len(trails) < wanted:
            if first := neighbours(mouths[-1], unseen):
                doors.append((mouths[-1], first[0]))
                trails.append(first[:1])
                unseen.remove(first[0])
            mouths.pop()
        if not any(trails):  # what is left can be reached only from the route itself
            mouths, trails, wanted = mouths or list(route), [], 1
        for trail in filter(None, trails):
            while trail and not (onward := neighbours(trail[-1], unseen)):
                trail.pop()
            if trail:
                doors.append((trail[-1], rng.choice(onward)))
                trail.append(doors[-1][1])
                unseen.remove(trail[-1])
    return doors
