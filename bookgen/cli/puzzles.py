"""The commands that work on puzzles as text."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bookgen.cli import options
from bookgen.cli.report import ANSWER_IS_NO, say, terminal_run
from bookgen.core.errors import WrongAnswer, located

if TYPE_CHECKING:
    pass


@click.command(epilog=options.example("generate --size 7 --difficulty hard", "generate --count 10 --json"))
@options.puzzles("How many puzzles.  [default: 1]")
@click.option("--json", "as_json", is_flag=True, help="One record to a line, with the answer.")
def generate(as_json: bool, jobs: int | None, exclude: tuple[Path, ...], **given: Any) -> None:
    """Print confirmed puzzles as text, without layout."""
    import msgspec

    from bookgen.making.generation import puzzles_for
    from bookgen.publishing.bookfile import ids_in
    from bookgen.requests.plan import loose_batch, seed_or_fresh

    seed = seed_or_fresh(given["seed"])
    records = puzzles_for(loose_batch(given), seed, terminal_run(jobs), ids_in(exclude))
    say(f"Seed {seed}")
    if as_json:
        click.echo("\n".join(json.dumps(msgspec.to_builtins(record)) for record in records))
    else:
        click.echo("\n\n".join(record.puzzle for record in records))


@click.command(epilog=options.example("verify hidato puzzle.txt answer.txt"))
@click.argument("kind")
@click.argument("puzzle", type=options.FILE)
@click.argument("answer", type=options.FILE)
def verify(kind: str, puzzle: Path, answer: Path) -> int:
    """Check an answer, and name the first rule that it breaks."""
    from bookgen.core.clock import time_limit
    from bookgen.kinds import kind_named
    from bookgen.reading.text import read_text

    family = kind_named(kind)
    with located(puzzle):
        problem = family.read_one(read_text(puzzle))
    try:
        with located(answer), time_limit(30):
            family.verify(problem, family.read_answer(problem, read_text(answer)))
    except WrongAnswer as error:
        click.echo(f"Wrong: {error}.")
        return ANSWER_IS_NO
    click.echo("Correct.")
    return 0
