"""Build a book: find every fault that can be found early, then generate, lay out and write."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from bookgen.core.errors import BookgenError, located
from bookgen.core.files import staged
from bookgen.core.version import __version__
from bookgen.jobs.destinations import OUTPUT, pdf_path, recipe_of, stem_for
from bookgen.making.gate import reconfirmed
from bookgen.making.generation import Run, numbered
from bookgen.making.orders import Note, by_kind, check_count, orders_for
from bookgen.making.own_puzzles import own_puzzles
from bookgen.publishing.bookfile import Book, book_bytes, ids_in, read_book
from bookgen.publishing.draft import Chapter, Draft, tried
from bookgen.publishing.images import Look, Shot, write_images
from bookgen.publishing.printing import interior_of, printed
from bookgen.publishing.theming import fonts_for, kept_sources, own_sources, setting_for
from bookgen.render.png import contact_sheet
from bookgen.requests.plan import Design, Plan, picked, refuse_fresh_options, seed_or_fresh, usual_paper
from bookgen.requests.planfile import design_of, overridden, read_plan
from bookgen.theme.theme import Setting


@dataclass(frozen=True)
class Built:
    book: Book
    files: Sequence[Path]  # the PDF first


@dataclass(frozen=True)
class _Job:
    """A book that has passed every early test."""

    mock_up: Book
    setting: Setting
    finish: Callable[[], Book]  # the slow part
    stem: str
    inputs: Sequence[Path]


def build(source: Path | None, options: Mapping[str, Any], run: Run) -> Built:
    """Make a book from a plan file, from an earlier book's file, or from the options alone."""
    if source and source.suffix.lower() == ".pdf":
        raise BookgenError(
            f"{source} is a PDF. Give the .json beside it to lay it out again, or name the output with -o."
        )
    if source and source.suffix.lower() == ".json":
        job = _reprint(source, options, run)
    else:
        job = _from_plan(overridden(read_plan(source) if source else Plan(paper=usual_paper()), options), source, run)
    pdf = pdf_path(options.get("out"), OUTPUT / f"{job.stem}.pdf", job.mock_up.recipe)
    files, folder = [pdf, pdf.with_suffix(".json")], pdf.with_name(f"{pdf.stem}-png")
    files += [pdf.with_name(f"{pdf.stem}-preview.png")] if options.get("preview") else []
    images = [folder / f"{shot.name}.png" for shot in _shots(job.mock_up)] if options.get("png") else []
    with staged([*files, *images], job.inputs) as drafts:
        book = job.finish()
        interior = interior_of(book, job.setting)
        data, book = printed(book, interior, run)
        drafts[0].write_bytes(data)
        drafts[1].write_bytes(book_bytes(book))
        if options.get("preview"):
            drafts[2].write_bytes(contact_sheet(interior.specimens(), fonts_for(book.design)))
        if images:
            write_images(Look(job.setting, fonts_for(book.design)), _shots(book), drafts[len(files) :], run)
    if images:
        _drop_stale_images(folder, images)
    return Built(book, [*files, *([folder] if images else [])])


def _from_plan(plan: Plan, source: Path | None, run: Run) -> _Job:
    design, excluded = _with_absolute_font(design_of(plan)), [Path(path) for path in plan.exclude]
    seed, sources = seed_or_fresh(plan.seed), own_sources(design, {})
    book = Book(seed=seed, version=__version__, design=design, sources=sources, puzzles=[])
    seen = dict.fromkeys(ids_in(excluded), "an excluded book")
    draft = Draft(book, setting_for(design, sources), list(_chapters(plan, source, seen, run.note)))
    check_count(draft.count + sum(len(chapter.own) for chapter in draft.chapters))
    draft = tried(draft, run.note)
    orders = [order for section in draft.wanted for order in orders_for(section, run.note)]
    recipe = recipe_of(book, draft.chapters, dict.fromkeys(order.spec for order in orders), sorted(seen))
    return _Job(
        replace(draft.mock_up(), recipe=recipe),
        draft.setting,
        lambda: replace(draft.finished(run, set(seen)), recipe=recipe),
        stem_for(orders, seed),
        [*excluded, *([source] if source else []), *(Path(file) for section in plan.section for file in section.files)],
    )


def _chapters(plan: Plan, source: Path | None, seen: dict[str, str], note: Note) -> Iterator[Chapter]:
    for number, section in enumerate(plan.section, 1):
        with located(f"{source}, section {number}" if source else ""):
            if section.files:
                yield Chapter(section, list(own_puzzles(section, seen)))
                continue
            for part in by_kind(section, note):
                orders_for(part, lambda message: None)  # so that a fault is named with its section
                yield Chapter(part)


def _reprint(source: Path, options: Mapping[str, Any], run: Run) -> _Job:
    refuse_fresh_options(options, source)
    book = read_book(source)
    if book.key_sha256:
        raise BookgenError(f"{source} is a worksheet. Lay it out again with 'bookgen worksheet {source}'.")
    design = _with_absolute_font(replace(book.design, **picked(options, Design)))
    sources = own_sources(design, kept_sources(book.sources, options))
    parts = book.parts
    if any(options.get(key) for key in ("paper", "template", "per_page", "booklet")):  # the old counts may not fit
        design = replace(design, per_page=options.get("per_page"), answers_per_page=options.get("answers_per_page"))
        parts = [replace(part, per_page=None) for part in parts]
    with located(source):
        puzzles = numbered(reconfirmed(book.puzzles))
    book = replace(book, design=design, sources=sources, parts=parts, puzzles=puzzles)
    book = replace(book, recipe=recipe_of(book))
    return _Job(book, setting_for(design, sources), lambda: book, f"{source.stem}-reprint", [source])


def _with_absolute_font(design: Design) -> Design:
    """A reprint may be made from another folder."""
    return replace(design, font=str(Path(design.font).absolute())) if design.font else design


def _shots(book: Book) -> list[Shot]:
    return [Shot(record, answer) for record in book.puzzles for answer in (False, True)]


def _drop_stale_images(folder: Path, fresh: Sequence[Path]) -> None:
    """A longer book that this one replaces may have left images of puzzles that are gone."""
    for path in set(folder.iterdir()) - set(fresh):
        if re.fullmatch(r"\d{3,5}(-answer)?\.png", path.name):
            with suppress(OSError):
                path.unlink()
