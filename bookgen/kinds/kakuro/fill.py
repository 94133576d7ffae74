"""A pattern with digits in it, and a quick measure of how far each level would get with the sums that they make.

The climb asks that thousands of times, with two sums changed. So this weighs the runs as the techniques do, and
remembers the outcome from one fill to the next. It only steers: the engine has the last word on a puzzle.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from bookgen.core.grid import Cell
from bookgen.core.levels import HARD, Level
from bookgen.kinds.kakuro.model import DIGITS, runs_of
from bookgen.kinds.kakuro.techniques import LOOKS
from bookgen.logic.bits import bitset, just
from bookgen.logic.engine.rules import Sum
from bookgen.logic.engine.weighing import Options, fitting

_WIDTH = len(DIGITS)
_ANY = just(_WIDTH) - 1


class Fill:
    """Cells and runs go by number. Candidates are one integer, with nine bits to a cell."""

    def __init__(self, white: Collection[Cell]) -> None:
        number = {cell: at for at, cell in enumerate(sorted(white))}
        self.runs = runs_of(white)
        self.cells = [[number[cell] for cell in run.cells] for run in self.runs]
        self.through = [[run for run, cells in enumerate(self.cells) if cell in cells] for cell in number.values()]
        self.digits = [0] * len(number)  # 0 in a cell that is not filled yet
        self.totals = [0] * len(self.runs)
        self._spans = [sum(_ANY << cell * _WIDTH for cell in cells) for cells in self.cells]
        self._known: dict[Level, list[dict[int, dict[int, tuple[int, int]]]]] = {}  # by level, run, total and marks

    def put(self, cell: int, digit: int) -> None:
        for run in self.through[cell]:
            self.totals[run] += digit - self.digits[cell]
        self.digits[cell] = digit

    def restore(self, digits: Sequence[int]) -> None:
        for cell, digit in enumerate(digits):
            if digit != self.digits[cell]:
                self.put(cell, digit)

    def free_digits(self, cell: int) -> list[int]:
        used = {self.digits[other] for run in self.through[cell] for other in self.cells[run]}
        return [digit for digit in DIGITS if digit not in used]

    def undecided(self, candidates: int) -> list[int]:
        return [cell for cell in range(len(self.digits)) if (candidates >> cell * _WIDTH & _ANY).bit_count() > 1]

    def left(self, level: Level) -> int:
        """The candidates that outlast the level's looks at one run at a time."""
        return self._weighed(level, just(len(self.digits) * _WIDTH) - 1, just(len(self.runs)) - 1)

    def yields_to_suppositions(self, candidates: int) -> bool:
        while wrong := next(self._refuted(candidates), None):
            cell, candidate = wrong
            candidates = self._weighed(HARD, candidates & ~candidate, bitset(self.through[cell]))
        return candidates.bit_count() == len(self.digits)

    def _refuted(self, candidates: int) -> Iterator[tuple[int, int]]:
        """Cells of two candidates whose wrong one leads to a dead end, with that one."""
        for cell in self.undecided(candidates):
            wrong = candidates & (_ANY ^ just(self.digits[cell] - 1)) << cell * _WIDTH
            if wrong.bit_count() == 1:
                supposed = candidates & ~(_ANY << cell * _WIDTH) | wrong
                after = self._weighed(HARD, supposed, bitset(self.through[cell]))
                if after.bit_count() == len(self.digits):  # a second answer
                    return
                if not after:
                    yield cell, wrong

    def _weighed(self, level: Level, candidates: int, waiting: int) -> int:
        """Weigh the `waiting` runs, and any that they disturb. No candidates are left at a dead end."""
        if level not in self._known:
            self._known[level] = [{total: {} for total in range(sum(DIGITS) + 1)} for _ in self.runs]
        known, totals, spans = self._known[level], self.totals, self._spans
        while waiting:
            batch, waiting = waiting, 0
            while batch:
                run = batch.bit_length() - 1
                batch ^= 1 << run
                seen, memory = candidates & spans[run], known[run][totals[run]]
                struck, disturbed = memory.get(seen) or memory.setdefault(seen, self._strikes(level, run, seen))
                if struck:
                    if struck == seen:
                        return 0
                    candidates ^= struck
                    waiting |= disturbed & ~batch
        return candidates

    def _strikes(self, level: Level, run: int, seen: int) -> tuple[int, int]:
        """The candidates that a run loses, and the runs that cross it there."""
        cells, struck, disturbed = self.cells[run], 0, 0
        options = tuple([seen >> cell * _WIDTH & _ANY for cell in cells])
        for cell, had, kept in zip(cells, options, _narrowed(level, self.totals[run], options), strict=True):
            if had != kept:
                struck |= (had ^ kept) << cell * _WIDTH
                one, other = self.through[cell]
                disturbed |= 1 << one + other - run
        return struck, disturbed


@lru_cache(maxsize=200_000)
def _narrowed(level: Level, total: int, options: Options) -> Options:
    clue = _sum(len(options), total)
    if level >= HARD:
        return _fitting(total, options)
    written = tuple([each if each.bit_count() == 1 else _ANY for each in options])
    empty = written.count(_ANY)
    for look in reversed(LOOKS):
        seen = written if look.from_placed else options
        if look.level <= level and 0 < empty <= look.most_open and look.suits(clue, seen):
            kept = tuple(map(int.__and__, options, _fitting(total, seen)))
            if kept != options:
                return _narrowed(level, total, kept)
    taken = sum(written) - empty * _ANY
    kept = tuple([each if each.bit_count() == 1 else each & ~taken for each in options])
    return options if kept == options else _narrowed(level, total, kept)


def _fitting(total: int, options: Options) -> Options:
    """As the engine's, but the written digits come off the total and the rest are sorted, so that more is recalled."""
    taken = 0
    for each in options:
        if not each & each - 1:
            if each & taken or not each:
                return (0,) * len(options)
            taken |= each
            total -= each.bit_length()
    rest = tuple(sorted([each & ~taken for each in options if each & each - 1]))
    fit = dict(zip(rest, fitting(_sum(len(rest), total), DIGITS, rest), strict=True))
    if not (all(fit.values()) if rest else total == 0):
        return (0,) * len(options)
    return tuple([fit[each & ~taken] if each & each - 1 else each for each in options])


@lru_cache(maxsize=1000)
def _sum(length: int, total: int) -> Sum:
    return Sum(tuple((0, column) for column in range(length)), total)
