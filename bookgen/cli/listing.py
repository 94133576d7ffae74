"""The command that lists what there is to choose from."""

import click

from bookgen.cli import options


@click.command("list", epilog=options.example("list"))
def list_choices() -> None:
    """List kinds, sizes, shapes, templates, papers and languages."""
    from bookgen.jobs.catalogue import choices

    for heading, lines in choices().items():
        click.echo(f"{heading}\n" + "\n".join(f"  {line}" for line in lines))
