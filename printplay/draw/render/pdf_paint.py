"""The PDF objects behind gradients and opacity. Each is stored once, however often it is used."""

import math
from collections.abc import Iterable
from functools import lru_cache

from printplay.draw.colour import channels
from printplay.draw.geometry import Box
from printplay.draw.gradient import Gradient, Stop
from printplay.draw.hit_testing import transformed_box
from printplay.draw.outline import Outline
from printplay.draw.render.numbers import format_matrix, format_numbers
from printplay.draw.render.pdf_canvas import PdfCanvas
from printplay.draw.shapes import Group, Node, Photo, Text

_LEAST_SPAN = 0.005  # pdfium samples a gradient at 256 points


def opacity_operator(canvas: PdfCanvas, opacity: float) -> str:
    """The operator that sets the opacity of fills and strokes, until the next Q."""
    alpha = format_numbers([max(0, opacity)], 4)
    return f"{canvas.resource('ExtGState', f'<</ca {alpha}/CA {alpha}>>')} gs"


def gradient_operators(canvas: PdfCanvas, gradient: Gradient, outline: Outline) -> str:
    """The operators that paint the gradient over the clip, which the outline bounds."""
    operators = [f"{format_matrix(gradient.matrix, 6)} cm"]
    unplaced = Gradient(gradient.stops, kind=gradient.kind, focus=gradient.focus)
    if len({stop.opacity for stop in gradient.stops}) > 1:
        # A shading is opaque, so a grey copy of it serves as a soft mask.
        box = transformed_box(_outline_box(outline), gradient.matrix.inverse())
        corners = (*map(math.floor, box[:2]), math.ceil(box.right), math.ceil(box.bottom))
        grey = _shading(unplaced, "DeviceGray")
        operators.append(f"{canvas.soft_mask(grey, format_numbers(corners))} gs")
    shading = _shading(unplaced, "DeviceRGB")
    return " ".join([*operators, canvas.resource("Shading", shading), "sh"])


@lru_cache(maxsize=1_000)
def _shading(gradient: Gradient, space: str) -> str:
    def levels(stop: Stop) -> Iterable[float]:
        return [stop.opacity] if space == "DeviceGray" else channels(stop.colour)

    spans = gradient.spans
    # What lies beyond an end takes that end's colour, even if the next stop has the same offset.
    first, last = gradient.stops[0], gradient.stops[-1]
    if spans[0][0][1:] != first[1:]:
        spans.insert(0, (first, first._replace(offset=min(_LEAST_SPAN, spans[0][1].offset / 2))))
    bounds = [end.offset for _, end in spans[:-1]]
    if spans[-1][1][1:] != last[1:]:
        bounds.append(max(1 - _LEAST_SPAN, (1 + spans[-1][0].offset) / 2))
        spans.append((last, last))
    blends = [
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{format_numbers([*levels(start)])}]"
        f"/C1[{format_numbers([*levels(end)])}]>>"
        for start, end in spans
    ]
    function = blends[0]
    if bounds:
        function = (
            f"<</FunctionType 3/Domain[0 1]/Functions[{''.join(blends)}]"
            f"/Bounds[{format_numbers(bounds, 6)}]/Encode[{' '.join(['0 1'] * len(blends))}]>>"
        )
    geometry = "2/Coords[0 0 1 0]"
    if gradient.kind == "radial":
        geometry = f"3/Coords[{format_numbers(gradient.focus)} 0 0 0 1]"
    return f"<</ShadingType {geometry}/ColorSpace/{space}/Extend[true true]/Function{function}>>"


def painted_box(nodes: Iterable[Node]) -> Box:
    """A box that surely holds all that the nodes paint. A viewer's work grows with its area."""
    boxes = []
    for node in nodes:
        if isinstance(node, Group):
            inner = _outline_box(node.clip) if node.clip else painted_box(node.children)
            boxes.append(transformed_box(inner, node.matrix))
        elif isinstance(node, Photo):
            boxes.append(node.box)
        elif isinstance(node, Text):
            boxes.append(Box(node.x, node.y, node.width, 0).inset(-2 * node.size))
        else:
            reach = node.stroke.width * max(2, node.stroke.miter_limit) / 2 if node.stroke else 0
            boxes.append(_outline_box(node.outline).inset(-reach))
    corners = [corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom))]
    return Box.of_points(corners or [(0, 0)])


def _outline_box(outline: Outline) -> Box:
    return Box.of_points([p for segment in outline.segments for p in segment.points] or [(0, 0)])
