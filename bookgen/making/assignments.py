"""What each pupil of a class is set."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from bookgen.core.errors import BookgenError, located
from bookgen.core.grid import Size
from bookgen.core.levels import EASY
from bookgen.core.run import Note, Run, unsaid
from bookgen.kinds import KINDS
from bookgen.making.generation import generate
from bookgen.making.lots import Lot, lots_of
from bookgen.making.orders import orders_for
from bookgen.making.record import Record
from bookgen.requests.ages import USUAL_AGE, for_age
from bookgen.requests.batch import Batch
from bookgen.requests.request import WorksheetRequest
from bookgen.requests.roster import Pupil

Assignment = tuple[Lot, ...]

_MOST_GROWTH = 8  # cells a side that a board may gain, to reach a level


def assignment_for(pupil: Pupil, count: int, request: WorksheetRequest, note: Note) -> Assignment:
    """A pupil's own level and size win over the request's, and those over the age."""
    own = Batch(difficulty=pupil.difficulty, size=pupil.size, count=count)
    age = USUAL_AGE if request.age is None else request.age
    with located(pupil.name if pupil.difficulty or pupil.size else ""):
        return tuple(_at_age(lot, age) for lot in lots_of(own.laid_over(request.laid_over(Batch())), note))


def _at_age(lot: Lot, age: int) -> Lot:
    """The lot with the age's size and level, unless it has its own. What was not asked for gives way to what was."""
    kind = KINDS[lot.kind]
    usual, level = for_age(kind, age)
    wanted = lot if lot.levels or lot.givens else replace(lot, levels=(level,))
    sides = [side for side in kind.options.sizes.sides if usual <= side <= usual + _MOST_GROWTH]
    tries = [wanted] if lot.size else [replace(wanted, size=Size(side, side)) for side in sides]
    if not lot.levels:
        tries.append(replace(tries[0], levels=(EASY,)))
    errors = []
    for attempt in tries:
        try:
            orders_for(attempt, unsaid)
        except BookgenError as error:
            errors.append(error)
        else:
            return attempt
    raise errors[0]


def puzzles_for(
    assignments: Sequence[Assignment], same: bool, seed: int, run: Run, exclude: Collection[str]
) -> list[list[Record]]:
    """The puzzles of each pupil. With `same`, pupils who have the same assignment share one set."""
    distinct = list(dict.fromkeys(assignments)) if same else assignments
    by_lot = iter(generate([lot for assignment in distinct for lot in assignment], seed, run, exclude))
    sets = [[record for records in islice(by_lot, len(assignment)) for record in records] for assignment in distinct]
    return [sets[distinct.index(assignment)] for assignment in assignments] if same else sets
