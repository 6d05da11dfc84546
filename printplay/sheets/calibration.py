"""The printer's test sheet: a square to measure, and scales that read the offset of its backs.

Everything is symmetrical about the middle of the page, so it serves for a flip on either edge.
"""

from collections.abc import Iterator, Sequence

from printplay.art.typeset import page_scale
from printplay.core.i18n import N_, gettext
from printplay.core.paper import Paper
from printplay.draw.colour import BLACK
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import circle, joined, line, rectangle
from printplay.draw.shapes import Node, Shape, Stroke, group, placed, stacked
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, label, paragraph
from printplay.sheets.sheet import Sheet, content_area

_SQUARE = 100
_STEPS = [half / 2 for half in range(-12, 13)]  # mm
_CLEAR = 9.0  # beside the front's cross, so that nothing else shows through the scales
_SHORT = 170.0  # on a shorter page, the words go beside the square and the X scale is halved
_RINGS = [(x, y) for x in (-32, 32) for y in (-32, 32)]
_PEN = Stroke(BLACK, 0.2, butt=True)

_PRINTING = {
    "long": N_(
        "Print this sheet **on both sides**, at **100%** or “actual size”, flipped on the "
        "**long edge**."
    ),
    "short": N_(
        "Print this sheet **on both sides**, at **100%** or “actual size”, flipped on the "
        "**short edge**."
    ),
}
_SAVE_COMMAND = "printplay settings --back-offset X,Y"


def calibration_sheets(paper: Paper, flip: str, offset: Point) -> list[Sheet]:
    """Draw both sides. `offset` moves only the dots, so the scales show the uncorrected error."""
    area, middle = content_area(paper), (paper.width / 2, paper.height / 2)
    reach = area.width / 2, area.bottom - middle[1]
    printing, measuring, reading, saving = _instructions(flip)
    front = (*_columns(printing, measuring, area), placed(group(*_front(reach)), *middle))
    back = (
        *_columns(reading, saving, area),
        placed(group(*_back(reach, offset, area.height < _SHORT)), *middle),
    )
    return [Sheet(paper, ("front",), front), Sheet(paper, ("back",), back)]


def _instructions(flip: str) -> list[list[str]]:
    """Each step's heading, followed by its paragraphs."""
    return [
        [
            gettext("1. Print"),
            gettext(_PRINTING[flip]),
            gettext("Use thin paper, from the tray that you will use for cards."),
        ],
        [
            gettext("2. Measure"),
            gettext("Measure the square. Its side in mm is your printer’s scale in percent."),
            gettext(
                "If it is not **100**, turn off “fit to page” and print again. "
                "Then turn the sheet over."
            ),
        ],
        [
            gettext("3. Read"),
            gettext(
                "Hold the sheet to a light, with these words towards you. "
                "The front’s cross shows through."
            ),
            gettext(
                "On each scale, find the **dash that lies on the cross**, and read its number."
            ),
        ],
        [
            gettext("4. Save"),
            gettext("Save the two numbers, X first:"),
            f"**{_SAVE_COMMAND}**",
            gettext(
                "Then make and print this sheet again. "
                "Each dot should lie in the middle of its ring."
            ),
        ],
    ]


def _columns(left: Sequence[str], right: Sequence[str], area: Box) -> Iterator[Node]:
    clear = _SQUARE / 2 + 3 if area.height < _SHORT else _CLEAR
    width, scale = area.width / 2 - clear, min(1.3, page_scale(area.size))
    body, heading = Style("regular", 11 * scale), Style("display", 20 * scale)
    for x, (title, *texts) in ((area.x, left), (area.right - width, right)):
        rows = [paragraph(markup(text), body, width) for text in texts]
        yield stacked([paragraph(title, heading, width), *rows], 1.5 * scale).at(x, area.y)


def _front(reach: Point) -> Iterator[Node]:
    (across, down), half = reach, _SQUARE / 2
    cross = joined([line((-across, 0), (across, 0)), line((0, -down), (0, down))])
    yield Shape(cross, stroke=Stroke(BLACK, 0.4, butt=True))
    yield Shape(rectangle(Box.around((0, 0), _SQUARE, _SQUARE)), stroke=_PEN)
    ticks = (line((mm, -half), (mm, 2 - half)) for mm in range(-40, 50, 10))
    words = label(
        gettext("100 mm, or 3 15/16 in"), Style("bold", 9, BLACK, "centre"), -28, 5 - half
    )
    side = group(Shape(joined(ticks), stroke=_PEN), words)
    yield from (side, placed(side, 0, 0, turn=-90))
    yield Shape(joined(circle(centre, 2) for centre in _RINGS), stroke=Stroke(BLACK, 0.5))


def _back(reach: Point, offset: Point, is_short: bool) -> Iterator[Node]:
    """Each scale is a staircase of dashes, so that half a millimetre can be read by eye."""
    wide = min(7, 2 * reach[0] / (len(_STEPS) + 1))
    above_the_cross = len(_STEPS) // 2 * is_short
    tall = min(4.6, (reach[1] - 11) / (len(_STEPS) - above_the_cross))
    dashes = []
    for index, step in enumerate(_STEPS):
        words = f"{step:g}".replace("-", "\N{MINUS SIGN}")
        face = "regular" if step % 1 else "bold"
        x, row = wide * (index - len(_STEPS) / 2), index - above_the_cross
        y = tall * row + (10 if row >= 0 else -10)
        dashes.append(line((x + 0.6, step), (x + wide - 0.6, step)))
        dashes.append(line((step, y + 0.4), (step, y + tall - 0.4)))
        above = -2.4 if index % 2 == 0 else 2.4
        yield label(words, Style(face, 7, BLACK, "centre"), x + wide / 2, step + above)
        yield label(words, Style(face, 7), step + 2, y + tall / 2)
    yield Shape(joined(dashes), stroke=Stroke(BLACK, 0.3, butt=True))
    name = Style("display", 22, BLACK, "centre")
    yield label("Y", name, -wide * 11.5, -15)
    yield label("X", name, -13, 15)
    right, down = offset
    yield Shape(joined(circle((x + right, y + down), 0.8) for x, y in _RINGS), BLACK)
    note = gettext("The dots are moved by {offset}", offset=f"{right:g},{down:g}")
    yield label(note, Style("regular", 8, BLACK, "centre"), 32, -20)
