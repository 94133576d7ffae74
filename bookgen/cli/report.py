"""How commands speak: results on standard output, all else on standard error."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bookgen.making.generation import Run
    from bookgen.making.record import Record

ANSWER_IS_NO = 1
BAD_INPUT = 2
INTERRUPTED = 130


def say(message: str) -> None:
    click.echo(message, err=True)


@contextmanager
def _progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    hidden = total < 2 or not sys.stderr.isatty()
    with click.progressbar(range(total), label=f"{label:<15}", file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        yield lambda: bar.update(1)


def terminal_run(jobs: int | None) -> "Run":
    """A run that shows its progress, and gives each note once."""
    from bookgen.making.generation import Run

    return Run(
        jobs, cache(lambda message: say(message if message.startswith("Warning") else f"Note: {message}")), _progress
    )


def summarise(**lines: object) -> None:
    for label, values in lines.items():
        for at, value in enumerate(values if isinstance(values, list) else [values]):
            click.echo(f"{'' if at else label.capitalize():<9}{value}")


def tally(records: Sequence["Record"]) -> list[str]:
    """Such as '100 hidato: 25 easy, 25 medium, 25 hard, 25 expert', for each kind."""
    lines = []
    for kind, count in Counter(record.kind for record in records).items():
        levels = Counter(record.level for record in records if record.kind == kind)
        lines.append(f"{count} {kind}: " + ", ".join(f"{n} {level.label}" for level, n in sorted(levels.items())))
    return lines
