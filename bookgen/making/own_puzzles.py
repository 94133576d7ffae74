"""The author's own puzzles. They pass the same confirmation as generated ones."""

from collections.abc import Iterator
from pathlib import Path

from bookgen.core.clock import fixed_limit
from bookgen.core.errors import BookgenError, located
from bookgen.making.gate import confirm
from bookgen.making.record import Record
from bookgen.reading.text import read_text
from bookgen.requests.batch import Batch
from bookgen.requests.plan import Section


def own_puzzles(section: Section, seen: dict[str, str]) -> Iterator[Record]:
    """The puzzles in a section's files. `seen` holds where each puzzle so far came from, by id."""
    kind, *others = section.kinds()
    if others or set(section.given(Batch)) - {"kind"}:
        raise BookgenError("a section with files has one kind, and no count, size, difficulty, shape or givens.")
    for file in section.files:
        with located(file):
            puzzles = list(kind.notation.read(read_text(Path(file))))
        for number, puzzle in enumerate(puzzles, 1):
            where = f"{file}, puzzle {number}" if len(puzzles) > 1 else file
            with located(where), fixed_limit():
                if isinstance(puzzle, BookgenError):
                    raise puzzle
                record = confirm(kind, kind.notation.write(puzzle))
                if record.id in seen:
                    raise BookgenError(f"repeats a puzzle from {seen[record.id]}. Take one of them out.")
            seen[record.id] = where
            yield record
