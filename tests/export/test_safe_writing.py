"""Whatever stops a build, the folder holds the last one, whole."""

import errno
import os
from itertools import count
from pathlib import Path

import pytest
from capping import run_capped
from support import run

pytestmark = pytest.mark.usefixtures("reused_work")

BUILD = ("build", "race-one-sheet", "--paper")
SMALL_DISK = """
import resource, signal, sys
sys.dont_write_bytecode = True
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
"""


def contents():
    return {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}


@pytest.fixture
def earlier():
    run(*BUILD, "a4")
    Path("output/svg/notes.txt").write_text("mine", encoding="utf-8")
    return contents()


def failing_at(step, error, method):
    calls = count()

    def failing(path, argument):
        if next(calls) != step:
            return method(path, argument)
        if isinstance(argument, bytes):
            method(path, argument[:100])
        raise error

    return failing


@pytest.mark.parametrize(
    ("method", "error", "status", "told"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), 2, "Make room"),
        ("write_bytes", KeyboardInterrupt(), 130, "Stopped."),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), 2, "Close any program"),
        ("replace", KeyboardInterrupt(), 130, "Stopped."),
    ],
)
def test_a_failure_at_any_step(earlier, monkeypatch, method, error, status, told):
    ours = len(earlier) - 1
    # Each file is written once, and moved twice: the old one out, and the new one in.
    for step in {0, ours - 1} if method == "write_bytes" else {0, 2, ours + 1, 2 * ours - 1}:
        with monkeypatch.context() as patch:
            patch.setattr(Path, method, failing_at(step, error, getattr(Path, method)))
            assert told in run(*BUILD, "letter", status=status).stderr
        assert contents() == earlier


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_a_disk_that_really_fills(earlier):
    done = run_capped([*BUILD, "letter"], SMALL_DISK)
    assert done.returncode == 2 and "kit.pdf: cannot be written" in done.stderr
    assert contents() == earlier


def test_a_read_only_folder(earlier, monkeypatch):
    write = Path.write_bytes

    def refusing(path, content):  # as root, a folder's real mode would refuse nothing
        if path.parent.name == "svg":
            raise PermissionError(errno.EACCES, "Permission denied")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", refusing)
    assert "Permission denied" in run(*BUILD, "letter", status=2).stderr
    assert contents() == earlier
