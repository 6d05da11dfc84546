"""How the command reports failure."""

import click

EXIT_UNMET = 1  # a layout fails its check, or a request cannot be met
EXIT_UNUSABLE = 2  # wrong usage, or input that cannot be read


def complain(error: Exception) -> None:
    click.echo(f"Error: {error}", err=True)
