"""The scene graph: shapes, text, photos and groups. Later nodes are painted over earlier ones."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from printplay.draw.bitmap import Bitmap
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.gradient import Gradient as Gradient
from printplay.draw.gradient import Stop as Stop
from printplay.draw.nodes import scene_node
from printplay.draw.outline import Outline, joined, rectangle
from printplay.draw.text.fonts import Font, Glyph, Run

IDENTITY = Matrix()
CAP_HEIGHT = 0.7  # in ems; close enough for all the bundled fonts


class Stroke(NamedTuple):
    """A line along a path. `butt` is short for that `cap`.

    On a piece, `tool` says that a cutting machine is to cut or score along the line.
    """

    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    butt: bool = False
    join: Literal["round", "miter", "bevel"] = "round"
    cap: Literal["round", "butt", "square"] = "round"
    opacity: float = 1
    miter_limit: float = 4
    tool: Literal["", "cut", "fold"] = ""

    @property
    def line_cap(self) -> str:
        return "butt" if self.butt else self.cap


@scene_node
class Shape:
    """A path, filled by the non-zero rule unless `even_odd`.

    A `gradient` is painted in place of `fill`, which stands in for it where one colour is needed.
    `opacity` is that of the fill or gradient; a stroke has its own.

    `pattern` and `role` matter only in low-ink printing.
    `pattern` names the border that replaces a meaningful colour (see `borders.PATTERNS`). `role` is
    'mark' for a letter or icon, 'rim' for the halo behind one, and 'ground' for a background that
    must not be outlined, since the outline could be taken for a cut or fold line.
    """

    outline: Outline
    fill: Colour | None = None
    stroke: Stroke | None = None
    pattern: str = ""
    role: Literal["", "mark", "rim", "ground"] = ""
    gradient: Gradient | None = None
    opacity: float = 1
    even_odd: bool = False

    @property
    def least_opacity(self) -> float:
        """The opacity of the fill where it is thinnest."""
        return self.opacity * self.gradient.least_opacity if self.gradient else self.opacity


@scene_node
class Text:
    """Runs in one font, set left to right from (x, y) on the baseline. `size` is the em, in mm."""

    runs: tuple[Run, ...]
    x: float
    y: float
    size: float
    colour: Colour

    @property
    def font(self) -> Font:
        return self.runs[0].font

    @property
    def text(self) -> str:
        """The text in reading order. All the runs have the same direction."""
        return "".join(run.text for run in self.runs[:: -1 if self.runs[0].is_rtl else 1])

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs) * self.size

    def glyphs(self) -> Iterator[Glyph]:
        pen = 0.0
        for run in self.runs:
            for glyph, x, y, text in run.glyphs:
                yield Glyph(glyph, x + pen, y, text)
            pen += run.width

    def outline(self) -> Outline:
        x, y, size = self.x, self.y, self.size
        return joined(
            self.font.outline(g.id).transformed(Matrix.of(x + g.x * size, y + g.y * size, size))
            for g in self.glyphs()
        )


@scene_node
class Photo:
    """A bitmap, stretched to fill the box."""

    bitmap: Bitmap
    box: Box


GroupRole = Literal["", "scenery", "sample", "miniature", "inked", "emoji", "shadow", "background"]


@scene_node
class Group:
    """Nodes with a transform and a clip. Equal groups are stored once in a file.

    `clip` is in the children's coordinates, and follows the non-zero rule unless `even_odd`.
    `opacity` applies to the children as one picture.

    `role` matters only in low-ink printing: 'scenery' and a 'shadow' are left out;
    a 'background' is faint in saver, and left out in black and white;
    a 'sample' is scenery that is kept, and redrawn as if on white paper; a 'miniature' is
    redrawn as if at its full size; and an 'inked' group has been redrawn already.
    """

    children: tuple["Node", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    role: GroupRole = ""
    opacity: float = 1
    even_odd: bool = False


Node: TypeAlias = Shape | Text | Photo | Group


def group(*children: Node, clip: Outline | None = None) -> Group:
    return Group(children, clip=clip)


def decoration(*children: Node) -> Group:
    """Group scenery that has no meaning in play. Low-ink printing leaves it out."""
    return Group(children, role="scenery")


def sparse_scenery(scenery: Iterable[Node], every: int) -> list[Node]:
    """Mark scenery so that low-ink printing keeps only one node in `every`."""
    return [
        Group((node,), role="scenery" if n % every else "sample") for n, node in enumerate(scenery)
    ]


def placed(node: Node, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    """Scale the node, rotate it `turn` degrees clockwise, and move its origin to (x, y)."""
    return Group((node,), Matrix.of(x, y, scale, turn))


def mirrored(node: Node) -> Group:
    return Group((node,), Matrix(a=-1))


@scene_node
class Scene:
    """A drawing of a known size, with its origin at the top left."""

    size: Size
    root: Group

    @classmethod
    def of(cls, width: float, height: float, *nodes: Node) -> "Scene":
        return cls(Size(width, height), Group(nodes))

    @classmethod
    def cut_from(cls, box: Box, radius: float, *nodes: Node) -> "Scene":
        """Crop a larger drawing to the box, with corners rounded by `radius`."""
        return cls.of(*box.size, placed(group(*nodes, clip=rectangle(box, radius)), -box.x, -box.y))

    @property
    def width(self) -> float:
        return self.size.width

    @property
    def height(self) -> float:
        return self.size.height

    def at(self, x: float, y: float, scale: float = 1) -> Group:
        return placed(self.root, x, y, scale)

    def centred(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
        return placed(self.at(-self.width / 2, -self.height / 2), x, y, scale, turn)

    def inside(self, box: Box) -> Group:
        """Scale the scene to fit the box, and centre it there."""
        return self.centred(*box.centre, min(box.width / self.width, box.height / self.height))

    def centred_in(self, width: float) -> "Scene":
        return Scene.of(width, self.height, self.at((width - self.width) / 2, 0))

    def padded(self, room: float) -> "Scene":
        """Add a margin to the right and below."""
        return Scene(Size(self.width + room, self.height + room), self.root)

    def scaled(self, scale: float) -> "Scene":
        return Scene.of(self.width * scale, self.height * scale, self.at(0, 0, scale))

    def trimmed(self) -> "Scene":
        """Clip whatever is drawn outside the scene's size."""
        return Scene.cut_from(Box(0, 0, *self.size), 0, self.root)

    def as_picture(self) -> "Scene":
        """Convert the text to shapes, for a thumbnail whose words are not meant to be read."""
        return Scene.of(*self.size, _miniature(self.root))

    def on_its_side(self) -> "Scene":
        return Scene.of(self.height, self.width, placed(self.root, self.height, 0, turn=90))


@lru_cache(maxsize=32)
def _miniature(root: Group) -> Node:
    """Cached, since a class set shows a board's thumbnail many times."""
    return Group((text_to_shapes(root),), role="miniature")


@lru_cache(maxsize=2_000)
def _glyph(font: Font, glyph: int, colour: Colour) -> Group:
    return group(Shape(font.outline(glyph), colour, role="mark"))


def text_to_shapes(node: Node) -> Node:
    if isinstance(node, Text):
        letters = (placed(_glyph(node.font, g.id, node.colour), g.x, g.y) for g in node.glyphs())
        return placed(group(*letters), node.x, node.y, node.size)
    if isinstance(node, Group):
        children = tuple(map(text_to_shapes, node.children))
        return node if children == node.children else replace(node, children=children)
    return node


def stacked(scenes: Iterable[Scene], gap: float = 0) -> Scene:
    """Stack the scenes from top to bottom, aligned on the left."""
    nodes, width, y = [], 0.0, 0.0
    for scene in scenes:
        nodes.append(scene.at(0, y))
        width, y = max(width, scene.width), y + scene.height + gap
    return Scene.of(width, max(0, y - gap), *nodes)
