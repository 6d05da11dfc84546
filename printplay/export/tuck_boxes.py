"""Exports the tuck box as a file of its own, since it needs stiffer card and has no back."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printplay.art.inking import inked_part
from printplay.art.kit import Cutouts, Kit
from printplay.art.pieces.set_tags import set_name
from printplay.art.pieces.tuck_box import BoxLook, tuck_box
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.decks.template import BACK_BACKGROUND, BOX_BACKGROUND, Template
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.picture_store import PictureStore
from printplay.draw.pictures import Picture
from printplay.draw.piece_shapes import cut_to
from printplay.export.formats import by_file_name, page_files
from printplay.export.preflight import kit_dpi_warnings
from printplay.sheets.deck_sheets import deck_sheets
from printplay.sheets.finish import CutSettings
from printplay.sheets.settings import PrintSettings
from printplay.sheets.sheet import numbered

_BANNER = Size(197, 75)
_DARK, _GOLD = "#27324f", "#e9c46a"


class Boxes(NamedTuple):
    files: dict[str, bytes]
    warnings: list[str]


def kit_boxes(kits: Sequence[Kit], are_sets: bool, caption: str, settings: PrintSettings) -> Boxes:
    """Return the files of one box for each kit, which holds all its decks, if boxes are wanted."""
    if settings.box_thickness is None:
        return Boxes({}, [])
    title, palette = kits[0].theme.title, kits[0].theme.palette
    if not kits[0].decks:
        raise InputError(
            Message(f"{title} has no cards to put in a box. Leave out ", Argument("tuck_box"), ".")
        )
    banner = kits[0].banner(_BANNER).trimmed()
    boxes = [
        (
            kit.decks,
            BoxLook(
                f"{title} · {set_name(n)}" if are_sets else title,
                palette.dark,
                palette.accent,
                banner,
                kit.theme.backgrounds.get("box"),
            ),
        )
        for n, kit in enumerate(kits, 1)
    ]
    return _box_files(boxes, settings.box_thickness, caption, settings)


def deck_box(
    decks: Sequence[Cutouts], template: Template, folder: Path, settings: PrintSettings
) -> Boxes:
    """`folder` is the list's, where a background is looked for first."""
    if settings.box_thickness is None:
        return Boxes({}, [])
    dark = read_colour(template.defaults.get("back-colour", "")) or _DARK
    look = BoxLook(decks[0].label, dark, _GOLD, background=_background(template, folder))
    return _box_files([(decks, look)], settings.box_thickness, decks[0].label, settings)


def _background(template: Template, folder: Path) -> Picture | None:
    key = BOX_BACKGROUND if BOX_BACKGROUND in template.defaults else BACK_BACKGROUND
    if not (name := template.defaults.get(key)):
        return None
    found = PictureStore(Size(*sorted(template.size)), [folder, *template.folders]).picture(name)
    if not isinstance(found, Picture):
        raise template.file.error(f"defaults.{key}", str(found))
    return found


def _box_files(
    boxes: Sequence[tuple[Sequence[Cutouts], BoxLook]],
    thickness: float,
    caption: str,
    settings: PrintSettings,
) -> Boxes:
    layers, nets = 2 if settings.finish.backs == "fold" else 1, []
    for decks, look in boxes:
        faces = [cut_to(deck.shape, face) for deck in decks for face in deck.pieces]
        largest = max(reversed(decks), key=lambda deck: math.prod(deck.pieces[0].size))
        backs = set(largest.backs)  # shown only if all the cards share it
        back = cut_to(largest.shape, backs.pop()) if len(backs) == 1 else None
        nets.append(tuck_box(faces, back, thickness * layers, look))
    part = Cutouts("box", f"a tuck box for {len(faces):,} cards", nets, rectangular=False)
    pages = numbered(
        deck_sheets(inked_part(part, settings.ink), settings.paper, CutSettings()), caption
    )
    files = page_files("box.pdf", by_file_name(pages), caption, settings, "", {"box.{0}": pages[0]})
    # The cards that a box shows have warnings of their own.
    has_background = any(look.background for _, look in boxes)
    return Boxes(dict(files), list(kit_dpi_warnings([part] * has_background, with_backs=False)))
