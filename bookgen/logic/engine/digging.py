"""Making a puzzle from givens: fill a board, then rub givens out for as long as the level's techniques cope."""

from collections.abc import Iterator, Sequence

from bookgen.core.levels import Level
from bookgen.core.rng import Rng
from bookgen.logic.bits import bitset, just, members, without
from bookgen.logic.engine.board import Board, Position
from bookgen.logic.engine.deduction import Techniques, followed

_DIGS = 6  # of one answer: a puzzle that comes out too easy gets a few givens back, and loses others


def filled(board: Board, rng: Rng) -> list[int] | None:
    """A candidate for each cell, in reading order, that keeps to the units. None if the search is unlucky."""
    cells = board.everything.bit_count() // board.width
    answer = _completion(board, board.everything, cells, rng, iter(range(3 * cells)))
    return None if answer is None else list(members(answer))


def opposite_pairs(answer: Sequence[int]) -> list[set[int]]:
    return [{answer[at], answer[-1 - at]} for at in range((len(answer) + 1) // 2)]


def dug(
    board: Board, groups: Sequence[set[int]], techniques: Techniques, level: Level, rng: Rng, keep: float = 0
) -> set[int] | None:
    """Givens that need exactly `level`. They go a whole group at a time, and no fewer than `keep` stay."""
    givens, order = set[int]().union(*groups), rng.shuffled(groups)
    for _ in range(_DIGS):
        for group in order:
            if len(givens) <= keep:
                break
            if group <= givens and level_to_restore(board, givens, group, techniques, level, rng):
                givens -= group
        if followed(board, from_givens(board, givens), techniques, level).level == level:
            return givens
        order = rng.shuffled(group for group in groups if group <= givens)
        back = rng.shuffled(group for group in groups if not group <= givens)[: max(2, board.width // 2)]
        givens, order = givens.union(*back), order + back
    return None


def from_givens(board: Board, givens: set[int]) -> Position:
    return Position(board.after(board.everything, givens), bitset(givens))


def level_to_restore(
    board: Board, givens: set[int], group: set[int], techniques: Techniques, ceiling: Level, rng: Rng
) -> Level | None:
    """What it takes to find a group of the givens from the rest. None if the techniques up to `ceiling` cannot."""
    start, wanted = from_givens(board, givens - group), bitset(group)
    if not wanted & ~board.singles(start.open):
        return Level.EASY
    position = board.settle(*start)
    if not wanted & position.open:
        return Level.EASY
    if ceiling < techniques[0].level:
        return None
    empty = board.everything.bit_count() // board.width - position.placed.bit_count()
    for candidate in () if board.clues else members(wanted & position.open):
        # A second answer is far quicker to find than a dead end in logic.
        if (
            _completion(board, without(position.open, candidate), empty, rng, iter(range(board.columns * 2)))
            is not None
        ):
            return None
    position, hardest = followed(board, position, techniques, ceiling, until=wanted)
    return None if position.open & wanted else hardest


def _completion(board: Board, open_: int, empty: int, rng: Rng, budget: Iterator[int]) -> int | None:
    """Candidates that fill the `empty` cells, if a search within `budget` finds some."""
    open_, placed = board.settle(open_)
    empty -= placed.bit_count()
    if not open_:
        return None if empty else placed
    for candidate in rng.shuffled(members(board.need_to_guess(open_, empty))):
        if next(budget, None) is None:
            break
        rest = _completion(board, board.after(open_, [candidate]), empty - 1, rng, budget)
        if rest is not None:
            return placed | just(candidate) | rest
    return None
