"""Make a sudoku: fill a grid, then rub out pairs of opposite cells for as long as the level's techniques cope."""

from collections.abc import Iterator, Sequence

from bookgen.core.bits import bitset, members
from bookgen.core.kind import Spec
from bookgen.core.levels import LEVELS, Level
from bookgen.core.rng import Rng
from bookgen.kinds.sudoku.candidates import Layout, layout_of
from bookgen.kinds.sudoku.model import Sudoku
from bookgen.kinds.sudoku.techniques import CELL, level_needed

_EASY_SHARE = 0.42  # of the cells stay given in an easy puzzle, so that its singles are not hard to find


def levels(spec: Spec) -> Sequence[Level]:
    return LEVELS[:1] if spec.size.rows == 4 else LEVELS


def attempt(spec: Spec, level: Level, rng: Rng) -> Sudoku | None:
    layout = layout_of(spec.size.rows)
    cells = spec.size.area
    answer = _completion(layout, layout.everything, cells, rng, iter(range(3 * cells)))
    if answer is None:
        return None
    grid = list(members(answer))
    pairs = rng.shuffled({grid[cell], grid[-1 - cell]} for cell in range((cells + 1) // 2))
    givens, reached = set(grid), Level.EASY
    for pair in pairs:
        if level == Level.EASY and len(givens) <= _EASY_SHARE * cells:
            break
        if needed := _level_without(layout, givens, pair, level, rng):
            givens, reached = givens - pair, max(reached, needed)
    if reached != level or level_needed(layout, layout.after(layout.everything, givens)) != level:
        return None
    return Sudoku(layout.side, layout.digits(sorted(givens)))


def _level_without(layout: Layout, givens: set[int], pair: set[int], ceiling: Level, rng: Rng) -> Level | None:
    """What it takes to solve the puzzle without `pair`. Singles alone may restore it, which is quick to see."""
    start = layout.after(layout.everything, givens - pair)
    wanted = bitset(pair)
    if not wanted & ~layout.singles(start):
        return Level.EASY
    open_, placed = layout.settle(start)
    if not wanted & open_:
        return Level.EASY
    if ceiling == Level.EASY:
        return None
    empty = layout.side**2 - len(givens - pair) - placed.bit_count()
    for candidate in members(wanted & open_):  # a second answer is far quicker to find than a dead end in logic
        if _completion(layout, open_ ^ 1 << candidate, empty, rng, iter(range(layout.side * 2))) is not None:
            return None
    return level_needed(layout, open_, ceiling)


def _completion(layout: Layout, open_: int, empty: int, rng: Rng, budget: Iterator[int]) -> int | None:
    """Candidates that fill the `empty` cells, if a search within `budget` finds some."""
    open_, placed = layout.settle(open_)
    empty -= placed.bit_count()
    if not open_:
        return None if empty else placed
    if layout.open_cells(open_) < empty:
        return None
    for candidate in rng.shuffled(members(layout.needs[open_.bit_length() - 1][CELL] & open_)):
        if next(budget, None) is None:
            break
        rest = _completion(layout, layout.after(open_, [candidate]), empty - 1, rng, budget)
        if rest is not None:
            return placed | 1 << candidate | rest
    return None
