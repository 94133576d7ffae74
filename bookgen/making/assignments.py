"""What each pupil of a class is set."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bookgen.core.errors import BookgenError, located
from bookgen.core.grid import Size
from bookgen.core.levels import EASY, LEVELS, Level
from bookgen.core.run import Note, unsaid
from bookgen.kinds import KINDS
from bookgen.making.lots import Lot, lots_of
from bookgen.making.orders import orders_for
from bookgen.making.record import Record
from bookgen.requests.ages import USUAL_AGE, for_ability, for_age, shifted
from bookgen.requests.batch import Batch
from bookgen.requests.request import WorksheetRequest
from bookgen.requests.roster import Pupil
from bookgen.requests.vocabulary import Vocabulary

Assignment = tuple[Lot, ...]

_MOST_GROWTH = 8  # cells a side that a board may gain, to reach a level


def assignment_for(
    pupil: Pupil, count: int, request: WorksheetRequest, words: Vocabulary | None, note: Note
) -> Assignment:
    """A pupil's own level, size and age win over the request's. Given an age, their level is relative to it."""
    age = pupil.age or request.age
    level = pupil.group.level if pupil.group else None
    own = Batch(size=str(pupil.size) if pupil.size else None, count=count)
    with located(pupil.name if level or pupil.size else ""):
        lots = lots_of(own.laid_over(request.laid_over(Batch())), note, words)
        if level and age is not None:
            return tuple(_for_ability(lot, age, level, note) for lot in lots)
        lots = [replace(lot, levels=(level,)) if level else lot for lot in lots]
        return tuple(_for_age(lot, USUAL_AGE if age is None else age, note) for lot in lots)


def _for_ability(lot: Lot, age: int, ability: Level, note: Note) -> Lot:
    kind = KINDS[lot.kind]
    side, level = for_ability(kind, age, ability)
    if lot.size:
        level = shifted(for_age(kind, age)[1], ability)
    sizes = [lot.size] if lot.size else _sizes_from(side, lot)
    easier = [each for each in reversed(LEVELS) if each <= level]
    found = _first_possible(replace(lot, size=size, levels=(each,)) for each in easier for size in sizes)
    (reached,) = found.levels or [level]
    note(f"At age {age}, the roster's {ability.label} is {reached.label} {lot.kind} at {found.size}.")
    return found


def _for_age(lot: Lot, age: int, note: Note) -> Lot:
    """The lot with the age's size and level, unless it has its own. What was not asked for gives way to what was."""
    side, level = for_age(KINDS[lot.kind], age)
    wanted = lot if lot.levels or lot.givens else replace(lot, levels=(level,))
    tries = [wanted] if lot.size else [replace(wanted, size=size) for size in _sizes_from(side, lot)]
    if not lot.levels:
        tries.append(replace(tries[0], levels=(EASY,)))
    found = _first_possible(tries)
    if found.size != tries[0].size:
        note(f"{lot.kind} is {found.size}, since the usual {tries[0].size} for age {age} cannot be as you asked.")
    return found


def _sizes_from(least: int, lot: Lot) -> list[Size]:
    sides = KINDS[lot.kind].options.sizes.sides
    return [Size(side, side) for side in sides if least <= side <= least + _MOST_GROWTH]


def _first_possible(lots: Iterable[Lot]) -> Lot:
    """If none is, the error is the first one's."""
    errors = []
    for lot in lots:
        try:
            orders_for(lot, unsaid)
        except BookgenError as error:
            errors.append(error)
        else:
            return lot
    raise errors[0]


def distinct(assignments: Sequence[Assignment], same: bool) -> Sequence[Assignment]:
    """Those that need puzzles of their own. With `same`, pupils who have the same assignment share one set."""
    return list(dict.fromkeys(assignments)) if same else assignments


def sets_of(assignments: Sequence[Assignment], same: bool, by_lot: Iterable[Sequence[Record]]) -> list[list[Record]]:
    """The puzzles of each pupil, from those of the distinct assignments' lots."""
    made, lots = distinct(assignments, same), iter(by_lot)
    sets = [[record for records in islice(lots, len(assignment)) for record in records] for assignment in made]
    return [sets[made.index(assignment)] for assignment in assignments] if same else sets
