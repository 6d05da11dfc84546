"""Adding, replacing and removing a project's files, so that it can be taken back or undone."""

import hashlib
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.files import write_files
from printplay.core.messages import first_few
from printplay.core.nearby_files import loose_name
from printplay.core.toml_editing import rewritten
from printplay.core.tomlfile import TomlFile
from printplay.studio.job_context import JobContext
from printplay.studio.project.folder import PROJECT_FILE, ProjectFolder, content_of
from printplay.studio.project.history import History, KeptFiles
from printplay.studio.project.placing import free_name

_KEPT = ".undo"  # the folder of what was replaced or removed, each named by its SHA-256


def change_files(context: JobContext, files: Mapping[str, bytes | None]) -> None:
    """Write the files, and remove those with no content. If the job fails, all is put back."""
    top = context.folder.path
    context.take_turn_at_files()
    for name in (*files, f"{_KEPT}/any"):
        _require_inside(top, name)
    set_aside_own(context, {name.partition("/")[0] for name in files})
    before = {name: content_of(top / name) for name in files}
    changed = [name for name in files if files[name] != before[name]]
    for name in changed:
        if name not in context.former_files:
            context.former_files[name] = _keep(before[name], context)
            context.on_failure(context.former_files.pop, name)
    context.on_failure(_put, top, {top / name: before[name] for name in changed})
    _put(top, {top / name: files[name] for name in changed})


def restore_files(context: JobContext, files: KeptFiles) -> tuple[str, ...]:
    """Put them back as they were. Returns what to tell the user."""
    if not files:
        return ()
    kept = context.folder.path / _KEPT
    contents = {name: content_of(kept / digest) for name, digest in files.items() if digest}
    back = {name: content for name, content in contents.items() if content is not None}
    change_files(context, {name: None for name in files if name not in contents} | back)
    lists = {"Put back": list(back), "No longer kept": sorted(contents.keys() - back)}
    return tuple(f"{what}: {first_few(names, ', ')}." for what, names in lists.items() if names)


def clear_unneeded(folder: ProjectFolder, history: History) -> None:
    """Delete the kept files that neither Undo nor Redo can reach."""
    needed = {each for step in (*history.past, *history.future) for each in step.files.values()}
    for path in (folder.path / _KEPT).glob("[0-9a-f]" * 64):
        if path.name not in needed:
            with suppress(OSError):
                path.unlink()


def _keep(content: bytes | None, context: JobContext) -> str:
    if content is None:
        return ""
    path = context.folder.path / _KEPT / hashlib.sha256(content).hexdigest()
    if not path.exists():
        context.on_failure(_put, context.folder.path, {path: None})
        write_files({path: content})
    return path.name


def _require_inside(top: Path, name: str) -> None:
    """A folder that was opened in place may have links in it."""
    if not (top / name).parent.resolve().is_relative_to(top.resolve()):
        raise InputError(
            f"{name} would be outside the project, since its folder is a link to another place. "
            "Put a copy of that folder in the project's."
        )


def set_aside_own(context: JobContext, names: Collection[str]) -> None:
    """Rename any of the project's own files that have those names, by which others may be named."""
    folder, wanted = context.folder, set(map(loose_name, names))
    for own in folder.own_files().values():
        if loose_name(own) in wanted:
            aside = free_name(own, [*folder.files(), *names])
            _rename_own(folder, own, aside)
            context.on_failure(_rename_own, folder, aside, own)


def _put(top: Path, files: Mapping[Path, bytes | None]) -> None:
    write_files({path: content for path, content in files.items() if content is not None})
    for path in (path for path, content in files.items() if content is None):
        try:
            if path.is_file():
                path.unlink()
        except OSError as error:
            raise InputError(
                f"{path}: cannot be removed ({error.strerror}). Close any program that has it open."
            ) from None
        with suppress(OSError):  # which stops at the first folder that is not empty
            for parent in path.relative_to(top).parents[:-1]:
                (top / parent).rmdir()


def _rename_own(folder: ProjectFolder, old: str, new: str) -> None:
    """Give one of the files that project.toml names another name."""
    with folder.lock:
        if old not in folder.own_files().values() or os.path.lexists(folder.path / new):
            return
        file = TomlFile.read(folder.path / PROJECT_FILE)
        places = [(file.data, "own-theme")]
        for board in (file.data.get("board", {}), *file.data.get("favourites", ())):
            places += [(board, key) for key in ("layout", "source", "words", "questions")]
        for table, key in places:
            if table.get(key) == old:
                table[key] = new
        path = folder.path / old
        moved = {folder.path / new: path.read_bytes()} if path.is_file() else {}
        write_files(moved | {folder.path / PROJECT_FILE: rewritten(file.text, file.data).encode()})
        path.unlink(missing_ok=True)
