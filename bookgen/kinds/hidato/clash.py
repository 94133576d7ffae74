"""Why a board has no answer."""

from itertools import pairwise

from bookgen.core.grid import place
from bookgen.kinds.hidato import boards
from bookgen.kinds.hidato.cube import opening
from bookgen.kinds.hidato.model import Hidato, Touch
from bookgen.kinds.hidato.walkthrough import Position, contradiction

_NAMED = 6  # forced numbers, the last before the clash


def obstacle(puzzle: Hidato) -> str | None:
    if found := boards.obstacle(puzzle.cells, puzzle.touch):
        return f"No path can cover the board: {found.reason}."
    return _too_far(puzzle) or _forced_clash(puzzle)


def _too_far(puzzle: Hidato) -> str | None:
    for (low, here), (high, there) in pairwise(sorted((number, cell) for cell, number in puzzle.givens.items())):
        steps, both = puzzle.touch.apart(here, there), f"{low} at {place(here)} and {high} at {place(there)}"
        if steps > high - low:
            return f"{both} are {steps} steps apart, and the path has only {high - low} to join them."
        if puzzle.touch is Touch.SIDES and (high - low - steps) % 2:
            return f"{both} cannot be joined in {high - low} steps: as on a chessboard, every step changes colour."
    return None


def _forced_clash(puzzle: Hidato) -> str | None:
    """Write in the numbers that are forced, until a number has no cell or a cell no number."""
    stack, _ = opening(puzzle)
    board, forced = stack.board, []
    position = Position(stack, board.spots_of(puzzle.givens))
    while not any(contradiction(position)):
        single = next(position.singles(), None)
        if single is None:
            return None
        forced.append(f"{single[0]} into {place(board.cell(single[1]))}")
        position = position.after([single])
    homeless, stranded = contradiction(position)
    if homeless:
        low = max((number for number in position.placed if number < homeless[0]), default=1)
        high = min((number for number in position.placed if number > homeless[0]), default=board.last)
        clash = f"there is no route from {low} to {high}"
    else:
        clash = f"no number can reach {place(board.cell(stranded[0]))}"
    if not forced:
        return f"As the givens stand, {clash}."
    among = ", among others," if len(forced) > _NAMED else ""
    return f"The givens force{among} {'; '.join(forced[-_NAMED:])}. Then {clash}."
