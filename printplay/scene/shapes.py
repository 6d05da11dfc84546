"""What a picture is made of. Later nodes are painted over earlier ones."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from printplay.scene.colour import Colour
from printplay.scene.fonts import Run
from printplay.scene.geometry import Box, Matrix, Size
from printplay.scene.outline import Outline, rectangle

IDENTITY = Matrix()


@dataclass(frozen=True)
class Stroke:
    """A line with round joins, and round ends unless `butt`."""

    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    butt: bool = False


@dataclass(frozen=True, eq=False)
class Shape:
    """Filled by the non-zero rule."""

    outline: Outline
    fill: Colour | None = None
    stroke: Stroke | None = None


@dataclass(frozen=True, eq=False)
class Text:
    """One run, starting at (x, y) on its baseline. `size` is the em, in mm."""

    run: Run
    x: float
    y: float
    size: float
    colour: Colour

    def outline(self) -> Outline:
        return self.run.outline().transformed(Matrix.of(self.x, self.y, self.size))


@dataclass(frozen=True, eq=False)
class Group:
    """`clip` is in the children's coordinates. A group used twice is stored once in a file."""

    children: tuple["Node", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None


Node: TypeAlias = Shape | Text | Group


def group(*children: Node, clip: Outline | None = None) -> Group:
    return Group(children, clip=clip)


def placed(node: Node, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    """The node scaled, turned clockwise about its origin, and moved to (x, y)."""
    return Group((node,), Matrix.of(x, y, scale, turn))


def mirrored(node: Node) -> Group:
    return Group((node,), Matrix(a=-1))


@dataclass(frozen=True, eq=False)
class Scene:
    """A picture of a known size, with its origin at the top left."""

    size: Size
    root: Group

    @classmethod
    def of(cls, width: float, height: float, *nodes: Node) -> "Scene":
        return cls(Size(width, height), Group(nodes))

    @classmethod
    def cut_from(cls, box: Box, radius: float, *nodes: Node) -> "Scene":
        """The part of a larger drawing that lies in the box, with corners of that radius."""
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
        """As large as fits, in the middle of the box."""
        return self.centred(*box.centre, min(box.width / self.width, box.height / self.height))

    def centred_in(self, width: float) -> "Scene":
        return Scene.of(width, self.height, self.at((width - self.width) / 2, 0))

    def scaled(self, scale: float) -> "Scene":
        return Scene.of(self.width * scale, self.height * scale, self.at(0, 0, scale))

    def as_picture(self) -> "Scene":
        """With its words turned to shapes: for a small view of a part, not meant to be read."""
        return Scene.of(*self.size, _without_text(self.root))

    def on_its_side(self) -> "Scene":
        return Scene.of(self.height, self.width, placed(self.root, self.height, 0, turn=90))


def _without_text(node: Node) -> Node:
    if isinstance(node, Text):
        return Shape(node.outline(), node.colour)
    if isinstance(node, Group):
        children = tuple(map(_without_text, node.children))
        return node if children == node.children else Group(children, node.matrix, node.clip)
    return node


def stacked(scenes: Iterable[Scene], gap: float = 0) -> Scene:
    """The scenes one below another, against the left edge."""
    nodes, width, y = [], 0.0, 0.0
    for scene in scenes:
        nodes.append(scene.at(0, y))
        width, y = max(width, scene.width), y + scene.height + gap
    return Scene.of(width, max(0, y - gap), *nodes)


def reused_groups(scenes: Iterable[Scene]) -> list[Group]:
    """The groups that appear more than once, each after those that it contains."""
    uses: Counter[Group] = Counter()
    order: list[Group] = []

    def visit(node: Node) -> None:
        if isinstance(node, Group):
            uses[node] += 1
            if uses[node] == 1:
                for child in node.children:
                    visit(child)
                order.append(node)

    for scene in scenes:
        visit(scene.root)
    return [node for node in order if uses[node] > 1]
