"""Two ways to answer a board that has too few givens for the recursive search."""

import math
from collections.abc import Iterator
from typing import cast

from bookgen.core.clock import check_clock
from bookgen.core.errors import BookgenError
from bookgen.core.rng import Rng
from bookgen.kinds.hidato.cube import Board, Spots, Stack
from bookgen.kinds.hidato.paths import Path, longest_path
from bookgen.logic.bits import members
from bookgen.logic.sat import Formula

_STROLLS = (20, 50, 100, 200, *[500] * 8)  # steps for each cell
_MOST_CANDIDATES = 200_000  # more would take gigabytes as clauses


def by_wandering(stack: Stack, cube: int) -> Iterator[Spots]:
    """Some answers, perhaps none: bend a covering path until each placed number is on its cell."""
    board, rng = stack.board, Rng("wander")
    wanted = {spot: number - 1 for number, spot in stack.placed(cube).items()}
    if len(wanted) > (board.last // 10 if board.diagonal else 2):  # a path that cannot cross itself gets tangled
        return
    for length in _STROLLS if board.diagonal else _STROLLS[:5]:
        path = longest_path(board, rng)
        if len(path) == board.last:
            yield from (dict(enumerate(found, 1)) for found in _stroll(board, path, wanted, length * board.last, rng))


def _stroll(board: Board, path: Path, wanted: dict[int, int], steps: int, rng: Rng) -> Iterator[Path]:
    """Anneal on how far along the path each `wanted` spot is from its place."""

    def error(path: Path) -> int:
        return sum(abs(path.index(spot) - index) for spot, index in wanted.items())

    cost = error(path)
    for step in range(steps):
        check_clock()
        if other := _bent(board, path, rng):
            other_cost, heat = error(other), 0.3 + board.last / 20 * (1 - step / steps) ** 3
            if other_cost <= cost or rng.random() < math.exp((cost - other_cost) / heat):
                path, cost = other, other_cost
                if not cost:
                    yield path


def _bent(board: Board, path: Path, rng: Rng) -> Path | None:
    """The path after a random new link: a stretch is reversed, or cut out and spliced in there."""
    if rng.random() < 0.5:
        other = _relinked(board, path[::-1], rng)
        return None if other is None else other[::-1]
    return _relinked(board, path, rng)


def _relinked(board: Board, path: Path, rng: Rng) -> Path | None:
    def linked(one: int, other: int) -> bool:
        return one < 0 or other >= len(path) or path[other] in board.neighbours[path[one]]

    end = len(path) - 1 if rng.random() < 0.1 else rng.below(len(path))
    at = path.index(rng.choice(board.neighbours[path[end]]))
    if at > end - 2:
        return None
    if linked(at + 1, end + 1) and rng.random() < 0.7:
        return path[: at + 1] + path[end:at:-1] + path[end + 1 :]
    for last in range(end, min(end + 6, len(path))):
        if linked(at + 1, last) and linked(end - 1, last + 1):
            return path[: at + 1] + path[end : last + 1] + path[at + 1 : end] + path[last + 1 :]
    return None


def by_sat(stack: Stack, cube: int) -> Iterator[Spots]:
    """Every answer. There is a variable for each candidate that the cube has left."""
    if cube.bit_count() > _MOST_CANDIDATES:
        raise BookgenError("gave up: the board is too large to search with so few givens. Add some.")
    formula, lanes = Formula(), stack.lanes(cube)
    at_spot: dict[int, list[int]] = {spot: [] for spot in stack.board.neighbours}
    for number, spots in lanes.items():
        check_clock()
        formula.exactly_one([formula[number, spot] for spot in members(spots)])
        for spot in members(spots):
            at_spot[spot].append(formula[number, spot])
            for other in (number - 1, number + 1):
                if other in lanes:
                    beside = members(lanes[other] & stack.board.around[spot])
                    formula.some([-formula[number, spot], *(formula[other, near] for near in beside)])
    for literals in at_spot.values():
        check_clock()
        formula.exactly_one(literals)
    return (dict(cast(set[tuple[int, int]], model)) for model in formula.models(guess=True))
