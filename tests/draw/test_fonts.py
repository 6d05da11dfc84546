"""A user's own fonts: how editable SVG names them, and what their licence flags allow."""

import struct
import xml.etree.ElementTree as ET
from pathlib import Path

import pymupdf_fonts
import pytest
from card_sheets import cards, write
from support import run

ROWS = [["Name", "Text"], ["Imp", "plain **heavy** *slanted* ***both***"]]
UBUNTU = {"regular": "ubuntu", "bold": "ubuntubo", "italic": "ubuntuit", "bold-italic": "ubuntubi"}


def font_file(name, source="ubuntu", fs_type=0):
    """fsType is at byte 8 of the OS/2 table, whose offset is 8 bytes after its tag."""
    data = bytearray(pymupdf_fonts.myfont(source))
    (table,) = struct.unpack_from(">I", data, data.index(b"OS/2") + 8)
    struct.pack_into(">H", data, table + 8, fs_type)
    Path(name).write_bytes(data)
    return name


def live_styles(*flags):
    cards(ROWS, "--format", "svg", "--live-text", *flags)
    texts = ET.parse("output/svg/01-cards.svg").iter("{http://www.w3.org/2000/svg}text")
    keys = "font-family", "font-weight", "font-style"
    return {text.text.strip(): tuple(map(text.get, keys)) for text in texts}


@pytest.mark.parametrize("family", ["FiraGO", "Ubuntu"])
def test_live_text_has_each_fonts_own_weight_and_slant(family):
    flags = [f"--font={face}={font_file(f'my-{name}.ttf', name)}" for face, name in UBUNTU.items()]
    styles, named = live_styles(*flags * (family == "Ubuntu")), f"'{family}', sans-serif"
    assert styles["plain"] == (named, "normal", "normal")
    assert styles["heavy"] == (named, "bold", "normal")
    assert styles["slanted"] == (named, "normal", "italic")
    assert styles["both"] == (named, "bold", "italic")


def test_live_text_goes_by_the_font_and_not_by_its_file_or_its_use():
    light, heavy = font_file("bold.ttf"), font_file("a.ttf", "ubuntubo")
    styles = live_styles(f"--font=bold={light}", f"--font=display={heavy}")
    assert (styles["heavy"][1], styles["Imp"][1]) == ("normal", "bold")


@pytest.mark.parametrize(
    ("fs_type", "warns"),
    [
        (0x0000, False),  # installable
        (0x0002, True),  # restricted
        (0x0004, False),  # preview and print
        (0x0008, False),  # editable
        (0x0006, False),  # of two permissions, the freer counts
        (0x0104, True),  # no subsets
        (0x0208, True),  # bitmaps only
    ],
)
def test_a_font_that_forbids_embedding_is_named_once(fs_type, warns):
    said = cards(ROWS, "--font", font_file("mine.ttf", fs_type=fs_type)).stderr
    assert said.count("mine.ttf forbids embedding") == len(said.splitlines()) == warns


def test_so_is_that_of_a_template_or_a_theme():
    font_file("mine.ttf", fs_type=2)
    template = write("t.toml", 'extends = "basic"\nfonts.extra = ["mine.ttf"]')
    assert "mine.ttf forbids embedding" in cards(ROWS, "--template", template).stderr
    theme = write("theme.toml", 'game = "choppah"\n[fonts]\nbold = "mine.ttf"')
    for command in ("build choppah --only die --format pdf", "generate choppah --gallery"):
        said = run(*command.split(), "--theme", theme).stderr
        assert all(w in said for w in ("theme.toml, line 3", "fonts.bold", "mine.ttf forbids"))
