"""Turn a book's puzzles and design into a manuscript. This is where the kinds meet the layout."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby, islice

from bookgen.core.drawing import Drawing
from bookgen.core.wording import Wording
from bookgen.kinds import kind_named
from bookgen.layout.engine.exhibit import Figure
from bookgen.layout.manuscript import Entry, Guide, Manuscript, Section
from bookgen.making.record import Record
from bookgen.publishing.bookfile import Book, Part
from bookgen.publishing.guides import guide_for, hint_for
from bookgen.publishing.theming import fonts_for, reflowed, tidy
from bookgen.requests.isbn import checked_isbn
from bookgen.theme.theme import Setting


@lru_cache(maxsize=256)
def _read(name: str, text: str) -> object:
    return kind_named(name).read_one(text)


@lru_cache(maxsize=256)
def _drawing(name: str, text: str, answer: str | None, words: Wording) -> Drawing:
    kind, puzzle = kind_named(name), _read(name, text)
    return kind.draw(puzzle, None if answer is None else kind.read_answer(puzzle, answer), words)


def figure_of(record: Record, setting: Setting, answer: bool) -> Figure:
    draw = partial(_drawing, record.kind, record.puzzle, record.answer if answer else None, setting.words)
    return Figure(setting, draw, record.number, answer)


def entry_of(record: Record, setting: Setting, hint: str = "") -> Entry:
    puzzle, answer = (figure_of(record, setting, answer) for answer in (False, True))
    return Entry(record.number, record.level, setting.words(f"{record.kind}.name"), puzzle, answer, hint)


def titles(book: Book, words: Wording) -> tuple[str, str]:
    """The title and subtitle: the author's, or else ones that say what is in the book."""
    kinds = {kind_named(record.kind).name for record in book.puzzles}
    title = words("book.title", name=words(f"{kinds.pop()}.name")) if len(kinds) == 1 else words("book.mixed_title")
    levels = [words(f"levels.{level.label}") for level in sorted({record.level for record in book.puzzles})]
    count, design = len(book.puzzles), book.design
    subtitle = words("book.subtitle_level", count=count, level=levels[0])
    if len(levels) > 1:
        subtitle = words("book.subtitle", count=count, easiest=levels[0], hardest=levels[-1])
    return tidy(design.title or "") or title, subtitle if design.subtitle is None else tidy(design.subtitle)


def compose(book: Book, setting: Setting) -> Manuscript:
    design, words = book.design, setting.words
    guides = {
        name: guide_for(kind_named(name), setting, sorted({r.level for r in book.puzzles if r.kind == name}))
        for name in dict.fromkeys(record.kind for record in book.puzzles)
    }
    author = tidy(design.author)
    manuscript = Manuscript(
        *titles(book, words),
        author=author,
        imprint=[
            tidy(design.copyright) or (words("book.copyright", author=author) if author else ""),
            words("book.isbn", isbn=checked_isbn(design.isbn)) if design.isbn else "",
            words("book.promise"),
            words("book.colophon", version=book.version, seed=book.seed),
        ],
        emblems=[g.example if len(g.answer.footprint.prose) > 1 else g.answer for g in guides.values()],
        guide=next(iter(guides.values())) if len(guides) == 1 else None,
        sections=list(_sections(book, setting, guides)),
        dedication=tidy(design.dedication),
        introduction=reflowed(design.introduction),
        answers_per_page=design.answers_per_page,
    )
    for text in [*manuscript.texts(), tidy(design.back_cover)]:
        fonts_for(design).check(text)
    return manuscript


def _parts(book: Book) -> Iterator[tuple[Part, list[Record]]]:
    """The puzzles of each part. If puzzles were added or taken out by hand, there is a part for each kind."""
    intact = sum(part.count for part in book.parts) == len(book.puzzles) and all(p.count > 0 for p in book.parts)
    records = iter(book.puzzles)
    for part in book.parts if intact else [Part(len(book.puzzles))]:
        for _, same_kind in groupby(islice(records, part.count), lambda record: record.kind):
            yield part, list(same_kind)


def _sections(book: Book, setting: Setting, guides: dict[str, Guide]) -> Iterator[Section]:
    """A section for each part, or for each level where the book is one untitled part."""
    words, parts = setting.words, list(_parts(book))

    def hint(record: Record) -> str:
        return hint_for(record.kind, record.puzzle, words) if book.design.hints else ""

    uses: Counter[str] = Counter()  # of each title
    untaught = dict(guides) if len(guides) > 1 else {}
    for part, records in parts:
        guide, per_page = guides[records[0].kind], part.per_page or book.design.per_page
        entries = [entry_of(record, setting, hint(record)) for record in records]
        if len(parts) == 1 and not part.title:
            for level, run in groupby(entries, lambda entry: entry.level):
                yield Section(words(f"levels.{level.label}"), list(run), dict(guide.levels)[level], None, per_page)
        else:
            opens_with = untaught.pop(records[0].kind, None)
            title = tidy(part.title or "") or guide.name
            note = guide.name if len(guides) > 1 and title != guide.name else ""
            uses[title] += 1
            yield Section(title + (f" {uses[title]}" if uses[title] > 1 else ""), entries, note, opens_with, per_page)
