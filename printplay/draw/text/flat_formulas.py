"""Writes a formula on one line: for a line with no room for more, or for a file's name."""

import re

_FRACTION = re.compile(r"(\d?) *\\[dt]?frac *(?:\{([^{}]*)\}|(\w)) *(?:\{([^{}]*)\}|(\w))")
_POWER = re.compile(r"\^(?:(\d)|\{(\d+)\})")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SIGNS = {"times": "×", "div": "÷", "cdot": "·", "pm": "±", "sqrt": "√", "pi": "π", ";": " "}
_SIGNS |= {"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", ",": " "}
_SIGNS |= dict.fromkeys(("left", "right", "text", "mathrm"), "")


def as_plain_text(latex: str) -> str:
    """'3/4' or 'x²', for where nothing is typeset."""
    text = _POWER.sub(lambda power: (power[1] or power[2]).translate(_RAISED), latex)
    text = _FRACTION.sub(_with_a_slash, text)
    text = re.sub(r"\\([A-Za-z]+|.)", lambda sign: _SIGNS.get(sign[1], sign[1]), text)
    text = re.sub(r"(?<=[√^_])\{([^{}]*[^\w{}][^{}]*)\}", r"(\1)", text)
    return re.sub("[{}]", "", text)


def _with_a_slash(fraction: re.Match[str]) -> str:
    parts = (part for part in fraction.groups()[1:] if part is not None)
    whole_number = fraction[1] and fraction[1] + r"\;"
    return whole_number + "{" + "/".join(p if p.isalnum() else f"({p})" for p in parts) + "}"
