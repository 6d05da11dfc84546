"""A booklet's pages on sheets that are nested, folded down the middle and stapled."""

from collections.abc import Iterator

from printplay.art.kit import Pages
from printplay.core.i18n import gettext, join_sentences
from printplay.core.paper import Paper
from printplay.draw.outline import line
from printplay.draw.shapes import Node, Scene, Shape, Stroke, placed
from printplay.sheets.finish import CutSettings
from printplay.sheets.sheet import Sheet

_FOLD, _TRIM = Stroke("#999999", 0.2, (1.5, 1.5)), Stroke("#999999", 0.2)


def booklet_sheets(part: Pages, paper: Paper, finish: CutSettings) -> Iterator[Sheet]:
    """The outermost sheet first. Printed on one side, each sheet's inside follows its outside."""
    count, is_upright = len(part.pages), paper.height >= paper.width
    for first in range(0, count // 2, 2):
        last = count - 1 - first
        outside = _side(part, last, first, paper, 90 * is_upright)
        # The sheet is turned over from left to right. Without duplex, it is on its long edge.
        turn = -90 if is_upright else 0 if finish.is_duplex else 180
        inside = _side(part, first + 1, last - 1, paper, turn)
        if finish.is_duplex:
            yield Sheet(paper, (part.key,), (outside,), reverse=(inside,))
        else:
            yield from (Sheet(paper, (part.key,), (side,)) for side in (outside, inside))


def _side(part: Pages, left: int, right: int, paper: Paper, turn: float) -> Node:
    width, height = part.pages[0].size
    pair = [part.pages[left], part.pages[right]][:: -1 if part.binding == "right" else 1]
    marks = []
    if right == 0:  # the cover shows where to fold and to trim
        marks.append(Shape(line((width, 0), (width, height)), stroke=_FOLD))
        marks += [Shape(line((x, 0), (x, height)), stroke=_TRIM) for x in (0.1, 2 * width - 0.1)]
    spread = Scene.of(2 * width, height, pair[0].root, pair[1].at(width, 0), *marks)
    return placed(spread.centred(0, 0, turn=turn), paper.width / 2, paper.height / 2)


def booklet_step(part: Pages, pages: str, finish: CutSettings) -> str:
    """`pages` are the booklet's, in the whole kit."""
    pairing = gettext(
        "For the **booklet**, glue pages {pages} back to back in pairs, with their footers "
        "together. Or print just those pages on both sides, flipped on the long edge.",
        pages=pages,
    )
    if len(part.pages) > 4:
        folding = gettext(
            "**Stack** the booklet’s sheets in order, with the cover on top. Fold them in half "
            "with the cover outside, staple the fold, and trim the open edge."
        )
    else:
        folding = gettext("**Fold** the booklet with its cover outside, and trim the open edge.")
    return folding if finish.is_duplex else join_sentences(pairing, folding)
