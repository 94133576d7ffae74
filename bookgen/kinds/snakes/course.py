"""Lay an answer on an empty board: stretches of rolls, and the jumps between them.

A stretch of two rolls may fall short of twelve. Other rolls with the same sum then tie with it, until a later jump
is put in their way.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice

from bookgen.core.rng import Rng
from bookgen.kinds.snakes.distances import rolls_from, rolls_to
from bookgen.kinds.snakes.model import Board, Jump, Rolls
from bookgen.kinds.snakes.room import jumps_from
from bookgen.kinds.snakes.solve import landings, stops

_STRETCHES: list[Rolls] = [(1,), (2,), (3,), (4,), (5,), (6,), (5, 5), (5, 6), (6, 5), (6, 6)]
_SPANS = {(len(stretch), sum(stretch)) for stretch in _STRETCHES}
_BRANCHES = 3  # ways on that are tried from each jump


@dataclass(frozen=True)
class Course:
    """A board in the making, and the rolls that are meant to be its answer."""

    board: Board
    rolls: Rolls = ()
    taken: int = 0  # the cells that its jumps enter, as bits

    @cached_property
    def soonest(self) -> list[int]:
        return rolls_to(self.board)

    @cached_property
    def rolls_left(self) -> list[int]:
        return rolls_from(self.board)

    def with_jump(self, jump: Jump, stretch: Rolls = ()) -> "Course":
        (start, end), last = jump, self.board.last
        plot = jumps_from(last, start, end > start)[end]
        return Course(Board(last, {**self.board.jumps, start: end}), (*self.rolls, *stretch), self.taken | plot)

    def ends_from(self, start: int, upward: bool) -> list[int]:
        """Where a new ladder or snake has room to lead."""
        taken = self.taken
        return [end for end, plot in jumps_from(self.board.last, start, upward).items() if not taken & plot]


def courses(course: Course, pattern: str, length: int, rng: Rng) -> Iterator[Course]:
    """Ways to finish in `length` rolls in all, by a ladder for each L of `pattern` and a snake for each S."""
    here, soonest = stops(course.board, course.rolls)[-1], course.soonest
    spare = length - len(course.rolls) - len(pattern)
    stretches = [
        each for each in rng.shuffled(_STRETCHES) if len(each) <= spare and _is_open(course, here, each, soonest)
    ]
    if not pattern:
        for stretch in stretches:
            rolls = (*course.rolls, *stretch)
            if here + sum(stretch) == course.board.last and len(rolls) == length >= 2 * rolls.count(6):
                yield Course(course.board, rolls, course.taken)
        return
    landed = landings(course.board, course.rolls)
    onward = (
        course.with_jump((start, end), stretch)
        for stretch in stretches
        if (start := here + sum(stretch)) not in landed
        for end in _worthwhile_ends(course, stretch, start, pattern, length, soonest, rng)
    )
    for longer in islice(onward, _BRANCHES):
        yield from courses(longer, pattern[1:], length, rng)


def _is_open(course: Course, here: int, stretch: Rolls, soonest: list[int]) -> bool:
    """Whether a stretch meets no jump, stays on the board, and gets to its end as soon as any rolls can."""
    *_, end = squares = list(accumulate(stretch, initial=here))
    in_time = end <= course.board.last and soonest[end] == len(course.rolls) + len(stretch)
    return in_time and course.board.jumps.keys().isdisjoint(squares)


def _worthwhile_ends(
    course: Course, stretch: Rolls, start: int, pattern: str, length: int, soonest: list[int], rng: Rng
) -> list[int]:
    """One end at most for the next jump: a square that it reaches first, and that leaves the rest enough to do."""
    last, used = course.board.last, len(course.rolls) + len(stretch)
    ends = [end for end in course.ends_from(start, pattern[0] == "L") if soonest[end] > used]
    if len(pattern) == 1:
        ends = [end for end in ends if (length - used, last - end) in _SPANS]
    else:
        ends = [end for end in ends if last - end > 6 * (length - used - 1) or pattern[1] == "S"]
    if pattern[:2] == "LS":
        ends = [end for end in ends if soonest[end] > used + 1]
    return [rng.choice(ends)] if ends else []
