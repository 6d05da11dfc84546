"""Both sides of each sheet, in the order in which a printer takes them."""

from collections.abc import Sequence

from printplay.draw.shapes import group, placed
from printplay.sheets.finish import CutSettings
from printplay.sheets.sheet import Edge, Sheet

_MIRRORED: dict[Edge, Edge] = {"right": "left", "left": "right"}
_TUMBLED: dict[Edge, Edge] = {"bottom": "top", "top": "bottom"}


def two_sided(sheets: Sequence[Sheet], finish: CutSettings) -> list[Sheet]:
    """In duplex, each sheet is followed by its reverse, even if that is blank."""
    if not finish.is_duplex:
        return list(sheets)
    return [side for sheet in sheets for side in (sheet, _reverse_of(sheet, finish))]


def _reverse_of(sheet: Sheet, finish: CutSettings) -> Sheet:
    paper = sheet.paper
    if not sheet.reverse:
        return Sheet(paper, ("blank",), (), caption=sheet.caption)
    # On a landscape page the long edge is the top, so the two flips change places.
    tumbles = (finish.backs == "duplex-short") == (paper.height >= paper.width)
    backs = group(*sheet.reverse)
    if tumbles:
        backs = placed(backs, paper.width, paper.height, turn=180)
    footer = (_TUMBLED if tumbles else _MIRRORED).get(sheet.footer, sheet.footer)
    return Sheet(
        paper, ("backs",), (backs,), footer, shift=finish.back_offset, caption=sheet.caption
    )
