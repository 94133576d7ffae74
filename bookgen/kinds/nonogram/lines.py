"""What a person can tell from one line, in each of several ways. Its cells are bits, from the lowest."""

from collections.abc import Callable
from typing import NamedTuple

from bookgen.kinds.nonogram.model import Lengths
from bookgen.logic.bits import has, just


class Line(NamedTuple):
    lengths: Lengths
    size: int
    shaded: int = 0
    crossed: int = 0

    @property
    def whole(self) -> int:
        return just(self.size) - 1

    def flipped(self, cells: int) -> int:
        return int(f"{cells:0{self.size}b}"[::-1], 2)

    def backwards(self) -> "Line":
        return Line(self.lengths[::-1], self.size, self.flipped(self.shaded), self.flipped(self.crossed))


Marks = tuple[int, int]  # the cells to shade and those to cross. Where a clue cannot be met, a cell is in both.
Reasoning = Callable[[Line], Marks]

NOTHING = 0, 0


def every_way(line: Line) -> Marks:
    """What all the ways to place the blocks agree on: forwards for where each may start, then backwards."""
    may_shade, may_cross = line.whole & ~line.crossed, (just(line.size + 1) - 1) & ~line.shaded

    def onwards(places: int) -> int:
        return places | ((places & may_cross) + may_cross) ^ may_cross

    reached, starts = [onwards(1)], []
    for length in line.lengths:
        fits = reached[-1] & may_cross >> length
        for offset in range(length):
            fits &= may_shade >> offset
        starts.append(fits)
        reached.append(onwards(fits << length + 1))
    live, ever_shaded, ever_crossed = just(line.size + 1) & reached[-1], 0, 0
    for at in reversed(range(len(reached))):
        gap = live
        while gap := gap >> 1 & may_cross & reached[at]:
            live, ever_crossed = live | gap, ever_crossed | gap
        if at:
            length = line.lengths[at - 1]
            live = live >> length + 1 & starts[at - 1]
            ever_crossed |= live << length
            for offset in range(length):
                ever_shaded |= live << offset
    return line.whole & ~ever_crossed, line.whole & ~ever_shaded


def unfinished(line: Line) -> tuple[Line, int]:
    """The stretch between the crosses and closed blocks at the line's two ends, and where it starts."""
    lengths, size, shaded, crossed = line
    unknown = line.whole & ~(shaded | crossed)
    start = (crossed & (unknown & -unknown) - 1).bit_length()
    beyond = (crossed | just(size)) & -just(unknown.bit_length())
    stop = (beyond & -beyond).bit_length() - 1
    heads = shaded & ~(shaded << 1)
    before, after = (heads & just(start) - 1).bit_count(), (heads >> stop).bit_count()
    inside = just(stop - start) - 1
    left = lengths[before : max(0, len(lengths) - after)]
    return Line(left, stop - start, shaded >> start & inside, crossed >> start & inside), start


def finished(stretch: Line) -> Marks:
    """Every block is there, so the rest is blank."""
    return (0, stretch.whole & ~stretch.shaded) if stretch.shaded.bit_count() == sum(stretch.lengths) else NOTHING


def overlap(stretch: Line) -> Marks:
    """What the blocks cover wherever they slide, with no regard to any mark."""
    return every_way(Line(stretch.lengths, stretch.size))


def _from_both_ends(reasoning: Reasoning) -> Reasoning:
    def both(stretch: Line) -> Marks:
        if not stretch.lengths:
            return NOTHING
        (shade, cross), (far_shade, far_cross) = reasoning(stretch), reasoning(stretch.backwards())
        whole = stretch.whole
        return shade & whole | stretch.flipped(far_shade & whole), cross & whole | stretch.flipped(far_cross & whole)

    return both


@_from_both_ends
def edge(stretch: Line) -> Marks:
    """A shaded cell at the very end starts the first block."""
    return (just(stretch.lengths[0]) - 1, just(stretch.lengths[0])) if stretch.shaded & 1 else NOTHING


@_from_both_ends
def end_block(stretch: Line) -> Marks:
    """The first block starts no sooner than it fits. A shaded cell that it would cover there is its own."""
    length = stretch.lengths[0]
    block, start = just(length) - 1, 0
    while stretch.crossed & block << start or has(stretch.shaded, start + length):
        start += 1
    covered = stretch.shaded & block << start
    return block << start & -(covered & -covered), just(start) - 1


def few_blocks(most: int) -> Reasoning:
    return lambda stretch: every_way(stretch) if len(stretch.lengths) <= most else NOTHING
