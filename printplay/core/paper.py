"""Paper sizes, and the one that the user's locale suggests."""

import locale
import os
import re
from dataclasses import dataclass

from printplay.core.errors import InputError
from printplay.core.units import parse_size
from printplay.core.words import quoted, unknown

_LONGEST_SIDE = 1_200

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


PAPERS = {
    paper.name.lower(): paper
    for paper in (
        Paper("A4", 210, 297),
        Paper("Letter", 215.9, 279.4),
        Paper("A3", 297, 420),
        Paper("A5", 148, 210),
        Paper("Legal", 215.9, 355.6),
        Paper("Tabloid", 279.4, 431.8),
    )
}


def find_paper(text: str | None) -> Paper:
    """The paper of that name or size, or the locale's for None."""
    if text is None:
        return _locale_paper()
    name = text.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if not name[:1].isdigit():
        raise InputError(f"{unknown('paper', text, PAPERS)} Or give a size, such as 8x10in.")
    width, height = parse_size(name)
    if max(width, height) > _LONGEST_SIDE:
        raise InputError(
            f"paper {quoted(text)} is over the limit of {_LONGEST_SIDE} mm a side. Check the unit."
        )
    return Paper(f"{width:g} × {height:g} mm", width, height)


def _locale_paper() -> Paper:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    name = name or locale.setlocale(locale.LC_CTYPE)  # Windows sets no variables
    return PAPERS["letter" if _LETTER_COUNTRIES.search(name) else "a4"]
