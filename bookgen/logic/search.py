"""The one best-path search: A*, which with no heuristic is Dijkstra's search, or breadth-first at equal costs.

It goes on past the first arrival until no path as good can remain, so it finds every best path.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Generic, TypeVar

from bookgen.core.clock import check_clock
from bookgen.core.errors import BookgenError

S = TypeVar("S", bound=Hashable)
M = TypeVar("M")

_MOST_STATES = 2_500_000  # about a gigabyte
_STATES_PER_CHECK = 1024


@dataclass(frozen=True)
class Search(Generic[S, M]):
    start: S
    goal: S | None  # None if it was not reached
    cost: Mapping[S, int]  # from the start; final for the states that were taken
    taken: Sequence[S]  # in the order in which the search took them up
    ways_in: Mapping[S, Sequence[tuple[S, M]]]  # the last move of each best path to a state

    def count(self) -> int:
        """How many best paths there are."""
        paths = {self.start: 1}
        for state in sorted(self.taken, key=self.cost.__getitem__)[1:]:
            paths[state] = sum(paths[before] for before, _ in self.ways_in[state])
        return 0 if self.goal is None else paths.get(self.goal, 0)

    def paths(self) -> Iterator[list[M]]:
        """The moves of each best path."""
        moves: list[M | None] = []
        unexplored: list[tuple[S, M | None, int]] = []
        if self.goal is not None:
            unexplored.append((self.goal, None, 0))
        while unexplored:
            state, move, depth = unexplored.pop()
            moves[depth:] = [move]
            if state == self.start:
                check_clock()
                yield [move for move in reversed(moves) if move is not None]
            unexplored += [(before, move, depth + 1) for before, move in self.ways_in[state]]


def search(
    start: S,
    goal: S | None,
    moves: Callable[[S], Iterable[tuple[M, S, int]]],
    heuristic: Callable[[S], int] = lambda state: 0,
    most: float = math.inf,
) -> Search[S, M]:
    """`moves` gives each (move, next state, cost above 0). `heuristic` must never fall by more than a move costs.

    With no goal, every state that can be reached gets its cost. No path that costs more than `most` is sought.
    """
    cost, taken = {start: 0}, []
    ways_in: dict[S, list[tuple[S, M]]] = {start: []}
    serial = 0  # counts down, so that of two equal estimates the newer is taken first
    frontier = [(heuristic(start), serial, 0, start)]
    while frontier and frontier[0][0] <= most:
        _, _, so_far, state = heappop(frontier)
        if so_far > cost[state]:
            continue
        taken.append(state)
        if len(taken) % _STATES_PER_CHECK == 0:
            check_clock()
            if len(cost) > _MOST_STATES:
                raise BookgenError(f"gave up at the limit of {_MOST_STATES:,} positions searched.")
        if state == goal:
            most = so_far
            continue
        for move, after, step in moves(state):
            total, known = so_far + step, cost.get(after)
            if known is None or total < known:
                cost[after] = total
                ways_in[after] = [(state, move)]
                serial -= 1
                heappush(frontier, (total + heuristic(after), serial, total, after))
            elif total == known:
                ways_in[after].append((state, move))
    reached = goal if goal is not None and goal in cost and cost[goal] <= most else None
    return Search(start, reached, cost, taken, ways_in)
