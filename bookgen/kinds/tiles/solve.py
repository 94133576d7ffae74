"""The generator's and grader's search, for short ways: A* with the Manhattan distance and linear conflicts."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from bookgen.core.grid import Size, neighbours
from bookgen.kinds.tiles.model import Moves, Position, Tiles
from bookgen.logic.search import search

_SWAPS = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(16)]


@cache
def _beside(places: int) -> list[list[int]]:
    side = 3 if places == 9 else 4
    cells = Size(side, side).cells()
    return [[cells.index(other) for other in neighbours(cell, cells)] for cell in cells]


def slid(position: Position, tile: int) -> Position:
    return position.translate(_SWAPS[tile])


def slides(position: Position) -> list[tuple[int, Position, int]]:
    return [(position[at], slid(position, position[at]), 1) for at in _beside(len(position))[position.index(0)]]


def distance(puzzle: Tiles, tile: int) -> int:
    """How many steps a tile starts from its home."""
    here, home = (divmod(position.index(tile), puzzle.side) for position in (puzzle.start, puzzle.goal))
    return abs(here[0] - home[0]) + abs(here[1] - home[1])


def is_possible(puzzle: Tiles) -> bool:
    """Each move swaps two places and steps the gap once, so swaps and the gap's distance agree in parity."""
    swaps = sum(a > b for a, b in combinations(map(puzzle.goal.index, puzzle.start), 2))
    return swaps % 2 == distance(puzzle, 0) % 2


@lru_cache(maxsize=8)
def _heuristic(goal: Position, side: int) -> Callable[[Position], int]:
    @cache
    def line_cost(axis: int, line: int, tiles: bytes) -> int:
        """The steps across this line's axis that its tiles need: to get home, and to let each other by."""
        homes = [divmod(goal.index(tile), side) for tile in tiles if tile]
        staying = [home[1 - axis] for home in homes if home[axis] == line]
        return sum(abs(home[axis] - line) for home in homes) + 2 * (len(staying) - _longest_rise(staying))

    def estimate(position: Position) -> int:
        total = 0
        for line in range(side):
            row, column = position[line * side : (line + 1) * side], position[line::side]
            total += line_cost(0, line, row) + line_cost(1, line, column)
        return total

    return estimate


def _longest_rise(values: Sequence[int]) -> int:
    ends: list[int] = []
    for value in values:
        at = bisect_left(ends, value)
        ends[at : at + 1] = [value]
    return len(ends)


def solutions(puzzle: Tiles, most: int) -> Iterator[Moves]:
    """The shortest ways, if they take at most so many moves."""
    if is_possible(puzzle):
        yield from search(puzzle.start, puzzle.goal, slides, _heuristic(puzzle.goal, puzzle.side), most).paths()


def obstacle(puzzle: Tiles) -> str:
    reason = (
        "Sliding reaches only half of all positions, and the goal is in the other half: two tiles would have to swap."
    )
    if not puzzle.goal_is_assumed:
        return reason
    usual, other = (",".join(map(str, goal)) for goal in (puzzle.goal, range(len(puzzle.goal))))
    return f"{reason} The goal was assumed to be {usual}. For another, such as {other}, put it on the next line."
