"""Find every answer to a board.

A recursive search does the work, and it settles any real puzzle in a few nodes. It has a heavy tail on loose
boards, so after a budget of nodes it hands over: to a local search, which is quick where answers abound, and
then to SAT, which is complete.
"""

from collections.abc import Iterator
from itertools import islice

from bookgen.core.clock import check_clock
from bookgen.kinds.hidato.boards import obstacle
from bookgen.kinds.hidato.cube import Spots, Stack, opening
from bookgen.kinds.hidato.loose import by_sat, by_wandering
from bookgen.kinds.hidato.model import Hidato, Numbers, Touch
from bookgen.kinds.hidato.singles import settle
from bookgen.logic.bits import members

_WORK = 20_000_000  # the budget of nodes, times the square of the number of cells, which is what a node costs
_LATELY, _FEW_CELLS = 9, 5


class _OverBudget(Exception):
    pass


def solutions(puzzle: Hidato) -> Iterator[Numbers]:
    if puzzle.touch is Touch.SIDES and _breaks_parity(puzzle):
        return
    stack, cube = opening(puzzle)
    cube = settle(stack, cube)
    seen = set()
    for spots in _answers(puzzle, stack, cube):
        path = tuple(spots[number] for number in stack.numbers)
        if path not in seen:
            seen.add(path)
            yield stack.board.numbers_of(spots)


def _breaks_parity(puzzle: Hidato) -> bool:
    """Without diagonals, the odd numbers take all the cells of one chessboard colour. A search is slow to see that."""
    colours = [sum(cell) % 2 for cell in puzzle.cells]
    colours_of_odd = {(sum(cell) + number + 1) % 2 for cell, number in puzzle.givens.items()}  # as each given has it
    odd_numbers = (puzzle.last + 1) // 2
    return any(colours.count(colour) != odd_numbers for colour in colours_of_odd)


def _answers(puzzle: Hidato, stack: Stack, cube: int) -> Iterator[Spots]:
    """Every answer, some perhaps twice."""
    try:
        placed, budget = stack.placed(cube), iter(range(min(5000, _WORK // puzzle.last**2)))
        rest = stack.compact(cube) if cube and not stack.solved(cube) else (stack, cube)
        yield from ({**placed, **found} for found in _search(*rest, budget, []))
    except _OverBudget:
        if not obstacle(puzzle.cells, puzzle.touch):
            yield from by_wandering(stack, cube)
            yield from by_sat(stack, cube)


def _search(stack: Stack, cube: int, budget: Iterator[int], troubles: list[int]) -> Iterator[Spots]:
    """The answers within a settled cube. `troubles` gathers the numbers that had nowhere to go."""
    check_clock()
    if next(budget, None) is None:
        raise _OverBudget
    if stack.solved(cube):
        yield stack.placed(cube)
    elif cube:
        branches = _branches(stack, cube, troubles)
        cubes = [settle(stack, stack.place(cube, number, spot)) for number, spot in branches]
        if not any(cubes):
            troubles.append(branches[0][0])
        for each in filter(None, cubes):
            yield from _search(stack, each, budget, troubles)


def _branches(stack: Stack, cube: int, troubles: list[int]) -> list[tuple[int, int]]:
    """The cells of a number that lately gave trouble, or of the one with the fewest; or a cell's numbers, if fewer."""
    for number in reversed(troubles[-_LATELY:]):
        if 1 < (spots := stack.spots_for(cube, number)).bit_count() <= _FEW_CELLS:
            return [(number, spot) for spot in members(spots)]
    if pairs := stack.undecided(cube) & ~stack.crowded(cube, 2):
        return list(islice(stack.named(pairs), 2))
    lanes = stack.lanes(cube)
    _, number = min((spots.bit_count(), number) for number, spots in lanes.items() if spots.bit_count() > 1)
    by_number = [(number, spot) for spot in members(lanes[number])]
    free = members(stack.flatten(stack.undecided(cube)))
    spot = min(free, key=lambda spot: (cube & stack.column(spot)).bit_count())
    return min(by_number, [(number, spot) for number in stack.numbers_at(cube, spot)], key=len)
