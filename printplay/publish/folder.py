"""A build's folder. A rebuild clears out the last build's pages, and nothing else."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from printplay.core.files import write_files
from printplay.core.words import first_few

_RECORDS = {"kit": ".printplay-build.json", "deck": ".printplay-cards.json"}
_PAGE_FILES = ("*.pdf", "board.*", "box.*", "svg/*", "png/*", "faces/*", "tts/*", "layouts/*")


class _Files(Mapping[Path, bytes]):
    """Fetches each page only as it is written, since they may not all fit in memory."""

    def __init__(self, folder: Path, pages: Mapping[str, bytes], others: dict[Path, bytes]) -> None:
        self._names = {folder / name: name for name in pages}
        self._pages, self._others = pages, others

    def __getitem__(self, path: Path) -> bytes:
        return self._others[path] if path in self._others else self._pages[self._names[path]]

    def __iter__(self) -> Iterator[Path]:
        return iter([*self._names, *self._others])

    def __len__(self) -> int:
        return len(self._names) + len(self._others)


def replace_pages(
    folder: Path,
    pages: Mapping[str, bytes],
    others: Mapping[Path, bytes],
    edition: str | None,
    kind: Literal["kit", "deck"],
) -> list[str]:
    """Write `pages`, named from `folder`, along with `others`. Returns any warning.

    Earlier pages stay if they are the same `edition` in another format, or were edited since.
    Each `kind` of job keeps its own record, so a kit and a deck can share a folder.
    """
    record = _RECORDS[kind]
    old_edition, old_pages = _read_record(folder / record)
    edition = edition and _digest(edition.encode())
    kept = old_pages if edition and edition == old_edition else {}
    renewed = {Path(name).parent for name in pages} - {Path()}
    kept = {name: digest for name, digest in kept.items() if Path(name).parent not in renewed}
    listed = {**kept, **{name: _digest(content) for name, content in pages.items()}}
    contents = json.dumps({"edition": edition, "pages": listed}, indent=1, sort_keys=True)
    warnings = list(_displaced(folder, listed, "deck" if kind == "kit" else "kit"))
    write_files(_Files(folder, pages, {**others, folder / record: contents.encode()}))

    # Only files found in the folder are candidates, so a tampered record reaches no others.
    for path in {path for pattern in _PAGE_FILES for path in folder.glob(pattern)}:
        name = path.relative_to(folder).as_posix()
        with suppress(OSError):
            is_old = name in old_pages and name not in listed
            if is_old and old_pages[name] == _digest(path.read_bytes()):
                path.unlink()
                if path.parent != folder:
                    path.parent.rmdir()  # fails, rightly, unless that was its last file
    return warnings


def _displaced(folder: Path, digests: Mapping[str, str], owner: str) -> Iterator[str]:
    """A few names, such as box.pdf, serve both kinds of job."""
    lost = []
    for name, digest in _read_record(folder / _RECORDS[owner])[1].items():
        with suppress(OSError):
            if digests.get(name, digest) != digest == _digest((folder / name).read_bytes()):
                lost.append(name)
    if lost:
        yield (
            f"This replaced {first_few(lost, ', ')}, of the {owner} that was made in {folder}. "
            "To keep both, give each its own folder with -o."
        )


def _read_record(path: Path) -> tuple[str, dict[str, str]]:
    try:
        record = json.loads(path.read_bytes())
        return record["edition"], dict(record["pages"])
    except (OSError, ValueError, KeyError, TypeError):
        return "", {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
