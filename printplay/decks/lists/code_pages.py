"""Text that is not Unicode: read it if the evidence is clear, or ask."""

import re
from typing import NamedTuple

from printplay.core.words import listing, quoted
from printplay.decks.lists import spelling
from printplay.decks.lists.grid import UnreadableError
from printplay.decks.lists.names import role_of

# Likeliest first: of code pages that give the same text, the first is named.
_CODE_PAGES = {
    "cp1252": "Windows-1252, Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp850": "DOS Western European",
    "mac-roman": "Macintosh",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp949": "Korean",
    "cp950": "Traditional Chinese",
    "cp852": "DOS Central European",
    "cp866": "DOS Cyrillic",
    "iso8859-2": "ISO Central European",
}
_SAMPLED_WORDS = 300
# Many East Asian characters end in an ASCII byte from @ up.
_WORD_BYTES = re.compile(rb"(?:[\x80-\xff][@-~]?|[A-Za-z])+")
_WORD = re.compile("[^\0-@\\[-`{-\x7f]+")


class _Reading(NamedTuple):
    encoding: str
    words: tuple[str, ...]  # those that are not ASCII
    odd: int  # how many of them look wrong

    @property
    def is_flawless(self) -> bool:
        return not self.odd and spelling.fit_one_language(self.words)


def decode_code_page(raw: bytes) -> tuple[str, str]:
    """The text, and a note that says how it was read."""
    _refuse_damaged_utf8(raw)
    distinct = dict.fromkeys(word for word in _WORD_BYTES.findall(raw) if not word.isascii())
    sample = list(distinct)[:_SAMPLED_WORDS]
    readings = _readings(raw, sample)
    chosen = _western(readings) or _evident(readings, raw)
    if chosen is None:
        raise _question(raw, sample, readings)
    return raw.decode(chosen.encoding), (
        f"The file is not Unicode, so it was read as {chosen.encoding} "
        f"({_CODE_PAGES[chosen.encoding]}), which gives {listing(map(quoted, chosen.words[:3]))}. "
        "If that is wrong, give --encoding."
    )


def _refuse_damaged_utf8(raw: bytes) -> None:
    """Any one code page would garble a file that is partly UTF-8."""
    lines = [(n, line) for n, line in enumerate(raw.splitlines(), 1) if not line.isascii()]
    bad = [number for number, line in lines if "\ufffd" in line.decode(errors="replace")]
    if len(bad) * 4 <= len(lines) * 3:
        raise UnreadableError(
            f"is UTF-8 text in part, but line {bad[0]} is not. Type that line's accents and "
            "signs again and save the list as 'CSV UTF-8', or give --encoding."
        )


def _readings(raw: bytes, sample: list[bytes]) -> list[_Reading]:
    readings: dict[tuple[str, ...], _Reading] = {}
    for encoding in _CODE_PAGES:
        try:
            raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = b" ".join(sample).decode(encoding, "replace")
        words = tuple(word for word in _WORD.findall(text) if not word.isascii())
        readings.setdefault(words, _Reading(encoding, words, sum(map(spelling.is_odd, words))))
    return list(readings.values())


def _western(readings: list[_Reading]) -> _Reading | None:
    """Windows-1252, unless it reads badly or another code page reads better."""
    if not readings or readings[0].encoding != "cp1252":
        return None
    western, *others = readings
    if western.is_flawless:
        return western
    if western.odd * 20 > len(western.words) and (
        western.odd * 2 > len(western.words) or any(other.odd < western.odd for other in others)
    ):
        return None
    return None if any(_reads_better(other, western) for other in others) else western


def _reads_better(other: _Reading, western: _Reading) -> bool:
    """Czech read as Western looks like a mix of languages, but so do a few borrowed words."""
    if not (other.is_flawless and spelling.are_latin(other.words)):
        return False
    gain = spelling.awkwardness(western.words) - spelling.awkwardness(other.words)
    return gain > 0 or (gain == 0 and len(set(other.words) - set(western.words)) > 2)


def _evident(readings: list[_Reading], raw: bytes) -> _Reading | None:
    """The only flawless reading, or the only one of them that spells a usual header."""
    flawless = [reading for reading in readings if reading.is_flawless]
    if len(flawless) == 1 and len(flawless[0].words) > 2 and spelling.are_latin(flawless[0].words):
        return flawless[0]
    top = b" ".join(raw.splitlines()[:3])
    with_header = [
        reading
        for reading in flawless
        if any(
            len(word) > 3 and not word.isascii() and role_of(word)
            for word in _WORD.findall(top.decode(reading.encoding, "replace"))
        )
    ]
    return with_header[0] if len(with_header) == 1 else None


def _question(raw: bytes, sample: list[bytes], readings: list[_Reading]) -> UnreadableError:
    from charset_normalizer import from_bytes

    detected = from_bytes(raw, cp_isolation=[reading.encoding for reading in readings]).best()
    # On a few words the detector is no better than chance.
    favoured = detected.could_be_from_charset if detected and len(sample) > 10 else []

    def doubt(reading: _Reading) -> tuple[bool, int, bool]:
        is_favoured = reading.encoding.replace("-", "_") in favoured
        return not reading.is_flawless, reading.odd, not is_favoured

    likely = [reading.encoding for reading in sorted(readings, key=doubt)[:5]]
    telling = max(sample, key=lambda w: (len({w.decode(e, "replace") for e in likely}), len(w)))
    choices = "".join(
        f"\n  --encoding {encoding} ({_CODE_PAGES[encoding]}) gives "
        + quoted(telling.decode(encoding, "replace"))
        for encoding in likely
    )
    return UnreadableError(
        "is not Unicode, and its encoding cannot be told for sure. Save it as 'CSV UTF-8' "
        f"or xlsx, or give the --encoding that spells this word rightly:{choices}"
    )
