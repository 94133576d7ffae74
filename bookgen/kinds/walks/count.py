"""Count the best walks from the verifier's steps and least costs, with no part of the A* search."""

from collections.abc import Iterator

from bookgen.core.clock import check_clock
from bookgen.core.grid import Cell
from bookgen.kinds.walks.model import Map, Walk
from bookgen.kinds.walks.verify import least_costs, legal_steps


def answers(puzzle: Map) -> Iterator[Walk]:
    """Trace back from the goal along every step that wastes nothing."""
    least = least_costs(puzzle)
    backwards: list[Cell] = []
    untried = [(puzzle.goal, 0)] if puzzle.goal in least else []  # a square, and how many follow it in the walk
    while untried:
        check_clock()
        here, following = untried.pop()
        backwards[following:] = [here]
        if here == puzzle.start:
            yield backwards[::-1]
        for before, cost in legal_steps(puzzle, here):
            if least[before] + cost == least[here]:
                untried.append((before, following + 1))
