"""Commands that we suggest, quoted for the user's own shell."""

import os
import shlex
from collections.abc import Sequence


def command_line(words: Sequence[str]) -> str:
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(words)
    return shlex.join(words)
