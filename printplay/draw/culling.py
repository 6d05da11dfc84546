"""Leaves out of a scene what lies wholly outside its page or its clips."""

from collections.abc import Iterable
from dataclasses import replace

from printplay.draw.cropping import cropped
from printplay.draw.geometry import Box, Matrix
from printplay.draw.outline import Outline, Segment, joined
from printplay.draw.shapes import IDENTITY, Group, Node, Photo, Scene, Shape, Text
from printplay.draw.sharing import AppearanceIds

_Edges = tuple[float, float, float, float]  # left, top, right and bottom


class Culler:
    """Measures each node once, however many scenes show it.

    Unlike `HitTester`'s, these bounds hold all of a node's ink, scenery included.
    """

    def __init__(self, ids: AppearanceIds | None = None) -> None:
        self._edges: dict[Node | Outline, _Edges | None] = {}
        self._ids = ids or AppearanceIds()
        self._subpaths: dict[Outline, list[Outline]] = {}

    def visible(self, scene: Scene) -> Scene:
        """The same picture, with only the nodes and subpaths that may show in it."""
        root = self._within(scene.root, (0, 0, *scene.size), set(self._ids.worth_storing([scene])))
        return Scene.of(*scene.size, *([root] if root else []))

    def _within(self, node: Node, view: _Edges, reused: set[int]) -> Node | None:
        edges = self._edges_of(node)
        if not edges or not _meet(edges, view):
            return None
        if isinstance(node, Shape):
            return node if _holds(view, edges) else self._shape_within(node, view)
        if not isinstance(node, Group) or (_holds(view, edges) and not self._is_clipped(node)):
            return node
        if self._ids.of(node) in reused and _holds(_limit(view), edges):
            return node  # a pruned copy would be stored again
        if not node.matrix.scale:
            return None
        if node.matrix != IDENTITY:
            view = _transformed(view, node.matrix.inverse())
        if node.clip and (clip := self._edges_of(node.clip)):
            view = _common(view, clip)
        if node.role == "shadow" and (copies := self._copies_within(node, view, reused)):
            return replace(node, children=copies)
        children = (self._within(child, view, reused) for child in node.children)
        kept = tuple(child for child in children if child)
        return replace(node, children=kept) if kept else None

    def _is_clipped(self, node: Node) -> bool:
        return isinstance(node, Group) and (
            node.clip is not None or any(map(self._is_clipped, node.children))
        )

    def _copies_within(self, shadow: Group, view: _Edges, reused: set[int]) -> tuple[Node, ...]:
        """A soft shadow is shifted copies of one group, so prune that once for them all."""
        copies = [copy for copy in shadow.children if isinstance(copy, Group)]
        contents = {tuple(map(self._ids.of, copy.children)) for copy in copies}
        if len(copies) < len(shadow.children) or len(contents) != 1:
            return ()
        near = _around(_transformed(view, c.matrix.inverse()) for c in copies)
        kept = self._within(Group(copies[0].children), near or view, reused)
        return tuple(replace(copy, children=(kept,)) for copy in copies) if kept else ()

    def _shape_within(self, shape: Shape, view: _Edges) -> Shape | None:
        """A subpath changes no fill beyond its own bounds, by either winding rule."""
        near, subpaths = _grown(view, _reach(shape)), self._subpaths_of(shape.outline)
        kept = [path for path in subpaths if (edges := self._edges_of(path)) and _meet(edges, near)]
        if not (shape.stroke and shape.stroke.dash):
            limit, is_filled = _limit(near), bool(shape.fill or shape.gradient)
            kept = [
                path
                if _holds(limit, self._edges_of(path) or limit)
                else cropped(path, _box(near), _box(limit), is_filled)
                for path in kept
            ]
        if kept == subpaths:
            return shape
        return replace(shape, outline=joined(kept)) if kept else None

    def _subpaths_of(self, outline: Outline) -> list[Outline]:
        if outline not in self._subpaths:
            runs: list[list[Segment]] = []
            for segment in outline.segments:
                if segment.verb == "M" or not runs:
                    runs.append([])
                runs[-1].append(segment)
            paths = [Outline(tuple(run)) for run in runs] if runs[1:] else [outline]
            self._subpaths[outline] = paths
        return self._subpaths[outline]

    def _edges_of(self, node: Node | Outline) -> _Edges | None:
        """In the coordinates of the node's parent; None if it draws nothing."""
        if node not in self._edges:
            self._edges[node] = self._measure(node)
        return self._edges[node]

    def _measure(self, node: Node | Outline) -> _Edges | None:
        if isinstance(node, Outline):  # a curve lies within its control points
            points = [point for segment in node.segments for point in segment.points]
            if not points:
                return None
            xs, ys = zip(*points, strict=True)
            return min(xs), min(ys), max(xs), max(ys)
        if isinstance(node, Shape):
            edges = self._edges_of(node.outline)
            return edges and _grown(edges, _reach(node))
        if isinstance(node, Text):  # with room for any accent or swash
            return _grown((node.x, node.y, node.x + node.width, node.y), 2 * node.size)
        if isinstance(node, Photo):
            return _edges(node.box)
        edges = _around(map(self._edges_of, [node.clip] if node.clip else node.children))
        if not edges or node.matrix == IDENTITY:
            return edges
        return _transformed(edges, node.matrix)


def _reach(shape: Shape) -> float:
    """How far the ink may lie from the path, as at a square cap's corner or a mitre's point."""
    if not (stroke := shape.stroke):
        return 0
    return stroke.width / 2 * max(1.5, stroke.miter_limit if stroke.join == "miter" else 0)


def _limit(view: _Edges) -> _Edges:
    """How far a path may stray. resvg loses nested clips whose content lies pages away."""
    return _grown(view, max(_box(view).size) * 0.6)


def _holds(outer: _Edges, inner: _Edges) -> bool:
    left, top, right, bottom = outer
    return left <= inner[0] and top <= inner[1] and inner[2] <= right and inner[3] <= bottom


def _edges(box: Box) -> _Edges:
    return box.x, box.y, box.right, box.bottom


def _box(edges: _Edges) -> Box:
    left, top, right, bottom = edges
    return Box(left, top, right - left, bottom - top)


def _transformed(edges: _Edges, matrix: Matrix) -> _Edges:
    (left, top, right, bottom), (a, b, c, d, e, f) = edges, matrix
    xs = a * left + c * top, a * left + c * bottom, a * right + c * top, a * right + c * bottom
    ys = b * left + d * top, b * left + d * bottom, b * right + d * top, b * right + d * bottom
    return min(xs) + e, min(ys) + f, max(xs) + e, max(ys) + f


def _grown(edges: _Edges, by: float) -> _Edges:
    return edges[0] - by, edges[1] - by, edges[2] + by, edges[3] + by


def _meet(a: _Edges, b: _Edges) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def _common(a: _Edges, b: _Edges) -> _Edges:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def _around(parts: Iterable[_Edges | None]) -> _Edges | None:
    drawn = [edges for edges in parts if edges]
    if len(drawn) < 2:
        return drawn[0] if drawn else None
    lefts, tops, rights, bottoms = zip(*drawn, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
