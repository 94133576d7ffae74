"""Build a book: prepare a draft, fill it with puzzles, typeset it and save it. Faults are found in the first step."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from bookgen.core import files
from bookgen.core.errors import BookgenError, about, located
from bookgen.core.run import Note, Run, unsaid
from bookgen.core.seal import is_sealed
from bookgen.core.version import __version__
from bookgen.jobs.destinations import Naming, key_path, recipe_of, stem_for
from bookgen.jobs.ownership import book_at, check_unasked, rescued
from bookgen.kinds import kind_named
from bookgen.layout.documents.interior import Interior
from bookgen.making.gate import reprintable
from bookgen.making.lots import following, lots_of, of_first_kinds, symbols_of, words_read, workable
from bookgen.making.orders import orders_for
from bookgen.making.own_puzzles import own_puzzles
from bookgen.press.paper import parse_paper
from bookgen.publishing.bookfile import Book, book_bytes, ids_in, read_book
from bookgen.publishing.draft import Chapter, Draft, fill
from bookgen.publishing.fitting import fitted
from bookgen.publishing.images import Camera, Shot, developed, shot_name
from bookgen.publishing.insert_doubts import note_doubts
from bookgen.publishing.inserts import with_texts
from bookgen.publishing.jacket import design_named
from bookgen.publishing.printing import printed, typeset
from bookgen.publishing.theming import check_vocabulary, note_idle_font, own_sources, revised, theme_for
from bookgen.render.png import contact_sheet
from bookgen.requests.batch import check_count
from bookgen.requests.edition import Edition, found_from, usual_paper
from bookgen.requests.plan import Plan, Section, overridden
from bookgen.requests.planfile import read_plan
from bookgen.requests.request import BuildRequest, seed_or_fresh
from bookgen.requests.selection import Selection, in_turn
from bookgen.requests.vocabulary import Vocabulary, vocabulary_of
from bookgen.theme.art import art_sets
from bookgen.theme.palette import Inking

_EXCLUDED = "an excluded book"


@dataclass(frozen=True)
class Destination:
    naming: Naming
    preview: bool = False
    images: bool = False
    key: bool = False


class _Paths(NamedTuple):
    documents: list[Path]  # the PDF, the book file, and perhaps the key and the preview
    image_folder: Path
    images: list[Path]  # each puzzle's, then its answer's


@dataclass(frozen=True)
class Built:
    book: Book
    files: Sequence[Path]  # the PDF first
    kept: Sequence[Path]  # where an earlier book's puzzles went
    words: Sequence[str] = ()  # what was read


def build(request: BuildRequest, run: Run) -> Built:
    """Make a book from a plan file, from an earlier book's file, or from the request alone."""
    with run.started():
        draft, destination = prepare(request, run)
        book = fill(draft, run)
        interior = typeset(book, draft.theme)
        note_doubts(interior, book.edition, run.note)
        note_idle_font(draft.theme, run.note)
        if draft.replacing and draft.book.pages and not book.edition.booklet:
            _warn_of_new_pages(draft.book, len(interior.leaves), run.note)
        if interior.parted:
            run.note(f"For lack of room, {interior.parted} of the grids have their words or clues on the page before.")
        return dataclasses.replace(save(book, interior, destination, run), words=words_read(draft.lots))


def _warn_of_new_pages(earlier: Book, pages: int, note: Note) -> None:
    """Whoever replaces a puzzle expects all else to stay."""
    if earlier.laid_out_by != __version__:
        note("Warning: another release laid this book out, so all its pages now have this release's look.")
    if pages != earlier.pages:
        note(f"Warning: the book now has {pages} pages, not {earlier.pages}, so its spine has changed.")


def prepare(request: BuildRequest, run: Run) -> tuple[Draft, Destination]:
    """A draft that is known to fit its pages and its printer, and a place that is known to take its files."""
    source = request.source
    if source and source.suffix.lower() == ".json":
        draft, stem = _reprint(source, request, run), f"{source.stem}-reprint"
        inputs = [*request.exclude] if draft.replacing else [source]  # the puzzles that go out are kept beside it
    else:
        plan = overridden(read_plan(source) if source else Plan(paper=usual_paper()), request)
        with _in_plan(request):
            draft = _replacing(_draft_of_what_works(plan, run.note), plan.replace, request.replace)
        if draft.replacing and plan.seed is None:
            raise BookgenError(
                "`replace` needs the same puzzles each time. Give a book's .json, or a `seed`.", "replace"
            )
        named = [*plan.exclude, *(file for section in plan.section for file in section.files)]
        stem, inputs = stem_for(draft.lots, draft.book.seed), [*map(Path, named), *filter(None, [source])]
    edition = draft.book.edition
    _note_press(edition, run.note)
    if edition.design:
        design_named(edition.design)
    inputs += [Path(page.file) for page in edition.page if page.file]
    destination = Destination(
        Naming(request.out, stem, draft.book.recipe), request.preview, request.png, edition.no_answers
    )
    _claimed(destination, draft.count, inputs)
    return draft, destination


