"""Parts as they are printed with less ink, or in black and white."""

from dataclasses import replace

from printplay.art.kit import Cutouts, Kit, Pages, Part
from printplay.draw.line_art import LineArt


def inked_kit(kit: Kit, ink: str) -> Kit:
    """Convert every part. The front page and the box are drawn later, and converted then."""
    art = LineArt(ink)
    return kit._replace(parts=[_inked(part, art) for part in kit.parts], ink=ink)


def inked_part(part: Cutouts, ink: str) -> Cutouts:
    return _inked_cutouts(part, LineArt(ink))


def _inked(part: Part, art: LineArt) -> Part:
    if isinstance(part, Cutouts):
        return _inked_cutouts(part, art)
    if isinstance(part, Pages):
        return replace(part, pages=[art.of(page) for page in part.pages])
    stand_ins = [_inked_cutouts(each, art) for each in part.stand_ins]
    return replace(part, scene=art.of(part.scene), stand_ins=stand_ins)


def _inked_cutouts(part: Cutouts, art: LineArt) -> Cutouts:
    pieces, backs, bare, faces = (
        [art.of(scene, is_cut_out=part.rectangular) for scene in scenes]
        for scenes in (part.pieces, part.backs, part.bare, part.faces)
    )
    return replace(part, pieces=pieces, backs=backs, bare=bare, faces=faces)
