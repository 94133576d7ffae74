"""The rules of both queens puzzles, as the rule sheets give them."""

from itertools import combinations

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import place
from bookgen.kinds.queens.model import Placement, Queens


def verify(puzzle: Queens, queens: Placement) -> None:
    """Raise WrongAnswer naming the first rule that `queens` breaks."""
    for square in sorted(puzzle.givens - queens):
        raise WrongAnswer(f"the given queen at {place(square)} is missing")
    for square in sorted(puzzle.blocked & queens):
        raise WrongAnswer(f"{place(square)} is blocked, but holds a queen")
    for one, other in combinations(sorted(queens), 2):
        both = f"the queens at {place(one)} and {place(other)}"
        down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
        if not down or not across:
            raise WrongAnswer(f"{both} share a {'column' if down else 'row'}")
        if not puzzle.regions and down == across:
            raise WrongAnswer(f"{both} share a diagonal")
        if puzzle.regions and down == across == 1:
            raise WrongAnswer(f"{both} touch")
        if puzzle.regions and puzzle.region(one) == puzzle.region(other):
            raise WrongAnswer(f"{both} share a region")
    for row in sorted(set(range(puzzle.side)) - {row for row, _ in queens}):
        raise WrongAnswer(f"row {row + 1} has no queen")
