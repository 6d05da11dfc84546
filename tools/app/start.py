"""The entry point of the self-contained program: the `printplay` command, or else the studio."""

import multiprocessing
import os
import socket
import sys
from pathlib import Path

USUAL_PORT = "8642"


def main() -> None:
    keep_libraries_private()
    multiprocessing.freeze_support()
    words = sys.argv[1:]
    if words[:2] == ["-P", "-c"]:  # the SVG rasteriser starts sys.executable, which is this program
        sys.argv = ["-c", *words[3:]]
        exec(words[2], {"__name__": "__main__"})
        return

    from printplay.cli import main as command

    is_a_command = bool(words) and words[0] in command.list_commands(None)
    if is_a_command or not all(map(os.path.exists, words)):
        command(prog_name="printplay")
    else:
        open_studio([str(Path(word).absolute()) for word in words])


def keep_libraries_private() -> None:
    """A browser that inherited our library path would load our libraries in place of its own."""
    if sys.platform == "win32":
        import ctypes

        os.add_dll_directory(sys._MEIPASS)  # which, unlike the other, is not inherited
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif sys.platform == "linux":  # the loader has read it already
        os.environ.pop("LD_LIBRARY_PATH", None)
        if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = users_own
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own children set the path anew


def open_studio(projects: list[str]) -> None:
    import click

    from printplay.cli import main as command

    port = os.environ.get("PRINTPLAY_PORT") or USUAL_PORT
    if is_taken(port):
        # A studio that is running may keep its projects elsewhere, so a project gets its own.
        if not projects and is_the_studio(address := f"http://127.0.0.1:{port}/"):
            import webbrowser

            click.echo(
                f"The studio is at {address}\nIt was running already. Stop it in its window."
            )
            webbrowser.open(address)
            return
        port = "0"
    click.echo("Opening the studio in your browser. To stop it, close this window.")
    try:
        command(["studio", "--port", port, *projects], prog_name="printplay")
    except SystemExit as end:
        if end.code:  # or the window would close on the message
            click.pause("Press any key to close.")
        raise


def is_taken(port: str) -> bool:
    try:
        socket.create_server(("127.0.0.1", int(port))).close()
    except OSError:
        return True
    except (ValueError, OverflowError):  # the command says what is wrong with it
        pass
    return False


def is_the_studio(address: str) -> bool:
    from http.client import HTTPException
    from urllib.request import ProxyHandler, build_opener

    try:
        with build_opener(ProxyHandler({})).open(address, timeout=3) as page:
            return b"<title>printplay studio" in page.read(4_000)
    except (OSError, HTTPException):
        return False


if __name__ == "__main__":
    main()
