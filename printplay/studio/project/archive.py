"""A project as one zip, and as the files of a dropped folder."""

import io
import re
import stat
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from printplay.core.errors import InputError
from printplay.core.files import clear_leftovers
from printplay.core.messages import first_few, quoted
from printplay.core.tomlfile import MAX_BYTES
from printplay.studio.project.folder import PROJECT_FILE, ProjectFolder
from printplay.studio.project.history import History, Version
from printplay.studio.project.library import Library, require_known
from printplay.studio.project.limits import check_sizes
from printplay.studio.wording import without_paths
from printplay.studio.workspace import safe_name

Files = dict[str, bytes]

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # in a zip entry's flags
_CLUTTER = re.compile(r"(^|/)(\.[^./]|__MACOSX/|~\$|Thumbs\.db$|desktop\.ini$)")
# A layout or a theme may have been given the name too, but has none of these lines.
_PROJECT_LINE = re.compile(
    r"""^\s*(\#\ A\ printplay\ project | \[(print|sets)\] | layout\s*=\s*["'].*\.toml
    | game\s*=\s*["']cards["'])""",
    re.MULTILINE | re.VERBOSE,
)
_SAVE_AGAIN = "Save the project again, and open that."


def packed(folder: ProjectFolder) -> bytes:
    """The same project always gives the same bytes. Its undo stays behind."""
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in files_of(folder).items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED, 3)
    return file.getvalue()


def files_of(folder: ProjectFolder) -> Files:
    """All that `add_project` needs, to make the project again."""
    with folder.lock:
        folder.read()
        if links := folder.links():
            raise InputError(
                f"{links[0]} is a link to another place. Put a copy in the project's folder."
            )
        sizes = folder.sizes()
        check_sizes(sizes.values(), "the project has", "Remove some of its files.")
        try:
            return {safe_name(name): (folder.path / name).read_bytes() for name in sizes}
        except OSError as error:
            name = Path(error.filename or "a file").name
            raise InputError(f"{name}: cannot be read ({error.strerror}).") from None


def unzipped(files: Files) -> Files:
    """What is in the zip, if that is all that was given. Otherwise, the same files."""
    zips = [name for name in files if name.lower().endswith(".zip")]
    if zips and len(zips) == len(files):
        if zips[1:]:
            raise InputError("those are several zip files. Open one at a time.")
        return _unpacked(zips[0], files[zips[0]])
    return files


def _unpacked(name: str, content: bytes) -> Files:
    files: Files = {}
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            named = [(_name_of(entry), entry) for entry in archive.infolist()]
            named = [(n, e) for n, e in named if not (n.endswith("/") or _CLUTTER.search(n))]
            sizes = [entry.file_size for _, entry in named]
            check_sizes(sizes, "it unpacks to", "Is it the right file?")
            for inner, entry in named:
                _check_entry(inner, entry)
                if (safe := safe_name(inner)) in files:
                    raise InputError(f"it has {quoted(inner)} twice. {_SAVE_AGAIN}")
                with archive.open(entry) as file:
                    files[safe] = file.read(entry.file_size + 1)  # the size may be a lie
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError):
        raise InputError(f"{name}: is damaged, or is not a zip file. {_SAVE_AGAIN}") from None
    if not files:
        raise InputError(f"{name}: is empty. Is it the right file?")
    return files


def _name_of(entry: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and Windows may use backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/").removeprefix("./")


def _check_entry(name: str, entry: ZipInfo) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise InputError(f"{quoted(name)} is a link, not a file. {_SAVE_AGAIN}")
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError(
            "it has a password, or is packed in an unusual way. Unpack it, and open its folder."
        )


def project_among(files: Mapping[str, bytes]) -> Files | None:
    """The files of the project that is among them, named from its own folder."""
    found = [
        PurePosixPath(name).parent
        for name, content in files.items()
        if PurePosixPath(name).name == PROJECT_FILE and _is_a_project(content)
    ]
    if not found:
        return None
    top = min(found, key=lambda place: len(place.parts))
    if not all(place.is_relative_to(top) for place in found):
        raise InputError(f"those are {len(found)} projects. Open one at a time.")
    paths = {PurePosixPath(name): content for name, content in files.items()}
    return {str(p.relative_to(top)): c for p, c in paths.items() if p.is_relative_to(top)}


def _is_a_project(content: bytes) -> bool:
    text = content[:MAX_BYTES].replace(b"\0", b"").decode("ascii", "ignore")  # UTF-16 too
    return any(map(_PROJECT_LINE.match, text.splitlines()))


def add_project(files: Files, library: Library) -> ProjectFolder:
    """A new project in the library. If it cannot be read whole, nothing is left of it."""
    check_sizes([*map(len, files.values())], "the project has", "Remove some of its files.")
    with library.unfinished() as folder:
        for name, content in files.items():
            try:
                (folder.path / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder.path / name).open("xb") as file:
                    file.write(content)
            except (FileExistsError, NotADirectoryError):
                raise InputError(
                    f"{quoted(name)} has the same name as another of its files. Rename one."
                ) from None
        check_whole(folder)
        project = folder.read()
        folder.write(History(now=Version(project=project)).after("opened"))
        return library.keep(folder, project.game)


def check_whole(folder: ProjectFolder) -> None:
    """Without its layout, a project would be given another board in silence."""
    try:
        require_known(folder.read().game)
    except InputError as error:
        raise InputError(without_paths(str(error), [folder.path])) from None
    if missing := [n for n in folder.own_files().values() if not (folder.path / n).is_file()]:
        raise InputError(
            f"the project lacks {first_few(missing, ', ')}. Open its whole folder, or its zip."
        )


def open_path(path: Path, library: Library) -> str:
    """The id of the project at that path. A folder is used in place, and a zip is unpacked."""
    place = path.resolve().parent if path.name == PROJECT_FILE else path.resolve()
    clear_leftovers([place])
    if (place / PROJECT_FILE).is_file():
        try:
            check_whole(ProjectFolder(place))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        return library.link_to(place)
    if place.is_file() and place.suffix.lower() == ".zip":
        check_sizes([place.stat().st_size], f"{path}: is", "Is it the right file?")
        if files := project_among(_unpacked(str(path), place.read_bytes())):
            return add_project(files, library).key
    raise InputError(
        f"{path}: is not a project. Give a folder or a zip that has {PROJECT_FILE} in it, "
        "or start the studio without it, and press Open."
    )
