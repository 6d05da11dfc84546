"""A user's fonts: the [fonts] table of a template or a theme, and those given for one run."""

import os
from pathlib import Path

import msgspec

from printplay.core.errors import InputError
from printplay.core.files import FontFiles
from printplay.core.toml_extends import ExtendedFile
from printplay.draw.text.fonts import Font, read_font
from printplay.draw.text.typefaces import BUNDLED, FACES, Typefaces


class FontTable(msgspec.Struct, frozen=True, rename="kebab"):
    """A font file for each face to be replaced, and `extra` fallback fonts."""

    regular: str = ""
    bold: str = ""
    italic: str = ""
    bold_italic: str = ""
    display: str = ""
    extra: tuple[str, ...] = ()


def read_typefaces(file: ExtendedFile, table: FontTable) -> Typefaces:
    def read(key: str, name: str) -> Font:
        try:
            return read_font(file.folder_of(key) / name.replace("\\", "/"))
        except InputError as error:
            raise file.error(key, str(error)) from None

    names = {face: getattr(table, face.replace("-", "_")) for face in FACES}
    faces = {face: read(f"fonts.{face}", name) for face, name in names.items() if name}
    extra = [read("fonts.extra", name) for name in table.extra]
    return Typefaces(faces, extra) if faces or extra else BUNDLED


def with_fonts(typefaces: Typefaces, fonts: FontFiles, boxes: bool = False) -> Typefaces:
    """Add fonts, each given as 'FILE' or 'FACE=FILE'. `boxes` is as for Typefaces.

    The first bare FILE with Latin letters becomes the main font. Any others are fallbacks.
    """
    faces, extra = dict(typefaces.faces), list(typefaces.extra)
    is_first = True
    for given in [fonts] if isinstance(fonts, str | os.PathLike) else fonts:
        typed = os.fspath(given)
        face, _, file = typed.partition("=")
        if face not in (*FACES, "extra"):
            face, file = "", typed
        font = read_font(Path(file))
        if face in FACES:
            faces[face] = font
        elif not face and is_first and font.glyph_for("a"):
            faces["regular"] = faces["display"] = font
            is_first = False
        else:
            extra.append(font)
    return Typefaces(faces, extra, boxes) if faces or extra or boxes else typefaces
