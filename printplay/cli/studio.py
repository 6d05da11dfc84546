"""The command that opens the studio."""

import signal
import threading
import webbrowser
from pathlib import Path
from urllib.parse import quote

import click

from printplay.cli.settings import as_flags, saved_settings, settings_file


@click.command()
@click.argument("project", required=False, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--port", type=click.IntRange(0, 65_535), default=8642, metavar="N", show_default=True,
    help="On this computer only; 0 for any that is free.",
)  # fmt: skip
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--projects", type=click.Path(file_okay=False, path_type=Path), metavar="FOLDER",
    envvar="PRINTPLAY_PROJECTS", help="Where projects are kept, if not beside your settings.",
)  # fmt: skip
def studio(project: Path | None, port: int, no_browser: bool, projects: Path | None) -> None:
    """Make, check and print a game in your browser.

    PROJECT is a project's folder, which is worked on in place, or a zip from Save project.
    """
    from printplay.studio.project.archive import open_path
    from printplay.studio.project.library import Library
    from printplay.studio.server import listening  # loads Flask and the fonts
    from printplay.studio.usual_settings import UsualSettings

    if settings := saved_settings():
        click.echo(f"Using your saved settings: {as_flags(settings)}", err=True)
    home = (projects or settings_file().with_name("projects")).resolve()
    library = Library(home, UsualSettings(settings_file()))
    with listening(port, library) as (address, server):
        library.clear_out()
        if project:
            address += f"#/project/{quote(open_path(project, library))}/make"
        _end_as_on_ctrl_c()
        click.echo(
            f"The studio is at {address}\nLeave this running while you use it. Ctrl-C stops it."
        )
        if not no_browser:  # a browser in the terminal would hold up the server
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run()


def _end_as_on_ctrl_c() -> None:
    """If it is told to end, or its terminal is closed, it still removes its temporary files."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

    def interrupt(*_: object) -> None:
        for number in numbers:  # a terminal and its shell may each send one
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in numbers:
        if signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(number, interrupt)
