"""The changes that a climb makes to a fill. One that returns False got stuck half-way, and must be undone."""

from collections.abc import Collection, Sequence
from functools import cache

from bookgen.core.rng import Rng
from bookgen.kinds.kakuro.fill import Fill
from bookgen.kinds.kakuro.model import DIGITS
from bookgen.kinds.kakuro.techniques import sets
from bookgen.logic.bits import bitset, has, only


def redraw(fill: Fill, cell: int, rng: Rng) -> bool:
    """Another digit in the cell: of two, likely the one that leaves its runs fewer sets."""
    if not (free := fill.free_digits(cell)):
        return False
    one, other = ((len(fill.cells[run]), fill.totals[run] - fill.digits[cell]) for run in fill.through[cell])

    def doubt(digit: int) -> float:
        return len(sets(one[0], one[1] + digit)) * len(sets(other[0], other[1] + digit)) * (0.2 + rng.random())

    fill.put(cell, min(rng.choice(free), rng.choice(free), key=doubt))
    return True


def plant_crossing(fill: Fill, cell: int, undecided: Collection[int], rng: Rng) -> bool:
    """Refill the undecided cells of the cell's two runs, so that each has one set, and they share one digit."""
    runs = [fill.cells[run] for run in fill.through[cell]]
    across, down = (
        _lone_sets(len(run), bitset(fill.digits[each] - 1 for each in run if each not in undecided)) for run in runs
    )
    if not (pairs := [(one, other) for one in across for other in down if (one & other).bit_count() == 1]):
        return False
    one, other = rng.choice(pairs)
    rest = [
        (each, digits)
        for run, digits in zip(runs, (one, other), strict=True)
        for each in run
        if each in undecided and each != cell
    ]
    for each, _ in rest:
        fill.put(each, 0)
    fill.put(cell, DIGITS[only(one & other)])
    for each, digits in rng.shuffled(rest):
        if not (free := [digit for digit in fill.free_digits(each) if has(digits, digit - 1)]):
            return False
        fill.put(each, rng.choice(free))
    return True


@cache
def _lone_sets(length: int, written: int) -> Sequence[int]:
    """What is still to write of each set that is the only one for its total."""
    ways = (sets(length, total, written) for total in range(sum(DIGITS) + 1))
    return [its[0] & ~written for its in ways if len(its) == 1]
