"""Commands that we suggest, quoted for the user's own shell."""

import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path


def program() -> str:
    """What to type to run us. The self-contained program is seldom on the path."""
    if not getattr(sys, "frozen", False):
        return "printplay"
    from shutil import which

    found = Path(which("printplay") or "")  # Windows also looks in the current folder
    is_on_path = found.is_absolute() and found.samefile(sys.executable)
    return "printplay" if is_on_path else sys.executable


def command_line(words: Sequence[str]) -> str:
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(words)
    return shlex.join(words)
