"""Copies the licence of everything that goes into the program."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

import uharfbuzz
from packaging.requirements import Requirement  # PyInstaller needs it too

_LICENCE = re.compile(r"licen[cs]e|copying|notice|\bOFL\b", re.IGNORECASE)
_NOT_TEXT = {".py", ".pyc", ".pyi", ".gz", ".zst"}


def write_licences(folder: Path, libraries: list[Path], data: list[Path]) -> None:
    """A folder for each package, and a list of all. `libraries` and `data` are what is packed."""
    packages = {each.name.lower(): each for each in _with_dependencies("printplay")}
    packages["pyinstaller"] = distribution("pyinstaller")  # for the part that starts the program
    lines = [f"Python {platform.python_version()}: PSF-2.0"]
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for file in filter(Path.is_file, (place / "LICENSE.txt" for place in places)):
        _copy(file, folder / "python" / file.name)
    for name, package in sorted(packages.items()):
        for file in package.files or ():
            if _LICENCE.search(str(file)) and file.suffix not in _NOT_TEXT:
                _copy(Path(file.locate()), folder / name / "-".join(file.parts[1:] or file.parts))
        # It says where the source is, and some packages state their licence only here.
        _copy(
            next(f for f in package.files if f.name == "METADATA").locate(), folder / name / "ABOUT"
        )
        lines.append(f"{name} {package.version}: {_licence_name(package)}")
    for library in sorted(set(libraries)):
        if library.is_relative_to(sys.prefix) or library.is_relative_to(places[0]):
            continue
        if notice := _debian_notice(library):
            _copy(notice, folder / "system" / notice.parent.name)
            lines.append(f"{library.name}: see system/{notice.parent.name}")
        elif not library.is_relative_to(sys.base_prefix):
            print(f"No licence was found for {library}. Add it to {folder}.", file=sys.stderr)
    for font in sorted(file for file in data if file.suffix in (".ttf", ".otf")):
        (folder / f"{font.stem}.txt").write_text(_font_notice(font), encoding="utf-8")
        lines.append(f"{font.name}: see {font.stem}.txt")
    if (common := Path("/usr/share/common-licenses")).is_dir():  # Debian's notices refer to these
        shutil.copytree(common, folder / "system" / common.name)
    (folder / "ALL.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _with_dependencies(name: str) -> Iterator[Distribution]:
    yield (package := distribution(name))
    for needed in map(Requirement, package.requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            yield from _with_dependencies(needed.name)


def _licence_name(package: Distribution) -> str:
    about = package.metadata
    classes = [c.split(" :: ")[-1] for c in about.get_all("Classifier", []) if "License ::" in c]
    stated = about.get("License-Expression") or ", ".join(classes) or about.get("License")
    return (stated or "see its folder").splitlines()[0]


def _font_notice(font: Path) -> str:
    """What the font says of itself: a package's licence may be only that of its code."""
    face = uharfbuzz.Face(font.read_bytes())
    names = uharfbuzz.OTNameIdPredefined
    stated = (face.get_name(n) for n in (names.COPYRIGHT, names.LICENSE, names.LICENSE_URL))
    return "\n\n".join(filter(None, stated)) or "See the folder of its package."


def _debian_notice(library: Path) -> Path | None:
    if not shutil.which("dpkg-query"):
        return None
    pattern = f"*/{library.parent.name}/{library.name}"
    owners = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True).stdout
    notice = Path("/usr/share/doc", owners.partition(":")[0], "copyright")
    return notice if notice.is_file() else None


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
