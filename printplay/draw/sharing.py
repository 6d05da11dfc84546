"""Finds what is drawn more than once, so that a file can store it once.

Nodes are compared by value here. Whether two equal nodes are also one object depends on what the
caches held when they were drawn, and so on what else the process has done. No output may show that.
"""

from collections.abc import Hashable, Iterable

from printplay.draw.render.numbers import path_text
from printplay.draw.shapes import Group, Node, Scene, Shape, Text
from printplay.draw.text.fonts import Run

# Rough lengths in a file, in bytes, before compression.
_NODE_LENGTH, _GLYPH_LENGTH, _REFERENCE_LENGTH = 40, 8, 20
_LEAST_LENGTH = 100  # a shorter group, such as one that only places another, is never stored


class AppearanceIds:
    """Gives the same id to nodes that print the same, even if they were built separately."""

    def __init__(self) -> None:
        self._by_object: dict[Node, int] = {}
        self._by_value: dict[Hashable, int] = {}
        self._runs = _RunIds()

    def of(self, node: Node) -> int:
        found = self._by_object.get(node)
        if found is None:
            key: Hashable
            if isinstance(node, Shape):
                path = path_text(node.outline)
                key = path, node.fill, node.stroke, node.gradient, node.opacity, node.even_odd
            elif isinstance(node, Text):
                runs = tuple(map(self._runs.__getitem__, node.runs))
                key = runs, node.x, node.y, node.size, node.colour
            elif isinstance(node, Group):
                clip = node.clip and (path_text(node.clip), node.even_odd)
                key = tuple(map(self.of, node.children)), node.matrix, clip, node.opacity
            else:
                key = node.bitmap.key, node.box
            found = self._by_object[node] = self._by_value.setdefault(key, len(self._by_value))
        return found

    def worth_storing(self, scenes: Iterable[Scene], least_saving: int = 0) -> dict[int, Group]:
        """Return, by id, the groups whose repeats would take over `least_saving` bytes.

        Each comes after the groups that it contains.
        """
        uses: dict[int, int] = {}
        order: list[tuple[int, Group]] = []
        for scene in scenes:
            self.of(scene.root)
            self._count_uses([scene.root], uses, order)
        lengths: dict[int, int] = {}
        stored = {}
        for number, node in order:
            repeats = uses[number] - 1
            if repeats and repeats * (self._length(node, lengths) - _LEAST_LENGTH) > least_saving:
                stored[number], lengths[number] = node, _REFERENCE_LENGTH
        return stored

    # Not closures: one that calls itself is a cycle, which keeps the scenes until a collection.
    def _count_uses(
        self, nodes: Iterable[Node], uses: dict[int, int], order: list[tuple[int, Group]]
    ) -> None:
        for node in nodes:
            if not isinstance(node, Group):
                continue
            if (number := self._by_object[node]) in uses:
                uses[number] += 1
            else:
                uses[number] = 1
                self._count_uses(node.children, uses, order)
                order.append((number, node))

    def _length(self, node: Node, lengths: dict[int, int]) -> int:
        if isinstance(node, Shape):
            return _NODE_LENGTH + len(path_text(node.outline))
        if isinstance(node, Text):
            return _NODE_LENGTH + _GLYPH_LENGTH * sum(len(run.glyphs) for run in node.runs)
        if not isinstance(node, Group):
            return _NODE_LENGTH
        if (number := self._by_object[node]) not in lengths:
            clip = len(path_text(node.clip)) if node.clip else 0
            inside = sum([self._length(child, lengths) for child in node.children])
            lengths[number] = _NODE_LENGTH + clip + inside
        return lengths[number]


class _RunIds(dict[Run, int]):
    """Numbers runs by value. A word is shaped once and used often, so it is hashed only once."""

    def __init__(self) -> None:
        self._by_value: dict[Hashable, int] = {}

    def __missing__(self, run: Run) -> int:
        key = run.font.key, run.text, run.glyphs, run.width, run.level
        found = self[run] = self._by_value.setdefault(key, len(self._by_value))
        return found


def distinct(scenes: Iterable[Scene]) -> list[Scene]:
    """Return the first of each set of scenes that look the same."""
    ids = AppearanceIds()
    firsts: dict[Hashable, Scene] = {}
    for scene in scenes:
        firsts.setdefault((scene.size, ids.of(scene.root)), scene)
    return list(firsts.values())
