"""The fewest rolls, by breadth-first search."""

from collections.abc import Iterator
from functools import partial

from bookgen.kinds.snakes.model import Board, Rolls
from bookgen.logic.search import Search, search


def _throws(board: Board, square: int) -> list[tuple[int, int, int]]:
    rolls = range(1, min(6, board.last - square) + 1)
    return [(roll, board.jumps.get(square + roll, square + roll), 1) for roll in rolls]


def _explore(board: Board) -> Search[int, int]:
    return search(1, board.last, partial(_throws, board))


def solutions(board: Board) -> Iterator[Rolls]:
    return _explore(board).paths()


def landings(board: Board, rolls: Rolls) -> list[int]:
    """The square that each roll lands on, before any jump."""
    squares, square = [], 1
    for roll in rolls:
        squares.append(square + roll)
        square = board.jumps.get(square + roll, square + roll)
    return squares


def stops(board: Board, rolls: Rolls) -> list[int]:
    """The square that each roll is made from, and then the one where the rolls end."""
    return [1, *(board.jumps.get(square, square) for square in landings(board, rolls))]


def obstacle(board: Board) -> str:
    furthest = max(_explore(board).cost)
    return f"No roll gets past square {furthest}: the next six squares all have snakes."
