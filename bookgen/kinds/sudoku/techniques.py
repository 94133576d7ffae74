"""The techniques beyond singles. Each takes the open candidates and yields the patterns that strike some."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from bookgen.core.clock import check_clock
from bookgen.core.levels import Level
from bookgen.kinds.sudoku.candidates import BOX, CELL, COLUMN, ROW, Layout, opening
from bookgen.kinds.sudoku.model import BOXES, Sudoku
from bookgen.logic.bits import bitset, members, without

CHAIN_LINKS = 5  # the most either-or links in a short chain


class Pattern(NamedTuple):
    name: str
    candidates: Sequence[int]  # that make up the pattern; in order, for a chain
    struck: int


def locked(layout: Layout, open_: int) -> Iterator[Pattern]:
    """Where a digit's places in one unit all lie in another, the rest of that other unit loses it."""
    for need in layout.narrow_needs(open_, BOXES[layout.side].columns, (BOX, ROW, COLUMN)):
        if struck := layout.clashing_with_all(open_, members(need)):
            yield Pattern("locked", list(members(need)), struck)


def _sets(layout: Layout, open_: int, count: int, base: int, cover: int) -> Iterator[tuple[int, int]]:
    """So many needs of one family whose candidates lie in as many of another: (those candidates, the struck)."""
    planes: dict[object, dict[int, int]] = {}  # the needs that can form a set together -> what covers each
    unit = cover if base == CELL else base
    is_subset = CELL in (base, cover)  # a subset keeps to one unit, and a fish to one digit
    for candidate in members(layout.narrow(open_, count, base)):
        needs = layout.needs[candidate]
        plane = planes.setdefault(layout.unit(candidate, unit) if is_subset else layout.digit(candidate), {})
        plane[needs[base]] = plane.get(needs[base], 0) | needs[cover]
    for plane in planes.values():
        for chosen in combinations(plane, count):
            covered = 0
            for need in chosen:
                covered |= plane[need]
            if covered.bit_count() == count * layout.side and (struck := covered & open_ & ~sum(chosen)):
                yield sum(chosen) & open_, struck


def subsets(count: int) -> "Technique":
    """So many cells of a unit that hold only as many digits, or so many digits with only as many cells."""

    def technique(layout: Layout, open_: int) -> Iterator[Pattern]:
        for unit in (BOX, ROW, COLUMN):
            for name, base, cover in (("naked", CELL, unit), ("hidden", unit, CELL)):
                for inside, struck in _sets(layout, open_, count, base, cover):
                    yield Pattern(name, list(members(inside)), struck)

    return technique


def fish(layout: Layout, open_: int) -> Iterator[Pattern]:
    """X-wing and swordfish: a digit's places in two or three rows lie in as many columns, or the other way."""
    for count in (2, 3):
        for name, base, cover in (("fish_rows", ROW, COLUMN), ("fish_columns", COLUMN, ROW)):
            for inside, struck in _sets(layout, open_, count, base, cover):
                yield Pattern(name, list(members(inside)), struck)


def wings(layout: Layout, open_: int) -> Iterator[Pattern]:
    """XY- and XYZ-wing: whichever digit a pivot takes, it or a two-digit cell beside it holds one same digit."""
    cells = list(layout.narrow_needs(open_, 3, [CELL]))
    partner = {}  # the other candidate of a two-digit cell
    for cell in cells:
        if cell.bit_count() == 2:
            one, other = members(cell)
            partner[one], partner[other] = other, one
    paired = bitset(partner)
    for pivot in cells:
        options = list(members(pivot))
        for one, other in combinations(options, 2):
            rest = [candidate for candidate in options if candidate not in (one, other)]
            for left in members(layout.clashes[one] & paired & ~pivot):
                for right in members(layout.clashes[other] & paired & ~pivot):
                    tips = [partner[left], partner[right], *rest]
                    same_digit = len({layout.digit(tip) for tip in tips}) == 1
                    if same_digit and (struck := layout.clashing_with_all(open_, tips)):
                        yield Pattern("wing", [one, *tips], struck)


def chains(layout: Layout, open_: int) -> Iterator[Pattern]:
    """If one candidate is false, a chain of either-or links makes another true. What clashes with both goes."""
    partners: dict[int, list[int]] = {}
    for need in dict.fromkeys(layout.narrow_needs(open_, 2)):
        one, other = members(need)
        partners.setdefault(one, []).append(other)
        partners.setdefault(other, []).append(one)
    linked = bitset(partners)
    unseen = {start: without(linked, start) for start in partners}
    growing = [[start] for start in sorted(partners)]  # false, true, false...
    for _ in range(CHAIN_LINKS):
        longer = []
        for chain in growing:
            start = chain[0]
            for true in partners[chain[-1]]:
                if struck := layout.clashes[start] & layout.clashes[true] & open_:
                    yield Pattern("chain", [*chain, true], struck)
                if fresh := layout.clashes[true] & unseen[start]:
                    unseen[start] ^= fresh
                    longer += [[*chain, true, false] for false in members(fresh)]
        growing = longer


Technique = Callable[[Layout, int], Iterator[Pattern]]
TECHNIQUES: Sequence[tuple[Level, Technique]] = (
    (Level.MEDIUM, locked),
    (Level.MEDIUM, subsets(2)),
    (Level.HARD, wings),
    (Level.HARD, fish),
    (Level.HARD, subsets(3)),
    (Level.EXPERT, chains),
)


def easiest(layout: Layout, open_: int, ceiling: Level = Level.EXPERT) -> tuple[Level, Pattern] | None:
    check_clock()
    for level, technique in TECHNIQUES:
        if level <= ceiling and (pattern := next(technique(layout, open_), None)):
            return level, pattern
    return None


def level_needed(layout: Layout, open_: int, ceiling: Level = Level.EXPERT) -> Level | None:
    """The hardest technique that a position with an answer needs, or None if those up to `ceiling` fall short."""
    hardest = Level.EASY
    while open_ := layout.settle(open_)[0]:
        found = easiest(layout, open_, ceiling)
        if found is None:
            return None
        level, pattern = found
        hardest = max(hardest, level)
        open_ &= ~pattern.struck
    return hardest


def grade(puzzle: Sudoku) -> Level | None:
    return level_needed(*opening(puzzle))
