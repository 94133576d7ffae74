"""The commands that make books."""

from pathlib import Path
from typing import Any

import click

from bookgen.cli import options
from bookgen.cli.report import summarise, tally, terminal_run


@click.command(epilog=options.example("build --count 100 --size 9", "build --count 40 --paper a4 -o gift.pdf"))
@options.puzzles("Puzzles in all.  [default: 100]", "all four")
@click.option("--title", help="The book's title.")
@click.option("--subtitle", help="The line under it.")
@click.option("--author", help="The name on the title page.")
@options.look()
@options.pages()
@click.option("--png", is_flag=True, help="Also write an image of each puzzle and answer.")
@options.out("The PDF.")
def build(out: Path | None, png: bool, jobs: int | None, exclude: tuple[Path, ...], **given: Any) -> None:
    """Make a book: a PDF, with its .json beside it."""
    from bookgen.book import build as books
    from bookgen.book.plan import Batch, Design, picked, seed_or_fresh

    design, batch = Design(**picked(given, Design)), Batch(**{"count": 100, **picked(given, Batch)})
    seed = seed_or_fresh(given["seed"])
    built = books.build(design, batch, seed, exclude, books.Output(out, png, exclude), terminal_run(jobs))
    summarise(wrote=list(built.files), pages=built.book.pages, puzzles=tally(built.book.puzzles), seed=seed)
