"""What each pupil of a class is set."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bookgen.core.errors import located
from bookgen.core.run import Note
from bookgen.making.by_age import at_ability, at_age
from bookgen.making.lots import Lot, lots_of
from bookgen.making.record import Record
from bookgen.requests.ages import USUAL_AGE
from bookgen.requests.batch import Batch
from bookgen.requests.request import WorksheetRequest
from bookgen.requests.roster import Pupil
from bookgen.requests.vocabulary import Vocabulary

Assignment = tuple[Lot, ...]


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
            return tuple(at_ability(lot, age, level, note) for lot in lots)
        lots = [replace(lot, levels=(level,)) if level else lot for lot in lots]
        return tuple(at_age(lot, USUAL_AGE if age is None else age, note) for lot in lots)


def distinct(assignments: Sequence[Assignment], same: bool) -> Sequence[Assignment]:
    """Those that need puzzles of their own. With `same`, pupils who have the same assignment share one set."""
    return list(dict.fromkeys(assignments)) if same else assignments


def sets_of(assignments: Sequence[Assignment], same: bool, by_lot: Iterable[Sequence[Record]]) -> list[list[Record]]:
    """The puzzles of each pupil, from those of the distinct assignments' lots."""
    made, lots = distinct(assignments, same), iter(by_lot)
    sets = [[record for records in islice(lots, len(assignment)) for record in records] for assignment in made]
    return [sets[made.index(assignment)] for assignment in assignments] if same else sets
