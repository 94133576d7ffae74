"""Solve as a person would, always with the easiest technique that works, and see what it takes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from bookgen.core.clock import check_clock
from bookgen.core.levels import Level
from bookgen.kinds.hidato.cube import Stack, opening
from bookgen.kinds.hidato.model import Hidato
from bookgen.kinds.hidato.singles import fill_easy, settle
from bookgen.kinds.hidato.strikes import FEW, Move, expert_moves, hard_moves

Tier = Callable[[Stack, int], Iterable[Move]]  # the moves of one level that are worth trying on a cube
TIERS: tuple[Tier, ...] = (hard_moves, lambda stack, cube: expert_moves(stack, cube, stack.board.last))


class Advance(NamedTuple):
    """A move that struck something, and the cube once the medium techniques have followed it up."""

    move: Move
    stack: Stack
    cube: int
    placed: bool  # whether that placed a number


def advances(stack: Stack, cube: int, tiers: Iterable[Tier] = TIERS) -> Iterator[Advance]:
    """Work on a settled cube until it is solved or stuck, turning to a tier only when those before it fail."""
    while cube and not stack.solved(cube):
        stack, cube = stack.compact(cube)
        stuck = cube
        for tier in tiers:
            for advance in _sweep(stack, cube, tier):
                cube = advance.cube
                yield advance
            if cube != stuck:
                break
        else:
            return


def _sweep(stack: Stack, cube: int, tier: Tier) -> Iterator[Advance]:
    """Try each of a tier's moves, until one leads to a number being placed."""
    placed = stack.decided(cube)
    for move in tier(stack, cube):
        check_clock()
        if struck := move.strikes(stack, cube) & cube:
            cube = settle(stack, cube ^ struck)
            progress = stack.decided(cube) != placed
            yield Advance(move, stack, cube, progress)
            if progress:
                return


def worked(stack: Stack, cube: int, tier: Tier) -> Iterator[tuple[Stack, int]]:
    """Each position as one tier's moves are tried in turn. It ends where `advances` would, and sooner, since it does
    not go back to the easiest move each time."""
    before = 0
    while cube and cube != before and not stack.solved(cube):
        stack, cube = stack.compact(cube)
        before, undecided = cube, stack.undecided(cube)
        much_smaller = undecided.bit_count() * 0.7  # and so worth compacting
        check_clock()
        for move in tier(stack, cube):
            if move.is_open(stack, undecided) and (struck := move.strikes(stack, cube) & cube):
                cube = settle(stack, cube ^ struck)
                yield stack, cube
                if (undecided := stack.undecided(cube)).bit_count() < much_smaller:
                    break


def _stuck(stack: Stack, cube: int, tier: Tier) -> tuple[Stack, int]:
    return deque(chain([(stack, cube)], worked(stack, cube, tier)), maxlen=1)[0]


def grade(puzzle: Hidato) -> Level | None:
    """The hardest technique needed, or None if they all fall short."""
    stack, cube = opening(puzzle)
    if len(fill_easy(stack.board, stack.board.spots_of(puzzle.givens))) == puzzle.last:
        return Level.EASY
    if stack.solved(cube := settle(stack, cube)):
        return Level.MEDIUM
    stack, cube = _stuck(stack, cube, hard_moves)
    if stack.solved(cube):
        return Level.HARD
    stack, cube = _stuck(stack, cube, lambda stack, cube: expert_moves(stack, cube, FEW))  # which nearly always do
    for advance in advances(stack, cube):
        stack, cube = advance.stack, advance.cube
    return Level.EXPERT if stack.solved(cube) else None
