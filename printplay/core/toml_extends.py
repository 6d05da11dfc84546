"""Templates and themes: TOML files that say only how they differ from the one that they extend."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.core.tomlfile import TomlFile, value_at

FORMAT = 1
MAX_CHAIN = 20  # files


@dataclass(frozen=True)
class ExtendedFile(TomlFile):
    """`data` is merged: tables key by key, while any other value replaces the earlier one.

    `files` are the one that was named, the one that it extends, and so on.
    """

    files: tuple[TomlFile, ...]

    def file_of(self, key: str) -> TomlFile:
        """The file that sets a key. For a missing key, the one that sets its table."""
        whole_list = key.partition("[")[0]
        while whole_list:
            for file in self.files:
                if value_at(file.data, whole_list) is not None:
                    return file
            whole_list = whole_list.rpartition(".")[0]
        return self.files[0]

    def folder_of(self, key: str) -> Path:
        """Where a file named at that key is looked for."""
        return self.file_of(key).path.parent

    def error(self, key: str, message: str, near: str = "") -> InputError:
        return self.file_of(key).error(key, message, near)


def find_file(what: str, name: str, shipped: Mapping[str, Path], folder: Path = Path()) -> Path:
    """A shipped file by its name, or the user's own by its path."""
    if name.strip().lower() in shipped:
        return shipped[name.strip().lower()]
    path = folder / name.replace("\\", "/")
    if path.suffix.lower() == ".toml" or len(Path(name).parts) > 1:
        return path
    raise InputError(f"{unknown(what, name, shipped)} Or name a .toml file of your own.")


def read_extended(
    source: Path | TomlFile, what: str, shipped: Mapping[str, Path], base: Path | None = None
) -> ExtendedFile:
    """The file merged over all that it extends. One that names none extends `base`, if given."""
    files = [source if isinstance(source, TomlFile) else TomlFile.read(source)]
    while True:
        file = files[-1]
        file.require_format(FORMAT)
        if "extends" not in file.data and (base is None or _is_same(file.path, base)):
            break
        name = file.data.get("extends", str(base))
        if not isinstance(name, str):
            raise file.error("extends", f"must be the name of a {what} in quotes, or a file's.")
        try:
            parent = TomlFile.read(find_file(what, name, shipped, file.path.parent))
        except InputError as error:
            raise file.error("extends", str(error)) from None
        if any(_is_same(earlier.path, parent.path) for earlier in files):
            raise file.error("extends", f"leads back to {parent.path}. Extend another {what}.")
        if len(files) == MAX_CHAIN:
            raise files[0].error(
                "extends",
                f"starts a chain that is over the limit of {MAX_CHAIN} files. Merge some of them.",
            )
        files.append(parent)
    data: dict[str, Any] = {}
    for file in reversed(files):
        data = _merged(data, file.data)
    return ExtendedFile(files[0].path, files[0].text, data, tuple(files))


def _is_same(path: Path, other: Path) -> bool:
    return path.exists() and path.samefile(other)  # a text that is being edited may have no file


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        are_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _merged(under[key], value) if are_tables else value
    return merged
