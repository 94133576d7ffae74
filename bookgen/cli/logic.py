"""The command that decides clauses."""

import re
from pathlib import Path

import click

from bookgen.cli import options
from bookgen.cli.report import ANSWER_IS_NO, say
from bookgen.core.errors import located


@click.command(epilog=options.example("sat riddle.txt", 'sat riddle.txt --prove="-ER v -ES"'))
@click.argument("file", type=options.FILE)
@click.option("--prove", metavar="CLAUSE", help="Prove that this follows, or give a counter-example.")
@options.timeout()
def sat(file: Path, prove: str | None, timeout: float) -> int:
    """Decide a set of clauses, named or DIMACS."""
    from bookgen.core.clock import time_limit
    from bookgen.logic.sat import model_of
    from bookgen.reading.clauses import read_clause, read_clauses
    from bookgen.reading.text import read_text

    with located(file):
        clauses, names = read_clauses(text := read_text(file))
    with located("--prove"):
        claim = [] if prove is None else read_clause(prove.removesuffix(" 0"))
    if "c" in names and re.search(r"(?m)^\s*c(\s|$)", text):
        say("Warning: c is a variable here, but lines that start with c were skipped as comments. Rename it.")
    if "V" in names and not re.search(r"(?m)(^|[-¬~!])\s*V\b|\bV\s*$", text):
        say("Warning: V was read as a variable. For 'or', write a small v.")
    for name in dict.fromkeys(name for name, _ in claim if name not in names):
        say(f"Note: {name} is not in {file}, so nothing is known about it.")
        names.append(name)
    with located(file), time_limit(timeout):
        model = model_of([*clauses, *([(name, not true)] for name, true in claim)])
        if model is None and claim and model_of(clauses) is None:
            say("Note: the clauses contradict each other, so any claim follows from them.")
    if model is None:
        click.echo("proved" if claim else "unsatisfiable: there is no model")
    else:
        click.echo("not proved. A counter-example:" if claim else "satisfiable. A model:")
        click.echo("\n".join(f"{name} = {'true' if name in model else 'false'}" for name in names))
    return 0 if (model is None) == bool(claim) else ANSWER_IS_NO
