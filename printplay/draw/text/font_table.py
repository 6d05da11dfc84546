"""The [fonts] table of a template or a theme."""

import msgspec

from printplay.core.errors import InputError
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
