"""Pawns that fold into a tent. Each has its own number and picture, so colour is not needed."""

from printplay.art.theme_pictures import medallion
from printplay.core.i18n import N_, gettext
from printplay.draw.colour import WHITE, legible_on, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import joined, line, rectangle
from printplay.draw.shapes import Scene, Shape, Stroke, placed
from printplay.draw.text.typesetting import Style, fitted, label
from printplay.themes.theme import ThemeEntry

# Folded, it stands on WIDTH × _BASE, which fits a 20 mm space.
WIDTH = 16.0
_FACE, _BASE = 27.0, 13.0
BUILT = WIDTH, _FACE, _BASE

# Use it as gettext(FOLDING).
FOLDING = N_(
    "**Cut** out the figures. Fold each into a tent, and glue one end flap under the other."
)
FOLD_LINE = Stroke("#555555", 0.2, dash=(1.2, 1.0), butt=True, tool="fold")


def standee_face(pawn: ThemeEntry, number: int | None, ink: str) -> Scene:
    """One side, as it is seen standing. A figure that is the only one of its kind has no number."""
    on_colour, middle = legible_on(pawn.colour), WIDTH / 2
    return Scene.of(
        WIDTH,
        _FACE,
        Shape(rectangle(Box(0, 0, WIDTH, _FACE)), pawn.colour, pattern=pawn.pattern),
        medallion(pawn, (middle, 8.4), 6.4, 9.4, ink),
        label(str(number or "!"), Style("display", 17, on_colour, "centre"), middle, 18.8),
        fitted(pawn.name, Style("bold", 7.5, on_colour, "centre"), Box(1, 22, WIDTH - 2, 4)),
    )


def standee(pawn: ThemeEntry, number: int | None, ink: str) -> Scene:
    face = standee_face(pawn, number, ink)
    return tent(face, face, _BASE, pawn.colour)


def tent(front: Scene, back: Scene, base: float, colour: str) -> Scene:
    """A strip: a base flap, two faces head to head, and the flap that is glued to the first."""
    width, ridge = front.width, base + front.height
    height = 2 * ridge
    folds = joined(line((0, y), (width, y)) for y in (base, ridge, ridge + front.height))
    return Scene.of(
        width,
        height,
        Shape(rectangle(Box(0, 0, width, base)), tint(colour, 0.8), role="ground"),
        placed(back.root, width, ridge, turn=180),
        front.at(0, ridge),
        label(
            gettext("glue"), Style("regular", 7, "#555555", "centre"), width / 2, height - base / 2
        ),
        Shape(folds, stroke=Stroke(WHITE, 0.2, butt=True)),
        Shape(folds, stroke=FOLD_LINE),
    )
