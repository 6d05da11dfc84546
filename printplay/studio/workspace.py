"""The studio's files, which last as long as it runs: what was uploaded, and what was made."""

import hashlib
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
from printplay.core.files import write_files
from printplay.core.messages import quoted

MOST_UPLOADED = 100_000_000  # bytes at a time

_MOST_KEPT, _MOST_FILES, _BUILDS_KEPT = 10 * MOST_UPLOADED, 5_000, 8
_UNSAFE_SEGMENT = re.compile(r'[\x00-\x1f<>:"|?*]|^\.+$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
_PASTED = re.compile(r"\.pasted-(\w+)-[0-9a-f]{16}\.(?:txt|toml)")


class Workspace:
    def __init__(self, root: Path) -> None:
        self._root, self._lock = root, threading.Lock()
        self._uploads: dict[str, Path] = {}
        self._builds = deque[Path]()
        (root / "none").mkdir()

    def uploads(self, key: str | None) -> Path:
        """The folder of uploads with that key, or an empty folder if there is none."""
        return self._uploads.get(key or "", self._root / "none")

    def names(self, key: str | None) -> list[str]:
        folder = self.uploads(key)
        files = (
            file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()
        )
        return sorted(name for name in files if not _PASTED.fullmatch(name))

    def add(self, key: str | None, files: Iterable[tuple[str, bytes]]) -> str:
        """Save files in the folder with that key, or in a new one. Returns the folder's key."""
        with self._lock:
            key = key if key in self._uploads and key else secrets.token_hex(8)
            folder = self._root / f"up-{key}"
            contents = {folder / _safe_relative_path(name): content for name, content in files}
            kept = [file.stat().st_size for file in self._root.glob("up-*/**/*")]
            if len(kept) + len(contents) > _MOST_FILES or sum(kept) > _MOST_KEPT:
                raise InputError(
                    f"the studio keeps up to {_MOST_FILES:,} files and {_MOST_KEPT // 10**6:,} MB. "
                    "Choose fewer, or stop it and start it again."
                )
            write_files(contents)
            self._uploads[key] = folder
            return key

    def pasted(self, folder: Path, what: str, text: str) -> Path:
        """Save pasted text among the uploads, named by its hash so that jobs cannot clash."""
        content = text.encode(errors="replace")
        ending = "toml" if what == "layout" else "txt"
        path = folder / f".pasted-{what}-{hashlib.sha256(content).hexdigest()[:16]}.{ending}"
        with self._lock:
            if not path.exists():
                write_files({path: content})
        return path

    def new_build(self) -> Path:
        with self._lock:
            self._builds.append(self._root / f"made-{secrets.token_hex(8)}")
            if len(self._builds) > _BUILDS_KEPT:
                shutil.rmtree(self._builds.popleft(), ignore_errors=True)
            return self._builds[-1]

    def build(self, name: str) -> Path | None:
        return next((folder for folder in list(self._builds) if folder.name == name), None)

    def without_paths(self, message: str) -> str:
        """The message with the workspace's temporary paths cut down to the files' own names."""
        for root in {str(self._root), self._root.as_posix()}:
            message = re.sub(
                rf"( in )?{re.escape(root)}[/\\][\w-]+([/\\])?", _without_workspace_folder, message
            )
        return _PASTED.sub(_pasted_name, message)


def _pasted_name(match: re.Match[str]) -> str:
    return "your layout" if match[1] == "layout" else f"your list of {match[1]}"


def _without_workspace_folder(match: re.Match[str]) -> str:
    return (match[1] or "") if match[2] else " among your files" * bool(match[1])


def _safe_relative_path(name: str) -> Path:
    segments = [
        segment for segment in re.split(r"[/\\]", unicodedata.normalize("NFC", name)) if segment
    ]
    is_long = len(segments) > 8 or any(len(os.fsencode(segment)) > 200 for segment in segments)
    if not segments or is_long or any(map(_UNSAFE_SEGMENT.search, segments)):
        raise InputError(f"{quoted(name)} cannot be used as a file's name. Rename it.")
    return Path(*segments)
