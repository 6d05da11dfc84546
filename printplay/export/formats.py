"""Renders finished pages and pieces in each requested format."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from printplay.draw.inks import in_black_and_white
from printplay.draw.render.pdf import render_pdf
from printplay.draw.shapes import Scene
from printplay.draw.sharing import AppearanceIds
from printplay.draw.text.markup import without_drawings
from printplay.export.pieces import PieceSet
from printplay.export.spool import Spool
from printplay.sheets.settings import PrintSettings
from printplay.sheets.sheet import Page


def by_file_name(pages: Sequence[Page]) -> dict[str, Page]:
    """Key the pages by numbered file names such as '{0}/01-board.{0}', for `page_files`."""
    digits = max(2, len(str(len(pages))))
    return {
        f"{{0}}/{number:0{digits}}-{'-'.join(page.parts)}.{{0}}": page
        for number, page in enumerate(pages, 1)
    }


def page_files(
    pdf_name: str,
    pages: Mapping[str, Page],
    title: str,
    settings: PrintSettings,
    flip: str = "",
    singles: Mapping[str, Page] | None = None,
) -> Iterator[tuple[str, bytes]]:
    """Yield (name, content) for each file. The keys of `pages` are names, with {0} for the format.

    If `singles` are given, the PNG and SVG files are made from those, and only the PDF from
    `pages`.
    """
    is_same = singles is None or list(singles.values()) == list(pages.values())
    named = pages if singles is None else singles
    whole = _titled_scenes(pages.values(), settings)
    single = whole if is_same or not singles else _titled_scenes(singles.values(), settings)
    pdf, ids = b"", AppearanceIds()
    if "pdf" in settings.formats:
        yield pdf_name, (pdf := render_pdf(whole, title, flip, ids))
    if "png" in settings.formats and named:
        from printplay.draw.render.png import check_pixel_count, render_pngs

        pictures = [name.format("png") for name in named]
        for name, (_, scene) in zip(pictures, single, strict=True):
            check_pixel_count(name, scene.size, settings.dpi)
        pdf = pdf if pdf and is_same else render_pdf(single, title, ids=ids)
        yield from zip(pictures, render_pngs(pdf, settings.dpi), strict=True)
    if "cuts" in settings.formats:
        from printplay.export.cut_files import cut_files

        yield from cut_files(Path(pdf_name).stem, pages, title)
    if "svg" in settings.formats:
        from printplay.draw.culling import Culler
        from printplay.draw.render.svg import render_svg

        culler = Culler(ids)  # a PDF stores a board once for all its tiles; an SVG stands alone
        for (name, page), (heading, drawn) in zip(named.items(), single, strict=False):
            scene = culler.visible(drawn) if page.is_tile else drawn
            svg = render_svg(scene, f"{title} · {heading}", settings.live_text, ids)
            yield name.format("svg"), svg


def _titled_scenes(pages: Collection[Page], settings: PrintSettings) -> list[tuple[str, Scene]]:
    scenes = [page.scene for page in pages]
    scenes = in_black_and_white(scenes) if settings.ink == "bw" else scenes
    return [(page.title, scene) for page, scene in zip(pages, scenes, strict=True)]


def add_pieces(
    files: Spool, sets: Iterable[PieceSet], title: str, folder: Path, settings: PrintSettings
) -> tuple[list[str], list[str]]:
    """Add the files of the formats 'faces' and 'tts', and return their notes and warnings."""
    notes: list[str] = []
    warnings: list[str] = []
    sets = list(sets) if settings.has_pieces else []
    if "faces" in settings.formats:
        from printplay.export.faces import FaceExporter

        faces = FaceExporter(sets, settings)
        files.add(faces.files())
        notes += faces.notes()
        warnings += faces.warnings()
    if "tts" in settings.formats:
        from printplay.export.tabletop import TabletopExporter

        tabletop = TabletopExporter(sets, without_drawings(title), folder, settings)
        files.add(tabletop.files())
        notes += tabletop.notes()
    return notes, warnings
