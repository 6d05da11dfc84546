"""A box for a deck, to cut out and fold: glued at one side and below, with a lid that tucks in."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from printplay.art.backgrounds import filled_with, name_plate
from printplay.art.pages.setup_picture import fanned
from printplay.art.typeset import readable
from printplay.core.i18n import figure, gettext, join_sentences, ngettext
from printplay.draw.colour import BLACK, WHITE, Colour, legible_on, mix
from printplay.draw.geometry import Box, Matrix, Point, Size
from printplay.draw.ornaments import rays
from printplay.draw.outline import Outline, Segment, joined, line, quadratic, rectangle
from printplay.draw.pictures import Picture
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, placed, stacked
from printplay.draw.sharing import distinct
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted, label, paragraph

SLACK = 1.5  # around the deck, for the folds and for fingers

_SHALLOWEST = 6.0  # a narrower side is too hard to fold
_TONGUE, _FLAP = 16.0, 12.0
_DRAWN_WIDTH = 65.0  # the front is drawn for a poker deck, and scaled to any other


class BoxLook(NamedTuple):
    """A `banner` takes the place of the title on the front, and a `background` of both."""

    title: str
    dark: Colour
    accent: Colour
    banner: Scene | None = None
    background: Picture | None = None


def tuck_box(faces: Sequence[Scene], back: Scene | None, thickness: float, look: BoxLook) -> Scene:
    """Draw the box's net and its instructions. `thickness` is that of one card."""
    width, height = (max(side(face.size) for face in faces) + SLACK for side in (min, max))
    depth = max(_SHALLOWEST, len(faces) * thickness + SLACK)
    words = join_sentences(
        gettext(
            "**Cut** along the solid line, and **fold** the dashed ones away from you. **Glue** "
            "the long tab inside the far side. Fold in the lower flaps, and glue the bottom shut."
        ),
        ngettext(
            "It is {size} mm, for {count} card of {thickness} mm.",
            "It is {size} mm, for {count} cards of {thickness} mm.",
            len(faces),
            size=" × ".join((figure(width), figure(height), figure(depth, ".1f"))),
            thickness=figure(thickness),
        ),
    )
    front = _front(faces, Size(width, height), look)
    rear = front if back is None else _rear(back, Size(width, height))
    net = TuckNet(width, height, depth).drawn(front, rear, look).scene
    across = max(net.width, 120)
    how = paragraph(markup(words), Style(points=8, colour="#333333", align="centre"), across)
    return stacked([net.centred_in(across), how], 3)


class BoxNet(NamedTuple):
    """`edge` is where to cut, and `front` is the panel that has the main picture."""

    scene: Scene
    edge: Outline
    front: Box


def fold_line(look: BoxLook) -> Stroke:
    colour = mix(look.dark, legible_on(look.dark), 0.55)
    return Stroke(colour, 0.2, (1.2, 1.2), butt=True, tool="fold")


class TuckNet:
    """From the left: a side, the front, a side, the back with the lid above it, and the tab."""

    def __init__(self, width: float, height: float, depth: float) -> None:
        self.tongue, self.flap = min(_TONGUE, height / 2), min(_FLAP, width / 3)
        top = self.tongue + depth
        self.left = Box(0, top, depth, height)
        self.front = Box(depth, top, width, height)
        self.right = Box(depth + width, top, depth, height)
        self.back = Box(2 * depth + width, top, width, height)
        self.tab = Box(self.back.right, top, min(_FLAP, depth - 1), height)
        self.lid = Box(self.back.x, self.tongue, width, depth)
        self.bottom = Box(depth, top + height, width, depth)
        self.under = Box(self.back.x, top + height, width, depth - 1)
        # The edge's stroke must lie inside the scene.
        self.size = Size(self.tab.right + 0.2, top + height + max(depth, self.flap) + 0.2)

    def drawn(self, front: Scene, rear: Scene, look: BoxLook) -> BoxNet:
        edge, glue = self._edge(), Style(points=7, colour="#555555", align="centre")
        art = group(
            Shape(edge, look.dark),
            *(Shape(rectangle(tab), WHITE) for tab in (self.tab, self.under)),
            front.at(*self.front[:2]),
            rear.at(*self.back[:2]),
            *spine(self.left, -90, look),
            *spine(self.right, 90, look),
            *spine(self.lid, 180, look),
            *spine(self.bottom, 0, look),
            placed(label(gettext("glue"), glue, 0, 0), *self.tab.centre, turn=90),
            label(gettext("glue"), glue, *self.under.centre),
            clip=edge,
        )
        cut = Shape(edge, stroke=Stroke(BLACK, 0.2, tool="cut"))
        lines = Shape(self._folds(), stroke=fold_line(look)), cut
        scene = Scene.of(*self.size, placed(group(art, *lines), 0.1, 0.1))
        return BoxNet(scene, edge.transformed(Matrix.of(0.1, 0.1)), self.front)

    def _edge(self) -> Outline:
        """Clockwise from the top left. Each flap is parted from its neighbours by a slit."""
        front, back, lid, tab = self.front, self.back, self.lid, self.tab
        top, foot, (middle, _) = front.y, front.bottom, front.centre
        notch, shoulder = min(9, front.width / 5), self.tongue * 0.7
        curve_up = quadratic((lid.x + 0.6, shoulder), (lid.x + 0.6, 0), (lid.x + shoulder, 0))
        curve_down = quadratic(
            (lid.right - shoulder, 0), (lid.right - 0.6, 0), (lid.right - 0.6, shoulder)
        )
        dip = top + notch * 1.2
        steps: list[Point | Segment] = [
            *_flap(self.left.x, self.left.right, top, -self.flap),
            (middle - notch, top),
            Segment("C", ((middle - notch, dip), (middle + notch, dip), (middle + notch, top))),
            *_flap(self.right.x, self.right.right, top, -self.flap),
            *((lid.x, lid.y), (lid.x + 0.6, lid.y), (lid.x + 0.6, shoulder), curve_up),
            *((lid.right - shoulder, 0), curve_down, (lid.right - 0.6, lid.y), (lid.right, lid.y)),
            *((back.right, top), (tab.right, top + 3), (tab.right, foot - 3)),
            *_flap(back.right, back.x, foot, self.under.height),
            *_flap(self.right.right, self.right.x, foot, self.flap),
            *((front.right, self.bottom.bottom), (front.x, self.bottom.bottom)),
            *_flap(self.left.right, self.left.x, foot, self.flap),
        ]
        path = [step if isinstance(step, Segment) else Segment("L", (step,)) for step in steps]
        return Outline((path[0]._replace(verb="M"), *path[1:], Segment("Z")))

    def _folds(self) -> Outline:
        top, foot, lid = self.front.y, self.front.bottom, self.lid
        upright = (self.front.x, self.right.x, self.back.x, self.tab.x)
        return joined(
            [
                *(line((x, top), (x, foot)) for x in upright),
                line((0, top), (self.front.x, top)),
                line((self.right.x, top), (self.back.right, top)),
                line((lid.x, lid.y), (lid.right, lid.y)),
                line((0, foot), (self.back.right, foot)),
            ]
        )


