"""How the command reports failure, and what it wrote."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from printplay.core.messages import counted

EXIT_UNMET = 1  # a layout fails its check, or a request cannot be met
EXIT_UNUSABLE = 2  # wrong usage, or input that cannot be read
EXIT_STOPPED = 130  # what shells give for Ctrl-C


def complain(error: Exception) -> None:
    click.echo(f"Error: {error}", err=True)


def warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


def list_files(files: Sequence[Path], out: Path) -> None:
    """Each file in the folder itself, and a count for each folder inside it."""
    for file in files:
        if file.parent == out:
            click.echo(f"  {file}")
    for folder, count in Counter(file.parent for file in files if file.parent != out).items():
        click.echo(f"  {folder} ({counted(count, 'file')})")
