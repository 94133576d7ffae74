"""The command that makes images."""

from pathlib import Path
from typing import Any

import click

from bookgen.cli import options
from bookgen.cli.report import summarise, terminal_run


@click.command(epilog=options.example("export --size 7 -o puzzle.png", "export book.json --puzzle 3,7-9 --answer"))
@click.argument("source", type=options.FILE, required=False)
@options.puzzles("How many fresh puzzles.  [default: 1]")
@click.option("--puzzle", metavar="NUMBERS", help="Which of the source's puzzles, such as 3,7-9.  [default: all]")
@click.option("--answer", is_flag=True, help="Export the answer instead.")
@click.option(
    "--px", type=click.IntRange(min=100), default=1500, metavar="WIDTH", help="Pixels across.  [default: 1500]"
)
@options.look()
@options.out("The image, or a folder for several.")
def export(source: Path | None, puzzle: str | None, answer: bool, px: int, out: Path | None, **given: Any) -> None:
    """Make images of the puzzles in a book's .json, or of fresh ones."""
    from bookgen.book import export as images
    from bookgen.book.bookfile import ids_in, read_book
    from bookgen.book.confirm import reconfirmed
    from bookgen.book.generation import puzzles_for
    from bookgen.book.images import Look, Shot
    from bookgen.book.plan import Design, loose_batch, picked, seed_or_fresh
    from bookgen.book.style import fonts_for, setting_for

    run, design, seed = (terminal_run(given["jobs"]), Design(**picked(given, Design)), seed_or_fresh(given["seed"]))
    look = Look(setting_for(design, {}), fonts_for(design), px)
    if source:
        records = reconfirmed(images.chosen(read_book(source).puzzles, puzzle))
    else:
        records = images.chosen(puzzles_for(loose_batch(given), seed, run, ids_in(given["exclude"])), puzzle)
    shots = [Shot(record, answer) for record in records]
    stem = source.stem if source else f"{records[0].kind}-seed{seed}"
    paths = images.export(shots, look, stem, out, [source] if source else [], run)
    summarise(wrote=paths[0] if len(paths) == 1 else paths[0].parent, **({} if source else {"seed": seed}))
