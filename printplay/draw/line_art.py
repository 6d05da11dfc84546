"""Redraws any scene for low-ink printing: fills turn pale and get outlines, and text turns dark."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from printplay.draw.bitmap import Bitmap
from printplay.draw.colour import WHITE, Colour, mix
from printplay.draw.emoji_inks import emoji_in_ink
from printplay.draw.geometry import Box, Point
from printplay.draw.hit_testing import PHOTO_COLOUR, HitTester, transformed_box
from printplay.draw.inks import NEARLY_OPAQUE, line_colour, stands_out
from printplay.draw.outline import Outline
from printplay.draw.paint import faded
from printplay.draw.picture_inks import PictureInker
from printplay.draw.shape_inks import Context, ShapeInker, without_cut_sides
from printplay.draw.shapes import (
    Group,
    Node,
    Photo,
    Scene,
    Shape,
    Stroke,
    Text,
    group,
    text_to_shapes,
)
from printplay.draw.vector_picture import PictureArt

_HALO_WIDTH = 0.22  # in ems
_BACKGROUND_OPACITY = 0.45  # so that its lines are fainter than the track's

# Shared, so that a picture is one Bitmap even if its pages were converted separately.
_INKED_BITMAPS: WeakKeyDictionary[Bitmap, dict[str, Bitmap]] = WeakKeyDictionary()


class LineArt:
    """Converts scenes for one ink mode. Shared groups stay shared, so files do not grow."""

    def __init__(self, ink: str) -> None:
        self._ink, self._tester = ink, HitTester()
        self._shapes = ShapeInker(ink, self._tester)
        self._groups: dict[tuple[Group, Context], Group] = {}
        self._scenes: dict[tuple[Scene, bool], Scene] = {}

    def of(self, scene: Scene, is_cut_out: bool = False) -> Scene:
        """Convert a scene. A cut-out piece gets no line on its edge, which a bleed would smear."""
        if self._ink == "full":
            return scene
        if (scene, is_cut_out) not in self._scenes:
            cut_edge = Box(0, 0, *scene.size) if is_cut_out else None
            drawn = self._group(scene.root, Context(1, WHITE, cut_edge))
            self._scenes[scene, is_cut_out] = Scene(scene.size, Group((drawn,), role="inked"))
        return self._scenes[scene, is_cut_out]

    def _group(self, node: Group, context: Context) -> Group:
        if node.role in ("inked", "scenery", "shadow"):
            return node if node.role == "inked" else group()
        if node.role == "emoji":
            return emoji_in_ink(node, self._ink)
        if node.role == "background":
            if self._ink == "bw":
                return group()
            drawn = self._group(replace(node, role=""), context._replace(background=WHITE))
            return Group((drawn,), opacity=_BACKGROUND_OPACITY)
        if node.role == "sample":
            context = context._replace(background=WHITE)
        if context.cut_edge and not context.touches_cut(self._tester.bounds(node)):
            context = context._replace(cut_edge=None)
        # Rounding to quarter octaves lets copies of a group at similar scales share one result.
        context = context._replace(scale=2 ** (round(math.log2(context.scale or 1) * 4) / 4))
        if (node, context) not in self._groups:
            self._groups[node, context] = self._redrawn(node, context)
        return self._groups[node, context]

    def _redrawn(self, node: Group, outer: Context) -> Group:
        matrix, children, clip = node.matrix, node.children, node.clip
        scale = 1 if node.role == "miniature" else outer.scale * matrix.scale or 1
        is_axis_aligned = min(abs(matrix.a), abs(matrix.b)) < 1e-9
        cut_edge = outer.cut_edge if is_axis_aligned else None
        cut_edge = cut_edge and transformed_box(cut_edge, matrix.inverse())
        opacity = outer.opacity * node.opacity
        if isinstance(node, PictureArt):
            trim = partial(without_cut_sides, cut_edge=cut_edge) if cut_edge else lambda same: same
            inker = PictureInker(node, self._ink, scale, outer.background, trim)
            return Group((inker.redrawn(),), opacity=opacity)
        drawn: list[Node] = []
        for index, child in enumerate(children):
            under = self._tester.colour_at(children[:index], self._sample_point(child))
            context = Context(scale, under or outer.background, cut_edge, opacity)
            if isinstance(child, Group):
                drawn.append(self._group(child, context))
            elif isinstance(child, Text) and _is_watermark(child, context):
                drawn.append(self._group(group(text_to_shapes(child)), context))
            elif isinstance(child, Text):
                colour = line_colour(child.colour, context.background, self._ink, is_text=True)
                if context.background == PHOTO_COLOUR:  # whatever shaded the picture is gone
                    halo = Stroke(WHITE, child.size * _HALO_WIDTH)
                    drawn.append(Shape(child.outline(), WHITE, halo, role="rim"))
                drawn.append(replace(child, colour=colour))
            elif isinstance(child, Photo):
                drawn.append(
                    faded(replace(child, bitmap=_in_ink(child.bitmap, self._ink)), opacity)
                )
            else:
                drawn += self._shapes.redrawn(child, children[index + 1 :], context)
        filled = clip and opacity >= NEARLY_OPAQUE and self._clip_background(children, clip)
        if clip and filled and stands_out(filled, outer.background):
            rim = self._shapes.outline(clip, filled, Context(scale, outer.background, cut_edge), 2)
            drawn.append(rim)  # half of it is clipped away
        return Group(tuple(drawn), matrix, clip, even_odd=node.even_odd)

    def _sample_point(self, node: Node) -> Point:
        """A point on the node at which to look up the colour beneath it."""
        centre = self._tester.bounds(node).centre
        if not isinstance(node, Shape) or node.role in ("mark", "rim") or not node.outline.segments:
            return centre
        if node.fill and self._tester.is_inside(node.outline, centre, node.even_odd):
            return centre
        return Box.of_points(self._tester.contours(node.outline)[0][:2]).centre

    def _clip_background(self, children: Sequence[Node], clip: Outline) -> Colour | None:
        """The colour of the bottom layer of a clipped group, if it fills the whole clip."""
        window = self._tester.bounds(clip)
        for child in children[:2]:
            if self._tester.bounds(child).contains(window.inset(min(window.size) / 100)):
                return self._tester.colour_at([child], window.centre)
        return None


def _in_ink(bitmap: Bitmap, ink: str) -> Bitmap:
    copies = _INKED_BITMAPS.setdefault(bitmap, {})
    return copies.setdefault(ink, replace(bitmap, ink=ink))


def _is_watermark(text: Text, context: Context) -> bool:
    """Whether words are so translucent that, made dark, they would hide what is written on them."""
    if context.opacity >= NEARLY_OPAQUE:
        return False
    return not stands_out(mix(context.background, text.colour, context.opacity), context.background)
