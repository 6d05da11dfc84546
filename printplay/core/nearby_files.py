"""The files in and below a folder, for finding one whose folder was not named, or named wrongly."""

import os
import time
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from printplay.core.confinement import is_confined

# A list may lie in the home folder. A confined job's folder holds only its own files.
_DEPTH, _FOLDERS, _CONFINED_DEPTH, _CONFINED_FOLDERS = 4, 500, 12, 5_000
_ENTRIES_IN_A_FOLDER, _ENTRIES = 25_000, 100_000
_PASSED_OVER = ("output", "favourites", "__macosx", "__pycache__", "node_modules")
_OUTPUT_RECORDS = (".printplay-build.json", ".printplay-cards.json")
_SECOND = 10**9


class NearbyFolder(NamedTuple):
    steps: tuple[str, ...]  # from the folder that was searched
    files: Mapping[str, Sequence[str]]  # their names, by `loose_name`


class _Listing(NamedTuple):
    files: dict[str, list[str]]
    folders: list[str]  # those to search
    names: dict[str, str]  # of all that it holds, by `loose_name`
    entries: int


def loose_name(name: str) -> str:
    """The same in any letter case, and however its accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def is_passed_over(folder_name: str) -> bool:
    return folder_name.startswith(".") or folder_name.lower() in _PASSED_OVER


def name_in(folder: Path, name: str) -> str | None:
    """How the folder spells the file or folder of that loose name."""
    return _listing(os.fspath(folder)).names.get(loose_name(name))


def nearby_folders(top: Path) -> Iterator[NearbyFolder]:
    """Yield the folder and those below it, nearest first. Links to folders are not followed.

    A level that would pass a limit is left out whole, lest half of it make a name seem unique.
    """
    depth, room = (_CONFINED_DEPTH, _CONFINED_FOLDERS) if is_confined() else (_DEPTH, _FOLDERS)
    level: list[tuple[str, ...]] = [()]
    start, entries = os.fspath(top), 0
    for _ in range(depth + 1):
        if (room := room - len(level)) < 0:
            return
        listed = []
        for steps in level:
            listing = _listing(os.sep.join((start, *steps)))  # noqa: PTH118 (Path is slow)
            if (entries := entries + listing.entries) > _ENTRIES:
                return
            if not (steps and any(record in listing.files for record in _OUTPUT_RECORDS)):
                listed.append((steps, listing))
        yield from (NearbyFolder(steps, listing.files) for steps, listing in listed)
        level = [(*steps, name) for steps, listing in listed for name in listing.folders]


def _listing(folder: str) -> _Listing:
    try:
        status = os.stat(folder)  # noqa: PTH116
        # A second change within one tick of the disk's clock would leave the same time.
        tick = _SECOND // 20 if status.st_mtime_ns % _SECOND else 2 * _SECOND
        is_settled = abs(time.time_ns() - status.st_mtime_ns) > tick
        stamp = status.st_dev, status.st_ino, status.st_mtime_ns, status.st_ctime_ns
        return (_read if is_settled else _read.__wrapped__)(folder, is_confined(), stamp)
    except (OSError, ValueError):
        return _Listing({}, [], {}, 0)


@lru_cache(maxsize=_CONFINED_FOLDERS)
def _read(folder: str, ignores_links: bool, stamp: object) -> _Listing:
    with os.scandir(folder) as scan:
        entries = sorted(islice(scan, _ENTRIES_IN_A_FOLDER + 1), key=lambda entry: entry.name)
    listing = _Listing({}, [], {}, len(entries))
    for entry in entries if len(entries) <= _ENTRIES_IN_A_FOLDER else ():
        listing.names.setdefault(loose_name(entry.name), entry.name)
        if entry.is_dir(follow_symlinks=False):
            listing.folders.extend([] if is_passed_over(entry.name) else [entry.name])
        elif not (ignores_links and entry.is_symlink()):
            listing.files.setdefault(loose_name(entry.name), []).append(entry.name)
    return listing
