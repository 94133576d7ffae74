"""All of a futoshiki's signs weighed at once, by shifts. It strikes what weighing each does, and names none.

Only the generator uses it, since it tries hundreds of boards for a puzzle. The grader then has the last word.
"""

from collections import defaultdict
from collections.abc import Iterator

from bookgen.core.levels import MEDIUM
from bookgen.logic.bits import just
from bookgen.logic.engine.board import Board, Position
from bookgen.logic.engine.deduction import Pattern, Technique


def _by_step(board: Board) -> dict[int, int]:
    """The candidates of the smaller cells, by how many bits away their larger cells lie."""
    smaller, whole = defaultdict[int, int](int), just(board.width) - 1
    for sign in board.clues:
        low, high = map(board.first, sign.cells)
        smaller[high - low] |= whole << low
    return smaller


def _moved(bits: int, step: int) -> int:
    return bits << step if step > 0 else bits >> -step


def _patterns(board: Board, position: Position) -> Iterator[Pattern]:
    if _patterns not in board.memory:
        board.memory[_patterns] = _by_step(board)
    possible, not_lowest = position.open | position.placed, board.everything ^ board.families[-1].firsts
    under = over = struck = 0  # the values under some option of their cell, and over one
    for _ in range(board.width - 1):
        under = ((under | possible) & not_lowest) >> 1
        over = (over | possible) << 1 & not_lowest
    for step, smaller in board.memory[_patterns].items():
        struck |= smaller & ~_moved(under, -step) | _moved(smaller, step) & ~_moved(over, step)
    if struck & possible:
        yield Pattern("futoshiki.options", (), struck & possible)


ALL_SIGNS = Technique(MEDIUM, _patterns)
