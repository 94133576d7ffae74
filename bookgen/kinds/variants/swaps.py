"""Digits of a filled sudoku that could change places. Unless a killer's cages forbid each, it has a second answer."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from bookgen.core.grid import Cell
from bookgen.logic.engine.rules import BOXES, Filling

Swap = Mapping[Cell, int]  # how much each cell's digit changes


def swaps(answer: Filling, side: int) -> list[Swap]:
    """Between two rows, or two columns, that run through the same boxes."""
    rows = [[(row, column) for column in range(side)] for row in range(side)]
    columns = [[(row, column) for row in range(side)] for column in range(side)]
    return [
        swap
        for lines, across in ((rows, BOXES[side].rows), (columns, BOXES[side].columns))
        for first in range(0, side, across)
        for one, other in combinations(lines[first : first + across], 2)
        for swap in _between(one, other, answer)
    ]


def _between(one: Sequence[Cell], other: Sequence[Cell], answer: Filling) -> Iterator[Swap]:
    """A digit that crosses to the other line sends its twin there back, and so on until the ring closes."""
    facing = {answer[mine]: (mine, theirs) for mine, theirs in zip(one, other, strict=True)}
    while facing:
        swap, digit = {}, next(iter(facing))
        while digit in facing:
            mine, theirs = facing.pop(digit)
            swap[mine], swap[theirs], digit = answer[theirs] - digit, digit - answer[theirs], answer[theirs]
        yield swap


def unseen(possible: Sequence[Swap], cages: Sequence[frozenset[Cell]]) -> Swap | None:
    """One that would leave every cage's sum as it is."""
    cage_of = {cell: cage for cage in cages for cell in cage}
    for swap in possible:
        if not any(sum(swap.get(each, 0) for each in cage_of[cell]) for cell in swap):
            return swap
    return None
