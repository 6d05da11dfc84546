"""Writing files whole or not at all."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from printplay.core.errors import InputError


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, and move them in only once all are written."""
    staged: list[tuple[Path, Path]] = []
    moved = 0
    path = Path()
    try:
        for path in dict.fromkeys(file.parent for file in files):
            path.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            if path.is_dir():
                raise InputError(f"{path}: is a folder. Move it, or choose another place.")
            draft = path.with_name(f".{path.name}.{os.getpid()}.part")
            staged.append((draft, path))
            draft.write_bytes(content)
        for draft, path in staged:
            draft.replace(path)
            moved += 1
    except OSError as error:
        raise InputError(
            f"{path}: cannot be written ({error.strerror}). Close any program that has it open, "
            "or choose another folder."
        ) from None
    finally:
        for draft, _ in staged[moved:]:
            with suppress(OSError):
                draft.unlink()
