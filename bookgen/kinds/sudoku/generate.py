"""Make a sudoku: fill a grid, then rub out pairs of opposite cells for as long as the level's techniques cope."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.core.levels import EASY, LEVELS, MEDIUM, Level
from bookgen.core.options import Options, Sizes
from bookgen.core.rng import Rng
from bookgen.kinds.sudoku.candidates import Layout, layout_of
from bookgen.kinds.sudoku.model import BOXES, Sudoku
from bookgen.kinds.sudoku.techniques import level_needed
from bookgen.logic.bits import bitset, just, members, without

_EASY_SHARE = 0.42  # of the cells stay given in an easy puzzle, so that its singles are not hard to find
_DIGS = 6  # of one grid: a puzzle that comes out too easy gets a few givens back, and loses others


@dataclass(frozen=True)
class SudokuOptions(Options):
    sizes = Sizes(9, tuple(BOXES))
    by_age = ((4, EASY), (6, EASY), (9, EASY), (9, EASY), (9, MEDIUM))

    symbols: str | None = None  # which change only how it is printed

    def levels(self) -> Sequence[Level]:
        return [EASY] if self.size.rows == 4 else LEVELS

    def attempts(self) -> int:
        return 10_000


def attempt(options: SudokuOptions, level: Level, rng: Rng) -> Sudoku | None:
    layout = layout_of(options.size.rows)
    cells = options.size.area
    answer = _completion(layout, layout.everything, cells, rng, iter(range(3 * cells)))
    if answer is None:
        return None
    grid = list(members(answer))
    pairs = [{grid[cell], grid[-1 - cell]} for cell in range((cells + 1) // 2)]
    givens, order = set(grid), rng.shuffled(pairs)
    for _ in range(_DIGS):
        for pair in order:
            if level == Level.EASY and len(givens) <= _EASY_SHARE * cells:
                break
            if pair <= givens and _can_lose(layout, givens, pair, level, rng):
                givens -= pair
        if level_needed(layout, layout.after(layout.everything, givens), level) == level:
            return Sudoku(layout.side, layout.digits(sorted(givens)))
        order = rng.shuffled(pair for pair in pairs if pair <= givens)
        back = rng.shuffled(pair for pair in pairs if not pair <= givens)[: layout.side // 2]
        givens, order = givens.union(*back), order + back
    return None


def _can_lose(layout: Layout, givens: set[int], pair: set[int], ceiling: Level, rng: Rng) -> bool:
    """Whether the puzzle can be solved without `pair`. Singles alone may restore it, which is quick to see."""
    start = layout.after(layout.everything, givens - pair)
    wanted = bitset(pair)
    if not wanted & ~layout.singles(start):
        return True
    open_, placed = layout.settle(start)
    if not wanted & open_:
        return True
    if ceiling == Level.EASY:
        return False
    empty = layout.side**2 - len(givens - pair) - placed.bit_count()
    for candidate in members(wanted & open_):  # a second answer is far quicker to find than a dead end in logic
        if _completion(layout, without(open_, candidate), empty, rng, iter(range(layout.side * 2))) is not None:
            return False
    return level_needed(layout, open_, ceiling) is not None


def _completion(layout: Layout, open_: int, empty: int, rng: Rng, budget: Iterator[int]) -> int | None:
    """Candidates that fill the `empty` cells, if a search within `budget` finds some."""
    open_, placed = layout.settle(open_)
    empty -= placed.bit_count()
    if not open_:
        return None if empty else placed
    for candidate in rng.shuffled(members(layout.cell_to_guess(open_, empty))):
        if next(budget, None) is None:
            break
        rest = _completion(layout, layout.after(open_, [candidate]), empty - 1, rng, budget)
        if rest is not None:
            return placed | just(candidate) | rest
    return None
