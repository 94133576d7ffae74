"""A stored puzzle as figures for layout. This is where the kinds meet the layout."""

from functools import lru_cache, partial

from bookgen.core.clock import check_clock
from bookgen.core.drawing import Drawing
from bookgen.core.wording import Wording
from bookgen.kinds import kind_named
from bookgen.layout.engine.figure import Figure
from bookgen.layout.manuscript import Entry
from bookgen.making.record import Record
from bookgen.theme.theme import Theme


@lru_cache(maxsize=256)
def _read(name: str, text: str) -> object:
    return kind_named(name).notation.read_one(text)


@lru_cache(maxsize=256)
def _drawing(name: str, text: str, answer: str | None, words: Wording) -> Drawing:
    check_clock()
    kind, puzzle = kind_named(name), _read(name, text)
    return kind.draw(puzzle, None if answer is None else kind.notation.read_answer(puzzle, answer), words)


def figure_of(record: Record, theme: Theme, answer: bool) -> Figure:
    draw = partial(_drawing, record.kind, record.puzzle, record.answer if answer else None, theme.words)
    return Figure(theme, draw, record.number, answer)


def entry_of(record: Record, theme: Theme, hint: str = "") -> Entry:
    puzzle, answer = (figure_of(record, theme, answer) for answer in (False, True))
    return Entry(record.number, record.level, theme.words(f"{record.kind}.name"), puzzle, answer, hint)
