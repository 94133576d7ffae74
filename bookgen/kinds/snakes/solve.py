"""The fewest rolls, by breadth-first search, and what a board asks of a person."""

from collections.abc import Iterator
from functools import partial

from bookgen.core.levels import EASY, EXPERT, HARD, MEDIUM, Level
from bookgen.kinds.snakes.model import Board, Rolls
from bookgen.logic.search import Search, search

# By the board's side, the fewest and most rolls of each level. A small board has room for fewer.
_ROLLS = {
    7: {EASY: (3, 4), MEDIUM: (4, 5), HARD: (4, 6), EXPERT: (6, 7)},
    8: {EASY: (3, 4), MEDIUM: (5, 6), HARD: (6, 7), EXPERT: (6, 7)},
    9: {EASY: (4, 5), MEDIUM: (6, 7), HARD: (7, 8), EXPERT: (7, 8)},
    10: {EASY: (4, 5), MEDIUM: (6, 7), HARD: (8, 8), EXPERT: (9, 10)},
}


def _throws(board: Board, square: int) -> list[tuple[int, int, int]]:
    rolls = range(1, min(6, board.last - square) + 1)
    return [(roll, board.jumps.get(square + roll, square + roll), 1) for roll in rolls]


def explore(board: Board, goal: int) -> Search[int, int]:
    return search(1, goal, partial(_throws, board))


def solutions(board: Board) -> Iterator[Rolls]:
    return explore(board, board.last).paths()


def landings(board: Board, rolls: Rolls) -> list[int]:
    """The square that each roll lands on, before any jump."""
    squares, square = [], 1
    for roll in rolls:
        squares.append(square + roll)
        square = board.jumps.get(square + roll, square + roll)
    return squares


def greedy_fails(board: Board, rolls: int) -> bool:
    """Whether always taking the roll that gets furthest needs more than `rolls`."""
    square = 1
    for _ in range(rolls):
        square = max((after for _, after, _ in _throws(board, square)), default=square)
    return square != board.last


def rolls_for(level: Level, side: int) -> tuple[int, int]:
    return _ROLLS[max(7, min(side, 10))][level]


def snakes_for(level: Level) -> int:
    return max(0, level - Level.MEDIUM)


def grade(board: Board) -> Level | None:
    rolls = next(solutions(board), None)
    if rolls is None:
        return None
    snakes = sum(board.jumps.get(square, square) < square for square in landings(board, rolls))
    for level in (Level.EXPERT, Level.HARD, Level.MEDIUM):
        long_enough = len(rolls) >= rolls_for(level, board.side)[0]
        if long_enough and snakes >= snakes_for(level) and greedy_fails(board, len(rolls)):
            return level
    return Level.EASY


def obstacle(board: Board) -> str:
    furthest = max(explore(board, board.last).cost)
    return f"No roll gets past square {furthest}: the next six squares all have snakes."
