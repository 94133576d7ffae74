"""Export images of puzzles: from a book, from a typed file, or fresh."""

import re
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from bookgen.core.errors import BookgenError, excerpt, located, unknown
from bookgen.core.files import staged
from bookgen.core.kind import AnyKind
from bookgen.jobs.destinations import OUTPUT, free_name, is_folder, with_suffix
from bookgen.kinds import kind_named
from bookgen.making.gate import reconfirmed
from bookgen.making.generation import Run, puzzles_for
from bookgen.making.orders import Note
from bookgen.making.record import Record
from bookgen.making.solving import solve
from bookgen.publishing.bookfile import ids_in, read_book
from bookgen.publishing.images import FORMATS, PIXELS, Look, Shot, write_images
from bookgen.publishing.theming import classic_setting, fonts_for, kept_sources, setting_for, tidy
from bookgen.reading.pictures import MOST_PIXELS
from bookgen.reading.text import STANDARD_INPUT, read_text
from bookgen.requests.plan import Design, loose_batch, picked, refuse_fresh_options, seed_or_fresh

T = TypeVar("T")


class Exported(NamedTuple):
    files: Sequence[Path]
    seed: int | None  # of fresh puzzles


def export(source: Path | None, options: Mapping[str, Any], run: Run) -> Exported:
    """One image goes to the file `out`, and several into the folder `out`."""
    if source is None:
        return _fresh(options, run)
    source = source.with_suffix(".json") if source.suffix.lower() == ".pdf" else source
    return _from_book(source, options, run) if _is_book(source) else _from_text(source, options, run)


def _fresh(options: Mapping[str, Any], run: Run) -> Exported:
    look, seed = _look(Design(), {}, options), seed_or_fresh(options.get("seed"))
    records = puzzles_for(loose_batch(options), seed, run, ids_in(options.get("exclude") or ()))
    stem = f"{records[0].kind if records[0].kind == records[-1].kind else 'mixed'}-seed{seed}"
    return Exported(_written(_numbered_as(records, options.get("puzzle")), look, stem, options, [], run), seed)


def _from_book(source: Path, options: Mapping[str, Any], run: Run) -> Exported:
    refuse_fresh_options(options, source)
    book = read_book(source)
    look = _look(book.design, kept_sources(book.sources, options), options)
    with located(source):
        records = reconfirmed(_numbered_as(book.puzzles, options.get("puzzle")))
    return Exported(_written(records, look, source.stem, options, [source, source.with_suffix(".pdf")], run), None)


def _from_text(source: Path, options: Mapping[str, Any], run: Run) -> Exported:
    refuse_fresh_options({**options, "kind": None}, source)
    look, kind = _look(Design(), {}, options), kind_named(options.get("kind") or "hidato")
    with located(source):
        records = _typed(read_text(source), kind, options.get("puzzle"), bool(options.get("answer")), run.note)
    stem = "puzzle" if source == STANDARD_INPUT else source.stem
    return Exported(_written(records, look, stem, options, [source], run), None)


def _numbered_as(records: Sequence[Record], selection: str | None) -> list[Record]:
    return list(_chosen({record.number: record for record in records}, selection).values())


def _written(
    records: Sequence[Record], look: Look, stem: str, options: Mapping[str, Any], inputs: Sequence[Path], run: Run
) -> list[Path]:
    shots = [Shot(record, bool(options.get("answer"))) for record in records]
    paths = _paths(shots, stem, f".{look.format}", options.get("out"))
    with staged(paths, inputs) as drafts:
        write_images(look, shots, drafts, run)
    return paths


def export_text(kind: AnyKind, puzzle: str, options: Mapping[str, Any]) -> Path:
    """One puzzle, given as text, to the file `out`."""
    look, answer = _look(Design(), {}, options), bool(options.get("answer"))
    kind.read_one(puzzle)
    shots = [Shot(record, answer) for record in _typed(puzzle, kind, None, answer, warnings.warn)]
    path = with_suffix(options["out"], f".{look.format}")
    with staged([path]) as drafts:
        write_images(look, shots, drafts, Run())
    return path


