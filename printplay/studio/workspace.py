"""Files that last only while the studio runs: uploads on their way in, and what was made."""

import os
import re
import secrets
import shutil
import threading
import unicodedata
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.messages import quoted

MOST_UPLOADED = 100_000_000  # bytes at a time

_UPLOADS_KEPT, _BUILDS_KEPT = 3, 8
_UNSAFE_SEGMENT = re.compile(r'[\x00-\x1f<>:"|?*]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root, self._lock = root, threading.Lock()
        self._uploads = deque[tuple[str, dict[str, bytes]]](maxlen=_UPLOADS_KEPT)
        self._builds = deque[Path]()

    def hold(self, files: Iterable[tuple[str, bytes]]) -> str:
        """Keep the files for the action that will use them. Returns their key."""
        key = secrets.token_hex(8)
        self._uploads.append((key, {safe_name(name): content for name, content in files}))
        return key

    def uploaded(self, key: str) -> dict[str, bytes]:
        if (files := dict(self._uploads.copy()).get(key)) is None:
            raise InputError("those files did not arrive. Choose them again.")
        return files

    def new_build(self) -> Path:
        with self._lock:
            self._builds.append(self.root / f"made-{secrets.token_hex(8)}")
            if len(self._builds) > _BUILDS_KEPT:
                shutil.rmtree(self._builds.popleft(), ignore_errors=True)
            return self._builds[-1]

    def build(self, name: str) -> Path | None:
        return next((folder for folder in list(self._builds) if folder.name == name), None)


def safe_name(name: str) -> str:
    """A file's name with its folders, which cannot lead out of the folder that it is put in."""
    segments = [
        segment for segment in re.split(r"[/\\]", unicodedata.normalize("NFC", name)) if segment
    ]
    is_long = len(segments) > 8 or any(len(os.fsencode(segment)) > 200 for segment in segments)
    if not segments or is_long or any(map(_UNSAFE_SEGMENT.search, segments)):
        raise InputError(f"{quoted(name)} cannot be used as a file's name. Rename it.")
    return "/".join(segments)
