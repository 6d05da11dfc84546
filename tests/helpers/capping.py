"""The command in a process of its own, under a cap on memory and time.

Each is forked from a server that has imported printplay, as importing takes longer than most jobs.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from printplay.cli import main

MEMORY, SECONDS = 2**30, 60
PRELOADED = ["networkx", "numpy", "openpyxl", "printplay.cli.boards", "printplay.cli.decks"]
PRELOADED += ["printplay.jobs.cards", "printplay.jobs.check", "printplay.jobs.kits.build"]
PRELOADED += ["printplay.games.race.art.kit", "printplay.draw.render.svg", "capping"]


def run_capped(arguments, setup=""):
    """`setup` is Python that the process runs first."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    with TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        job = arguments, setup, dict(os.environ), outputs
        process = context.Process(target=_command, args=job)
        process.start()
        process.join(SECONDS)
        if process.is_alive():
            process.kill()
            raise TimeoutError(arguments)
        said = (file.read_text(encoding="utf-8") for file in outputs)
        return CompletedProcess(arguments, process.exitcode, *said)


def _command(arguments, setup, environment, outputs):
    import resource

    os.environ.clear()
    os.environ.update(environment)
    for stream, file in zip((sys.stdout, sys.stderr), outputs, strict=True):
        os.dup2(os.open(file, os.O_WRONLY | os.O_CREAT), stream.fileno())
        stream.reconfigure(encoding="utf-8")
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    exec(setup, {})
    main(arguments, prog_name="printplay")
