"""An SVG file of cuts and folds for each sheet of pieces, for a cutting machine or a laser."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from printplay.draw.geometry import Box
from printplay.draw.outline import Outline, rectangle
from printplay.draw.render.svg import Layer, render_layers
from printplay.sheets.cut_lines import cut_lines
from printplay.sheets.sheet import Page

# Machines' programs tell one operation from another by its colour.
_CUT, _FOLD, _FRAME = "#ff0000", "#0000ff", "#00ff00"


def cut_files(document: str, pages: Mapping[str, Page], title: str) -> Iterator[tuple[str, bytes]]:
    """Each is named for its PDF and its page there. The keys of `pages` are `by_file_name`'s."""
    for name, page in pages.items():
        if page.edges is None:
            continue
        cuts, folds = cut_lines(page.scene, page.edges)
        frame = [rectangle(Box(0, 0, *page.scene.size))]
        # In the order of work: a piece that has been cut free may move.
        paths: Sequence[tuple[str, str, Sequence[Outline]]] = (
            ("page", _FRAME, frame),
            ("score", _FOLD, folds),
            ("cut", _CUT, cuts),
        )
        layers = [Layer(*layer) for layer in paths if layer[2]]
        svg = render_layers(page.scene.size, layers, f"{title} · {page.title}")
        yield f"cuts/{document}-{PurePosixPath(name).stem}.svg", svg
