"""Writing the printer's test sheet."""

from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike, write_files
from printplay.core.i18n import gettext
from printplay.core.languages import in_its_language
from printplay.core.units import Length, Offset
from printplay.draw.render.pdf import render_pdf
from printplay.export.single_pdf import require_replaceable, with_checksum
from printplay.sheets.calibration import calibration_sheets
from printplay.sheets.settings import read_print_settings
from printplay.sheets.sheet import numbered


@in_its_language
def calibrate(
    out: PathLike = "output",
    *,
    paper: str | None = None,
    margin: Length | None = None,
    backs: str = "duplex-long",
    back_offset: Offset | None = None,
    lang: PathLike | None = None,
    force: bool = False,
) -> Path:
    """Write `calibration.pdf`, which shows a printer's scale and how far off its backs are."""
    settings = read_print_settings(
        {"paper": paper, "margin": margin, "backs": backs, "back_offset": back_offset}, "pdf"
    )
    finish, title, file = settings.finish, gettext("Printer test"), Path(out) / "calibration.pdf"
    if not finish.is_duplex:
        raise InputError(
            Message(
                "the test sheet has two sides. Give ",
                Argument("backs", "duplex-long"),
                " or duplex-short.",
            )
        )
    pages = numbered(calibration_sheets(settings.paper, finish.flip, finish.back_offset), title)
    require_replaceable(file, force)
    pdf = render_pdf([(page.title, page.scene) for page in pages], title, finish.flip)
    write_files({file: with_checksum(pdf)})
    return file
