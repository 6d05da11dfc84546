"""Recognises the numbers, letters and bullets at the start of a typed list's lines."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printplay.tables.header_names import is_one_of
from printplay.tables.items.vocabulary import ONE, TWO

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905
# The last two bullets are the private-use characters that Word pastes.
_MARKER = re.compile(
    r"(?:(?:Q|Question|Frage|Pregunta) ?(?P<asked>\d{1,4})(?:[.):]| [-–]|(?=\s|$))"
    r"|\(?(?P<number>\d{1,4})(?:\.?\)|\.(?![\d.])-?|(?=\t))"
    r"|\(?(?P<roman>[ivx]{2,5})[.)](?=\s)"
    r"|[(\[]?(?P<letter>[a-z])(?:\.?[)\]]|\.(?=\s)|(?=\t))"
    r"|(?P<bullet>[-*–](?=\s)|[•◦▪‣·○●☐□\uf0a7\uf0b7](?!\s*[-+×÷=x] )))\s*",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"(\d{1,4})(?: +[-–:] +|: +| +(?=[^\W\d]{2,}$|[A-Z][a-z]))")


class Marker(NamedTuple):
    kind: str  # number, letter, roman or bullet
    place: int  # its position in the sequence, from 1; 0 for a bullet
    rest: str  # the text after it


def marker_of(text: str) -> Marker | None:
    found = _MARKER.match(text)
    if not found:
        return None
    kind, rest = str(found.lastgroup), text[found.end() :]
    if rest.startswith(("| ", "= ") if kind == "asked" else "| "):  # it is itself the prompt
        return None
    label = found[kind].lower()
    if kind == "bullet" or text.startswith("o\t"):
        return Marker("bullet", 0, rest)
    if kind == "roman":
        return Marker(kind, _ROMAN.index(label) + 1, rest) if label in _ROMAN else None
    if kind == "letter":
        return Marker(kind, ord(label) - ord("a") + 1, rest)
    return Marker("number", int(label), rest)


def list_markers(texts: Sequence[str]) -> list[Marker | None]:
    """Return each line's marker. Numbers and letters count only if they form a sequence.

    So '3. Mai', 'A. Lincoln' and '1066<tab>Hastings' are left as text.
    """
    if _are_number_words(texts):
        return [None] * len(texts)
    markers = [marker_of(text) for text in texts]
    if not any(markers):
        return _bare_numbers(texts)
    if any(marker and marker.kind == "roman" for marker in markers):
        markers = [m and _as_roman(m) for m in markers]
    for kind in ("number", "letter", "roman"):
        marked = [(m, t) for m, t in zip(markers, texts, strict=True) if m and m.kind == kind]
        if marked and not _are_a_sequence(marked, len(texts)):
            markers = [None if m and m.kind == kind else m for m in markers]
    signs = {m for m, t in zip(markers, texts, strict=True) if m and t[0] in "-*–"}
    if sum(m in signs for m in markers) * 2 < len(texts) and all(
        m.rest[:1].isdigit() for m in signs
    ):  # as in "- 3 + 4"
        markers = [None if m in signs else m for m in markers]
    return markers


def _are_number_words(texts: Sequence[str]) -> bool:
    """Whether the list teaches numbers, as in '1 un, 2 deux', and is not merely numbered."""
    matches = (re.fullmatch(r"([12])[\t :–-]+(\w+)", text) for text in texts[:4])
    found = {match[1]: match[2] for match in matches if match}
    return is_one_of(found.get("1", "-"), ONE) and is_one_of(found.get("2", "-"), TWO)


def _as_roman(marker: Marker) -> Marker:
    letter = chr(ord("a") + marker.place - 1) if marker.kind == "letter" else ""
    return Marker("roman", _ROMAN.index(letter) + 1, marker.rest) if letter in _ROMAN else marker


def _are_a_sequence(marked: Sequence[tuple[Marker, str]], lines: int) -> bool:
    places, first = [marker.place for marker, _ in marked], marked[0][0]
    steps = sum(b == a + 1 or (b == 1 and a > 1) for a, b in pairwise(places))
    counts_up = steps * 2 > len(places) - 1 or sorted(places) == list(range(1, len(places) + 1))
    if all(text.split("\t")[0].isalnum() and "\t" in text for _, text in marked):
        # Bare numbers or letters before a tab may be the prompts, as in "3<tab>9" or "a<tab>apple".
        are_prompts = all(
            m.rest[:1].lower() == text[0].lower() if m.kind == "letter" else m.rest.isdecimal()
            for m, text in marked
        )
        return counts_up and first.place == 1 and len(marked) > 1 and not are_prompts
    if first.kind == "letter":
        return counts_up and first.place == 1 and (len(marked) > 1 or lines == 1)
    return counts_up or len(set(places)) == 1 or not all(". " in t[:6] for _, t in marked)


def _bare_numbers(texts: Sequence[str]) -> list[Marker | None]:
    """Accept numbers with no punctuation, as in '1 cat', if all lines but a title count up."""
    found = [_BARE_NUMBER.match(text) for text in texts]
    places = [int(match[1]) for match in found if match]
    if len(places) < max(3, len(texts) - 1) or places != list(range(1, len(places) + 1)):
        return [None] * len(texts)
    markers = [m and Marker("number", int(m[1]), m.string[m.end() :]) for m in found]
    # "1 apple, 2 apples" are amounts.
    are_amounts = all(m.rest.endswith("s") for m in markers if m and m.place > 1)
    return [None] * len(texts) if are_amounts else markers
