"""Making a work: the jobs that a user of the command line would run one after another."""

import dataclasses
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bookgen.core.errors import counted
from bookgen.core.files import Folder
from bookgen.core.run import Run, unsaid
from bookgen.jobs.build import build
from bookgen.jobs.check import check
from bookgen.jobs.cover import cover
from bookgen.jobs.destinations import cover_path, key_path
from bookgen.jobs.export import export
from bookgen.jobs.listing import listing
from bookgen.jobs.ownership import check_unasked, free_name
from bookgen.jobs.worksheet import worksheet
from bookgen.publishing.bookfile import Book, read_book
from bookgen.publishing.handouts import sets_in
from bookgen.requests.request import PLAYABLE, BuildRequest, CheckRequest, CoverRequest, ExportRequest, ListingRequest
from bookgen.studio.answers import Json
from bookgen.studio.problems import in_page_words
from bookgen.studio.receipts import Receipt, keep, read_receipt
from bookgen.studio.tasks.plans import request_for


class Step(StrEnum):
    ALL = "all"  # from the plan
    CHECK = "check"  # of a book that was made elsewhere
    IMAGES = "images"  # of a finished book's puzzles
    PLAY = "play"  # those puzzles as a page to play
    LISTING = "listing"  # its shop images
    REPLACE = "replace"  # one of its puzzles


class Errand(Struct, frozen=True):
    step: Step
    revision: str | None = None  # of the plan that the files will match
    puzzle: int | None = None  # to replace


def make(run: Run, name: str, errand: Errand) -> Json:
    """The receipt is kept as each job ends, so it is true even if a later one fails or is cancelled."""
    folder, notes = Path.cwd(), list[str]()
    run = dataclasses.replace(run, note=lambda note: notes.append(in_page_words(note, folder)))
    for receipt in _receipts(name, errand, run):
        keep(replace(receipt, remarks=list(dict.fromkeys([*receipt.remarks, *notes]))), folder, name)
    return {}


def _receipts(name: str, errand: Errand, run: Run) -> Iterable[Receipt]:
    source, fresh = Path(f"{name}.json"), Receipt(revision=errand.revision)
    earlier = read_receipt(Path.cwd(), name) or Receipt()
    match errand.step:
        case Step.ALL:
            return _from_plan(Path(f"{name}.toml"), fresh, run)
        case Step.CHECK:
            return _found(source, run)
        case Step.REPLACE:
            request = BuildRequest(source=source, replace=errand.puzzle, out=source.with_suffix(".pdf"))
            check_unasked([source.with_suffix(".pdf")])
            return _finished(source, build(request, run).book, fresh, run, "cover" in earlier.files.values())
        case Step.IMAGES:
            folder = Folder(free_name(Path(f"{name}-images")))
            for answer in (False, True):
                export(ExportRequest(source=source, answer=answer, out=folder), run)
            return [earlier.with_files([folder], ["images"])]
        case Step.PLAY:
            page = export(ExportRequest(source=source, out=free_name(Path(f"{name}.html"))), run).files
            return [earlier.with_files(page, ["play"])]
        case Step.LISTING:
            return [earlier.with_files([listing(ListingRequest(source=source), run)[0].parent], ["listing"])]


def _from_plan(plan: Path, receipt: Receipt, run: Run) -> Iterator[Receipt]:
    request = request_for(plan)
    if isinstance(request, ExportRequest):
        yield _exported(request, plan.stem, receipt, run)
        return
    check_unasked([plan.with_suffix(".pdf")])  # the user did not name it, as one does with `out`
    made = build(request, run) if isinstance(request, BuildRequest) else worksheet(request, run)
    for path in made.kept:
        run.note(f"The puzzles that were there before are kept in {path}.")
    is_covered = not made.book.is_worksheet and not made.book.edition.booklet
    yield from _finished(plan.with_suffix(".json"), made.book, receipt, run, is_covered)


def _finished(source: Path, book: Book, receipt: Receipt, run: Run, is_covered: bool) -> Iterator[Receipt]:
    yield (receipt := _of_book(source, book, receipt))
    wrap = None
    if is_covered:
        wrap, front = cover(CoverRequest(source=source), run).files
        yield (receipt := receipt.with_files([wrap, front], ["cover", "front"]))
    yield _checked(source, wrap, receipt, run)


def _found(source: Path, run: Run) -> Iterator[Receipt]:
    receipt, wrap = _of_book(source, read_book(source), Receipt()), cover_path(source)
    receipt = receipt.with_files([wrap], ["cover"]) if wrap.is_file() else receipt
    yield _checked(source, wrap if wrap.is_file() else None, receipt, run)


def _of_book(source: Path, book: Book, receipt: Receipt) -> Receipt:
    pdf = source.with_suffix(".pdf")
    roles = {pdf: "sheets" if book.is_worksheet else "booklet" if book.edition.booklet else "interior"}
    roles |= {key_path(pdf): "key"} if book.key_sha256 else {}
    roles = {path: role for path, role in (roles | {source: "book"}).items() if path.is_file()}
    facts = [counted(book.pages, "page"), counted(len(book.puzzles), "puzzle")]
    facts += [counted(len(sets_in(book)), "pupil")] if book.is_worksheet else []
    return replace(receipt.with_files(list(roles), list(roles.values())), facts=facts)


def _checked(source: Path, wrap: Path | None, receipt: Receipt, run: Run) -> Receipt:
    remarks = check(CheckRequest(source=source, cover=wrap), run).remarks
    found = [(status.name.lower(), topic, remark) for topic, its in remarks.items() for status, remark in its]
    return replace(receipt, findings=found)


def _exported(request: ExportRequest, name: str, receipt: Receipt, run: Run) -> Receipt:
    """Each making has files of its own, since an image has no book file to make it again from."""
    ending, name = request.format or "png", "-".join(filter(None, [name, request.date]))
    is_one = ending == PLAYABLE or (len(request.kinds()) == 1 and (request.count or 1) == 1)

    def out(word: str, number: int) -> Path:
        again = f"-{number}" if number > 1 else ""
        return Path(f"{name}-{word}{again}.{ending}") if is_one else Folder(f"{name}-{word}s{again}")

    number = next(n for n in count(1) if not out("puzzle", n).exists() and not out("answer", n).exists())

    def shot(request: ExportRequest, word: str) -> Path:
        export(dataclasses.replace(request, out=out(word, number)), run)
        return out(word, number)

    if ending == PLAYABLE:
        return receipt.with_files([shot(request, "puzzle")], ["play"])
    if request.answer:
        return receipt.with_files([shot(request, "answer")], ["answers"])
    puzzles = shot(request, "puzzle")
    run = dataclasses.replace(run, note=unsaid)  # the puzzles' notes have said it all
    ink = request.ink or ("colour" if request.card else None)
    answers = shot(dataclasses.replace(request, answer=True, card=False, ink=ink), "answer")
    return receipt.with_files([puzzles, answers], ["images", "answers"])
