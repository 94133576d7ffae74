"""The command that lists what there is to choose from."""

import click

from bookgen.cli import options
from bookgen.cli.report import Command


@click.command("list", cls=Command, epilog=options.example("list"))
def list_choices() -> None:
    """List kinds, sizes, shapes, templates, papers and languages."""
    from bookgen.jobs.catalogue import catalogue

    for heading, lines in catalogue().items():
        click.echo(f"{heading}\n" + "\n".join(f"  {line}" for line in lines))
