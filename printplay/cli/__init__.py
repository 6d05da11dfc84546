"""The `printplay` command: a thin front on the jobs in `publish`."""

import io
import sys
from typing import Any

import click

from printplay.cli.inspecting import check, games, graph
from printplay.cli.making import build, generate
from printplay.cli.reporting import EXIT_UNMET, EXIT_UNUSABLE, complain
from printplay.core.errors import InputError, PrintplayError
from printplay.core.version import __version__


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a console may lack a file name's letters
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except PrintplayError as error:
            complain(error)
            ctx.exit(EXIT_UNUSABLE if isinstance(error, InputError) else EXIT_UNMET)


@click.group(
    cls=_Commands,
    commands=[games, generate, check, graph, build],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="printplay")
def main() -> None:
    """Generate game boards, prove them playable, and print them as kits.

    \b
    For a first kit, in the folder 'output':
      printplay build choppah
    """
