"""Writes fractions with a slash, for a line that has no room for stacked ones."""

import re

from printplay.draw.text.markup import Mark, replace_marks

_FRACTION = re.compile(r"(\d?) *\\[dt]?frac *(?:\{([^{}]*)\}|(\w)) *(?:\{([^{}]*)\}|(\w))")


def with_flat_fractions(text: str) -> str:
    def flat(mark: Mark) -> str:
        return _FRACTION.sub(_with_a_slash, mark.value) if mark.kind == "maths" else mark.value

    return replace_marks(text, flat)


def _with_a_slash(fraction: re.Match[str]) -> str:
    parts = (part for part in fraction.groups()[1:] if part is not None)
    whole_number = fraction[1] and fraction[1] + r"\;"
    return whole_number + "{" + "/".join(p if p.isalnum() else f"({p})" for p in parts) + "}"
