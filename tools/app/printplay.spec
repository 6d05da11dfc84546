"""What PyInstaller cannot find by following imports, and what it should leave out."""

import pkgutil
import runpy
import sysconfig
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from printplay.draw.text.fonts import _PACKAGED

HERE, SITE = Path(SPECPATH), Path(sysconfig.get_path("platlib"))

# Single files, since the emoji's package alone holds 75 MB.
fonts = [Path(*place) for place in (*_PACKAGED.values(), ("fonticon_mdi7", "mdi7.py"))]
datas = [(str(SITE / font), str(font.parent)) for font in fonts]
for package in ("printplay", "budoux", "chardet", "emoji", "latex2mathml", "ziafont"):
    datas += collect_data_files(package, excludes=["**/*.so", "**/*.pyd"])

hidden = [
    *collect_submodules("printplay"),  # commands, games and parts are imported by name
    *collect_submodules("chardet"),  # compiled, so its imports cannot be read
    *(module.name for module in pkgutil.iter_modules([str(SITE)]) if "__mypyc" in module.name),
    *(package for package, _ in _PACKAGED.values()),
    "ziamath.fonts",
    "ziafont.fonts",
    "resource",  # this and the next are the SVG rasteriser's
    "resvg_py",
]
unused_fonts = [
    f"pymupdf_fonts.{module.name}"
    for module in pkgutil.iter_modules([str(SITE / "pymupdf_fonts")])
    if not module.name.startswith(("FiraGO", "NotoSans"))
]
unused = ["_ssl", "curses", "PIL._avif", "pkg_resources", "readline", "setuptools", "ssl", "tkinter"]

found = Analysis(
    [str(HERE / "start.py")], datas=datas, hiddenimports=hidden, excludes=unused + unused_fonts
)
# With a console, since its window is how the studio is stopped.
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="printplay", upx=False)
folder = COLLECT(program, found.binaries, found.datas, name="printplay", upx=False)

write_licences = runpy.run_path(str(HERE / "licences.py"))["write_licences"]
libraries, data = (
    [Path(source) for _, source, kind in files if kind != "SYMLINK"]
    for files in (found.binaries, found.datas)
)
write_licences(Path(folder.name, "licences"), libraries, data)
