"""The fewest rolls to and from each square."""

from collections.abc import Sequence
from functools import cache

from bookgen.kinds.snakes.model import Board

NEVER = 10**6


def rolls_to(board: Board) -> list[int]:
    """By square, the fewest rolls that land on it, before any jump."""
    ahead, rolls = _near(board.last, +1), [NEVER] * (board.last + 1)
    unseen, standing, count = set(range(2, board.last + 1)), [1], 0
    while standing:
        count += 1
        landed = unseen & frozenset().union(*[ahead[square] for square in standing])
        unseen -= landed
        for square in landed:
            rolls[square] = count
        standing = [board.jumps.get(square, square) for square in landed]
    return rolls


def rolls_from(board: Board) -> list[int]:
    """By square, the fewest rolls that finish from it."""
    behind, rolls = _near(board.last, -1), [NEVER] * board.last + [0]
    unseen, standing, count = set(range(1, board.last)) - board.jumps.keys(), {board.last}, 0
    while standing:
        count += 1
        landed = [*standing, *(start for start, end in board.jumps.items() if end in standing)]
        standing = unseen & frozenset().union(*[behind[square] for square in landed])
        unseen -= standing
        for square in standing:
            rolls[square] = count
    return rolls


@cache
def _near(last: int, direction: int) -> Sequence[frozenset[int]]:
    """By square, those that are one roll away."""
    return [frozenset(square + direction * roll for roll in range(1, 7)) for square in range(last + 1)]
