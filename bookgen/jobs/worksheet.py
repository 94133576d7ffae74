"""Make handouts for a class: the sheets, their key, and the book file."""

import base64
import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from bookgen.core.errors import BookgenError, located
from bookgen.core.files import staged
from bookgen.core.version import __version__
from bookgen.jobs.destinations import OUTPUT, key_path, pdf_path, recipe_of, stem_for
from bookgen.layout.documents.worksheet import Handout, Stationery, bodies, key_sheets
from bookgen.layout.engine.frame import frame_for
from bookgen.making.gate import reconfirmed
from bookgen.making.generation import Run, generate, numbered, stand_ins
from bookgen.making.orders import Note, by_kind, check_count, kinds_of, orders_for
from bookgen.making.record import Record
from bookgen.press.paper import parse_paper
from bookgen.press.printers import PRINTERS
from bookgen.publishing.bookfile import Book, book_bytes, ids_in, read_book
from bookgen.publishing.compose import entry_of
from bookgen.publishing.guides import guide_for
from bookgen.publishing.handouts import Sets, printed_sheets
from bookgen.publishing.theming import fonts_for, kept_sources, own_sources, setting_for, tidy
from bookgen.requests.ages import USUAL_AGE, for_age
from bookgen.requests.plan import Batch, Design, names, picked, refuse_fresh_options, seed_or_fresh, usual_paper
from bookgen.requests.roster import MOST_PUPILS, Pupil, read_roster


@dataclass(frozen=True)
class Worksheets:
    book: Book
    pupils: Sequence[Pupil]
    files: Sequence[Path]


def make_worksheets(options: Mapping[str, Any], run: Run) -> Worksheets:
    design, same = Design(**{"paper": usual_paper(), **picked(options, Design)}), bool(options.get("same"))
    seed, sources = seed_or_fresh(options.get("seed")), own_sources(design, {})
    book = Book(seed=seed, version=__version__, design=design, sources=sources, same_for_all=same, puzzles=[])
    pupils, exclude = _pupils(options, run.note), list(options.get("exclude") or ())
    stationery = _stationery(book, options.get("kind") or "hidato", pupils)
    count = _count(options, stationery, run.note)
    check_count(count * len(pupils))
    work = [_work(pupil, count, options, run.note) for pupil in pupils]
    for batches in {repr(batches): batches for batches in work}.values():
        _try_layout(stationery, batches, run.note)
    excluded = ids_in(exclude)
    book = replace(book, recipe=recipe_of(book, pupils, work, sorted(excluded)))
    stem = stem_for((order for batch in work[0] for order in orders_for(batch, run.note)), seed)
    pdf = pdf_path(options.get("out"), OUTPUT / f"worksheet-{stem}.pdf", book.recipe)
    if same and len({repr(batches) for batches in work}) > 1:
        run.note("The roster gives some pupils their own level or size, so only those with the same share puzzles.")

    def sets() -> Sets:
        return _labelled(pupils, _generated(work, same, seed, run, excluded))

    return _written(book, stationery, pupils, sets, pdf, [*exclude, *filter(None, [options.get("roster")])])


def reprint_worksheets(source: Path, options: Mapping[str, Any]) -> Worksheets:
    """The same sheets for the same pupils, laid out again."""
    refuse_fresh_options(options, source, "students", "roster", "age")
    book = read_book(source)
    if not book.key_sha256:
        raise BookgenError(f"{source} is a book. Lay it out again with 'bookgen build'.")
    design = replace(book.design, **picked(options, Design))
    book = replace(book, design=design, sources=own_sources(design, kept_sources(book.sources, options)))
    with located(source):
        records = numbered(reconfirmed(book.puzzles))
    sets = [list(some) for _, some in groupby(records, lambda record: record.sheet)]
    pupils = [Pupil(name if isinstance(name := some[0].student, str) else "") for some in sets]
    stationery = _stationery(book, ",".join(record.kind for record in records), pupils)
    book = replace(book, recipe=recipe_of(book))
    pdf = pdf_path(options.get("out"), OUTPUT / f"{source.stem}-reprint.pdf", book.recipe)
    return _written(book, stationery, pupils, lambda: sets, pdf, [source])


def _written(
    book: Book, stationery: Stationery, pupils: Sequence[Pupil], sets: Callable[[], Sets], pdf: Path, inputs: list[Path]
) -> Worksheets:
    files = [pdf, key_path(pdf), pdf.with_suffix(".json")]
    with staged(files, inputs) as drafts:
        data, key, book = printed_sheets(book, stationery, [pupil.name for pupil in pupils], sets())
        for draft, content in zip(drafts, (data, key, book_bytes(book)), strict=True):
            draft.write_bytes(content)
    return Worksheets(book, pupils, files)


