"""Exports the tuck box as a file of its own, since it needs stiffer card and has no back."""

from collections.abc import Sequence

from printplay.art.inking import inked_part
from printplay.art.kit import Cutouts, Kit
from printplay.art.pieces.set_tags import set_name
from printplay.art.pieces.tuck_box import BoxLook, tuck_box
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.decks.template import Template
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.piece_shapes import cut_to
from printplay.export.formats import by_file_name, page_files
from printplay.sheets.deck_sheets import deck_sheets
from printplay.sheets.finish import CutSettings
from printplay.sheets.settings import PrintSettings
from printplay.sheets.sheet import numbered

_BANNER = Size(197, 75)
_DARK, _GOLD = "#27324f", "#e9c46a"


def kit_boxes(
    kits: Sequence[Kit], are_sets: bool, caption: str, settings: PrintSettings
) -> dict[str, bytes]:
    """Return the files of one box for each kit, which holds all its decks, if boxes are wanted."""
    if settings.box_thickness is None:
        return {}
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


def deck_box(deck: Cutouts, template: Template, settings: PrintSettings) -> dict[str, bytes]:
    if settings.box_thickness is None:
        return {}
    dark = read_colour(template.defaults.get("back-colour", "")) or _DARK
    return _box_files(
        [([deck], BoxLook(deck.label, dark, _GOLD))], settings.box_thickness, deck.label, settings
    )


def _box_files(
    boxes: Sequence[tuple[Sequence[Cutouts], BoxLook]],
    thickness: float,
    caption: str,
    settings: PrintSettings,
) -> dict[str, bytes]:
    layers, nets = 2 if settings.finish.backs == "fold" else 1, []
    for decks, look in boxes:
        faces = [cut_to(deck.shape, face) for deck in decks for face in deck.pieces]
        backs = set(decks[-1].backs)  # shown only if all the cards share it
        back = cut_to(decks[-1].shape, backs.pop()) if len(backs) == 1 else None
        nets.append(tuck_box(faces, back, thickness * layers, look))
    part = Cutouts("box", f"a tuck box for {len(faces):,} cards", nets, rectangular=False)
    pages = numbered(
        deck_sheets(inked_part(part, settings.ink), settings.paper, CutSettings()), caption
    )
    return dict(
        page_files("box.pdf", by_file_name(pages), caption, settings, "", {"box.{0}": pages[0]})
    )
