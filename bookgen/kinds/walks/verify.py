"""The rules of a walk, as the rule sheets give them. The least cost is found without the solver's search."""

import math
from collections import deque
from collections.abc import Iterator
from itertools import pairwise, product

from bookgen.core.clock import check_clock
from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import Cell, place
from bookgen.kinds.walks.model import Map, Walk


def verify(puzzle: Map, walk: Walk) -> None:
    """Raise WrongAnswer naming the first rule that `walk` breaks."""
    if not walk or walk[0] != puzzle.start:
        raise WrongAnswer(f"the walk does not start on S, at {place(puzzle.start)}")
    for here, there in pairwise(walk):
        if fault := _fault(puzzle, here, there):
            raise WrongAnswer(f"the step from {place(here)} to {place(there)} {fault}")
    if walk[-1] != puzzle.goal:
        raise WrongAnswer(f"the walk does not end on G, at {place(puzzle.goal)}")
    cost = sum(_cost(puzzle, here, there) for here, there in pairwise(walk))
    if (least := least_costs(puzzle, bound=cost).get(puzzle.goal, cost)) < cost:
        raise WrongAnswer(f"the walk comes to {cost}, but {least} is possible")


def _fault(puzzle: Map, here: Cell, there: Cell) -> str | None:
    down, across = abs(here[0] - there[0]), abs(here[1] - there[1])
    if there not in puzzle.floor:
        return "ends in a wall or off the map"
    if max(down, across) != 1:
        return "is not to a neighbour"
    if down and across and not puzzle.diagonal:
        return "is diagonal"
    if (here[0], there[1]) not in puzzle.floor or (there[0], here[1]) not in puzzle.floor:
        return "cuts a wall's corner"
    return None


def _cost(puzzle: Map, here: Cell, there: Cell) -> int:
    if not puzzle.diagonal:
        return 1
    return 14 if here[0] != there[0] and here[1] != there[1] else 10


def least_costs(puzzle: Map, bound: float = math.inf) -> dict[Cell, int]:
    """The least cost from S to each square, where it is under `bound`: pass on every improvement until none is left."""
    least, changed = {puzzle.start: 0}, deque([puzzle.start])
    while changed:
        check_clock()
        here = changed.popleft()
        for there, cost in legal_steps(puzzle, here):
            if least[here] + cost < least.get(there, bound):
                least[there] = least[here] + cost
                changed.append(there)
    return least


def legal_steps(puzzle: Map, here: Cell) -> Iterator[tuple[Cell, int]]:
    """Each square that one step reaches, and its cost. Any step may be taken back, for the same cost."""
    for there in product(range(here[0] - 1, here[0] + 2), range(here[1] - 1, here[1] + 2)):
        if there in puzzle.floor and not _fault(puzzle, here, there):
            yield there, _cost(puzzle, here, there)
