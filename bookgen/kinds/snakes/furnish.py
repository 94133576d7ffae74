"""Add the jumps that an answer does not take: lures, jumps that break its ties, and others to fill the board."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from bookgen.core.rng import Rng
from bookgen.kinds.snakes.course import Course
from bookgen.kinds.snakes.grade import wrong_turns
from bookgen.kinds.snakes.model import Jump, Rolls
from bookgen.kinds.snakes.solve import landings, stops


def with_lure(course: Course, rng: Rng) -> Course | None:
    """One more wrong turn: a ladder within a roll of the answer, which gets further than the right roll does."""
    to_beat: dict[int, int] = {}
    for here, right in pairwise(stops(course.board, course.rolls)):
        to_beat |= {foot: min(right, to_beat.get(foot, right)) for foot in range(here + 1, here + 7)}
    lures = [(foot, top) for foot, top in _harmless(course, to_beat, upward=True) if top > to_beat[foot]]
    longest_first = sorted(lures, key=lambda lure: (lure[0] - lure[1]) * (1 + rng.random()))
    before = len(wrong_turns(course.board, course.rolls))
    lured = map(course.with_jump, longest_first)
    return next((each for each in lured if len(wrong_turns(each.board, each.rolls)) > before), None)


def without_ties(course: Course, rng: Rng) -> Course | None:
    """Each other way that is as short gets a snake, or else a ladder, on a square that it lands on."""
    while rivals := [way for way in islice(_shortest(course, 1), 2) if way != course.rolls]:
        squares = landings(course.board, rivals[0])
        blocks = list(_harmless(course, squares, upward=False)) or list(_harmless(course, squares, upward=True))
        if not blocks:
            return None
        course = course.with_jump(rng.choice(blocks))
    return course


def _shortest(course: Course, square: int) -> Iterator[Rolls]:
    """The shortest ways on from a square."""
    board, left = course.board, course.rolls_left
    if square == board.last:
        yield ()
    for roll in range(1, min(6, board.last - square) + 1):
        if left[stop := board.jumps.get(square + roll, square + roll)] == left[square] - 1:
            yield from ((roll, *rest) for rest in _shortest(course, stop))


def with_filler(course: Course, upward: bool, rng: Rng) -> Course | None:
    """One more ladder or snake. Those that span two rows or more, and lean, look best."""
    board = course.board
    some = list(islice(_harmless(course, rng.shuffled(range(2, board.last)), upward), 12))

    def looks(jump: Jump) -> float:
        (row, column), (other_row, other_column) = map(board.cell, jump)
        return min(abs(row - other_row), 2) + (column != other_column) + rng.random()

    return course.with_jump(max(some, key=looks)) if some else None


def _harmless(course: Course, starts: Iterable[int], upward: bool) -> Iterator[Jump]:
    """The jumps that have room, lie off the answer, and lose at least a roll against it."""
    board = course.board
    soonest, rolls_left, landed = course.soonest, course.rolls_left, landings(board, course.rolls)
    for start in starts:
        if start not in landed:
            for end in course.ends_from(start, upward):
                if soonest[start] + rolls_left[end] > len(course.rolls):
                    yield start, end
