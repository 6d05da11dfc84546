"""Mixed left-to-right and right-to-left text, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from printplay.draw.text.fonts import Run

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe]")

_CONTROLS = {"BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B", "S", ""}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def bidi_levels(text: str) -> tuple[bool, list[int]]:
    """Return whether the paragraph is right-to-left, and each character's embedding level."""
    from bidi import algorithm

    # The library drops control characters, which would shift the indices. A combining accent stands
    # in for each, because it takes the direction of the letter before it.
    text = "".join("\u0300" if unicodedata.bidirectional(c) in _CONTROLS else c for c in text)
    storage = algorithm.get_empty_storage()
    base = algorithm.get_base_level(text)
    storage.update(base_level=base, base_dir="LR"[base])
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _pair_brackets(storage["chars"], "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return bool(base), [character["level"] for character in storage["chars"]]


def visual_order(runs: Sequence[Run]) -> list[Run]:
    """Reorder a line's runs from reading order to their left-to-right order on the page."""
    ordered = list(runs)
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = groupby(ordered, lambda run: run.level >= level)  # noqa: B023 (used at once)
        ordered = [run for flip, part in stretches for run in list(part)[:: -1 if flip else 1]]
    return ordered


def _pair_brackets(characters: list[dict[str, Any]], base: str) -> None:
    """Apply rule N0, which the library lacks: both brackets of a pair get the same direction."""
    opened: list[int] = []
    pairs = []
    for index, character in enumerate(characters):
        if character["ch"] in _CLOSERS:
            opened.append(index)
        elif opened and _CLOSERS[characters[opened[-1]]["ch"]] == character["ch"]:
            pairs.append((opened.pop(), index))

    def strong(part: list[dict[str, Any]]) -> list[str]:
        return [_STRONG[c["type"]] for c in part if c["type"] in _STRONG]

    for start, end in sorted(pairs):
        if inside := strong(characters[start:end]):
            direction = base if base in inside else [base, *strong(characters[:start])][-1]
            characters[start]["type"] = characters[end]["type"] = direction
