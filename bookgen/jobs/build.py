"""Build a book: prepare a draft, fill it with puzzles, typeset it and save it. Faults are found in the first step."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from bookgen.core import files
from bookgen.core.errors import BookgenError, about, located
from bookgen.core.run import Note, Run, unsaid
from bookgen.core.version import __version__
from bookgen.jobs.destinations import OUTPUT, pdf_path, recipe_of, stem_for
from bookgen.layout.documents.interior import Interior
from bookgen.making.gate import reconfirmed
from bookgen.making.lots import lots_of
from bookgen.making.orders import orders_for
from bookgen.making.own_puzzles import own_puzzles
from bookgen.publishing.bookfile import Book, book_bytes, ids_in, read_book
from bookgen.publishing.draft import Chapter, Draft, fill
from bookgen.publishing.fitting import fitted
from bookgen.publishing.images import Camera, Shot, developed, shot_name
from bookgen.publishing.printing import printed, typeset
from bookgen.publishing.theming import own_sources, revised, theme_for
from bookgen.render.png import contact_sheet
from bookgen.requests.batch import check_count
from bookgen.requests.edition import usual_paper
from bookgen.requests.plan import Plan, Section, overridden
from bookgen.requests.planfile import read_plan
from bookgen.requests.request import BuildRequest, seed_or_fresh


@dataclass(frozen=True)
class Destination:
    pdf: Path
    preview: Path | None = None
    image_folder: Path | None = None
    images: Sequence[Path] = ()  # each puzzle's, then its answer's

    @property
    def book_file(self) -> Path:
        return self.pdf.with_suffix(".json")

    @property
    def documents(self) -> list[Path]:
        return [self.pdf, self.book_file, *([self.preview] if self.preview else [])]


@dataclass(frozen=True)
class Built:
    book: Book
    files: Sequence[Path]  # the PDF first


def build(request: BuildRequest, run: Run) -> Built:
    """Make a book from a plan file, from an earlier book's file, or from the request alone."""
    with run.started():
        draft, destination = prepare(request, run)
        book = fill(draft, run)
        interior = typeset(book, draft.theme)
        return save(book, interior, destination, run)


def prepare(request: BuildRequest, run: Run) -> tuple[Draft, Destination]:
    """A draft that is known to fit its pages and its printer, and a place that is known to take its files."""
    source = request.source
    if source and source.suffix.lower() == ".json":
        draft = _reprint(source, request, run)
        return draft, _destination(request, draft, f"{source.stem}-reprint", [source])
    plan = overridden(read_plan(source) if source else Plan(paper=usual_paper()), request)
    with _in_plan(request):
        draft = draft_of(plan, run.note)
    named = [*plan.exclude, *(file for section in plan.section for file in section.files)]
    inputs = [*map(Path, named), *filter(None, [source])]
    return draft, _destination(request, draft, stem_for(draft.lots, draft.book.seed), inputs)


def draft_of(plan: Plan, note: Note) -> Draft:
    edition = plan.edition.with_absolute_font()
    sources = own_sources(edition, {})
    book = Book(seed=seed_or_fresh(plan.seed), version=__version__, edition=edition, sources=sources, puzzles=[])
    theme = theme_for(edition, sources)
    seen = dict.fromkeys(ids_in(map(Path, plan.exclude)), "an excluded book")
    chapters: list[Chapter] = []
    for number, section in enumerate(plan.section, 1):
        with about(section=number):
            chapters += _chapters(section, seen, note)
    draft = Draft(book, theme, chapters, frozenset(seen))
    check_count(draft.count)
    draft = fitted(draft, note)
    boards = dict.fromkeys(order.pattern.options for lot in draft.lots for order in orders_for(lot, note))
    return dataclasses.replace(draft, book=replace(book, recipe=recipe_of(book, draft.chapters, boards, sorted(seen))))


def _chapters(section: Section, seen: dict[str, str], note: Note) -> Iterator[Chapter]:
    """A chapter of the author's own puzzles, or one for each kind to be generated."""
    if section.files:
        with about("files"):
            yield Chapter(None, list(own_puzzles(section, seen)), section.title, section.per_page)
        return
    for lot in lots_of(section, note):
        orders_for(lot, unsaid)  # so that a fault is named with its section
        yield Chapter(lot, (), section.title, section.per_page)


@contextmanager
def _in_plan(request: BuildRequest) -> Iterator[None]:
    """Say where in the plan file an error's field is, unless the request itself gave that field."""
    try:
        yield
    except BookgenError as error:
        if request.source and error.field not in request.given():
            where = f"{request.source}, section {error.section}" if error.section else request.source
            if error.field and not error.names_its_field:
                error.at(f"'{error.field}' in {where}")
            elif error.section:
                error.at(where)
        raise


def _reprint(source: Path, request: BuildRequest, run: Run) -> Draft:
    request.refuse_fresh(source)
    book = read_book(source)
    if book.is_worksheet:
        raise BookgenError(f"{source} is a worksheet. Lay it out again with 'bookgen worksheet {source}'.", "source")
    book = revised(book, request)
    if request.paper or request.template or request.per_page or request.booklet:  # the old counts may not fit
        edition = replace(book.edition, per_page=request.per_page, answers_per_page=request.answers_per_page)
        book = replace(book, edition=edition, parts=[replace(part, per_page=None) for part in book.parts])
    theme = theme_for(book.edition, book.sources)
    with located(source):
        book = replace(book, puzzles=reconfirmed(book.puzzles, run))
    chapters = [Chapter(None, records, part.title, part.per_page) for part, records in book.runs()]
    return Draft(replace(book, recipe=recipe_of(book), puzzles=[]), theme, chapters)


def _destination(request: BuildRequest, draft: Draft, stem: str, inputs: Sequence[Path]) -> Destination:
    pdf = pdf_path(request.out, OUTPUT / f"{stem}.pdf", draft.book.recipe)
    destination = Destination(pdf, pdf.with_name(f"{pdf.stem}-preview.png") if request.preview else None)
    if request.png:
        folder = pdf.with_name(f"{pdf.stem}-png")
        names = (shot_name(number, answer) for number in range(1, draft.count + 1) for answer in (False, True))
        destination = Destination(pdf, destination.preview, folder, [folder / f"{name}.png" for name in names])
    files.check_writable([*destination.documents, *destination.images], inputs)
    return destination


def save(book: Book, interior: Interior, destination: Destination, run: Run) -> Built:
    theme, folder = interior.frame.theme, destination.image_folder
    pdf, book = printed(book, interior, run)
    documents = [(destination.pdf, pdf), (destination.book_file, book_bytes(book))]
    if destination.preview:
        documents.append((destination.preview, contact_sheet(interior.specimens(), theme.typefaces)))
    if not folder:
        files.save(documents)
        return Built(book, destination.documents)
    shots = [Shot(record, answer) for record in book.puzzles for answer in (False, True)]
    with developed(Camera(theme), shots, run) as images:
        files.save(chain(documents, zip(destination.images, images, strict=True)))
    _drop_stale_images(folder, destination.images)
    return Built(book, [*destination.documents, folder])


def _drop_stale_images(folder: Path, fresh: Sequence[Path]) -> None:
    """A longer book that this one replaces may have left images of puzzles that are gone."""
    for path in set(folder.iterdir()) - set(fresh):
        if re.fullmatch(r"\d{3,5}(-answer)?\.png", path.name):
            with suppress(OSError):
                path.unlink()
