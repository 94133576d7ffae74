"""Count the shortest games by working back from the last square, one roll at a time."""

from collections.abc import Iterator

from bookgen.core.clock import check_clock
from bookgen.kinds.snakes.model import Board, Rolls

_DIE = range(1, 7)


def answers(board: Board) -> Iterator[Rolls]:
    rolls_left = _rolls_left(board)
    games: list[tuple[int, list[int]]] = [(1, [])] if 1 in rolls_left else []
    while games:
        check_clock()
        square, rolls = games.pop()
        if square == board.last:
            yield rolls
        for roll in _DIE:
            after = _after(board, square, roll)
            if rolls_left.get(after) == rolls_left[square] - 1:
                games.append((after, [*rolls, roll]))


def _after(board: Board, square: int, roll: int) -> int:
    """Past the last square if the roll overshoots, and nothing leads on from there."""
    return board.jumps.get(square + roll, square + roll)


def _rolls_left(board: Board) -> dict[int, int]:
    """The fewest rolls to the end, from each square that has a way there."""
    leading_to: dict[int, list[int]] = {}
    for square in range(1, board.last):
        for roll in _DIE:
            leading_to.setdefault(_after(board, square, roll), []).append(square)
    rolls_left, reached = {board.last: 0}, [board.last]
    for square in reached:
        for before in leading_to.get(square, ()):
            if before not in rolls_left:
                rolls_left[before] = rolls_left[square] + 1
                reached.append(before)
    return rolls_left
