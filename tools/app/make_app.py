"""Builds the self-contained program for this system, packs it into dist/, and tests the archive.

Run it with `make app`, or with any Python from 3.11 where there is no make.
"""

import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
IS_WINDOWS = sys.platform == "win32"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")
PYINSTALLER = "pyinstaller>=6.10,<7"


def python(*words: object) -> None:
    """Not in the checkout, whose `printplay` would hide the installed one."""
    if status := subprocess.run([PYTHON, *map(str, words)], cwd=WORK).returncode:
        sys.exit(status)


def strip_python(folder: Path) -> None:
    """Only Python's own libraries: stripping breaks some that come in wheels."""
    if sys.platform == "linux" and shutil.which("strip"):
        libraries = [*folder.rglob("libpython*.so*"), *folder.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("printplay needs Python 3.11 or newer. Name one: make app PYTHON=python3.12")
    if not PYTHON.exists():
        venv.create(WORK / "venv", with_pip=True, symlinks=not IS_WINDOWS)
    python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", ROOT, PYINSTALLER)
    places = "--distpath", DIST, "--workpath", WORK
    python(
        "-m", "PyInstaller", "-y", "--clean", "--log-level=WARN", *places, HERE / "printplay.spec"
    )
    strip_python(folder := DIST / "printplay")
    shutil.copyfile(HERE / "README.txt", folder / "README.txt")

    system = platform.system().replace("Darwin", "macOS")
    name = DIST / f"printplay-{system}-{platform.machine()}".lower()
    form = "zip" if IS_WINDOWS else "gztar"  # a zip would lose the links between libraries
    archive = Path(shutil.make_archive(str(name), form, DIST, folder.name))
    python("-u", HERE / "self_test.py", archive)
    print(f"Made {archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
