"""The best walks, by A*."""

from collections.abc import Iterator, Set
from functools import partial
from itertools import pairwise

from bookgen.core.grid import Cell, place
from bookgen.kinds.walks.model import DIAGONAL, STRAIGHT, Map, Walk
from bookgen.logic.search import Search, search


def steps(floor: Set[Cell], diagonal: bool, cell: Cell) -> Iterator[tuple[Cell, Cell, int]]:
    """Each (move, square reached, cost). A diagonal needs both of the squares that it passes between."""
    row, column = cell
    cost = STRAIGHT if diagonal else 1
    sides = [side for side in ((row, column - 1), (row, column + 1)) if side in floor]
    for side in sides:
        yield side, side, cost
    for ahead in ((row - 1, column), (row + 1, column)):
        if ahead in floor:
            yield ahead, ahead, cost
            if diagonal:
                for side in sides:
                    if (corner := (ahead[0], side[1])) in floor:
                        yield corner, corner, DIAGONAL


def estimate(puzzle: Map, cell: Cell) -> int:
    """The cost to the goal if there were no walls: the octile distance, or in a maze the Manhattan one."""
    near, far = sorted((abs(cell[0] - puzzle.goal[0]), abs(cell[1] - puzzle.goal[1])))
    return DIAGONAL * near + STRAIGHT * (far - near) if puzzle.diagonal else near + far


def explore(puzzle: Map) -> Search[Cell, Cell]:
    return search(puzzle.start, puzzle.goal, partial(steps, puzzle.floor, puzzle.diagonal), partial(estimate, puzzle))


def solutions(puzzle: Map) -> Iterator[Walk]:
    return ([puzzle.start, *moves] for moves in explore(puzzle).paths())


def value(puzzle: Map, walk: Walk) -> int:
    if not puzzle.diagonal:
        return len(walk) - 1
    return sum(STRAIGHT if a[0] == b[0] or a[1] == b[1] else DIAGONAL for a, b in pairwise(walk))


def obstacle(puzzle: Map) -> str:
    room = len(explore(puzzle).cost)
    return f"Walls part S at {place(puzzle.start)} from G at {place(puzzle.goal)}. Squares within reach of S: {room}."
