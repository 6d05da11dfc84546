"""How a kit or a deck is to be printed: the arguments that `build` and `cards` share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypedDict

from printplay.core.card_sizes import find_card_size
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import quoted, unknown
from printplay.core.options import names_in
from printplay.core.paper import MARGIN, MOST_MARGIN, Paper, find_paper
from printplay.core.units import Length, Offset, length_within, parse_offset
from printplay.draw.geometry import Size
from printplay.draw.inks import INKS
from printplay.sheets.finish import BACKS, MARKS, CutSettings
from printplay.sheets.shops import Shop, find_shop

_PAGE_FORMATS, _PIECE_FORMATS = ("pdf", "svg", "png", "cuts"), ("faces", "tts")
_USUAL_DPI, _DPI_RANGE = 300, range(30, 1_201)
_USUAL_THICKNESS = 0.3  # of a playing card, or card of 250 g/m²


class SavedOffset(str):
    """A printer's own `back_offset`, given to every job, as a template may ask for two sides.

    A job that prints on one side says nothing of it.
    """

    __slots__ = ()


class PrintArguments(TypedDict, total=False):
    """Each matches a command-line option. A length is a number of mm, or text with a unit."""

    paper: str | None
    margin: Length | None
    backs: str | None
    back_offset: Offset | None
    bleed: Length | None
    gap: Length | None
    marks: str | None
    corners: Length | None
    card_size: str | None
    ink: str | None
    tuck_box: bool
    thickness: Length | None
    formats: str | Iterable[str] | None
    live_text: bool
    dpi: int | None
    shop: str | None
    tts_url: str | None


class PrintSettings(NamedTuple):
    """`box_thickness` is that of one card, if a tuck box is wanted."""

    paper: Paper
    finish: CutSettings
    card_size: Size | None
    ink: str
    box_thickness: float | None
    formats: Sequence[str]
    live_text: bool
    dpi: int = _USUAL_DPI
    shop: Shop | None = None
    tts_url: str = ""

    @property
    def has_pages(self) -> bool:
        return any(name in self.formats for name in _PAGE_FORMATS)

    @property
    def has_pieces(self) -> bool:
        return any(name in self.formats for name in _PIECE_FORMATS)

    @property
    def rounds_corners(self) -> bool:
        """Art with a bleed stays square, so then only a page's marks show the corners."""
        if self.finish.bleed:
            return self.has_pages and self.finish.marks != "none"
        return self.has_pages or ("faces" in self.formats and not self.shop)

    def advice(self) -> Iterator[str]:
        """How to print the backs."""
        if not self.has_pages:
            return
        finish, (right, down) = self.finish, self.finish.back_offset
        if finish.is_duplex:
            yield f"Print on both sides, flipped on the {finish.flip} edge."
        elif finish.backs == "fold":
            yield "Cut out each card with its back, fold on the dashed line, and glue."
        if (right or down) and finish.is_duplex:
            yield (
                f"The backs are moved {abs(right):g} mm {'left' if right < 0 else 'right'} and "
                f"{abs(down):g} mm {'up' if down < 0 else 'down'}, into the margin if need be."
            )


def read_print_settings(asked: PrintArguments, usual_formats: str) -> PrintSettings:
    for name in asked.keys() - PrintArguments.__annotations__.keys():
        raise TypeError(unknown("argument", name, PrintArguments.__annotations__))

    def length(name: str, most: float, usual: float = 0, least: float = 0) -> float:
        value = dict(asked).get(name)
        return usual if value is None else length_within(Argument(name), value, least, most)

    bleed, offset, size = length("bleed", 10), asked.get("back_offset"), asked.get("card_size")
    finish = CutSettings(
        _one_of("kind of backs", asked.get("backs"), BACKS, "none"),
        (0, 0) if offset is None else parse_offset(offset, Argument("back_offset")),
        bleed,
        length("gap", 30),
        # A line along the cut would spoil the clean edge that a bleed is for.
        _one_of("kind of marks", asked.get("marks"), MARKS, "crop" if bleed else "both"),
        length("corners", 20),
    )
    wants_box = asked.get("tuck_box") or asked.get("thickness") is not None
    shop = None if (named := asked.get("shop")) is None else find_shop(named)
    formats = _formats(asked, usual_formats)
    if wants_box and not set(formats) & set(_PAGE_FORMATS):
        raise InputError(
            Message("a tuck box is printed on paper. Add pdf to ", Argument("formats"), ".")
        )
    return PrintSettings(
        find_paper(asked.get("paper"), length("margin", MOST_MARGIN, MARGIN)),
        finish,
        None if size is None else Size(*find_card_size(size)),
        _one_of("ink", asked.get("ink"), INKS, "full"),
        length("thickness", 3, _USUAL_THICKNESS, 0.05) if wants_box else None,
        formats,
        asked.get("live_text", False),
        _dpi(asked.get("dpi"), shop.dpi if shop else _USUAL_DPI),
        shop,
        _web_folder(asked.get("tts_url")),
    )


def _formats(asked: PrintArguments, usual: str) -> list[str]:
    """A shop adds 'faces' (in place of 'png'), and a Tabletop Simulator URL adds 'tts'."""
    for_shop, named = asked.get("shop") is not None, asked.get("formats")
    names = names_in(("pdf" if for_shop else usual) if named is None else named, "formats")
    formats = [_one_of("format", name, _PAGE_FORMATS + _PIECE_FORMATS) for name in names or [""]]
    if for_shop:
        formats = [*(name for name in formats if name != "png"), "faces"]
    return formats + ["tts"] * (asked.get("tts_url") is not None)


def _dpi(typed: object, usual: int) -> int:
    for dpi in _DPI_RANGE:
        if typed in (dpi, str(dpi)):
            return dpi
    if typed is not None:
        raise InputError(
            Message(
                Argument("dpi"),
                f": {quoted(typed)} must be a whole number from {_DPI_RANGE[0]} to "
                f"{_DPI_RANGE[-1]}. Most printing needs {usual}.",
            )
        )
    return usual


def _web_folder(typed: str | None) -> str:
    if typed is not None and not re.fullmatch(r"(?i:https?)://[^\s/?#]+[^\s?#]*", typed.strip()):
        raise InputError(
            Message(
                Argument("tts_url"),
                f": {quoted(typed)} is not a folder on the web. Write one such as "
                "https://example.org/my-game, with no space, ? or #.",
            )
        )
    return (typed or "").strip().rstrip("/")


def _one_of(what: str, typed: str | None, choices: Sequence[str], usual: str = "") -> str:
    choice = usual if typed is None else typed.strip().lower()
    if choice not in choices:
        raise InputError(unknown(what, str(typed), choices))
    return choice
