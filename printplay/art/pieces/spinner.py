"""A spinner that needs only a pencil and a paper clip."""

from collections.abc import Sequence
from contextlib import suppress

from printplay.art.kit import Cutouts
from printplay.art.typeset import label_within
from printplay.core.i18n import N_, gettext, join_sentences
from printplay.draw.colour import WHITE, Colour, legible_on, tint
from printplay.draw.geometry import Box, polar
from printplay.draw.icons import icon
from printplay.draw.outline import circle, line, parse_path, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed, stacked
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, TextOverflowError, label, paragraph
from printplay.themes.theme import Palette

# A usual paper clip reaches about 28 mm, so the numbers lie just beyond its tip.
_RADIUS, _NUMBERS_AT = 46.0, 35.0
_CARD_WIDTH, _CARD_MARGIN = 186.0, 8.0
_LARGEST_ON_A_CARD = 116.0
SECTOR_COLOURS = ("#ffd23f", "#7cc7f0", "#9bd96a", "#ffa94d", "#f4a6c6", "#6fd6b8", "#c3a8f0")
HOW = (
    N_(
        "Lay a **paper clip** on the white dot. Stand a **pencil** in the end of the clip, with "
        "its point on the dot. **Flick** the clip."
    ),
    N_("If it stops on a line, spin again."),
)


def dial(numbers: Sequence[int], colours: Sequence[Colour], ink: Colour) -> Scene:
    """Draw a disc with an equal sector for each of `numbers`."""
    step, centre = 360 / len(numbers), (_RADIUS, _RADIUS)
    fills = [colours[index % len(colours)] for index in range(len(numbers))]
    marks = [
        label(
            str(number),
            Style("display", min(44, step * 1.05), legible_on(colour), "centre"),
            *polar(_NUMBERS_AT, index * step - 90, centre),
        )
        for index, (number, colour) in enumerate(zip(numbers, fills, strict=True))
    ]
    return disc(_RADIUS, fills, marks, ink)


def sector_angles(weights: Sequence[int]) -> list[tuple[float, float]]:
    """The middle and the span of each sector, in degrees clockwise from the first's middle."""
    step = 360 / sum(weights)
    return [
        (step * (sum(weights[:index]) + (weight - weights[0]) / 2), step * weight)
        for index, weight in enumerate(weights)
    ]


def disc(
    radius: float,
    colours: Sequence[Colour],
    marks: Sequence[Node],
    ink: Colour,
    weights: Sequence[int] = (),
) -> Scene:
    """Draw sectors clockwise from one at the top. They are equal unless they have `weights`."""
    centre, angles = (radius, radius), sector_angles(weights or [1] * len(colours))
    sectors: list[Node] = []
    for colour, mark, (middle, span) in zip(colours, marks, angles, strict=True):
        rim = (polar(2 * radius, middle + span * n / 4 - 90, centre) for n in range(-2, 3))
        sectors += [Shape(polygon(centre, *rim), colour, Stroke(ink, 0.5)), mark]
    return Scene.of(
        2 * radius,
        2 * radius,
        group(*sectors, clip=circle(centre, radius)),
        Shape(circle(centre, radius), stroke=Stroke(ink, 1.2)),
        Shape(circle(centre, 3.2), WHITE, Stroke(ink, 0.5)),
        Shape(circle(centre, 0.6), ink),
    )


def spinner_part(face: Scene, numbers: Sequence[int], palette: Palette) -> Cutouts:
    return worded_spinner_part(face, list(map(str, sorted(numbers))), palette)


def worded_spinner_part(
    face: Scene, sectors: Sequence[str], palette: Palette, note: str = ""
) -> Cutouts:
    """`sectors` has the result of each in words. `note` follows the instructions."""
    assembly = gettext("**Cut** out the spinner, and find a pencil and a paper clip.")
    card = _card(face, palette, note)
    return Cutouts("spinner", gettext("A spinner"), [card], assembly, sectors=sectors)


def named_spinner_part(face: Scene, name: str, palette: Palette, room: float) -> Cutouts:
    """If the card does not suit the dial or the `room`, the front page says how to spin."""
    step = gettext("**Cut** out the spinner, and find a pencil and a paper clip.")
    if 2 * _RADIUS <= face.width <= _LARGEST_ON_A_CARD and room >= _CARD_WIDTH:
        with suppress(TextOverflowError):  # the name may be too long for it
            return Cutouts("spinner", name, [_card(face, palette, "", name)], step)
    plate = Box(0, 0, *face.size).inset(-3)
    ground = Shape(rectangle(plate), tint(palette.light, 0.7), role="ground")
    card = Scene.cut_from(plate, 0, ground, face.root)
    return Cutouts("spinner", name, [card], join_sentences(step, gettext(HOW[0])))


def _card(face: Scene, palette: Palette, note: str, name: str = "") -> Scene:
    """The dial, and beside it how to use it."""
    card = Box(0, 0, _CARD_WIDTH, face.height + 2 * _CARD_MARGIN)
    frame = card.inset(3)
    left = frame.x + frame.height + 3
    width = frame.right - left - 5
    body = Style("regular", 10, palette.ink, "centre")
    texts = filter(None, [*map(gettext, HOW), note])
    how = stacked((paragraph(markup(text), body, width) for text in texts), 2)
    title = Style("display", 26, palette.dark, "centre")
    return Scene.of(
        *card.size,
        Shape(rectangle(frame, 4), tint(palette.light, 0.7), Stroke(palette.dark, 1)),
        face.centred(frame.x + frame.height / 2 + 1, frame.centre[1]),
        label_within(name or gettext("Spinner"), title, left + width / 2, 15, width),
        placed(_pencil_and_clip(palette), min(left + width / 2 - 12, frame.right - 42), 57),
        how.at(left, frame.bottom - how.height - 6),
    )


def _pencil_and_clip(palette: Palette) -> Node:
    """The pencil's point is at the origin."""
    clip = parse_path(
        "M20 -1 L4 -1 C1 -1 1 2.5 4 2.5 L27 2.5 C32 2.5 32 -3 27 -3 "
        "L1 -3 C-5 -3 -5 4.5 1 4.5 L22 4.5"
    )
    pen = Stroke(palette.ink, 0.45)
    pencil = group(
        Shape(rectangle(Box(-2.8, -32, 5.6, 24)), palette.accent, pen),
        Shape(line((0, -32), (0, -8)), stroke=Stroke(palette.ink, 0.2)),
        Shape(polygon((-2.8, -8), (2.8, -8), (0, 0)), "#f3dcb4", pen),
        Shape(polygon((-1, -2.8), (1, -2.8), (0, 0)), palette.ink),
    )
    return group(
        placed(Shape(clip, stroke=Stroke("#5d6673", 0.9)), 1.5, -0.5, turn=4),
        placed(pencil, 0, 0, turn=-14),
        placed(icon("redo", (0, 0), 13, palette.mid), 33, -8, turn=50),
    )