def _note_press(edition: Edition, note: Note) -> None:
    printer, paper = edition.press, parse_paper(edition.paper)
    printer.page_limits(paper)
    if doubt := printer.trim_doubt(paper):
        note(f"Warning: {doubt}.")
    if printer.binds and printer.prints_colour and edition.inking != Inking.COLOUR:
        note(f"The stock is {printer.stock}, which costs more, but the ink is {edition.inking}. Add `ink=colour`.")
    elif printer.binds and printer.prints_colour and not edition.stock:
        fewest = printer.stocks["standard-colour"].fewest_pages
        note(f"The stock is premium-colour. For a book of {fewest} pages or more, `stock=standard-colour` costs less.")


def _with_fitting_art(plan: Plan) -> Plan:
    """A book whose words are all of a collection that has a set of art, such as Christmas, takes that set."""
    collection, *others = {str(section.words).lower() for section in plan.section if section.words} or [""]
    return replace(plan, art=collection) if plan.art is None and not others and collection in art_sets() else plan


def _draft_of_what_works(plan: Plan, note: Note) -> Draft:
    """`all` gives up the kinds that fail alone, and then, since a thick book has narrower pages, all but the first."""

    def trial(section: Section) -> None:
        draft_of(replace(plan, section=(section,), page=()), unsaid)

    try:
        return draft_of(plan, note)
    except BookgenError as error:
        failure = error
    if (sections := tuple(workable(section, trial, note) for section in plan.section)) != plan.section:
        try:
            return draft_of(replace(plan, section=sections), note)
        except BookgenError as error:
            failure = error
    if (fewer := tuple(map(of_first_kinds, sections))) != sections:
        with suppress(BookgenError):
            draft = draft_of(replace(plan, section=fewer), note)
            kept = {kind.name for section in fewer for kind in section.kinds()}
            lost = dict.fromkeys(kind.name for section in sections for kind in section.kinds() if kind.name not in kept)
            note(f"A book of every kind does not fit these pages, so these are left out: {', '.join(lost)}.")
            return draft
    raise failure


def draft_of(plan: Plan, note: Note) -> Draft:
    edition = with_texts(_with_fitting_art(plan).edition.with_files(found_from(Path())))
    sources = own_sources(edition, {})
    book = Book(seed=seed_or_fresh(plan.seed), version=__version__, edition=edition, sources=sources, puzzles=[])
    theme = theme_for(edition, sources, note)
    seen = dict.fromkeys(ids_in(map(Path, plan.exclude)), _EXCLUDED)
    chapters: list[Chapter] = []
    is_for_children = theme.template.puzzles.name_line
    for number, section in enumerate(plan.section, 1):
        with about(section=number):
            words = None if section.files else vocabulary_of(section, edition.lang, book.seed, note, is_for_children)
            check_vocabulary(words, theme)
            chapters += [
                dataclasses.replace(each, section=number) for each in _chapters(section, words, chapters, seen, note)
            ]
    excluded = sorted(each for each, where in seen.items() if where == _EXCLUDED)
    draft = Draft(replace(book, excluded=excluded), theme, chapters, frozenset(seen))
    check_count(draft.count)
    draft = fitted(draft, note)
    book = draft.book
    boards = dict.fromkeys(order.pattern.options for lot in draft.lots for order in orders_for(lot, note))
    return dataclasses.replace(draft, book=replace(book, recipe=recipe_of(book, draft.chapters, boards, sorted(seen))))


def _chapters(
    section: Section, words: Vocabulary | None, earlier: Sequence[Chapter], seen: dict[str, str], note: Note
) -> list[Chapter]:
    """A chapter of the author's own puzzles, or one for each kind to be generated."""
    if section.files:
        with about("files"):
            return [Chapter(None, list(own_puzzles(section, seen, note)), section.title, section.per_page)]
    before = [chapter.lot for chapter in earlier if chapter.lot]
    lots = [following(before, lot) for lot in lots_of(section, note, words, section.usual_count)]
    for lot in lots:
        orders_for(lot, unsaid)  # so that a fault is named with its section
    return [Chapter(lot, (), section.title, section.per_page) for lot in lots]


@contextmanager
def _in_plan(request: BuildRequest) -> Iterator[None]:
    """Say where in the plan file an error's field is, unless the request itself gave that field."""
    try:
        yield
    except BookgenError as error:
        where = f"{request.source}, section {error.section}" if error.section else request.source
        if request.source and error.field and error.field not in request.given():
            key = f"'{error.field}'"
            error.args = (str(error).replace(f"`{error.field}` does not", f"{key} does not"),)
            error.at(where if str(error).startswith(key) else f"{key} in {where}")
        elif request.source and error.section:
            error.at(where)
        raise