def _pupils(options: Mapping[str, Any], note: Note) -> list[Pupil]:
    roster, students = options.get("roster"), options.get("students")
    if roster and students is not None:
        raise BookgenError("give --students or --roster, not both: the roster says how many pupils there are.")
    if roster:
        return read_roster(roster, options.get("name_column"), options.get("encoding"), note)
    if students is not None and not 1 <= students <= MOST_PUPILS:
        raise BookgenError(f"--students is {students}, and the limit is 1 to {MOST_PUPILS} pupils.")
    return [Pupil()] * (students or 1)


def _stationery(book: Book, kind: str, pupils: Sequence[Pupil]) -> Stationery:
    design = book.design
    setting = setting_for(design, book.sources)
    frame = frame_for(setting, parse_paper(design.paper), PRINTERS["home"])
    guides = {guide.name: guide for guide in (guide_for(kind, setting) for kind in kinds_of(kind))}
    title = tidy(design.title or "") or (next(iter(guides)) if len(guides) == 1 else setting.words("worksheet.title"))
    for text in (title, *(pupil.name for pupil in pupils)):
        fonts_for(design).check(text)
    return Stationery(changed(frame, inside=frame.margin), title, guides, design.per_page)


def _count(options: Mapping[str, Any], stationery: Stationery, note: Note) -> int:
    """Unless asked, one puzzle of each kind and level; but a lone sheet of one kind takes up to four, as they fit."""
    if options.get("count") is not None:
        check_count(options["count"])
        return int(options["count"])
    if len(stationery.guides) > 1 or options.get("students") or options.get("roster"):
        return len(stationery.guides) * len(names(options.get("difficulty") or "easy"))
    return next((n for n in (4, 2) if _try_layout(stationery, _work(Pupil(), n, options, note), note) == 1), 1)


def _work(pupil: Pupil, count: int, options: Mapping[str, Any], note: Note) -> list[Batch]:
    """What one pupil gets. Their own level and size win over the options, and those over the age."""
    own = {key: value for key, value in pupil._asdict().items() if key != "name" and value}
    batches = []
    with located(pupil.name if own else ""):
        for batch in by_kind(Batch(**{**picked(options, Batch), **own, "count": count}), note):
            size, level = for_age(str(batch.kind), USUAL_AGE if options.get("age") is None else options["age"])
            difficulty = batch.difficulty or (None if batch.givens else level.label)
            batches.append(_reachable(replace(batch, difficulty=difficulty), size, bool(batch.difficulty)))
    return batches


def _reachable(batch: Batch, size: int, level_is_asked: bool) -> Batch:
    """The batch at `size`, unless it has its own. What was not asked for gives way to what was."""
    options = [batch] if batch.size else [replace(batch, size=side) for side in range(size, size + 9)]
    options += [] if level_is_asked else [replace(option, difficulty="easy") for option in options[:1]]
    for option in options:
        try:
            (option,) = by_kind(option, lambda message: None)
            orders_for(option, lambda message: None)
        except BookgenError:
            continue
        return option
    orders_for(options[0], lambda message: None)
    return options[0]


def _try_layout(stationery: Stationery, batches: Sequence[Batch], note: Note) -> int:
    """How many pages such a set takes. Raises if it does not fit."""
    records = numbered([record for batch in batches for record in stand_ins(orders_for(batch, note))])
    handout = Handout("", "", "", [entry_of(record, stationery.frame.setting) for record in records])
    key_sheets(stationery, [handout], None)
    return len(bodies(stationery, handout))


def _generated(work: Sequence[Sequence[Batch]], same: bool, seed: int, run: Run, exclude: set[str]) -> Sets:
    """With `same`, pupils who have the same work share one set."""
    keys = [repr(batches) if same else at for at, batches in enumerate(work)]
    distinct = dict(zip(keys, work, strict=True))
    made = iter(generate([batch for batches in distinct.values() for batch in batches], seed, run, exclude))
    sets = {
        key: [record for some in islice(made, len(batches)) for record in some] for key, batches in distinct.items()
    }
    return [sets[key] for key in keys]


def _labelled(pupils: Sequence[Pupil], sets: Sets) -> Sets:
    """Number the puzzles, and mark each with its pupil and the code of their sheet."""
    marked = []
    for number, (pupil, records) in enumerate(zip(pupils, sets, strict=True), 1):
        code = f"{number:02}-{_fingerprint(records)}"
        marked += [replace(record, student=pupil.name or number, sheet=code) for record in records]
    records_left = iter(numbered(marked))
    return [list(islice(records_left, len(records))) for records in sets]


def _fingerprint(records: Sequence[Record]) -> str:
    """Three letters that tell this set from last week's."""
    return base64.b32encode(hashlib.sha256("".join(record.id for record in records).encode()).digest()).decode()[:3]
