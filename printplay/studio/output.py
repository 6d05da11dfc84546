"""The form in which a kit or a deck is wanted, and its files as a download."""

import shutil
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from printplay.core.paper import MARGIN, find_paper
from printplay.sheets.settings import SavedOffset
from printplay.studio.commands import command
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.model import Printing
from printplay.studio.queries import FilesQuery

USUAL_SHOP = "the-game-crafter"

# A saved object names its pictures by their full paths, so they must outlast the studio.
_TABLETOP_FOLDER = ".tabletop"
_ONLY_FOR_PAPER = ("backs", "back_offset", "bleed", "gap", "marks", "corners", "tuck_box")


def print_arguments(printing: Printing) -> dict[str, Any]:
    """Those that apply. With no `backs`, a deck's template may yet ask for two sides."""
    flags = {key: value for key, value in asdict(printing).items() if value}
    if not printing.tuck_box:
        flags.pop("thickness", None)
    if (offset := flags.pop("back_offset", "")) and printing.backs not in ("none", "fold"):
        flags["back_offset"] = SavedOffset(offset)
    return flags


class Output:
    """`folder` and `arguments` are for `build` or `cards`."""

    def __init__(self, query: FilesQuery, context: JobContext) -> None:
        self._form, self._context = query.form, context
        self._served = self.folder = context.workspace.new_build()
        self.arguments = print_arguments(query.project.print)
        exports = query.project.exports
        if query.form == "tts":
            for name in (*_ONLY_FOR_PAPER, "thickness"):
                self.arguments.pop(name, None)
        forms: dict[str, dict[str, Any]] = {
            "pdf": {"formats": "pdf"},
            "svg": {"formats": "svg"},
            "png": {"formats": "png", "dpi": exports.dpi or None},
            "cuts": {"formats": "pdf,cuts"},
            "shop": {"shop": exports.shop or USUAL_SHOP},
            "tts": {"formats": "tts", "tts_url": exports.tts_url or None},
        }
        self.arguments |= forms[query.form]
        if query.form == "tts" and not exports.tts_url:
            self.folder = context.folder.path / _TABLETOP_FOLDER
            self.arguments["force"] = True

    def command(self, name: str, source: str, flags: Mapping[str, Any]) -> str:
        """To be run in the project's folder. `flags` include the `arguments`."""
        # The command would take from the saved settings whatever the project leaves out.
        unsaved = {"paper": find_paper(None).name.lower(), "margin": f"{MARGIN:g}mm", "lang": "en"}
        if flags.get("backs", "duplex" if name == "cards" else "").startswith("duplex"):
            unsaved["back_offset"] = "0,0"
        saved = set(self._context.library.settings) - set(flags)
        shown = {**flags, **{key: value for key, value in unsaved.items() if key in saved}}
        formats = shown.pop("formats", "pdf")
        shown["format"] = None if formats == "pdf" else formats
        shown["out"] = None if self.folder == self._served else _TABLETOP_FOLDER
        return command(name, source, shown)

    def downloads(self, files: Sequence[Path]) -> JobResult:
        """The PDFs by name, or any other form as one archive."""
        if self._form == "pdf":
            names = [file.name for file in files if file.suffix == ".pdf"]
            return {"build": self._served.name, "files": names}
        self._served.mkdir(parents=True, exist_ok=True)
        archive = self._served / f"{self._form}.zip"
        with zipfile.ZipFile(archive, "w") as packed:
            for file in (each for each in files if each.suffix != ".toml"):
                entry = zipfile.ZipInfo(file.relative_to(self.folder).as_posix())  # with no date
                entry.compress_type = zipfile.ZIP_DEFLATED * (file.suffix != ".png")
                entry.external_attr = 0o644 << 16
                with file.open("rb") as content, packed.open(entry, "w") as target:
                    shutil.copyfileobj(content, target)
        return {"build": self._served.name, "files": [archive.name]}
