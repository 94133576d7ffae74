"""What a board asks of a person: wrong turns to see through, and snakes to take on purpose.

A wrong turn gets further than the right roll does; with only one answer, it must lose. It is a ladder, or the
longest plain roll. Only the two that get furthest count at any one roll.
"""

from itertools import pairwise
from typing import NamedTuple

from bookgen.core.levels import EASY, EXPERT, HARD, MEDIUM, Level
from bookgen.kinds.snakes.model import Board, Rolls
from bookgen.kinds.snakes.solve import landings, solutions, stops


class Demand(NamedTuple):
    wrong_turns: int
    snakes: int


DEMANDS = {EASY: Demand(1, 0), MEDIUM: Demand(2, 0), HARD: Demand(4, 1), EXPERT: Demand(5, 2)}
_MOST_AT_ONE_ROLL = 2  # a row of like ladders is seen through all at once


def grade(board: Board) -> Level | None:
    rolls = next(solutions(board), None)
    return None if rolls is None else level_of(board, rolls)


def level_of(board: Board, answer: Rolls) -> Level:
    """The highest level whose demands are met. An answer that needs a snake is never easy."""
    turns = len(wrong_turns(board, answer))
    snakes = sum(board.jumps.get(square, square) < square for square in landings(board, answer))
    met = [level for level, least in DEMANDS.items() if turns >= least.wrong_turns and snakes >= least.snakes]
    return max([MEDIUM if snakes else EASY, *met])


def wrong_turns(board: Board, answer: Rolls) -> set[int]:
    """The squares that the wrong turns land on."""
    found: set[int] = set()
    for here, right in pairwise(stops(board, answer)):
        in_reach = range(here + 1, min(here + 6, board.last) + 1)
        ladders = [(top, foot) for foot in in_reach if (top := board.jumps.get(foot, foot)) > foot]
        plain = [(square, square) for square in in_reach if square not in board.jumps]
        furthest = sorted(ladders + plain[-1:], reverse=True)
        found.update(landing for after, landing in furthest[:_MOST_AT_ONE_ROLL] if after > right)
    return found
