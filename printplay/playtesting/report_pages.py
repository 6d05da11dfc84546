"""What the PDF reports share: their page, headings and file."""

from collections.abc import Sequence
from pathlib import Path

from printplay.art.typeset import heading
from printplay.core.errors import InputError
from printplay.core.paper import Paper
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene, stacked
from printplay.draw.text.markup import has_drawings
from printplay.draw.text.typefaces import current_typefaces
from printplay.draw.text.typesetting import Style
from printplay.export.single_pdf import require_replaceable
from printplay.sheets.sheet import Sheet, content_area, whole_page
from printplay.themes.theme import Theme

PAGE = Size(197, 259)  # what fits both A4 and Letter
GUTTER, GAP = 8.0, 5.0
COLUMN = (PAGE.width - GUTTER) / 2
SMALL_PRINT = Style("regular", 9, "#444444")


def require_report_target(file: Path, paper: Paper, force: bool) -> None:
    area = content_area(paper)
    if min(area.width / PAGE.width, area.height / PAGE.height) < 1:
        raise InputError(f"a report would be too small to read on {paper.name}. Use A4 or Letter.")
    if file.suffix.lower() != ".pdf" or file.is_dir():
        raise InputError(f"{file}: a report is a PDF. Name a file that ends in .pdf.")
    require_replaceable(file, force)


def section(title: str, theme: Theme, *parts: Scene, width: float = PAGE.width) -> Scene:
    body = Style(points=10, colour=theme.palette.ink)
    return stacked([heading(title, body, width, theme.palette), stacked(parts, 1.3)], 2.5)


def printable(name: str) -> str:
    """A file's name, with codes for what no font has, and for marks that would be typeset."""
    missing = current_typefaces().missing(name, "bold")
    marks = "$:[(" if has_drawings(name) else ""
    name = "".join(ascii(c)[1:-1] if c in missing or not c.isprintable() else c for c in name)
    return "".join(f"%{ord(c):X}" if c in marks else c for c in name)


def sheets_of(pages: Sequence[Scene], part: str, paper: Paper) -> list[Sheet]:
    area, sheets = content_area(paper), []
    for page in pages:
        scale = min(area.width / page.width, area.height / max(page.height, PAGE.height))
        sheets.append(whole_page(paper, part, page.scaled(scale).centred_in(area.width)))
    return sheets
