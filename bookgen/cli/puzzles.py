"""The commands that work on puzzles as text."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bookgen.cli import options
from bookgen.cli.report import ANSWER_IS_NO, BAD_INPUT, say, terminal_run
from bookgen.core.errors import BookgenError, WrongAnswer, located

if TYPE_CHECKING:
    from bookgen.book.solving import Verdict
    from bookgen.core.kind import AnyKind


@click.command(epilog=options.example("generate --size 7 --difficulty hard", "generate --count 10 --json"))
@options.puzzles("How many puzzles.  [default: 1]")
@click.option("--json", "as_json", is_flag=True, help="One record to a line, with the answer.")
def generate(as_json: bool, jobs: int | None, exclude: tuple[Path, ...], **given: Any) -> None:
    """Print confirmed puzzles as text, without layout."""
    import msgspec

    from bookgen.book.bookfile import ids_in
    from bookgen.book.generation import puzzles_for
    from bookgen.book.plan import loose_batch, seed_or_fresh

    seed = seed_or_fresh(given["seed"])
    records = puzzles_for(loose_batch(given), seed, terminal_run(jobs), ids_in(exclude))
    say(f"Seed {seed}")
    if as_json:
        click.echo("\n".join(json.dumps(msgspec.to_builtins(record)) for record in records))
    else:
        click.echo("\n\n".join(record.puzzle for record in records))


@click.command(epilog=options.example("solve hidato puzzle.txt --steps", "solve hidato monday.csv tuesday.csv --json"))
@click.argument("kind")
@click.argument("files", nargs=-1, type=options.FILE, metavar="FILE...")
@click.option("--steps", is_flag=True, help="Print a walkthrough, one deduction to a line.")
@click.option(
    "--limit", type=click.IntRange(1, 10**12), default=2, metavar="N", help="Count solutions up to this.  [default: 2]"
)
@options.timeout()
@click.option("--size", type=int, metavar="N", help="For nqueens: solve an empty board, in place of a FILE.")
@options.lang()
@click.option("--json", "as_json", is_flag=True, help="One line for each puzzle.")
def solve(
    kind: str, files: tuple[Path, ...], steps: bool, limit: int, timeout: float, as_json: bool, **extra: Any
) -> int:
    """Solve and grade puzzles. A FILE may hold several, and - is standard input."""
    from bookgen.book import solving
    from bookgen.book.style import wording_for
    from bookgen.kinds import kind_named

    family, words = kind_named(kind), wording_for(extra["lang"] or "en") if steps else None
    if extra["size"] is not None:
        if files or not family.empty:
            raise click.UsageError("--size is for nqueens, in place of a FILE.")
        puzzles: Iterable[tuple[object, str, object]] = [(f"--size {extra['size']}", "", family.empty(extra["size"]))]
    elif files:
        puzzles = _puzzles(family, files)
    else:
        raise click.UsageError("Name a FILE, or - for standard input.")
    worst = 0
    for at, (file, title, puzzle) in enumerate(puzzles):
        try:
            with located(file):
                if isinstance(puzzle, BookgenError):
                    raise puzzle
                verdict = solving.solve(family, puzzle, limit, timeout, words)
        except BookgenError as error:
            click.echo(json.dumps({"error": str(error)})) if as_json else say(f"Error: {error}")
            worst = BAD_INPUT
            continue
        click.echo(_as_json(verdict) if as_json else "\n" * bool(at) + title + _as_text(verdict, limit))
        worst = max(worst, 0 if verdict.solutions else ANSWER_IS_NO)
    return worst


def _puzzles(kind: "AnyKind", files: Sequence[Path]) -> Iterator[tuple[Path, str, object]]:
    """Each puzzle or error, with its file and, in a batch, a heading."""
    from bookgen.core.reading.text import read_text

    for file in files:
        try:
            puzzles = list(kind.read(read_text(file)))
        except BookgenError as error:
            puzzles = [error]
        for number, puzzle in enumerate(puzzles, 1):
            title = f"{file}, puzzle {number}\n" if len(puzzles) > 1 else f"{file}\n" if len(files) > 1 else ""
            yield file, title, puzzle


def _as_json(verdict: "Verdict") -> str:
    answer = verdict.answers[0] if verdict.answers else None
    line = {"solutions": verdict.solutions, "answer": answer, "value": verdict.value, "difficulty": verdict.difficulty}
    return json.dumps(line | ({"steps": [step.text for step in verdict.steps]} if verdict.steps else {}))


def _as_text(verdict: "Verdict", limit: int) -> str:
    if not verdict.solutions:
        return "No solution."
    lines = [f"{number}. {step.text} [{step.technique}]" for number, step in enumerate(verdict.steps, 1)]
    value = "" if verdict.value is None else f" Value: {verdict.value}."
    if verdict.unique:
        level = verdict.difficulty or "none; it is beyond the techniques of the four levels"
        return "\n".join([*lines, f"One solution. Level: {level}.{value}", verdict.answers[0]])
    count = f"{verdict.solutions}" if verdict.solutions < limit else f"at least {max(2, limit)}"
    lines += [f"Several solutions ({count}).{value} Here are two:", verdict.answers[0], "", verdict.answers[1]]
    if verdict.differences:
        cells = " ".join(f"{row + 1},{column + 1}" for row, column in verdict.differences)
        lines.append(f"They differ at (row,column): {cells}")
    return "\n".join(lines)


@click.command(epilog=options.example("verify hidato puzzle.txt answer.txt"))
@click.argument("kind")
@click.argument("puzzle", type=options.FILE)
@click.argument("answer", type=options.FILE)
def verify(kind: str, puzzle: Path, answer: Path) -> int:
    """Check an answer, and name the first rule that it breaks."""
    from bookgen.core.clock import time_limit
    from bookgen.core.reading.text import read_text
    from bookgen.kinds import kind_named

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
