"""A build's folder. A rebuild clears out the last build's pages, and nothing else."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from printplay.core.files import write_files

_RECORD = ".printplay-build.json"
_PAGE_FILES = ("*.pdf", "board.*", "svg/*.svg", "png/*.png")


def replace_pages(
    folder: Path, pages: Mapping[str, bytes], others: Mapping[Path, bytes], edition: str
) -> None:
    """Write `pages`, named from `folder`, along with `others`.

    Earlier pages stay if they are the same `edition` in another format, or were edited since.
    """
    old_edition, old_pages = _read_record(folder)
    edition = _digest(edition.encode())
    kept = old_pages if edition == old_edition else {}
    listed = {**kept, **{name: _digest(content) for name, content in pages.items()}}
    record = json.dumps({"edition": edition, "pages": listed}, indent=1, sort_keys=True)
    files = {folder / name: content for name, content in pages.items()}
    write_files({**files, **others, folder / _RECORD: record.encode()})

    # Only files found in the folder are candidates, so a tampered record reaches no others.
    for path in {path for pattern in _PAGE_FILES for path in folder.glob(pattern)}:
        name = path.relative_to(folder).as_posix()
        with suppress(OSError):
            if name not in listed and old_pages.get(name) == _digest(path.read_bytes()):
                path.unlink()
                if path.parent != folder:
                    path.parent.rmdir()  # fails, rightly, unless that was its last file


def _read_record(folder: Path) -> tuple[str, dict[str, str]]:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        return record["edition"], dict(record["pages"])
    except (OSError, ValueError, KeyError, TypeError):
        return "", {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
