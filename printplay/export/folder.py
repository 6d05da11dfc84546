"""Writes a build's folder. A rebuild replaces or removes the last build's files, and no others."""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import clear_leftovers, has_content, kept_error, write_files
from printplay.core.inputs import file_id, input_ids
from printplay.core.messages import first_few

_RECORDS = {"kit": ".printplay-build.json", "deck": ".printplay-cards.json"}
_PAGE_FOLDERS = ("svg", "png", "faces", "tts", "cuts", "layouts")
_PAGE_FILES = ("*.pdf", "board.*", "box.*", *(f"{name}/*" for name in _PAGE_FOLDERS))


class _LazyFiles(Mapping[Path, bytes]):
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
    force: bool,
) -> list[str]:
    """Write `pages`, whose names are relative to `folder`, and `others`. Return any warnings.

    Earlier pages stay if they are the same `edition` in another format, or were edited since. Each
    `kind` of job keeps its own record of what it wrote, so a kit and a deck can share a folder.
    """
    record, inputs = _RECORDS[kind], input_ids()
    old_edition, old_pages = _read_record(folder / record)
    ours = _written_by(folder, record)
    digests = {name: _digest(content) for name, content in pages.items()}
    if not force:
        _require_replaceable(folder, digests, inputs)
    edition = edition and _digest(edition.encode())
    kept = old_pages if edition and edition == old_edition else {}
    renewed = {Path(name).parent for name in pages} - {Path()}
    kept = {name: digest for name, digest in kept.items() if Path(name).parent not in renewed}
    # Keep a file that this job reads, and the others in its subfolder, which it may refer to.
    read = {name.partition("/")[0] for name in old_pages if file_id(folder / name) in inputs}
    kept |= {name: digest for name, digest in old_pages.items() if name.partition("/")[0] in read}
    listed = kept | digests
    contents = json.dumps({"edition": edition, "pages": listed}, indent=1, sort_keys=True)
    warnings = list(_overwrite_warnings(folder, listed, "deck" if kind == "kit" else "kit"))
    write_files(_LazyFiles(folder, pages, {**others, folder / record: contents.encode()}))
    clear_leftovers(folder / name for name in _PAGE_FOLDERS)

    # Only files found in the folder are candidates, so a tampered record reaches no others.
    names = {name for name, _ in ours} - listed.keys()
    for path in {path for pattern in _PAGE_FILES for path in folder.glob(pattern)}:
        name = path.relative_to(folder).as_posix()
        with suppress(OSError):
            if name in names and (name, _digest(path.read_bytes())) in ours:
                path.unlink()
                if path.parent != folder:
                    path.parent.rmdir()  # fails unless the folder is now empty
    return warnings


def _require_replaceable(
    folder: Path, digests: Mapping[str, str], inputs: Collection[tuple[int, int]]
) -> None:
    ours = {page for record in _RECORDS.values() for page in _written_by(folder, record)}
    foreign = []
    for name, digest in digests.items():
        path = folder / name
        # A layout has a stamp of its own, and `write_files` refuses what is not a file.
        if path.suffix == ".toml" or not has_content(path):
            continue
        found = _digest_of(path)
        if found != digest and file_id(path) in inputs:
            raise InputError(
                Message(
                    f"{path} is one of the files that this job reads, so it is kept. "
                    "Choose another folder, or use ",
                    Argument("force"),
                    " to replace it.",
                )
            )
        if found != digest and (name, found) not in ours:
            foreign.append(path)
    if foreign:
        raise kept_error(foreign)


def _written_by(folder: Path, record: str) -> set[tuple[str, str]]:
    """Return (name, digest) for each file in the record, or in a killed run's pending one."""
    files = [folder / record, *folder.glob(f".{record}.*")]
    return {page for file in files for page in _read_record(file)[1].items()}


def _overwrite_warnings(folder: Path, digests: Mapping[str, str], owner: str) -> Iterator[str]:
    """Warn if a kit replaces a deck's file or the reverse. Both use names such as box.pdf."""
    lost = [
        name
        for name, digest in _read_record(folder / _RECORDS[owner])[1].items()
        if digests.get(name, digest) != digest == _digest_of(folder / name)
    ]
    if lost:
        yield (
            Message(
                f"This replaced {first_few(lost, ', ')}, of the {owner} that was made in {folder}. "
                "To keep both, give each its own folder with ",
                Argument("out"),
                ".",
            )
        )


def _read_record(path: Path) -> tuple[str, dict[str, str]]:
    try:
        record = json.loads(path.read_bytes())
        return record["edition"], {
            str(name): str(digest) for name, digest in record["pages"].items()
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return "", {}


def _digest_of(path: Path) -> str:
    try:
        return _digest(path.read_bytes())
    except OSError:
        return ""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
