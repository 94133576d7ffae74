"""Making a work: the jobs that a user of the command line would run one after another."""

import dataclasses
from collections.abc import Iterator
from enum import StrEnum
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from bookgen.core.files import Folder
from bookgen.core.run import Run
from bookgen.jobs.build import build
from bookgen.jobs.check import check
from bookgen.jobs.cover import cover
from bookgen.jobs.destinations import key_path
from bookgen.jobs.export import export
from bookgen.jobs.ownership import check_unasked, free_name
from bookgen.jobs.worksheet import worksheet
from bookgen.publishing.bookfile import Book, read_book
from bookgen.publishing.handouts import sets_in
from bookgen.requests.request import BuildRequest, CheckRequest, CoverRequest, ExportRequest
from bookgen.studio.problems import Json, in_page_words
from bookgen.studio.receipts import Receipt, keep, read_receipt
from bookgen.studio.tasks.plans import request_for


class Step(StrEnum):
    ALL = "all"  # from the plan
    CHECK = "check"  # of a book that was made elsewhere
    IMAGES = "images"  # of a finished book's puzzles


def make(run: Run, name: str, revision: str | None, step: Step) -> Json:
    """The receipt is kept as each job ends, so it is true even if a later one fails or is cancelled."""
    folder, notes = Path.cwd(), list[str]()
    run = dataclasses.replace(run, note=lambda note: notes.append(in_page_words(note, folder)))
    if step == Step.ALL:
        receipts = _from_plan(Path(f"{name}.toml"), Receipt(revision=revision), run)
    elif step == Step.CHECK:
        receipts = _found(Path(f"{name}.json"), run)
    else:
        receipts = _with_images(Path(f"{name}.json"), read_receipt(folder, name) or Receipt(), run)
    for receipt in receipts:
        keep(replace(receipt, remarks=list(dict.fromkeys([*receipt.remarks, *notes]))), folder, name)
    return {}


def _from_plan(plan: Path, receipt: Receipt, run: Run) -> Iterator[Receipt]:
    request = request_for(plan)
    if isinstance(request, ExportRequest):
        yield _exported(request, plan.stem, receipt, run)
        return
    check_unasked([plan.with_suffix(".pdf")])  # the user did not name it, as one does with `out`
    made = build(request, run) if isinstance(request, BuildRequest) else worksheet(request, run)
    for path in made.kept:
        run.note(f"The puzzles that were there before are kept in {path}.")
    yield (receipt := _of_book(plan.with_suffix(".json"), made.book, receipt))
    wrap = None
    if not made.book.is_worksheet and not made.book.edition.booklet:
        with run.stage("Designing the cover", 0):
            wrap, front = cover(CoverRequest(source=plan.with_suffix(".json")), run).files
        yield (receipt := receipt.with_files([wrap, front], ["cover", "front"]))
    yield _checked(plan.with_suffix(".pdf"), wrap, receipt, run)


def _found(source: Path, run: Run) -> Iterator[Receipt]:
    receipt, wrap = _of_book(source, read_book(source), Receipt()), source.with_name(f"{source.stem}-cover.pdf")
    receipt = receipt.with_files([wrap], ["cover"]) if wrap.is_file() else receipt
    yield _checked(source, wrap if wrap.is_file() else None, receipt, run)


def _of_book(source: Path, book: Book, receipt: Receipt) -> Receipt:
    pdf = source.with_suffix(".pdf")
    roles = {pdf: "sheets", key_path(pdf): "key"} if book.is_worksheet else {pdf: "interior"}
    if book.edition.booklet:
        roles[pdf] = "booklet"
    roles = {path: role for path, role in (roles | {source: "book"}).items() if path.is_file()}
    facts = [_counted(book.pages, "page"), _counted(len(book.puzzles), "puzzle")]
    facts += [_counted(len(sets_in(book)), "pupil")] if book.is_worksheet else []
    return replace(receipt.with_files(list(roles), list(roles.values())), facts=facts)


def _counted(total: int, noun: str) -> str:
    return f"{total:,} {noun}{'s' * (total != 1)}"


def _checked(source: Path, wrap: Path | None, receipt: Receipt, run: Run) -> Receipt:
    remarks = check(CheckRequest(source=source, cover=wrap), run).remarks
    found = [(status.name.lower(), topic, remark) for topic, its in remarks.items() for status, remark in its]
    return replace(receipt, findings=found)


def _exported(request: ExportRequest, name: str, receipt: Receipt, run: Run) -> Receipt:
    """Each making has files of its own, since an image has no book file to make it again from."""
    is_one, ending = len(request.kinds()) == 1 and (request.count or 1) == 1, request.format or "png"

    def out(word: str, number: int) -> Path:
        stem = f"{name}-{word}{'s' * (not is_one)}{f'-{number}' * (number > 1)}"
        return Path(f"{stem}.{ending}") if is_one else Folder(stem)

    number = next(n for n in count(1) if not out("puzzle", n).exists() and not out("answer", n).exists())

    def shot(request: ExportRequest, word: str) -> Path:
        export(dataclasses.replace(request, out=out(word, number)), run)
        return out(word, number)

    if request.answer:
        return receipt.with_files([shot(request, "answer")], ["answers"])
    puzzles = shot(request, "puzzle")
    run = dataclasses.replace(run, note=lambda note: None)  # the puzzles' notes have said it all
    answers = shot(dataclasses.replace(request, answer=True, card=False), "answer")
    return receipt.with_files([puzzles, answers], ["images", "answers"])


def _with_images(source: Path, receipt: Receipt, run: Run) -> Iterator[Receipt]:
    folder = Folder(free_name(Path(f"{source.stem}-images")))
    for answer in (False, True):
        export(ExportRequest(source=source, answer=answer, out=folder), run)
    yield receipt.with_files([folder], ["images"])
