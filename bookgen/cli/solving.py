"""The command that solves and grades."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bookgen.cli import options
from bookgen.cli.report import ANSWER_IS_NO, BAD_INPUT, say
from bookgen.core.errors import BookgenError, excerpt, located

if TYPE_CHECKING:
    from bookgen.core.kind import AnyKind
    from bookgen.making.solving import Verdict

Found = tuple[object, str, object]  # where it is from, its heading in a batch, and the puzzle or its error


@click.command(epilog=options.example("solve hidato puzzle.txt --steps", "solve hidato monday.csv tuesday.csv --json"))
@click.argument("kind")
@click.argument("files", nargs=-1, type=options.FILE, metavar="FILE...")
@click.option("--steps", is_flag=True, help="Print a walkthrough, one deduction to a line.")
@click.option(
    "--limit", type=click.IntRange(1, 10**12), default=2, metavar="N", help="Count solutions up to this.  [default: 2]"
)
@options.timeout()
@click.option("--size", type=int, metavar="N", help="For nqueens: solve an empty board, in place of a FILE.")
@click.option("--start", metavar="ROW,COL", help="For a route or maze: where to start, counted from 1.")
@click.option("--goal", metavar="ROW,COL", help="And where to end.")
@click.option("--animate", type=options.FILE, metavar="FILE.gif", help="For tiles: also play the solution as a GIF.")
@options.lang()
@click.option("--json", "as_json", is_flag=True, help="One line for each puzzle.")
def solve(kind: str, files: tuple[Path, ...], limit: int, animate: Path | None, as_json: bool, **given: Any) -> int:
    """Solve and grade puzzles. A FILE may hold several, and - is standard input."""
    from bookgen.kinds import kind_named
    from bookgen.making import solving
    from bookgen.publishing.theming import wording_for

    family, words = kind_named(kind), wording_for(given["lang"] or "en") if given["steps"] else None
    puzzles = _puzzles(family, files, given["size"], _cell(given["start"]), _cell(given["goal"]))
    if animate and (not family.frames or len(puzzles := list(puzzles)) > 1):
        raise click.UsageError("--animate plays one tiles puzzle.")
    if words and not family.explain:
        say(f"Note: {family.name} has no walkthrough beyond its answer.")
    worst = 0
    for at, (source, title, puzzle) in enumerate(puzzles):
        try:
            with located(source):
                if isinstance(puzzle, BookgenError):
                    raise puzzle
                verdict = solving.solve(family, puzzle, limit, given["timeout"], words)
        except BookgenError as error:
            click.echo(json.dumps({"error": str(error)})) if as_json else say(f"Error: {error}")
            worst = BAD_INPUT
            continue
        click.echo(
            _as_json(verdict) if as_json else "\n" * bool(at) + title + _as_text(verdict, limit, family.value_is)
        )
        worst = max(worst, 0 if verdict.solutions else ANSWER_IS_NO)
        if animate and verdict.solutions:
            from bookgen.jobs.animate import write_animation

            write_animation(family, puzzle, verdict.answers[0], animate, files)
    return worst


def _cell(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text):
        return int(match[1]) - 1, int(match[2]) - 1
    raise click.UsageError(f"{excerpt(text)} is not a square. Write ROW,COL, counted from 1.")


def _puzzles(
    kind: "AnyKind",
    files: Sequence[Path],
    size: int | None,
    start: tuple[int, int] | None,
    goal: tuple[int, int] | None,
) -> Iterable[Found]:
    if size is not None:
        if files or not kind.empty:
            raise click.UsageError("--size is for nqueens, in place of a FILE.")
        return [(f"--size {size}", "", kind.empty(size))]
    if not files:
        raise click.UsageError("Name a FILE, or - for standard input.")
    if not start and not goal:
        return _in_files(files, kind.read)
    if read_map := kind.read_map:
        return _in_files(files, lambda text: read_map(text, start, goal))
    raise click.UsageError("--start and --goal are for route and maze.")


def _in_files(files: Sequence[Path], read: Callable[[str], Iterable[object]]) -> Iterator[Found]:
    from bookgen.reading.text import read_text

    for file in files:
        try:
            puzzles = list(read(read_text(file)))
        except BookgenError as error:
            puzzles = [error]
        for number, puzzle in enumerate(puzzles, 1):
            title = f"{file}, puzzle {number}\n" if len(puzzles) > 1 else f"{file}\n" if len(files) > 1 else ""
            yield file, title, puzzle


def _as_json(verdict: "Verdict") -> str:
    answer = verdict.answers[0] if verdict.answers else None
    line = {"solutions": verdict.solutions, "answer": answer, "value": verdict.value, "difficulty": verdict.difficulty}
    return json.dumps(line | ({"steps": [step.text for step in verdict.steps]} if verdict.steps else {}))


def _as_text(verdict: "Verdict", limit: int, value_is: str) -> str:
    if not verdict.solutions:
        return "No solution."
    lines = [f"{number}. {step.text} [{step.technique}]" for number, step in enumerate(verdict.steps, 1)]
    value = "" if verdict.value is None else f" {value_is}: {verdict.value}."
    if verdict.unique:
        level = verdict.difficulty or "none; the techniques of the four levels do not settle it"
        return "\n".join([*lines, f"One solution. Level: {level}.{value}", verdict.answers[0]])
    count = f"{verdict.solutions}" if verdict.solutions < limit else f"at least {max(2, limit)}"
    lines += [f"Several solutions ({count}).{value} Here are two:", verdict.answers[0], "", verdict.answers[1]]
    if verdict.differences:
        cells = " ".join(f"{row + 1},{column + 1}" for row, column in verdict.differences)
        lines.append(f"They differ at (row,column): {cells}")
    return "\n".join(lines)
