"""Writing a table of results as CSV, without ever replacing a file of the user's.

The last cell is a checksum of all before it, in a column of its own. That tells an untouched table
of ours from one with notes added, and from a card list.
"""

import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from printplay.core.csv_output import csv_bytes
from printplay.core.errors import InputError
from printplay.core.files import PathLike, has_content, kept_error, write_files
from printplay.core.inputs import file_id, input_ids


def require_csv_target(path: PathLike, force: bool) -> None:
    """Call it before the work. Inside `noting_inputs`, it also keeps the files read so far."""
    file = Path(path)
    if file.suffix.lower() != ".csv" or os.path.isdir(file):  # noqa: PTH112 (never raises)
        raise InputError(f"{file}: the table is written as CSV. Name a file that ends in .csv.")
    at_risk = has_content(file) and not force
    if at_risk and (file_id(file) in input_ids() or not _is_untouched(file)):
        raise kept_error([file])


def write_csv(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = csv_bytes([*header, "checksum"], ([*row, None] for row in rows)).removesuffix(b"\r\n")
    write_files({Path(path): table + _ending(table)})


def _ending(table: bytes) -> bytes:
    return f"printplay-{hashlib.sha256(table).hexdigest()[:12]}\r\n".encode()


def _is_untouched(file: Path) -> bool:
    try:
        content = file.read_bytes()
    except OSError:
        return False
    return content.endswith(_ending(content[: -len(_ending(b""))]))
