"""The command that makes handouts."""

from typing import Any

import click

from bookgen.cli import options
from bookgen.cli.report import Command, summarise, tally, terminal_run


@click.command(
    cls=Command,
    epilog=options.example(
        "worksheet --students 28 --age 7 --count 2", "worksheet --roster class.csv --kind maze,sudoku -o friday.pdf"
    ),
)
@click.argument("source", type=options.FILE, required=False, metavar="[NAME.json]")
@click.option("--students", type=int, metavar="N", help="How many pupils.  [default: 1]")
@click.option("--roster", type=options.FILE, metavar="FILE", help="The pupils' names: a list, CSV, TSV or .xlsx.")
@click.option(
    "--name-column", metavar="COLUMNS", help="The roster's name column, or first and last: a heading or a number."
)
@click.option("--encoding", metavar="NAME", help="The roster's encoding, if its names come out wrong.")
@click.option("--age", type=int, metavar="YEARS", help="Pick a size and level for pupils of 5 to 14.")
@click.option("--same", is_flag=True, help="Everyone gets the same puzzles.")
@options.puzzles("Puzzles for each pupil.  [default: 1 of each kind and level; a lone sheet is filled]")
@click.option("--title", help="The heading of each sheet.")
@options.look()
@options.pages()
@options.out("The PDF of the sheets.")
def worksheet(jobs: int | None, **flags: Any) -> None:
    """Make handouts for a class, and a separate key.

    With an earlier worksheet's .json, lay the same sheets out again.
    """
    from bookgen.jobs import worksheet as job
    from bookgen.publishing.handouts import sets_in
    from bookgen.requests.request import WorksheetRequest

    request = WorksheetRequest(**flags)
    made = job.worksheet(request, terminal_run(jobs))
    names = [records[0].student for records in sets_in(made.book)]
    read = f" read from {request.roster}: {names[0]} ... {names[-1]}" if request.roster else ""
    sides = "one side of each sheet"
    if made.book.pages > len(names):
        sides = "one side or both: no two pupils share a leaf"
    summarise(
        wrote=list(made.files),
        pupils=f"{len(names)}{read}",
        pages=f"{made.book.pages}, to print on {sides}",
        puzzles=tally(made.book.puzzles),
        seed=made.book.seed,
    )
