"""The progress bar and the worker processes of long commands."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from concurrent.futures import Executor

_STEPS = 1_000
_DELAY = 0.5  # seconds before a bar is worth showing

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 61),  # the most that Windows allows
    metavar="N",
    default=1,
    help="Play games in N processes. The result is the same.",
)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """A callback that draws a bar on stderr, if that is a terminal and the work takes a while."""
    began, bars = time.monotonic(), list[Any]()
    with ExitStack() as stack:

        def show(share: float) -> None:
            if not bars and sys.stderr.isatty() and time.monotonic() - began > _DELAY:
                bar = click.progressbar(length=_STEPS, label=label, file=sys.stderr, show_eta=False)
                bars.append(stack.enter_context(bar))
            for bar in bars:
                bar.update(max(0, round(share * _STEPS) - bar.pos))

        yield show


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor

    # Ctrl-C reaches every process. Only this one should answer it.
    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignore_ctrl_c)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
