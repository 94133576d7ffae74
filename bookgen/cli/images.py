"""The command that makes images."""

from typing import Any

import click

from bookgen.cli import options
from bookgen.cli.report import Command, summarise, terminal_run


@click.command(
    cls=Command,
    epilog=options.example(
        "export --size 7 --card -o puzzle.png",
        "export book.json --puzzle 3,7-9 --answer",
        "export puzzle.txt -o puzzle.svg",
    ),
)
@click.argument("source", type=options.FILE, required=False)
@options.puzzles("How many fresh puzzles.  [default: 1]")
@click.option("--puzzle", metavar="NUMBERS", help="Which of the source's puzzles, such as 3,7-9.  [default: all]")
@click.option("--answer", is_flag=True, help="Export the answer instead.")
@click.option("--format", metavar="FORMAT", help="png, svg or pdf.  [default: the ending of -o, or png]")
@click.option("--px", type=click.IntRange(min=1), metavar="WIDTH", help="Pixels across.  [default: 1500]")
@click.option("--transparent", is_flag=True, help="Drop the background around the puzzle.")
@click.option("--card", is_flag=True, help="A square image to share, with title, level and rules.")
@click.option("--title", help="A title above the puzzle.")
@options.symbols()
@options.look()
@options.out("The image, or a folder for several.")
def export(jobs: int | None, **flags: Any) -> None:
    """Make images of puzzles.

    SOURCE is a book's .json, a text file of the --kind named, or a .toml plan from the studio. Without one, the
    puzzles are fresh.
    """
    from bookgen.jobs import export as job
    from bookgen.requests.request import ExportRequest

    files, seed, words = job.export(ExportRequest(**flags), terminal_run(jobs))
    summarise(wrote=files[0] if len(files) == 1 else f"{len(files)} images in {files[0].parent}")
    if seed is not None:
        summarise(words=list(words), seed=seed)