def _reprint(source: Path, request: BuildRequest, run: Run) -> Draft:
    request.refuse_fresh(source, "symbols", *["exclude"] * (request.replace is not None))
    book = read_book(source)
    if book.is_worksheet:
        raise BookgenError(f"{source} is a worksheet. Lay it out again with 'bookgen worksheet {source}'.", "source")
    book = _with_symbols(revised(book, request), request)
    if request.paper or request.template or request.per_page or request.booklet:  # the old counts may not fit
        edition = replace(book.edition, per_page=request.per_page, answers_per_page=request.answers_per_page)
        book = replace(book, edition=edition, parts=[replace(part, per_page=None) for part in book.parts])
    theme = theme_for(book.edition, book.sources, run.note)
    with located(source):
        book = replace(book, puzzles=reprintable(book.puzzles, run))
    chapters = [Chapter(None, records, part.title, part.per_page) for part, records in book.runs()]
    if request.exclude:
        book = replace(book, excluded=sorted({*(book.excluded or ()), *ids_in(request.exclude)}))
    elif request.replace is not None and book.excluded is None:
        run.note(f"{source} does not record any volumes that it left out. If there were some, add them with `exclude`.")
    return _replacing(Draft(replace(book, recipe=recipe_of(book), puzzles=[]), theme, chapters), request.replace)


def _replacing(draft: Draft, *selections: Selection | None) -> Draft:
    numbers = [number for each in selections for number in in_turn(range(1, draft.count + 1), each, "replace")]
    if not numbers:
        return draft
    book = replace(draft.book, recipe=recipe_of(draft.book.recipe, numbers))
    return dataclasses.replace(draft, book=book, replacing=numbers)


def _with_symbols(book: Book, request: BuildRequest) -> Book:
    """Symbols are only how a puzzle is printed, so a reprint may change them."""
    if request.symbols is None:
        return book
    able = {record.kind for record in book.puzzles if kind_named(record.kind).symbolic}
    if not able:
        raise BookgenError("`symbols` does not apply to any of the book's puzzles.", "symbols")
    symbols = symbols_of(request)
    return replace(
        book, puzzles=[replace(each, symbols=symbols) if each.kind in able else each for each in book.puzzles]
    )


def _claimed(destination: Destination, count: int, inputs: Sequence[Path] = ()) -> _Paths:
    """The paths of a book of `count` puzzles, each known to be writable and bookgen's to replace."""
    pdf = destination.naming.pdf()
    documents, folder = [pdf, pdf.with_suffix(".json")], pdf.with_name(f"{pdf.stem}-png")
    if destination.key:
        documents.append(key_path(pdf))
    if destination.preview:
        documents.append(pdf.with_name(f"{pdf.stem}-preview.png"))
    numbers = range(1, count + 1) if destination.images else ()
    images = [folder / f"{shot_name(number, answer)}.png" for number in numbers for answer in (False, True)]
    files.check_writable([*documents, *images], inputs)
    check_unasked([*documents[1:], *images])
    return _Paths(documents, folder, images)


def save(book: Book, interior: Interior, destination: Destination, run: Run) -> Built:
    theme = interior.frame.theme
    pdfs, book = printed(book, interior, run)
    contents = [pdfs[0], book_bytes(book, destination.naming.pdf().parent), *pdfs[1:]]
    if destination.preview:
        contents.append(contact_sheet(interior.specimens(), theme.typefaces))
    with files.sole_use([destination.naming.pdf().parent]), ExitStack() as held:
        documents, folder, images = _claimed(destination, len(book.puzzles))
        held.enter_context(files.sole_use([folder]))
        kept, earlier = rescued(documents[0], book), book_at(documents[1])
        whole = [*kept, *zip(documents, contents, strict=True)]
        if images:
            shots = [Shot(record, answer) for record in book.puzzles for answer in (False, True)]
            with developed(Camera(theme), shots, run) as pictures:
                files.save(chain(whole, zip(images, pictures, strict=True)))
            _drop_stale_images(folder, images)
        else:
            files.save(whole)
        if earlier and earlier.key_sha256 and not destination.key:
            _drop_if_ours(key_path(documents[0]))  # it is the key to other pages
    return Built(book, [*documents, folder] if images else documents, [path for path, _ in kept])


def _drop_stale_images(folder: Path, fresh: Sequence[Path]) -> None:
    """A longer book that this one replaces may have left images of puzzles that are gone."""
    for path in set(folder.iterdir()) - set(fresh):
        if re.fullmatch(r"\d{3,5}(-answer)?\.png", path.name):
            _drop_if_ours(path)


def _drop_if_ours(path: Path) -> None:
    with suppress(OSError):
        if is_sealed(path.read_bytes()):
            path.unlink()
