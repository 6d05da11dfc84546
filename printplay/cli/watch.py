"""--watch: a command that runs again each time that one of its files is saved."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from printplay.cli.output import complain
from printplay.core.errors import PrintplayError
from printplay.core.messages import first_few
from printplay.jobs.watch import runs


def keep_running(command: Callable[[], Sequence[Path]]) -> None:
    """Until Ctrl-C. A mistake is shown, and the last good files stay until it is mended."""

    def once() -> Sequence[Path]:
        try:
            return command()
        except PrintplayError as error:
            complain(error)
            return ()
        finally:
            click.echo("Watching for changes. Press Ctrl-C to stop.")

    for changed in runs(once):
        click.echo(f"\nChanged: {first_few([path.name for path in changed], ', ')}")
