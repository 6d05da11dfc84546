"""The `printplay` command: it parses flags, calls `printplay.jobs` and prints the result."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from printplay.cli.output import EXIT_STOPPED, EXIT_UNMET, EXIT_UNUSABLE, complain
from printplay.core.errors import InputError, PrintplayError
from printplay.core.version import __version__

# Each command's module, which is imported only if that command is run.
_MODULES = {
    **dict.fromkeys(("games", "check", "graph"), "inspect"),
    **dict.fromkeys(("generate", "build"), "boards"),
    **dict.fromkeys(("calibrate", "settings"), "printer"),
    "cards": "decks",
    "compare": "compare",
    "init": "init",
    "playtest": "playtest",
    "rank": "rank",
    "studio": "studio",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # A name that is none of them loads them all, so that click can suggest the nearest.
        for name in [cmd_name] if cmd_name in _MODULES else _MODULES:
            self.add_command(getattr(import_module(f"printplay.cli.{_MODULES[name]}"), name))
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        # Graphs and scenes are many long-lived objects, so frequent garbage collection is wasted.
        gc.set_threshold(500_000)
        atexit.register(gc.freeze)  # skips the collection at exit
        # Our arrays are small, so numpy's threads would only spin on the other cores.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a console may lack a file name's letters
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except PrintplayError as error:
            complain(error)
            ctx.exit(EXIT_UNUSABLE if isinstance(error, InputError) else EXIT_UNMET)
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            ctx.exit(EXIT_STOPPED)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="printplay")
def main() -> None:
    """Generate game boards, prove them playable, and print them as kits.

    \b
    To do it all in your browser:
      printplay studio
    For a first kit, in the folder 'output':
      printplay build choppah
    For cards from your own spreadsheet:
      printplay cards deck.xlsx
    """