def _flap(start: float, end: float, y: float, reach: float) -> list[Point]:
    taper = 1.5 if end > start else -1.5
    return [(start, y), (start + taper, y + reach), (end - taper, y + reach), (end, y)]


def _front(faces: Sequence[Scene], size: Size, look: BoxLook) -> Scene:
    scale = size.width / _DRAWN_WIDTH
    whole = Box(0, 0, _DRAWN_WIDTH, size.height / scale)
    count = ngettext("{count} card", "{count} cards", len(faces))
    if look.background:
        plate = Box(5, whole.bottom - 25, whole.width - 10, 20)
        nodes = [
            filled_with(look.background, whole, look.dark),
            name_plate(plate, look.dark, look.title, count, look.accent),
        ]
    else:
        nodes = _fan_of_cards(faces, whole, count, look)
    front = Scene.cut_from(whole, 0, *nodes)
    return (front if scale >= 1 else front.as_picture()).scaled(scale)


def _fan_of_cards(faces: Sequence[Scene], whole: Box, count: str, look: BoxLook) -> list[Group]:
    head = Box(0, 9, whole.width, min(whole.width * 0.38, whole.height * 0.3))  # below the notch
    table = Box(4, head.bottom + 3, whole.width - 8, whole.height - head.bottom - 14)
    words = readable(look.accent, look.dark)
    largest = max((face.size for face in faces), key=lambda size: size.width * size.height)
    kinds = distinct(face for face in faces if face.size == largest)
    shown = dict.fromkeys([kinds[-1], kinds[len(kinds) // 2], kinds[0]])
    nodes = [rays(table.centre, 2 * whole.height, mix(look.dark, WHITE, 0.1))]
    if look.banner:
        nodes.append(look.banner.as_picture().inside(head))
    else:
        nodes.append(fitted(look.title, Style("display", 28, words, "centre", 1), head.inset(4, 0)))
    return [
        *nodes,
        fanned(list(shown)).as_picture().inside(table),
        label(count, Style("display", 12, words, "centre"), whole.width / 2, whole.bottom - 6),
    ]


def _rear(back: Scene, size: Size) -> Scene:
    card = _upright(back).as_picture()
    rounded = Scene.cut_from(Box(0, 0, *card.size), min(4, card.width / 8), card.root)
    return Scene.of(*size, rounded.inside(Box(0, 0, *size).inset(size.width * 0.09)))


def _upright(card: Scene) -> Scene:
    return card.on_its_side() if card.width > card.height else card


def spine(panel: Box, turn: float, look: BoxLook) -> list[Node]:
    """The title again, if there is room for it."""
    length, depth = panel.size[:: -1 if turn % 180 else 1]
    style = Style("display", 20, readable(look.accent, look.dark), "centre", 1)
    with suppress(TextOverflowError):
        title = fitted(look.title, style, Box.around((0, 0), length - 10, depth * 0.7))
        return [placed(title, *panel.centre, turn=turn)]
    return []
