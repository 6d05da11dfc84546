"""Serving the studio, to this computer only."""

import errno
import logging
import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from waitress.server import create_server

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.studio.app import make_app
from printplay.studio.jobs import Jobs
from printplay.studio.project.library import Library
from printplay.studio.workspace import MOST_UPLOADED, Workspace

HOST = "127.0.0.1"


@contextmanager
def listening(port: int, library: Library) -> Iterator[tuple[str, Any]]:
    """The page's address, and a server to `run`. Port 0 is any that is free."""
    with (
        _bind(port) as listener,
        tempfile.TemporaryDirectory(prefix="printplay-", ignore_cleanup_errors=True) as folder,
    ):
        port, jobs = listener.getsockname()[1], Jobs()
        app = make_app(port, library, Workspace(Path(folder).resolve()), jobs)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page asks for much at once
        server = create_server(
            app, sockets=[listener], threads=12, max_request_body_size=2 * MOST_UPLOADED, ident=""
        )
        try:
            yield f"http://{HOST}:{port}/", server
        finally:
            jobs.stop()


def _bind(port: int) -> socket.socket:
    listener = socket.socket()
    if os.name == "posix":  # so that it can start again at once; Windows would share the port
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"port {port} is in use. If that is the studio, it is at http://{HOST}:{port}/. "
                + Message(
                    "Otherwise give another, such as ", Argument("port", port % 65_535 + 1), "."
                )
            ) from None
        raise InputError(
            Message(
                f"port {port} cannot be used ({error.strerror}). Give another ",
                Argument("port"),
                ".",
            )
        ) from None
    return listener
