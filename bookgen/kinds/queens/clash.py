"""Why a queens puzzle has no answer."""

from itertools import combinations

from bookgen.core.grid import place
from bookgen.kinds.queens.logic import Board, last_square, opening, would_empty
from bookgen.kinds.queens.model import Queens
from bookgen.logic.bits import has, members


def obstacle(puzzle: Queens) -> str | None:
    if not puzzle.side:
        return "The board has no squares."
    board, free = opening(puzzle)
    for one, other in combinations(sorted(puzzle.givens), 2):
        if has(board.clashes[one[0] * puzzle.side + one[1]], other[0] * puzzle.side + other[1]):
            return f"The given queens at {place(one)} and {place(other)} attack each other."
    start = free
    while not (empty := _empty_unit(board, free)):
        deduction = next(last_square(board, free), None) or next(would_empty(board, free), None)
        if deduction is None:
            return None
        free &= ~deduction.struck
    lead = "As the board stands" if free == start else "Once the squares that cannot hold a queen are ruled out"
    return f"{lead}, {empty} has no square left for its queen."


def _empty_unit(board: Board, free: int) -> str | None:
    for name, family in zip(("row", "column", "region"), board.families, strict=False):
        for number, unit in enumerate(family, 1):
            if not unit & free:
                first = divmod(next(members(unit)), board.side)
                return f"the region at {place(first)}" if name == "region" else f"{name} {number}"
    return None
