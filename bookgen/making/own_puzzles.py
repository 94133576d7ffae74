"""The author's own puzzles. They pass the same confirmation as generated ones."""

from collections.abc import Iterator
from pathlib import Path

from bookgen.core.clock import time_limit
from bookgen.core.errors import BookgenError, located
from bookgen.making.gate import confirm
from bookgen.making.orders import kinds_of
from bookgen.making.record import Record
from bookgen.reading.text import read_text
from bookgen.requests.plan import Batch, Section


def own_puzzles(section: Section, seen: dict[str, str]) -> Iterator[Record]:
    """The puzzles in a section's files. `seen` holds where each puzzle so far came from, by id."""
    kind, *others = kinds_of(section.kind)
    if others or any(getattr(section, key) is not None for key in Batch.__struct_fields__ if key != "kind"):
        raise BookgenError("a section with files has one kind, and no count, size, difficulty, shape or givens.")
    for file in section.files:
        with located(file):
            puzzles = list(kind.read(read_text(Path(file))))
        for number, puzzle in enumerate(puzzles, 1):
            where = f"{file}, puzzle {number}" if len(puzzles) > 1 else file
            with located(where), time_limit(30):
                if isinstance(puzzle, BookgenError):
                    raise puzzle
                record = confirm(kind, kind.write(puzzle))
                if record.id in seen:
                    raise BookgenError(f"repeats a puzzle from {seen[record.id]}. Take one of them out.")
            seen[record.id] = where
            yield record
