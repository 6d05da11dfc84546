"""Paper sizes, and the one that the user's locale suggests."""

import locale
import os
import re
from dataclasses import dataclass, replace

from printplay.core.errors import InputError
from printplay.core.i18n import figure, gettext, pgettext
from printplay.core.messages import quoted, unknown
from printplay.core.units import parse_size

MARGIN = 6.35  # home printers cannot reach further out
MOST_MARGIN = 50
FOOTER = 7.0
LONGEST_SIDE = 1_200

_SMALLEST_PAPER = (139, 200)

# Where Letter is the usual paper, by territory code and as Windows spells it.
_LETTER_COUNTRIES = re.compile(
    r"[_-](US|CA|MX|BZ|CL|CO|CR|GT|NI|PA|PH|PR|SV|VE|United States|Canada|Mexico|Belize|Chile"
    r"|Colombia|Costa Rica|Guatemala|Nicaragua|Panama|Philippines|Puerto Rico|El Salvador"
    r"|Venezuela)\b"
)


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float
    margin: float = MARGIN

    @property
    def printed_name(self) -> str:
        if (upright := self.name.removesuffix(" landscape")) != self.name:
            name = replace(self, name=upright).printed_name
            return pgettext("paper size", "{paper} landscape", paper=name)
        if self.name[0].isdigit():
            return f"{figure(self.width)} × {gettext('{length} mm', length=figure(self.height))}"
        return {
            "Letter": pgettext("paper size", "Letter"),
            "Legal": pgettext("paper size", "Legal"),
            "Tabloid": pgettext("paper size", "Tabloid"),
        }.get(self.name, self.name)


PAPERS = {
    paper.name.lower(): paper
    for paper in (
        Paper("A4", 210, 297),
        Paper("Letter", 215.9, 279.4),
        Paper("A3", 297, 420),
        Paper("A5", 148, 210),
        Paper("Legal", 215.9, 355.6),
        Paper("Tabloid", 279.4, 431.8),
        Paper("A2", 420, 594),
        Paper("A1", 594, 841),
        Paper("A0", 841, 1189),
    )
}


def find_paper(text: str | None, margin: float = MARGIN) -> Paper:
    """The paper of that name or size, or the locale's for None."""
    paper = _locale_paper() if text is None else _named_or_measured("paper", text)
    short, long = _SMALLEST_PAPER
    spare = min(min(paper.width, paper.height) - short, max(paper.width, paper.height) - long)
    if spare < 0:
        raise InputError(
            f"{paper.name} paper is too small: pages need {short} × {long} mm, either way "
            "round. A5 would do."
        )
    widest = MARGIN + spare / 2
    if margin > widest:
        raise InputError(
            f"a margin of {margin:g} mm leaves too little of {paper.name} paper. "
            f"Keep it to {int(widest * 10) / 10:g} mm, or choose larger paper."
        )
    return replace(paper, margin=margin)


def find_board_size(text: str) -> tuple[float, float]:
    """The width and height of a board, which always lies with its long side across."""
    paper = _named_or_measured("board size", text)
    short, long = sorted((round(paper.width, 2), round(paper.height, 2)))
    return long, short


def format_size(width: float, height: float) -> str:
    """A size as it would be typed."""
    for name, paper in PAPERS.items():
        if {width, height} == {paper.width, paper.height}:
            return name
    return f"{width:g}x{height:g}mm"


def _named_or_measured(what: str, text: str) -> Paper:
    name = text.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if upright := PAPERS.get(name.removesuffix("-landscape")):
        return Paper(f"{upright.name} landscape", upright.height, upright.width)
    if not name[:1].isdigit():
        raise InputError(f"{unknown(what, text, PAPERS)} Or give a size, such as 8x10in.")
    width, height = parse_size(name)
    if not 0 < min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise InputError(
            f"{what} {quoted(text)} must be over 0 and up to {LONGEST_SIDE} mm a side. "
            "Check the unit."
        )
    return Paper(f"{width:g} × {height:g} mm", width, height)


def _locale_paper() -> Paper:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    name = name or locale.setlocale(locale.LC_CTYPE)  # Windows sets no variables
    return PAPERS["letter" if _LETTER_COUNTRIES.search(name) else "a4"]
