"""The hard and expert techniques. Each takes a settled, compact cube and returns the candidates it strikes.

No technique gets weaker as candidates go, so the order in which they are tried cannot change a level.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bookgen.core.levels import Level
from bookgen.kinds.hidato.cube import Stack
from bookgen.kinds.hidato.singles import one_round
from bookgen.logic.bits import bitset, members

FEW = 3  # a person looks for stranded cells only from numbers with this many cells or fewer
ROUNDS = 3  # how far an expert follows a supposition


class Move(NamedTuple):
    """A technique, and where to try it."""

    technique: Callable[[Stack, int, "Move"], int]
    spot: int
    number: int = 0  # for the techniques that weigh one candidate

    @property
    def level(self) -> Level:
        return Level.EXPERT if self.technique is supposition else Level.HARD

    def is_open(self, stack: Stack, undecided: int) -> bool:
        """Whether what it weighs is still undecided."""
        return not self.number or bool(undecided & stack.candidate(self.number, self.spot))

    def strikes(self, stack: Stack, cube: int) -> int:
        return self.technique(stack, cube, self)


def ways_in(stack: Stack, spot: int) -> list[int]:
    """The neighbours that the path can still use. A compact stack has only those: free cells and gaps' ends."""
    return [way for way in stack.board.neighbours[spot] if stack.spots & (1 << way)]


def two_ways_in(stack: Stack, cube: int, move: Move) -> int:
    """A cell with two ways in uses both, unless the path may end there: the three hold consecutive numbers."""
    spot, ends = move.spot, (1, stack.board.last)
    ways = ways_in(stack, spot)
    if len(ways) != 2 or any(end in stack.shift and cube & stack.candidate(end, spot) for end in ends):
        return 0
    fitting = 0
    for way_in, way_out in (ways, ways[::-1]):
        here = cube & stack.following(cube, way_in, spot) & stack.preceding(cube, way_out, spot)
        fitting |= here | stack.preceding(here, spot, way_in) | stack.following(here, spot, way_out)
    return cube & stack.spread(bitset([spot, *ways])) & ~fitting


def bottleneck(stack: Stack, cube: int, move: Move) -> int:
    """If every route across a gap uses a cell, no number from another gap stands there."""
    here = cube & stack.column(move.spot)
    detour = stack.reach(cube ^ here)
    return here & stack.whole_lanes(detour) if stack.has_empty_lane(detour) else 0


def _is_blocked(stack: Stack, cube: int) -> bool:
    cube = stack.reach(cube)
    return stack.flatten(cube) != stack.spots or stack.has_empty_lane(cube)


def stranding(stack: Stack, cube: int, move: Move) -> int:
    """A number cannot stand where, at once, it leaves a cell that no number can reach."""
    fails = _is_blocked(stack, stack.place(cube, move.number, move.spot))
    return stack.candidate(move.number, move.spot) if fails else 0


def supposition(stack: Stack, cube: int, move: Move) -> int:
    """A number cannot stand where a few rounds of the medium techniques lead to a contradiction."""
    trial = stack.place(cube, move.number, move.spot)
    for _ in range(ROUNDS):
        before, trial = trial, one_round(stack, trial)
        if trial == before:
            return 0
        if not trial:
            break
    return stack.candidate(move.number, move.spot) if _is_blocked(stack, trial) else 0


def hard_moves(stack: Stack, cube: int) -> Iterator[Move]:
    """Where the hard techniques are worth trying, the easiest to see first."""
    free = list(members(stack.flatten(stack.undecided(cube))))
    for spot in free:
        if len(ways_in(stack, spot)) == 2:
            yield Move(two_ways_in, spot)
    for spot in free:
        yield Move(bottleneck, spot)
    for number, spot in candidates(stack, cube, FEW):
        yield Move(stranding, spot, number)


def expert_moves(stack: Stack, cube: int, widest: int) -> Iterator[Move]:
    return (Move(supposition, spot, number) for number, spot in candidates(stack, cube, widest))


def candidates(stack: Stack, cube: int, widest: int) -> Iterator[tuple[int, int]]:
    """Each (number, spot) of the unplaced numbers with at most `widest` cells, fewest cells first."""
    left = stack.undecided(cube)
    for most in range(2, widest + 1):
        if not left:
            return
        narrow = left & ~stack.crowded(cube, most)
        yield from reversed(list(stack.named(narrow)))
        left ^= narrow
