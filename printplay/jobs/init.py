"""A small list and a template, to start a deck from."""

from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import write_files
from printplay.core.messages import unknown
from printplay.core.resources import data_folder


def starters() -> list[str]:
    return sorted(path.stem for path in (data_folder("templates") / "starters").glob("*.csv"))


def write_starter(folder: Path, template: str, force: bool) -> tuple[Path, Path]:
    """Write cards.csv, and a template.toml that extends the shipped one."""
    if template not in starters():
        raise InputError(unknown("template", template, starters()))
    source = data_folder("templates") / "starters"
    rows = (source / f"{template}.csv").read_text(encoding="utf-8")
    own = (source / "template.toml").read_text(encoding="utf-8")
    parent = (data_folder("templates") / "cards" / f"{template}.toml").read_text(encoding="utf-8")
    commented = "".join(f"# {line}".rstrip() + "\n" for line in parent.splitlines())
    files = {
        # Without the byte order mark, Excel would not read the list as UTF-8.
        folder / "cards.csv": rows.encode("utf-8-sig"),
        folder / "template.toml": (own.replace("NAME", template) + commented).encode(),
    }
    for path, content in files.items():
        if not force and path.is_file() and path.read_bytes() != content:
            raise InputError(
                Message(
                    f"{path}: is there already. Name another folder, or add ",
                    Argument("force"),
                    ".",
                )
            )
    write_files(files)
    first, second = files
    return first, second
