"""Export images of puzzles: from a book, from a typed file, or fresh."""

import re
from collections.abc import Sequence
from pathlib import Path

from bookgen.book.generation import Run
from bookgen.book.images import Look, Shot, write_images
from bookgen.book.naming import OUTPUT, free_name, is_folder, with_suffix
from bookgen.book.record import Record
from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.files import staged


def chosen(records: Sequence[Record], selection: str | None) -> list[Record]:
    """The puzzles that `--puzzle 3,7-9` names."""
    if selection is None:
        return list(records)
    by_number, picked = {record.number: record for record in records}, {}
    for item in selection.split(","):
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–]\s*([0-9]{1,9})\s*)?", item)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise BookgenError(f"--puzzle {excerpt(selection)} is not a list of numbers. Write it as 3,7-9.")
        for number in range(int(match[1]), int(match[2] or match[1]) + 1):
            if number not in by_number:
                raise BookgenError(f"there is no puzzle {number}. They run from {min(by_number)} to {max(by_number)}.")
            picked[number] = by_number[number]
    return list(picked.values())


def export(
    shots: Sequence[Shot], look: Look, stem: str, out: Path | None, inputs: Sequence[Path], run: Run
) -> list[Path]:
    """One image goes to the file `out`, and several into the folder `out`."""
    suffix = ".png"
    if len(shots) == 1 and not (out and is_folder(out)):
        paths = [with_suffix(out, suffix) if out else free_name(OUTPUT / f"{stem}-{shots[0].name}{suffix}")]
    elif out and out.suffix.lower() in (".png", ".svg", ".pdf") and not is_folder(out):
        raise BookgenError(f"{len(shots)} images cannot all be {out}. Give -o a folder, or pick one with --puzzle.")
    else:
        folder = out or free_name(OUTPUT / f"{stem}-images")
        paths = [folder / f"{shot.name}{suffix}" for shot in shots]
    with staged(paths, inputs) as drafts:
        write_images(look, shots, drafts, run)
    return paths
