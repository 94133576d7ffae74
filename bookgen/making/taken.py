"""The puzzles that a run has taken so far, and what therefore counts as a repeat."""

from collections import Counter, defaultdict
from collections.abc import Collection

from bookgen.core.run import Note
from bookgen.kinds import KINDS
from bookgen.making.orders import Pattern
from bookgen.making.record import Record

# What is said as each rule is given up in turn: first that ids differ, then that puzzles differ as printed.
_CONCESSIONS = ("some are turned or relabelled copies of others", "some pupils have the same one")


class Taken:
    """An excluded puzzle is never taken, nor is any twice in one lot."""

    def __init__(self, excluded: Collection[str], may_copy: bool) -> None:
        self.excluded, self.may_copy = excluded, may_copy
        self.subjects: defaultdict[str, list[str]] = defaultdict(list)  # by kind
        self._ids: set[str] = set()
        self._texts: set[str] = set()
        self._in_lot: set[str] = set()
        self._conceded: Counter[Pattern] = Counter()

    def start_lot(self) -> None:
        self._in_lot = set()

    def take(self, record: Record, pattern: Pattern) -> bool:
        """Take a puzzle, unless it is a repeat."""
        repeats = [record.id in self._ids, record.puzzle in self._texts][self._conceded[pattern] :]
        if record.id in self.excluded or record.id in self._in_lot or any(repeats):
            return False
        self._ids.add(record.id)
        self._in_lot.add(record.id)
        self._texts.add(record.puzzle)
        self.subjects[record.kind] += _subjects(record)
        return True

    def has_shown(self, record: Record) -> bool:
        """Whether readers will have seen its subject, or the very puzzle beside the rules."""
        kind = KINDS[record.kind]
        is_example = record.puzzle in (kind.example, kind.lesson)
        return is_example or any(subject in self.subjects[record.kind] for subject in _subjects(record))

    def relax(self, pattern: Pattern, note: Note) -> bool:
        """Allow a closer copy of the puzzles of a pattern that has run out, if one may be allowed."""
        if not self.may_copy or self._conceded[pattern] == len(_CONCESSIONS):
            return False
        note(f"There are few different {pattern}, so {_CONCESSIONS[self._conceded[pattern]]}.")
        self._conceded[pattern] += 1
        return True


def _subjects(record: Record) -> list[str]:
    kind = KINDS[record.kind]
    return [kind.subject(kind.notation.read_one(record.puzzle))] if kind.subject else []