def _is_book(source: Path) -> bool:
    """A typed puzzle may be a JSON list of lists."""
    with located(source):
        return source.suffix.lower() == ".json" and not re.match(
            r"\s*\[\s*\[?\s*[^\s\[]", read_text(source, megabytes=50)
        )


def _look(design: Design, sources: Mapping[str, str], options: Mapping[str, Any]) -> Look:
    out, pixels = options.get("out"), options.get("px") or PIXELS
    ending = out.suffix.lower()[1:] if out else ""
    format_ = options.get("format") or (ending if ending in FORMATS else "png")
    if format_ not in FORMATS:
        raise unknown("format", format_, FORMATS)
    if not 100 <= pixels <= MOST_PIXELS // 2000:
        raise BookgenError(f"--px {pixels} is outside the limits: from 100 pixels across, up to 40 megapixels.")
    if options.get("card") and options.get("answer"):
        raise BookgenError("a card never gives the answer away. Export the --answer without --card.")
    design = replace(design, printer="home", **picked(options, Design))
    fonts, title = fonts_for(design), tidy(options.get("title") or "")
    fonts.check(title)
    setting = (classic_setting if options.get("card") else setting_for)(design, sources)
    return Look(setting, fonts, format_, pixels, bool(options.get("transparent")), bool(options.get("card")), title)


def _typed(typed: str, kind: AnyKind, selection: str | None, answer: bool, note: Note) -> list[Record]:
    """The puzzles in a text file. One that is not unique is let through, with a warning."""
    records = []
    for number, puzzle in _chosen(dict(enumerate(kind.read(typed), 1)), selection).items():
        if isinstance(puzzle, BookgenError):
            raise BookgenError(f"{puzzle}\nIt was read as {kind.name}; name another kind with --kind.")
        verdict = solve(kind, puzzle, limit=2, timeout=30)
        if answer and not verdict.solutions:
            raise BookgenError(f"puzzle {number} has no solution, so there is no answer to export.")
        if not verdict.unique:
            note(f"Warning: puzzle {number} has {'more than one' if verdict.solutions else 'no'} solution.")
        text, solution = kind.write(puzzle), verdict.answers[0] if verdict.answers else ""
        records.append(
            Record(
                number=number, id="", kind=kind.name, difficulty=verdict.difficulty or "", puzzle=text, answer=solution
            )
        )
    return records


def _chosen(by_number: Mapping[int, T], selection: str | None) -> dict[int, T]:
    """The puzzles that `--puzzle 3,7-9` names."""
    if selection is None:
        return dict(by_number)
    wanted = {}
    for item in selection.split(","):
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–]\s*([0-9]{1,9})\s*)?", item)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise BookgenError(f"--puzzle {excerpt(selection)} is not a list of numbers. Write it as 3,7-9.")
        for number in range(int(match[1]), int(match[2] or match[1]) + 1):
            if number not in by_number:
                raise BookgenError(f"there is no puzzle {number}. They run from {min(by_number)} to {max(by_number)}.")
            wanted[number] = by_number[number]
    return wanted


def _paths(shots: Sequence[Shot], stem: str, suffix: str, out: Path | None) -> list[Path]:
    if len(shots) == 1 and not (out and is_folder(out)):
        return [with_suffix(out, suffix) if out else free_name(OUTPUT / f"{stem}-{shots[0].name}{suffix}")]
    if out and out.suffix.lower()[1:] in FORMATS and not is_folder(out):
        raise BookgenError(f"{len(shots)} images cannot all be {out}. Give -o a folder, or pick one with --puzzle.")
    folder = out or free_name(OUTPUT / f"{stem}-images")
    return [folder / f"{shot.name}{suffix}" for shot in shots]
